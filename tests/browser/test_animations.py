"""What animations show, and in which order."""

from playwright.async_api import expect

from tests.kit.browser import TV
from tests.kit.slow_motion import next_beat, slow_motion
from tests.kit.steering import one_token_each

_SLOT_UNDER_THE_POINTER = """() => {
  const { x, width, bottom } = document.querySelector(".pointer").getBoundingClientRect();
  const under = document.elementsFromPoint(x + width / 2, bottom + 2);
  return under.find((each) => each.matches(".slot")).parentNode.className.baseVal;
}"""
_COUNT_SLOW_DRAWINGS = """() => {
  window.drawings = 0;
  document.querySelector("room-screen").rendered = () => {
    drawings += 1;
    for (const until = performance.now() + 100; performance.now() < until; );
  };
}"""


async def tv_for(room, new_device):
    """A TV that has caught up with the room."""
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")
    await tv.shows(room.host.state["seq"])
    return tv


async def test_the_wheel_stops_where_the_server_said_and_tells_nothing_before(new_room, new_device):
    room = await (await new_room(players=2, rules={"mode": "hard"})).start()
    tv = await tv_for(room, new_device)
    async with slow_motion(tv):
        await room.done(room.awaited[0].move({"type": "spin"}))
        slot = room.host.view["category"] or "crown"
        await tv.sees(".wheel.spinning")
        assert slot not in (await tv("main").inner_text()).lower()
        await tv.lacks(".play-card")
        await next_beat(tv)
        assert await tv.page.evaluate(_SLOT_UNDER_THE_POINTER) == f"hue-{slot}"


async def test_s5_cards_turn_over_one_by_one_and_then_the_pawns_walk(guessing, new_device):
    tv = await tv_for(guessing, new_device)
    async with slow_motion(tv):
        await guessing.done(guessing.seats[2].move({"type": "guess", "option": 3}))
        await guessing.done(guessing.seats[1].move({"type": "guess", "option": 1}))
        await tv.sees(".animating")
        for face_up in ("", "B", "BB", "BBD"):
            assert "".join(await tv(".face-up").all_inner_texts()) == face_up
            await expect(tv(".place")).to_have_text(["0 / 30"] * 3)
            await next_beat(tv)
        await tv.sees(".walking")
        await next_beat(tv)
        await expect(tv(".place").first).to_have_text("1 / 30")
        await tv.tap(".skip-animation")
        await expect(tv(".place")).to_have_text(["2 / 30", "1 / 30", "0 / 30"])
        await tv.lacks(".animating")


async def test_a_slow_device_that_has_fallen_behind_does_not_draw_each_step(guessing, new_device):
    tv, before = await tv_for(guessing, new_device), guessing.host.state["seq"]
    await tv.page.evaluate(_COUNT_SLOW_DRAWINGS)
    async with tv.page.expect_event("dialog") as opened:
        await tv.page.evaluate("setTimeout(alert)")  # The page stands still until it is closed.
    await guessing.play_to("over")
    await (await opened.value).dismiss()

    await tv.sees(".ending")
    assert 0 < await tv.page.evaluate("drawings") < (guessing.host.state["seq"] - before) / 4


async def test_a_page_that_has_fallen_behind_drops_its_animations(new_room, new_device):
    room = await (await new_room(players=2, rules={"mode": "hard"})).start()
    tv = await tv_for(room, new_device)
    async with slow_motion(tv):
        animated = 0
        while animated < 3:
            seat = room.awaited[0]
            move = one_token_each(seat)
            await room.done(seat.move(move))
            animated += move["type"] != "claim"
        await tv.shows(room.host.state["seq"])
