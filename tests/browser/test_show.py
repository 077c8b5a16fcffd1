"""The shared screen's show, and what a phone does to save its player time."""

import re
from itertools import combinations

from playwright.async_api import expect

from tests.browser.test_animations import tv_for
from tests.browser.test_sound import LEND_VOICES
from tests.kit.browser import TV
from tests.kit.slow_motion import next_beat, slow_motion
from tests.kit.steering import (
    all_wrong,
    answer,
    is_for_token,
    miss,
    right,
    seat_0_wins,
    steer,
    wrong,
)

QUICK = {"mode": "hard", "first_player": 0, "tokens_to_win": 2, "steps_to_crown": 6}


async def share_of_screen(tv, selector, side):
    await tv.finish_animations()
    box = await tv(selector).first.bounding_box()
    return box[side] / tv.page.viewport_size[side]


async def plain_question(new_room, **rules):
    """A room in which Ana has a question with no picture, for no token, and nobody has scored."""
    room = await (await new_room(players=3, rules=QUICK | rules)).start()
    ana = room.seats[0]

    def has_come(view):
        asked = view["question"]
        return asked and ana in room.awaited and not (asked["for_token"] or asked["picture"])

    await steer(room, all_wrong, until=has_come)
    return room, ana


async def test_the_card_the_board_and_the_wheel_each_fill_the_screen_in_turn(new_room, new_device):
    room, ana = await plain_question(new_room)
    tv = await tv_for(room, new_device)
    assert await share_of_screen(tv, ".play-card", "width") > 0.9
    await expect(tv(".board")).to_be_hidden()
    async with slow_motion(tv):
        await room.done(ana.move(answer(right(ana))))
        await next_beat(tv, until="[data-focus=board]")
        assert await share_of_screen(tv, ".sectors", "height") > 0.65
    async with slow_motion(tv):
        await room.done(ana.move({"type": "spin"}))
        await tv.sees(".wheel.spinning")
        assert await share_of_screen(tv, ".wheel-rim", "height") > 0.6


async def test_a_reveal_shows_the_pick_and_then_the_truth_whose_verdict_stays(new_room, new_device):
    room, ana = await plain_question(new_room)
    tv, phone = await tv_for(room, new_device), await (await new_device()).enter(room, ana)
    await phone.shows(room.host.state["seq"])
    picked = ana.view["question"]["options"][wrong(ana)]
    async with slow_motion(tv, phone):
        await room.done(ana.move(miss(ana)))
        for device in (tv, phone):
            await device.sees(".option.picked", picked)
            await device.lacks(".option.right, .option.wrong, .note, .verdict, .remark")
            await next_beat(device)
            await device.sees(".option.wrong", picked)
        verdict = await tv("h1").inner_text()
    assert "Ana" in verdict
    await expect(tv("h1")).to_have_text(verdict)
    await tv.sees(".next-turn", "Zé's turn to spin")


async def test_a_character_speaks_in_the_screens_language_and_aloud(new_room, new_device):
    room, ana = await plain_question(new_room)
    tv = await new_device(TV)
    await tv.page.add_init_script(LEND_VOICES)
    await (await tv.visit(f"tv/{room.code}")).tap("[name=menu]")
    await tv.page.get_by_label("Read aloud").check()
    await room.done(ana.move(miss(ana)))
    await tv.sees(".bubble")
    line = await tv(".bubble").inner_text()
    assert await tv.page.evaluate("spoken") == [[line, True]]
    assert "{" not in line

    await tv("dialog select").select_option("es")
    await expect(tv(".bubble")).not_to_have_text(line)


async def test_a_match_point_looks_like_one_and_the_game_ends_on_a_podium(new_room, new_device):
    room = await (await new_room(players=3, rules=QUICK | {"steps_to_crown": 1})).start()
    tv, ana = await tv_for(room, new_device), room.seats[0]
    for title in ("Crown question", "Match point"):
        await steer(room, seat_0_wins, until=is_for_token)
        await tv.sees(".occasion", title)
        await tv.shows(room.host.state["seq"])
        async with slow_motion(tv):
            await room.done(ana.move(answer(right(ana))))
            await next_beat(tv, until=".finale" if title == "Match point" else ".splash")
    await tv.sees(".ending .place-1", "Ana")
    await tv.sees(".ending .place-2", "Zé and Tom")
    await tv.lacks(".place-3")


async def test_a_phone_says_what_its_question_is_for(new_room, new_device):
    room, ana = await plain_question(new_room, steps_to_crown=1)
    phone = await (await new_device()).enter(room, ana)
    await phone.sees("h1", "Your question")
    for headline in ("This one is for a character!", "This one is for the win!"):
        await room.done(ana.move(answer(right(ana))))
        await steer(room, seat_0_wins, until=is_for_token)
        await phone.sees("h1", headline)


