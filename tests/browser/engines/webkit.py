"""WebKitGTK, which has Safari's engine, on a virtual screen and driven over WebDriver."""

import asyncio
import re
from contextlib import suppress

import aiohttp

from tests.browser.engines.engine import Engine, read
from tests.kit.programs import free_port, program
from tests.kit.server import PATIENCE, eventually

_DISPLAY = re.compile(r"^(\d+)\n", re.MULTILINE)
_WINDOW_FRAME = "() => [outerWidth - innerWidth, outerHeight - innerHeight]"


class WebKit(Engine):
    async def start(self):
        driver, xvfb, port = program("WebKitWebDriver"), program("Xvfb"), free_port()
        screen_log, self._log = self.folder / "xvfb.log", self.folder / "webkit.log"
        self._spawn(screen_log, xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24")
        display = await self._printed(screen_log, _DISPLAY)
        self._spawn(
            self._log,
            driver,
            f"--port={port}",
            DISPLAY=f":{display}",
            GDK_BACKEND="x11",
            LANGUAGE="en",
        )

        self._url = f"http://127.0.0.1:{port}"
        await eventually(self._is_listening)
        flags = ["--automation", f"--proxy=socks5://127.0.0.1:{self.socks_port}"]
        wanted = {"webkitgtk:browserOptions": {"args": flags}}
        session = await self._send("POST", "session", capabilities={"alwaysMatch": wanted})
        self._url += f"/session/{session['sessionId']}"

    async def goto(self, url):
        await self._send("POST", "url", url=url)

    async def resize(self, size):
        """Resize the page, though its toolbar keeps the window about 450 pixels wide."""
        sides, bars = await self.evaluate(_WINDOW_FRAME)
        await self._send("POST", "window/rect", width=size[0] + sides, height=size[1] + bars)

    async def evaluate(self, function, argument=None):
        script = f"return ({function})(...arguments)"
        return await self._send("POST", "execute/sync", script=script, args=[argument])

    async def _perform(self, source):
        await self._send("POST", "actions", actions=[source])

    async def _picture(self):
        return await self._send("GET", "screenshot")

    async def _is_listening(self):
        with suppress(aiohttp.ClientConnectionError):
            return await self._send("GET", "status")

    async def _send(self, method, path, **body):
        request = self.http.request(method, f"{self._url}/{path}", json=body or None)
        async with asyncio.timeout(PATIENCE), request as response:
            reply = await response.json()
        assert response.ok, (reply, read(self._log))
        return reply["value"]
