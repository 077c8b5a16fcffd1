"""Record a whole quick game, and measure its pace: python -m tests.browser.recording FOLDER

FOLDER gets contact sheets of a TV and a phone, and FOLDER/frames every frame. Everyone plays by
one model of a person, who uses no aid, writes no card, and challenges the first time that they can.
"""

import argparse
import asyncio
import random
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.async_api import async_playwright

from tests.browser.frames import Screen
from tests.kit.api import http_session
from tests.kit.browser import PHONE, Device, launch
from tests.kit.clients import NAMES, Room
from tests.kit.server import Server, eventually
from tests.kit.steering import PREGUNTADOS, SITUACION, right_option

FULL_HD = (1920, 1080)
QUICK = {
    PREGUNTADOS: {"tokens_to_win": 3, "steps_to_crown": 2, "duels": True},
    SITUACION: {"track_length": 12},
}
TAP_SECONDS, THINK_SECONDS, AUTO_ASK_SECONDS, ENDING_SECONDS = 1, 4, 2.5, 8
LONGEST_WAIT = 600
RIGHT_SHARE = {"answer": 0.65, "guess": 0.35, "choose": 1}

OPTIONS = "[data-hold], [data-move^=answer], [data-move^=guess], [data-move^=choose]"
_READ_SCREEN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const offered = all("main [aria-busy=true]").length
    ? []
    : all("[data-move], [data-hold], [name=challenge], [name=term]");
  return {
    phase: all("main")[0]?.dataset.phase ?? null,
    seq: Number(all("main:not(.animating)")[0]?.dataset.seq ?? -1),
    offers: offered.map((each) => each.dataset.move ?? (each.name || "guess")),
    labels: offered.map((each) => each.textContent),
    is_automatic: all("[data-automatic]").length > 0,
    is_over: all("main.ending").length > 0,
    text: all(".card-text")[0]?.textContent ?? null,
    options: all(".option .text").map((option) => option.textContent),
  };
}"""

wait_for = partial(eventually, seconds=LONGEST_WAIT)


def picked_option(kind, card):
    """A person's answer, guess or choice. A bot's choice is secret, so a guess at one is blind."""
    places = range(len(card["options"]))
    right = right_option(card) if kind == "answer" else random.Random(card["text"]).choice(places)
    if random.random() < RIGHT_SHARE[kind]:
        return right
    return random.choice([place for place in places if place != right])


async def play_by_socket(seat, tv):
    """Play a seat as someone does who watches the TV. Never returns."""
    has_challenged = False
    while True:
        await wait_for(lambda: seat.state["moves"] and tv.now["seq"] >= seat.state["prompt"])
        moves = seat.state["moves"]
        kind = moves[0]["type"]
        challenges = [move for move in moves if move["type"] == "challenge"]
        if kind in RIGHT_SHARE:
            card = seat.view.get("question") or seat.view["card"]
            move = {"type": kind, "option": picked_option(kind, card)}
            seconds = 0 if kind == "guess" else THINK_SECONDS
        elif challenges and not has_challenged:
            move, seconds, has_challenged = random.choice(challenges), THINK_SECONDS, True
        elif kind == "claim":
            move, seconds = random.choice([m for m in moves if m not in challenges]), THINK_SECONDS
        else:
            move = next(move for move in moves if move["type"] != "write")
            seconds = AUTO_ASK_SECONDS if kind == "ask" else TAP_SECONDS
        await asyncio.sleep(seconds)
        await seat.room.done(seat.move(move))


class Guest:
    """The person with the phone, who knows only what it shows, and what they have done so far."""

    def __init__(self, screen):
        self.screen, self.device = screen, screen.device
        self.taps = self.deciding_seconds = 0
        self.first_tap_at = self.first_turn_at = None
        self.answered = set()
        self._has_challenged = False

    async def join(self, code):
        await self.device.visit(code)
        await self.device("input[name=name]:visible").last.fill(NAMES[3])
        self.first_tap_at = await self._tap_obvious("form:has([name=name]) button:visible")
        await self.device.sees(".room-code")

    async def start_against_bots(self, game):
        """Start from the home page, and return the room's code."""
        await self.device.visit()
        self.first_tap_at = await self._tap_obvious(f"[data-game={game}] button:not(.primary)")
        await self.device.sees("dialog, main.playing")
        if await self.device("dialog").count():
            await self._tap_obvious("dialog .primary")
            await self.device.sees("main.playing")
        return self.device.page.url.rpartition("/")[2]

    async def play(self):
        while await wait_for(self._offer_or_ending) != "ending":
            offer, since = self._offer(), time.monotonic()
            if not self.screen.now["is_automatic"]:
                await self._decide(self.screen.now)
                self.taps += 1
            await wait_for(lambda offer=offer: self._offer() != offer)
            self.deciding_seconds += time.monotonic() - since

    def _offer(self):
        """What there is to decide, if anything. A guess that is being held has been decided."""
        now = self.screen.now
        if not now["offers"] or (_kind(now) in RIGHT_SHARE and now["text"] in self.answered):
            return None
        return now["phase"], now["offers"], now["text"], "term" in now["offers"] and now["labels"]

    def _offer_or_ending(self):
        return "ending" if self.screen.now["is_over"] else self._offer()

    async def _decide(self, now):
        kind = _kind(now)
        if kind in RIGHT_SHARE:
            await self._think_and_tap(f"{OPTIONS} >> nth={picked_option(kind, now)}")
            self.answered.add(now["text"])
        elif "challenge" in now["offers"] and not self._has_challenged:
            await self._think_and_tap("[name=challenge]")
            self._has_challenged = True
        elif kind == "claim":
            claims = [offer for offer in now["offers"] if offer.startswith("claim")]
            await self._think_and_tap(f'[data-move="{random.choice(claims)}"]')
        else:
            at = await self._tap_obvious(
                "[name=term]" if kind == "term" else f"[data-move^={kind}]"
            )
            if kind in ("spin", "draw"):
                self.first_turn_at = self.first_turn_at or at

    async def _think_and_tap(self, selector):
        await asyncio.sleep(THINK_SECONDS)
        await self.device.tap(selector)

    async def _tap_obvious(self, selector):
        """Tap it a moment after it begins to take taps, and return the time of that."""
        await self.device.sees(f"{selector}:not(.unsettled)")
        await asyncio.sleep(TAP_SECONDS)
        await self.device.tap(selector)
        return time.monotonic()


