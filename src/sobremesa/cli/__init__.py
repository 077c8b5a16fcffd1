"""The `sobremesa` command: a file for each of its commands."""

import atexit
import gc
import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from sobremesa.cli import backup, deck, restore, serve, simulate, transfer
from sobremesa.cli.options import switch
from sobremesa.decks.errors import DeckError
from sobremesa.refusals import Refusal
from sobremesa.storage.database import StorageError

_OWN_FLAGS = ("-h", "--help", "--version")

app = typer.Typer(
    help="Preguntados and Situación Límite, played from phones. With no command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.add_typer(deck.app, name="deck")
app.command()(simulate.simulate)
app.command()(backup.backup)
app.command()(restore.restore)
app.command()(transfer.transfer)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"sobremesa {version('sobremesa')}")
        raise typer.Exit


_VERSION = switch("--version", "Show the version and exit.", callback=_show_version)


@app.callback()
def _before_any_command(_: Annotated[bool, _VERSION] = False) -> None:
    pass


def main() -> None:
    _collect_garbage_less()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="sobremesa")
    except (DeckError, Refusal, StorageError) as error:
        sys.exit(f"sobremesa: {error}")


def _collect_garbage_less() -> None:
    """Imports and games leave few cycles behind, and a collection holds up every room."""
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)  # Python's last collections are a fifth of a short command's time.
