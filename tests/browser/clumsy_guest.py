"""A guest who taps twice, taps blind, reloads, goes Back, turns the phone and lets it sleep."""

import asyncio
from collections import Counter
from pathlib import Path

from playwright.async_api import expect

from tests.kit.clients import WRITTEN
from tests.kit.steering import right_option

_WITNESS = Path(__file__).with_name("witness.js").read_text(encoding="utf-8")
_BLANK_CARD = dict(zip(["text", *"ABCD"], [WRITTEN["text"], *WRITTEN["options"]], strict=True))
_READ_SCREEN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const buttons = all(".panel button, .notice button").map((button, index) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const aim = [x + width / 2, y + height / 2];
    const isInView = aim[1] > 0 && aim[1] < innerHeight;
    return { index, aim, isInView, move: button.dataset.move, name: button.name };
  });
  return {
    buttons,
    isAnimating: all(".animating").length > 0,
    hasDialog: all("dialog").length > 0,
    isWriting: all(".writing").length > 0,
    text: all(".card-text")[0]?.textContent,
    options: all(".option .text").map((option) => option.textContent),
  };
}"""
_SCROLL_TO = """(index) => document.querySelectorAll(".panel button, .notice button")[index]
  ?.scrollIntoView({ block: "center" })"""
_SECONDS_TO_LOOK = 0.6
"""After scrolling, which moves every button by the guest's own doing."""


class ClumsyGuest:
    """`faults` is what the witness in the page reported, and `done` counts what the guest did."""

    def __init__(self, device, room, chance):
        self.device, self.room, self.chance = device, room, chance
        self.faults, self.requests = [], []
        self.done = Counter()
        self._mishaps = []

    async def enter(self, *clients):
        page = self.device.page
        lists = {"fault": self.faults, "request": self.requests}
        await page.expose_function("report", lambda kind, text: lists[kind].append(text))
        is_shared = sum(client.state["seat"] is not None for client in clients) > 1
        await page.add_init_script(f"window.isSharedDevice = {int(is_shared)}; {_WITNESS}")
        await self.device.enter(self.room, *clients)
        return self

    async def act(self):
        """Do one thing, after finding the way back to the game if the last thing left it."""
        self.device.network.latency = self.chance.choice([0, 0.1, 0.3, 1])
        if not self.device.page.url.endswith(self.room.code):
            await self.device.visit(self.room.code)
        await self.device.sees(".room-code")
        screen = await self.device.page.evaluate(_READ_SCREEN)
        if screen["hasDialog"]:
            await self.go_back()
        elif self.chance.random() < 0.15:
            await self.have_a_mishap()
        elif screen["isWriting"]:
            await self.write()
        elif screen["isAnimating"] or not screen["buttons"]:
            await self.tap_blind()
        else:
            await self.tap_a_button(screen)

    async def tap_blind(self):
        size = self.device.page.viewport_size
        await self._tap(size["width"] / 2, size["height"] * self.chance.uniform(0.4, 0.9))

    async def tap_a_button(self, screen):
        button = self._choose(screen)
        if not button["isInView"]:
            await self.device.page.evaluate(_SCROLL_TO, button["index"])
            await asyncio.sleep(_SECONDS_TO_LOOK)
            button = next(iter((await self._buttons())[button["index"] :]), button)
        # The screen may change between aiming and tapping.
        await asyncio.sleep(self.chance.choice([0, 0.3, 0.8, 1.3]))
        await self._tap(*button["aim"])

    async def write(self):
        """Fill in a blank card, with a mishap half-way."""
        self.done["write"] += 1
        halfway = self.chance.randrange(len(_BLANK_CARD))
        for index, (name, text) in enumerate(_BLANK_CARD.items()):
            await self.device(f".writing [name={name}]").fill(text)
            if index == halfway:
                await self.chance.choice([self.reload, self.sleep, self.leave_and_return])()
        for name, text in _BLANK_CARD.items():
            await expect(self.device(f".writing [name={name}]")).to_have_value(text)
        await self.device(".writing button").scroll_into_view_if_needed()
        await asyncio.sleep(_SECONDS_TO_LOOK)
        await self.device.tap(".writing button")
        await self.device.lacks(".writing")

    async def have_a_mishap(self):
        """Each kind comes once before any comes again."""
        kinds = [self.reload, self.go_back, self.turn, self.sleep, self.type_a_name]
        self._mishaps = self._mishaps or self.chance.sample(kinds, len(kinds))
        mishap = self._mishaps.pop()
        self.done[mishap.__name__] += 1
        await mishap()

    async def reload(self):
        await self.device.page.reload()

    async def go_back(self):
        had_dialog = await self.device("dialog").count()
        if not had_dialog:
            return await self.leave_and_return()
        await self.device.page.go_back()
        await self.device.lacks("dialog")
        return await self.device.sees(".room-code")

    async def leave_and_return(self):
        await self.device.page.go_back()
        await self.device.page.wait_for_url(lambda url: not url.endswith(self.room.code))
        await self.device.visit(self.room.code)

    async def turn(self):
        size = self.device.page.viewport_size
        await self.device.resize((size["height"], size["width"]))

    async def sleep(self):
        await self.device.set_hidden(True)
        self.device.network.lose_connections()
        await asyncio.sleep(self.chance.uniform(0.5, 3))
        await self.device.set_hidden(False)
        self.device.network.close_lost_connections()

    async def type_a_name(self):
        """Begin to add someone to the device, reload, and look for what was typed."""
        name = f"Lou {self.chance.randrange(100)}"
        box = await self._open_name_box()
        await box.fill(name)
        await self.reload()
        await expect(await self._open_name_box()).to_have_value(name)

    async def _open_name_box(self):
        if await self.device(".alert").count():
            await self.device.tap(".alert button")
        await self.device.tap("[name=menu]")
        await self.device.tap("dialog summary")
        return self.device("dialog [name=name]")

    async def _tap(self, x, y):
        """Tap a place, and perhaps again, whatever has come there meanwhile."""
        await self.device.page.touchscreen.tap(x, y)
        while self.chance.random() < 0.45:
            self.done["tap_again"] += 1
            await asyncio.sleep(self.chance.choice([0.05, 0.15, 0.3, 0.6, 1]))
            await self.device.page.touchscreen.tap(x, y)
        await asyncio.sleep(0.2)

    async def _buttons(self):
        return (await self.device.page.evaluate(_READ_SCREEN))["buttons"]

    def _choose(self, screen):
        """Mostly what takes the game forward: the right answer, or the first button."""
        buttons = screen["buttons"]
        moves = [each for each in buttons if each["move"] or each["name"] in ("uncover", "term")]
        if not moves or self.chance.random() < 0.25:
            return self.chance.choice(buttons)
        if (moves[0]["move"] or "").startswith("answer"):
            wanted = f"answer {right_option(screen)}"
            return next((each for each in moves if each["move"] == wanted), moves[0])
        return moves[0]
