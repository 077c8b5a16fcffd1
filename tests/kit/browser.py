"""Real browsers. They reach the server under a made-up name, as phones do on a LAN (N14)."""

import json
import os
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from playwright.async_api import expect

from tests.kit.commands import ROOT
from tests.kit.network_proxy import NetworkProxy
from tests.kit.programs import program
from tests.kit.server import OWNER_KEY, PATIENCE, eventually

HOST = "sobremesa.test"
SMALL_PHONE, PHONE, TABLET, TV = (320, 568), (390, 740), (768, 1024), (1280, 720)
LAPTOP = (1366, 768)

_LESS_CPU = ("--enable-features=NetworkServiceInProcess2", "--audio-buffer-size=4096")
_AXE = ROOT / "node_modules/axe-core/axe.min.js"
_AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Only an experimental rule, which is off, needs the style sheets to be loaded again.
_AXE_VIOLATIONS = """async (runOnly) => {
  const options = { runOnly, reporter: "no-passes", preload: { assets: ["media"] } };
  return (await axe.run(options)).violations;
}"""
FINISH_ANIMATIONS = """document.getAnimations().forEach((animation) =>
  animation.effect.getTiming().iterations < Infinity ? animation.finish() : animation.cancel())"""
# It is told of changes: polling a page costs more than drawing it, and a test may stop its timers.
_SETTLES = """(element) => new Promise((resolve) => {
  const check = () => {
    if (element.isConnected && element.closest(".unsettled")) return;
    observer.disconnect();
    resolve(element.isConnected);
  };
  const observer = new MutationObserver(check);
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
  check();
})"""
_SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_WAIT_FOR_TAPS = """try {
  const key = `sobremesa ${location.pathname.replace(/(tv\\/)?[^/]*$/, "")}`;
  const kept = JSON.parse(localStorage.getItem(key) ?? "{}");
  localStorage.setItem(key, JSON.stringify({ waitsForTap: true, ...kept }));
} catch {}"""
_LAYOUT_PROBLEMS = Path(__file__).with_name("layout_problems.js")

expect.set_options(timeout=PATIENCE * 1000)


async def launch(playwright):
    names = f"MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
    return await playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or program("chromium"),
        args=[f"--host-resolver-rules={names}", "--no-proxy-server", *_LESS_CPU],
    )