def _kind(now):
    return now["offers"][0].split()[0]


def print_figures(guest, watcher, seconds):
    events = [event for message in watcher.messages for event in message.get("events", [])]
    questions = len({event["number"] for event in events if "answers" in event})
    answered = len(guest.answered)
    print(f"Game: {seconds:.0f} s, {sum(each['type'] == 'challenged' for each in events)} duels")
    print(f"Questions: {questions}")
    print(f"Seconds per question: {seconds / questions:.1f}")
    if answered:
        print(f"Taps per question answered: {guest.taps / answered:.2f} ({guest.taps}/{answered})")
    if guest.first_turn_at:
        print(f"First spin or draw: {guest.first_turn_at - guest.first_tap_at:.1f} s")
    print(f"Something to decide: {guest.deciding_seconds / seconds:.0%} of the game")


async def record(options, url, http, browser):
    began, tasks, screens = time.monotonic(), [], []
    frames = options.folder / "frames"

    async def new_screen(name, size, **more):
        device = await Device.create(browser, url, size, options.language, motion=True, **more)
        screens.append(screen := await Screen(name, device).follow(_READ_SCREEN))
        if options.frames:
            frames.mkdir(parents=True, exist_ok=True)
            tasks.append(group.create_task(screen.save_frames(frames, began)))
        return screen

    async with asyncio.TaskGroup() as group:
        guest = Guest(await new_screen("phone", PHONE, latency=options.latency, auto_ask=True))
        if options.bots:
            room = Room(http, url, await guest.start_against_bots(options.game), None)
        else:
            rules = QUICK[options.game] | ({"all_play": True} if options.all_play else {})
            room = await Room.create(
                http, url, options.game, 3, rules=rules, language=options.language
            )
            tv = await new_screen("tv", FULL_HD, latency=options.latency, has_touch=False)
            await tv.device.visit(f"tv/{room.code}")
            await guest.join(room.code)
            await asyncio.sleep(TAP_SECONDS)
            await room.start()
            tasks += [group.create_task(play_by_socket(seat, tv)) for seat in room.seats]
        started, watcher = time.monotonic(), await room.watch()
        await guest.play()
        print_figures(guest, watcher, time.monotonic() - started)
        await asyncio.sleep(ENDING_SECONDS if options.frames else 0)
        for task in tasks:
            task.cancel()
    for screen in screens:
        await screen.device.close()
        screen.save_sheets(options.folder)
        for fault in screen.device.faults:
            print(f"Fault on the {screen.name}: {fault}")


async def main(options):
    with tempfile.TemporaryDirectory() as folder:
        server = await Server(Path(folder)).start()
        try:
            async with http_session() as http, async_playwright() as playwright:
                await record(options, server.url, http, await launch(playwright))
        finally:
            server.kill()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=QUICK, default=PREGUNTADOS)
    parser.add_argument("--bots", action="store_true", help="play against bots, with no TV")
    parser.add_argument("--language", choices=["en", "es", "pt"], default="en")
    parser.add_argument("--latency", type=float, help="seconds to add to each round trip")
    parser.add_argument("--all-play", action="store_true", help="everyone answers each question")
    parser.add_argument("--no-frames", dest="frames", action="store_false", help="only measure")
    chosen = parser.parse_args()
    if chosen.all_play and (chosen.bots or chosen.game != PREGUNTADOS):
        parser.error("--all-play is for Preguntados with people")
    asyncio.run(main(chosen))
