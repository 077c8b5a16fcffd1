"""Installing and starting the rivals, which run on Node."""

import shutil
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec

from benchmarks.processes import ROOT, Failure, Server, running, scratch_folder
from sobremesa.decks import builtin

_FOLDER = ROOT / "benchmarks" / "rivals"


def install() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise Failure("The rivals need Node and npm. Install them, or pass --no-rivals.")
    if subprocess.run(["npm", "ls"], cwd=_FOLDER, capture_output=True, check=False).returncode:
        subprocess.run(["npm", "ci", "--no-audit"], cwd=_FOLDER, stdout=sys.stderr, check=True)


def versions() -> str:
    pinned = msgspec.json.decode((_FOLDER / "package.json").read_bytes())["dependencies"]
    node = subprocess.check_output(["node", "--version"], encoding="utf-8").strip()
    return f"Node {node}, with " + ", ".join(f"{name} {each}" for name, each in pinned.items())


@asynccontextmanager
async def serving(program: str, variant: str) -> AsyncIterator[Server]:
    """Run a Node server in a folder of its own, which holds Sobremesa's cards."""
    cards = [card.wording("en") for card in builtin.load("situations").cards]
    with scratch_folder() as data:
        (data / "cards.json").write_bytes(msgspec.json.encode(cards))
        command = ("node", _FOLDER / program, variant, data)
        async with running(*command, NODE_ENV="production") as server:
            yield server
