"""`sobremesa serve`."""

import asyncio
import re
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from sobremesa.cli import terminal
from sobremesa.cli.options import Data, Database, data_folder
from sobremesa.cli.phrases import phrases
from sobremesa.rooms.live.registry import MAX_ROOMS
from sobremesa.rooms.live.services import Pace
from sobremesa.web.settings import MAX_SOCKETS, USUAL_PORT, Settings

MIN_OWNER_KEY = 16
_STOPS = (signal.SIGINT, signal.SIGTERM)
_WINDOW_CLOSED = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGHUP"]


def _flag(name: str, meaning: str, **more: Any) -> Any:
    variable = f"SOBREMESA_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=meaning, **more)


def serve(
    host: Annotated[str, _flag("host", "The interface to listen on.")] = "0.0.0.0",
    port: Annotated[
        int | None, _flag("port", f"By default {USUAL_PORT}, or the next free.", min=0, max=65535)
    ] = None,
    no_browser: Annotated[
        bool, _flag("no-browser", "Do not open the browser.", metavar="")
    ] = False,
    reuse: Annotated[
        bool, _flag("reuse", "If it is running already, open that one.", metavar="")
    ] = False,
    share: Annotated[
        bool, _flag("share", "Let friends far away in, through Cloudflare.", metavar="")
    ] = False,
    public_url: Annotated[
        str | None, _flag("public-url", "The address that guests use, behind a proxy or tunnel.")
    ] = None,
    data: Data = None,
    database: Database = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _flag("trusted-proxy", "Believe forwarded headers from this address or network."),
    ] = None,
    owner_key: Annotated[
        str | None, _flag("owner-key", "Use this key instead of the stored one.")
    ] = None,
    owner_creates_rooms: Annotated[
        bool, _flag("owner-creates-rooms", "Let only the owner create rooms.", metavar="")
    ] = False,
    metrics: Annotated[
        bool, _flag("metrics", "Serve Prometheus metrics at /metrics.", metavar="")
    ] = False,
    max_rooms: Annotated[
        int, _flag("max-rooms", "The most rooms to store.", min=1, max=3 * MAX_ROOMS)
    ] = MAX_ROOMS,
    max_sockets: Annotated[
        int, _flag("max-sockets", "The most connections to hold.", min=1)
    ] = MAX_SOCKETS,
    bot_pace: Annotated[
        float, _flag("bot-pace", "Multiplies the time that bots take.", min=0, max=100)
    ] = Pace().bots,
    host_away_seconds: Annotated[
        float, _flag("host-away-seconds", "After this, a player may take over as host.", min=0)
    ] = Pace().host_away_seconds,
) -> None:
    """Start the server, and show the QR code that guests scan."""
    try:
        named = " ".join(trusted_proxy or ()).replace(",", " ").split()
        proxies = tuple(ip_network(each, strict=False) for each in named)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--trusted-proxy") from None
    if owner_key and not re.fullmatch(f"[!-~]{{{MIN_OWNER_KEY},}}", owner_key):
        advice = f"use at least {MIN_OWNER_KEY} characters, with no spaces or accents (ASCII only)"
        raise typer.BadParameter(advice, param_hint="--owner-key")
    settings = Settings(
        host=host,
        port=port,
        public_url=public_url and _checked_url(public_url),
        share=share,
        trusted_proxies=proxies,
        owner_key=owner_key,
        owner_creates_rooms=owner_creates_rooms,
        metrics=metrics,
        max_rooms=max_rooms,
        max_sockets=max_sockets,
        pace=Pace(bots=bot_pace, host_away_seconds=host_away_seconds),
    )
    life = _run(settings, data_folder(data), database, opens_browser=not no_browser, reuse=reuse)
    has_served = True
    with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=_fastest_loop()) as runner:
        has_served = runner.run(life)
    if has_served:
        terminal.say(phrases().stopped)


async def _run(
    settings: Settings, folder: Path, database: str | None, *, opens_browser: bool, reuse: bool
) -> bool:
    _cancel_on_signals()
    # Imported here, since the other commands start faster without the web framework.
    from sobremesa.cli import running

    return await running.run(settings, folder, database, opens_browser=opens_browser, reuse=reuse)


def _cancel_on_signals() -> None:
    """Stop in good order at the first signal, and at once at a second, which loses nothing."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert task

    def stop(*_: object) -> None:
        for number in _STOPS:
            signal.signal(number, signal.SIG_DFL)
        signal.signal(_WINDOW_CLOSED, signal.SIG_IGN)  # The terminal and the shell each send one.
        loop.call_soon_threadsafe(task.cancel)

    for number in _STOPS:
        signal.signal(number, stop)  # On Windows, the loop has no `add_signal_handler`.
    if signal.getsignal(_WINDOW_CLOSED) != signal.SIG_IGN:  # As it is under `nohup`.
        signal.signal(_WINDOW_CLOSED, stop)


def _checked_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not set(url) & set("?#@{} "):
            return url.rstrip("/") + "/"
    advice = "it should look like https://example.com/juegos/"
    raise typer.BadParameter(advice, param_hint="--public-url")


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform == "win32" or not find_spec("uvloop"):
        return None
    import uvloop

    return uvloop.new_event_loop
