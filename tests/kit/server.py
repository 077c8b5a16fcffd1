"""A real server process on loopback."""

import asyncio
import inspect
import os
import re
import subprocess
import sys
from pathlib import Path

import sobremesa.__main__
from tests.kit import seeded_dice
from tests.kit.forked import CAN_FORK, ForkedCommand

SOBREMESA = (sys.executable, "-m", "sobremesa")
OWNER_KEY = "the-key-of-the-tests-owner"
PATIENCE = 30
"""Seconds after which a test stops waiting. No test measures speed."""


async def eventually(check, seconds=PATIENCE):
    """Wait until `check()`, which may be async, is true, and return what it gave."""
    async with asyncio.timeout(seconds):
        while not (found := await check() if inspect.iscoroutinefunction(check) else check()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return found


def seeded(module=sobremesa.__main__):
    """The command that runs a module's file with the tests' dice."""
    return sys.executable, "-P", seeded_dice.__file__, module.__file__


def clean_environment():
    """Our variables, with none of the user's settings, and no way to a real `cloudflared`."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SOBREMESA_")}
    return {**kept, "SOBREMESA_CLOUDFLARED": "no-cloudflared-in-tests"}


class Server:
    """A server process, which keeps its port and its data through `kill`, `stop` and `start`.

    With `forked`, it skips Python's own start and exit, unless it has a command of its own.
    """

    def __init__(self, folder: Path, *flags, command=None, forked=False):
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.flags = [*flags]
        self.command = [*(command or seeded())]
        self.forked = forked and CAN_FORK and not command
        self.port = 0
        self.process = None
        self._log = folder / "server.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def output(self):
        """All that it has printed since it last started."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    async def start(self):
        self._spawn()
        await eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"ready at http://\S+:(\d+)/", self.output)[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def stop(self):
        self.process.terminate()
        await eventually(lambda: self.process.poll() is not None)

    async def restart(self):
        self.kill()
        await self.start()

    def invocation(self):
        """Its arguments, and its environment variables."""
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        return ["serve", "--no-browser", *where, *self.flags], {"SOBREMESA_OWNER_KEY": OWNER_KEY}

    def _spawn(self):
        arguments, variables = self.invocation()
        place = {"cwd": self._log.parent, "env": {**clean_environment(), **variables}}
        with self._log.open("wb") as log:
            if self.forked:
                self.process = ForkedCommand(arguments, self._log, **place)
            else:
                command = [*self.command, *arguments]
                self.process = subprocess.Popen(command, stdout=log, stderr=log, **place)
