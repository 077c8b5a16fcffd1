"""People who know nothing but what their screens show, and who tap or use the keyboard."""

import asyncio

from tests.kit.clients import WRITTEN
from tests.kit.steering import right_option

GAME_SECONDS = 400
MOST_TABS = 60

_READ_SCREEN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  if (all(".animating, [aria-busy=true], [data-automatic]").length) return {};
  return {
    is_over: all(".ending").length > 0,
    moves: all("[data-move]").map((button) => button.dataset.move),
    buttons: all(".panel :is(button, textarea)[name]").map((button) => button.name),
    text: all(".card-text")[0]?.textContent,
    options: all(".option .text").map((option) => option.textContent),
    ruled_out: all(".option").flatMap((each, index) => (each.matches(".out") ? index : [])),
    tokens: all(".player.active .tokens .disc").length,
  };
}"""


class TouchPlayer:
    """Taps the right answer, and otherwise the first move. `made` is every move so far."""

    def __init__(self, device):
        self.device = device
        self.made = []

    async def act(self):
        """Do one thing, if there is one to do. Return whether the game is over."""
        screen = await self.device.page.evaluate(_READ_SCREEN)
        buttons = screen.get("buttons", [])
        if "text" in buttons:
            await self.write()
        elif step := next((name for name in ("uncover", "term") if name in buttons), None):
            await self.press(f"[name={step}]")
        elif screen.get("moves"):
            move = await self.choose(screen)
            await self.press("[name=challenge]" if move == "duel" else f'[data-move="{move}"]')
            self.made.append(move)
        return screen.get("is_over")

    async def choose(self, screen):
        """The `data-move` of the button to press, or "duel" to open a challenge."""
        if screen["moves"][0].startswith("answer"):
            return f"answer {right_option(screen)}"
        return screen["moves"][0]

    async def write(self):
        for name, text in zip(
            ["text", *"ABCD"], [WRITTEN["text"], *WRITTEN["options"]], strict=True
        ):
            await self.fill(f".writing [name={name}]", text)
        await self.press(".writing button")
        await self.device.lacks(".writing")
        self.made.append("write")

    async def press(self, selector):
        await self.device.tap(selector)

    async def fill(self, selector, text):
        await self.device(selector).fill(text)


class KeyboardPlayer(TouchPlayer):
    """Plays the same with Tab, Enter and letters, and nothing else."""

    async def press(self, selector):
        await self._tab_to(selector)
        await self.device.page.keyboard.press("Enter")

    async def fill(self, selector, text):
        await self._tab_to(selector)
        await self.device.page.keyboard.type(text)

    async def _tab_to(self, selector):
        await self.device.sees(selector)
        for _ in range(MOST_TABS):
            await self.device.page.keyboard.press("Tab")
            if await self.device(f"{selector}:focus-visible").count():
                return
        raise AssertionError(f"Tab never reaches {selector}")


async def play_out(*players):
    """Let them all play at once, until each one's screen shows the ending."""

    async def play(player):
        while not await player.act():  # noqa: ASYNC110
            await asyncio.sleep(0.25)

    async with asyncio.timeout(GAME_SECONDS), asyncio.TaskGroup() as group:
        for player in players:
            group.create_task(play(player))