async def test_the_punchline_stays_the_headline_until_the_next_card(new_room, new_device):
    rules = {"first_reader": 0, "blank_cards": 288}
    room = await (await new_room("situacion-limite", 3, rules=rules)).start()
    tv, ana = await tv_for(room, new_device), room.seats[0]
    await room.draw_until(ana, "write")
    card = {"text": "The bill comes.", "options": ["Pay", '"Hide"', "Sing", "Wait"]}
    for move in ({"type": "write", **card}, {"type": "choose", "option": 1}):
        await room.done(ana.move(move))
    for seat in room.seats[1:]:
        await room.done(seat.move({"type": "guess", "option": 0}))
    await tv.sees(".next-turn", "Zé draws next")
    await tv.sees("h1", "Ana chose “Hide”")
    await tv.sees(".speaker", "Moka")
    await room.done(room.seats[1].move({"type": "draw"}))
    await tv.sees("h1", "Zé")
    await tv.lacks(".remark")


async def test_no_pawn_hides_another_on_its_square(new_room, new_device):
    tv = await tv_for(await (await new_room("situacion-limite", 6)).start(), new_device)
    boxes = [await pawn.bounding_box() for pawn in await tv(".track .pawn use").all()]
    assert len(boxes) == 6
    for one, other in combinations(boxes, 2):
        apart = max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"]))
        assert apart > 0.85 * min(one["width"], other["width"])


async def test_a_phone_loads_no_show(asked, new_device):
    phone, addresses = await new_device(), []
    phone.page.on("request", lambda request: addresses.append(request.url))
    await phone.enter(asked, asked.seats[0])
    await phone.sees("[data-move^=answer]")
    assert [each for each in addresses if "/show/" in each] == []
    assert any("/preguntados/panel.js" in each for each in addresses)


async def landed(new_room, new_device):
    """Ana's phone, whose clock stands still, just after her wheel has landed on a category."""
    room = await (await new_room(players=2)).start()
    phone = await new_device(auto_ask=True)
    await phone.enter_with_stopped_clock(room, room.seats[0])
    await steer(
        room, all_wrong, until=lambda view: (view["phase"], view["active"]) == ("landed", 0)
    )
    while not await phone(f'main[data-seq="{room.host.state["seq"]}"]').count():
        await phone.page.clock.run_for(20)
    await phone.sees("[data-automatic]")
    return room, phone


async def test_the_page_asks_for_the_question_by_itself_after_a_moment(new_room, new_device):
    room, phone = await landed(new_room, new_device)
    await phone.page.clock.run_for(1500)
    await phone.lacks("[aria-busy=true], .play-card")
    await phone.page.clock.run_for(1100)
    await room.host.until(lambda: room.host.view["phase"] == "question")
    assert "extra_spin" in room.host.view["players"][0]["aids"]


async def test_n29_the_page_waits_for_a_player_who_uses_the_keyboard(new_room, new_device):
    room, phone = await landed(new_room, new_device)
    await phone('[data-move="aid extra_spin"]').focus()
    await phone.page.clock.run_for(60_000)
    await phone.lacks("[data-automatic], [aria-busy=true]")
    await phone.page.keyboard.press("Enter")
    await room.host.until(lambda: "extra_spin" not in room.host.view["players"][0]["aids"])


async def test_brisk_bots_turns_are_told_as_marks(new_room, new_device):
    rules = {"mode": "hard", "first_player": 0, "first_turn_cap": 1, "steps_to_crown": 6}
    room = await new_room(players=1, rules=rules, brisk=True)
    await room.done(room.host.control("add_bot", strength="weak"))
    await room.start()
    ana = room.seats[0]
    phone = await (await new_device()).enter(room, ana)
    await steer(room, all_wrong, until=lambda view: view["question"])
    await phone.shows(ana.state["seq"])
    await room.done(ana.move(miss(ana)))
    await ana.until(lambda: ana.state["moves"])
    await phone.shows(ana.state["seq"])
    await expect(phone(".bot-turns li")).to_have_text(
        re.compile(room.host.state["seats"][1]["name"])
    )
    await phone.sees("[data-move=spin]")
    events = [event for message in ana.messages for event in message.get("events", [])]
    answered = [
        each for each in events if each["type"] == "answered" and each["answers"][0]["seat"]
    ]
    await expect(phone(".bot-turns :is(.mark, .disc)")).to_have_count(len(answered))
