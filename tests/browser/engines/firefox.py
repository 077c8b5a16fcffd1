"""Firefox, with no window, driven over WebDriver BiDi."""

import itertools
import json
import re

from tests.browser.engines.engine import Engine
from tests.kit.programs import program

_LISTENING = re.compile(r"WebDriver BiDi listening on (ws://\S+)\s")
_PREFERENCES = {
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 0,
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks5_remote_dns": True,
    # Or Firefox's own services would go round a proxy that refuses them.
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
}


class Firefox(Engine):
    async def start(self):
        preferences = {**_PREFERENCES, "network.proxy.socks_port": self.socks_port}
        lines = [f'user_pref("{name}", {json.dumps(each)});' for name, each in preferences.items()]
        (self.folder / "user.js").write_text("\n".join(lines), encoding="utf-8")
        log = self.folder / "firefox.log"
        flags = "--headless", "--no-remote", "--remote-debugging-port=0", "--profile", self.folder
        self._spawn(log, program("firefox"), *flags)

        url = await self._printed(log, _LISTENING)
        self._socket = await self.http.ws_connect(f"{url}/session", max_msg_size=0)
        self._ids = itertools.count()
        await self._send("session.new", capabilities={})
        self._page = (await self._send("browsingContext.create", type="tab"))["context"]

    async def goto(self, url):
        await self._send("browsingContext.navigate", context=self._page, url=url, wait="complete")

    async def resize(self, size):
        viewport = {"width": size[0], "height": size[1]}
        await self._send("browsingContext.setViewport", context=self._page, viewport=viewport)

    async def evaluate(self, function, argument=None):
        done = await self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)",
            target={"context": self._page},
            awaitPromise=False,
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    async def _perform(self, source):
        await self._send("input.performActions", context=self._page, actions=[source])

    async def _picture(self):
        return (await self._send("browsingContext.captureScreenshot", context=self._page))["data"]

    async def _send(self, method, **params):
        await self._socket.send_json({"id": next(self._ids), "method": method, "params": params})
        reply = await self._socket.receive_json()
        assert reply["type"] == "success", reply
        return reply["result"]