class Device:
    """One browser profile with one page. `faults` holds script errors and foreign requests."""

    def __init__(self, page, url, network=None):
        self.page, self.network = page, network
        self.url = url.replace("127.0.0.1", HOST)
        self.faults = []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._on_console)
        # To be told of every request takes a tenth of a page's load. No other host has an address,
        # and the page's policy refuses other ports, so a request for either one fails.
        page.on("requestfailed", self._on_request)
        page.on("framenavigated", self._on_navigation)

    @classmethod
    async def create(
        cls,
        browser,
        url,
        size=PHONE,
        language="en",
        *,
        motion=False,
        latency=None,
        auto_ask=False,
        **options,
    ):
        """A device for the server at `url`. Other options are those of Playwright's contexts.

        `motion` turns animations on. `latency` adds so many seconds to each round trip. With any
        latency, even 0, the device has a `network` that a test can slow down or cut. Without
        `auto_ask`, the menu's switch is off, so that the page never moves before the test does.
        """
        context = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            reduced_motion="no-preference" if motion else "reduce",
            **{"has_touch": True, **options},
        )
        if not auto_ask:
            await context.add_init_script(_WAIT_FOR_TAPS)
        network = None if latency is None else await NetworkProxy(url, latency).start()
        return cls(await context.new_page(), network.url if network else url, network)

    async def close(self):
        await self.page.context.close()
        if self.network:
            await self.network.close()

    def __call__(self, selector):
        return self.page.locator(selector)

    async def visit(self, path=""):
        await self.page.goto(self.url + path)
        await self.sees("main")
        return self

    async def visit_as_owner(self, path=""):
        return await self.visit(f"{path}#owner={OWNER_KEY}")

    async def hold_tokens(self, clients_by_code):
        """Store these clients' tokens for each room, the latest room first, and nothing else."""
        await self.page.goto(self.url + "healthz")
        rooms = {
            code: {"tokens": [client.token for client in clients], "at": 0}
            for code, clients in clients_by_code.items()
        }
        memory = json.dumps({"rooms": rooms})
        await self.page.evaluate("(memory) => localStorage.setItem('sobremesa /', memory)", memory)

    async def enter(self, room, *clients):
        """Open a room with the tokens of these clients. Several seats make a shared device."""
        await self.hold_tokens({room.code: clients})
        await self.visit(room.code)
        await self.sees(".room-code")
        return self

    async def enter_with_stopped_clock(self, room, *clients):
        """Like `enter`, after which the page's time passes only as `page.clock` is told."""
        await self.page.clock.install()
        await self.enter(room, *clients)
        await self.shows(room.host.state["seq"])
        if room.host in clients:
            await self.sees("[name=host]")  # The host's tools load after the rest.
        await self.page.clock.pause_at(datetime.now() + timedelta(seconds=60))
        return self

    async def join(self, code, name):
        """Open a room and give a name, as a guest does."""
        await self.visit(code)
        await self.give_name(name)
        await self.sees(".room-code")
        return self

    async def give_name(self, name):
        box = self("input[name=name]:visible").last
        await box.fill(name)
        await box.press("Enter")

    async def sees(self, selector, text=None):
        """Wait until the first match, of those that hold the text, is visible."""
        found = self(selector) if text is None else self(selector).filter(has_text=text)
        await expect(found.first).to_be_visible()

    async def lacks(self, selector):
        """Wait until nothing matches."""
        await expect(self(selector)).to_have_count(0)

    async def shows(self, seq):
        """Wait until it has caught up with this step of its room."""
        shown = "document.querySelector('main:not(.animating)')?.dataset.seq ?? -1"
        await self._until(f"({shown}) >= {seq}")

    async def tap(self, selector, text=None):
        """Tap the first match, once it has been showing for long enough to take a tap."""
        found = self(selector) if text is None else self(selector).filter(has_text=text)
        await self.sees(selector, text)
        await eventually(partial(found.first.evaluate, _SETTLES))
        await found.first.tap()

    async def settle(self):
        """Wait until all that is on the screen takes taps."""
        await self._until("!document.querySelector('.unsettled')")

    async def finish_animations(self):
        """End those of the style sheets."""
        await self.page.evaluate(FINISH_ANIMATIONS)

    async def middle_of(self, selector):
        """Where a thumb would aim, for `page.touchscreen.tap`, which waits for nothing."""
        box = await self(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def set_hidden(self, is_hidden):
        """Tell the page that its screen has gone off, or has come on again."""
        await self.page.evaluate(_SET_HIDDEN, is_hidden)

    async def resize(self, size):
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})

    async def accessibility_problems(self):
        """What axe-core finds, in the light theme and in the dark."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(_AXE.read_text(encoding="utf-8"))
        await self.finish_animations()
        found = []
        for theme, rules in (("dark", ["color-contrast"]), ("light", _AXE_TAGS)):
            await self.page.emulate_media(color_scheme=theme)
            violations = await self.page.evaluate(_AXE_VIOLATIONS, rules)
            found += [
                f"{theme}: {violation['id']}: {node['html'][:120]}"
                for violation in violations
                for node in violation["nodes"]
            ]
        return found

    async def layout_problems(self):
        """Whatever is clipped, sticks out sideways, or is too small to tap."""
        await self.finish_animations()
        script = _LAYOUT_PROBLEMS.read_text(encoding="utf-8")
        return await self.page.evaluate(f"{script}\nlayoutProblems()")

    async def excess_height(self):
        """How many pixels of the page lie below the screen."""
        return await self.page.evaluate("document.documentElement.scrollHeight - innerHeight")

    async def _until(self, expression):
        await eventually(partial(self.page.evaluate, expression))

    def _on_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _on_navigation(self, frame):
        if frame.url.startswith("http") and not frame.url.startswith(self.url):
            self.faults.append(f"It went to {frame.url}")

    def _on_request(self, request):
        if not request.url.removeprefix("blob:").startswith((self.url, "data:")):
            self.faults.append(f"It asked for {request.url}")
