"""What Firefox and WebKit have in common, as a test drives them.

Playwright drives only its own builds of these two. The system's speak the W3C's protocols.
"""

import base64
import os
import signal
import subprocess
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import partial

from tests.kit.server import eventually

# A button is ready once it is what a finger at its middle would touch.
_PLACE_TO_TAP = """(selector) => {
  const target = document.querySelector(selector);
  if (!target) return null;
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  if (target.closest(".unsettled")) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
  return target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""


class Engine(ABC):
    """A browser with one page, whose files go in `folder` and whose network is a SOCKS proxy."""

    def __init__(self, folder, http, socks_port):
        folder.mkdir()
        self.folder, self.http, self.socks_port = folder, http, socks_port
        self._processes = []

    @abstractmethod
    async def start(self): ...

    @abstractmethod
    async def goto(self, url): ...

    @abstractmethod
    async def resize(self, size): ...

    @abstractmethod
    async def evaluate(self, function, argument=None):
        """Call the source of a JavaScript function. Its argument and result are JSON values."""

    @abstractmethod
    async def _perform(self, source):
        """Carry out the actions of one WebDriver input source."""

    @abstractmethod
    async def _picture(self):
        """A PNG of the page, in base64."""

    async def faults(self):
        """What `record_faults.js` has noted, on every page so far."""
        return await self.evaluate("() => JSON.parse(sessionStorage.faults)")

    async def until(self, function, argument=None):
        return await eventually(partial(self.evaluate, function, argument))

    async def text_of(self, selector):
        return await self.until("(found) => document.querySelector(found)?.innerText", selector)

    async def tap(self, selector):
        place = await self.until(_PLACE_TO_TAP, selector)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        actions = [{"type": "pointerMove", **place}, *presses]
        await self._perform({"type": "pointer", "id": "mouse", "actions": actions})

    async def type(self, text):
        actions = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self._perform({"type": "key", "id": "keyboard", "actions": actions})

    async def screenshot(self, path):
        path.write_bytes(base64.b64decode(await self._picture()))

    def close(self):
        for process in reversed(self._processes):
            if sys.platform == "win32":
                process.terminate()
            else:  # The whole group, since WebKit's browser would outlive its driver.
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
            process.wait()

    def _spawn(self, log, *command, **variables):
        """Start a program, with `folder` as its home, and write what it prints to `log`."""
        variables = {**os.environ, "HOME": str(self.folder), **variables}
        with log.open("wb") as output:
            process = subprocess.Popen(
                command, env=variables, stdout=output, stderr=output, start_new_session=True
            )
        self._processes.append(process)

    async def _printed(self, log, pattern):
        """Wait for the latest program to print a pattern, and return its first group."""
        process = self._processes[-1]
        await eventually(lambda: pattern.search(read(log)) or process.poll() is not None)
        assert process.poll() is None, read(log)
        return pattern.search(read(log))[1]


def read(log):
    return log.read_text(encoding="utf-8", errors="replace")
