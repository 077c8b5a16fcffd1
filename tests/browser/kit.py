"""Ways to bring a game to a given moment, and to stop a page there."""

from contextlib import asynccontextmanager
from pathlib import Path

from sobremesa.decks import builtin
from tests.kit.steering import answer

_HOLD = Path(__file__).parents[1] / "kit/slow_motion.js"

ANSWERS = {
    wording.text: wording.options[card.answer]
    for card in builtin.load("trivia").cards
    for wording in card.texts.values()
}
RIGHT = "This is right"
"""How the right option of a test's own card begins."""


def right_option(question):
    known = ANSWERS.get(question["text"])
    options = enumerate(question["options"])
    return next(index for index, text in options if text == known or text.startswith(RIGHT))


def wrong_option(question):
    spent = {right_option(question), *question["ruled_out"]}
    return min(set(range(len(question["options"]))) - spent)


def modest_move(state):
    """Win one token, each seat a different one, and then miss every question for another."""
    moves, view = state["moves"], state["view"]
    if view["phase"] == "crown":
        claims = [move for move in moves if move["type"] == "claim"]
        return claims[state["seat"] % len(claims)]
    if question := view.get("question"):
        has_enough = question["for_token"] and view["players"][state["seat"]]["tokens"]
        option = wrong_option(question) if has_enough else right_option(question)
        return answer(option)
    return next(move for move in moves if move["type"] != "write")


def winning_move(state):
    """Seat 0 knows everything, and the others nothing."""
    question = state["view"]["question"]
    if not question:
        return state["moves"][0]
    option = right_option(question) if state["seat"] == 0 else wrong_option(question)
    return answer(option)


async def play_until(room, check, choose=modest_move):
    """`check` is given seat 0's view."""
    while not check(room.seats[0].view):
        seat = room.awaited[0]
        await room.done(seat.move(choose(seat.state)))


async def play_to_seat_0(room, phase, check=lambda view: True):
    await play_until(
        room, lambda view: view["phase"] == phase and room.seats[0].state["moves"] and check(view)
    )


def wrong_move(state):
    return answer(wrong_option(state["view"]["question"]))


def all_hold_a_token(view):
    return all(player["tokens"] for player in view["players"])


@asynccontextmanager
async def slow_motion(*devices):
    """Animations run, and each beat lasts until `next_beat`."""
    for device in devices:
        if not await device.page.evaluate("'nextBeat' in window"):
            await device.page.evaluate(f"window.nextBeat = null; {{ {_HOLD.read_text()} }} 0")
        await device.page.emulate_media(reduced_motion="no-preference")
    yield
    for device in devices:
        await device.page.emulate_media(reduced_motion="reduce")
        await device.page.keyboard.press("Escape")
        await device.lacks(".acting")


async def next_beat(*devices, until=None):
    for device in devices:
        await device.sees(".acting")
        await device.page.evaluate("nextBeat()")
        while until and not await device(until).count():
            await device.sees(".acting")
            await device.page.evaluate("nextBeat()")
