"""Animations, the curtain, sound, and the page's weight."""

import re
from functools import partial

import pytest
from playwright.async_api import expect

from tests.kit.browser import TV
from tests.kit.slow_motion import next_beat, slow_motion
from tests.kit.steering import (
    one_token_each,
)

MOST_BYTES = 120_000

_SLOT_UNDER_THE_POINTER = """() => {
  const { x, width, bottom } = document.querySelector(".pointer").getBoundingClientRect();
  const under = document.elementsFromPoint(x + width / 2, bottom + 2);
  return under.find((each) => each.matches(".slot")).parentNode.className.baseVal;
}"""
_COUNT_NOTES = """
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""
# The browsers that run the tests have no voice of their own.
_LEND_VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voices = [false, true].map((localService) => ({ lang: "en", localService }));
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.localService]);
"""


@pytest.fixture
async def guessing(new_room):
    """Ana has chosen B, and Zé and Tom have yet to guess."""
    rules = {"first_reader": 0, "blank_cards": 0}
    room = await (await new_room("situacion-limite", 3, rules=rules)).start()
    for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
        await room.done(room.seats[0].move(move))
    return room


async def watch(room, new_device, **options):
    tv = await (await new_device(TV, **options)).visit(f"tv/{room.code}")
    await tv.shows(room.host.state["seq"])
    return tv


async def test_the_wheel_stops_where_the_server_said_and_tells_nothing_before(new_room, new_device):
    room = await (await new_room(players=2, rules={"mode": "hard"})).start()
    tv = await watch(room, new_device)
    async with slow_motion(tv):
        await room.done(room.awaited[0].move({"type": "spin"}))
        slot = room.host.view["category"] or "crown"
        await tv.sees(".wheel.spinning")
        assert slot not in (await tv("main").inner_text()).lower()
        await tv.lacks(".play-card")
        await next_beat(tv)
        assert await tv.page.evaluate(_SLOT_UNDER_THE_POINTER) == f"hue-{slot}"


async def test_s5_cards_turn_over_one_by_one_and_then_the_pawns_walk(guessing, new_device):
    tv = await watch(guessing, new_device)
    async with slow_motion(tv):
        await guessing.done(guessing.seats[2].move({"type": "guess", "option": 3}))
        await guessing.done(guessing.seats[1].move({"type": "guess", "option": 1}))
        await tv.sees(".acting")
        for face_up in ("", "B", "BB", "BBD"):
            assert "".join(await tv(".face-up").all_inner_texts()) == face_up
            await expect(tv(".place")).to_have_text(["0 / 30"] * 3)
            await next_beat(tv)
        await expect(tv(".place").first).to_have_text("1 / 30")
        await tv.tap(".skip-show")
        await expect(tv(".place")).to_have_text(["2 / 30", "1 / 30", "0 / 30"])
        await tv.lacks(".acting")


async def test_a_page_that_has_fallen_behind_drops_its_animations(new_room, new_device):
    room = await (await new_room(players=2, rules={"mode": "hard"})).start()
    tv = await watch(room, new_device)
    async with slow_motion(tv):
        animated = 0
        while animated < 3:
            seat = room.awaited[0]
            move = one_token_each(seat)
            await room.done(seat.move(move))
            animated += move["type"] != "claim"
        await tv.shows(room.host.state["seq"])


async def test_the_curtain_guards_every_secret_through_a_reload_and_going_back(
    guessing, new_device
):
    tablet = await (await new_device()).enter(guessing, *guessing.seats)

    async def shows_nothing(name):
        await tablet.sees(".curtain h2", f"Pass to {name}")
        await tablet.lacks(".option, .chosen, .face-up")

    await shows_nothing("Zé")
    await tablet.tap("[name=uncover]")
    await tablet.tap('[data-move="guess 2"]')
    await shows_nothing("Tom")
    await tablet.tap("[name=uncover]")
    await tablet.sees('[data-move="guess 2"]')
    await tablet.lacks(".chosen")
    await tablet.page.reload()
    await shows_nothing("Tom")
    await tablet.tap("[name=uncover]")
    await tablet.visit()
    await tablet.page.go_back()
    await shows_nothing("Tom")


async def test_a_secret_lies_face_down_on_its_own_phone_too(guessing, new_device):
    phone = await (await new_device()).enter(guessing, guessing.seats[0])
    await phone.sees(".option")
    await phone.lacks(".chosen")
    await phone.tap("[name=peek]")
    await phone.sees(".chosen .letter-1")


async def test_sounds_are_made_in_the_page_and_can_be_muted(guessing, new_device):
    phone = await new_device()
    await phone.page.add_init_script(_COUNT_NOTES)
    await phone.enter(guessing, guessing.seats[0])
    await phone.tap("[name=menu]")
    await phone.sees("dialog")
    await guessing.done(guessing.seats[1].move({"type": "guess", "option": 1}))
    await phone.shows(guessing.host.state["seq"])
    heard = await phone.page.evaluate("notes")
    assert heard > 0

    await phone.page.get_by_label("Sounds").uncheck()
    await guessing.done(guessing.seats[2].move({"type": "guess", "option": 1}))
    await phone.shows(guessing.host.state["seq"])
    assert await phone.page.evaluate("notes") == heard


async def test_the_tv_reads_a_card_once_with_a_voice_on_the_device(guessing, new_device):
    tv = await new_device(TV)
    await tv.page.add_init_script(_LEND_VOICES)
    await (await tv.visit(f"tv/{guessing.code}")).tap("[name=menu]")
    await tv.page.get_by_label("Read cards aloud").check()
    await guessing.play_to("choose")
    await guessing.done(guessing.seats[1].move({"type": "choose", "option": 0}))
    await tv.shows(guessing.host.state["seq"])
    [(text, is_local)] = await tv.page.evaluate("spoken")
    assert text.startswith(guessing.host.view["card"]["text"])
    assert is_local


@pytest.mark.parametrize("game", ["preguntados", "situacion-limite"])
async def test_a_first_visit_is_light_and_all_its_files_are_cached(game, new_room, new_device):
    room = await new_room(game, players=1)
    phone = await new_device(language="pt")
    requests = []
    phone.page.on("requestfinished", partial(list.append, requests))
    await phone.join(room.code, "Zé")
    await room.start()
    await phone.sees(".board svg")
    await phone.page.wait_for_load_state("networkidle")

    sizes = [await request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{total} bytes in {len(requests)} requests")
    assert 30_000 < total <= MOST_BYTES
    for request in requests:
        if re.search(r"\.(js|css|svg)$", request.url):
            assert "immutable" in (await request.response()).headers["cache-control"]
