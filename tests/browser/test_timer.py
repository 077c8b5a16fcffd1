"""The time to answer, whatever the phone's clock says. The tests wind that clock by hand."""

from datetime import datetime, timedelta

from tests.kit.steering import reach_for_seat_0, right


async def test_n28_an_answer_ten_minutes_later_counts(asked, new_device):
    ana = asked.seats[0]
    phone = await new_device()
    await phone.page.clock.install(time=datetime.now() - timedelta(minutes=5))
    await phone.enter(asked, ana)
    await phone.page.clock.fast_forward("10:00")
    await phone.tap(f'[data-move="answer {right(ana)}"]')
    await phone.sees(".latest", "Ana got it")


async def test_n28_a_wrong_clock_changes_nothing_and_pause_keeps_the_time(new_room, new_device):
    room = await (await new_room(players=2, rules={"answer_seconds": 600})).start()
    phone = await new_device()
    await phone.page.clock.install(time=datetime.now() + timedelta(minutes=5))
    await phone.enter(room, room.host)
    assert 500 < int(await phone("time-left").inner_text()) <= 600

    await phone.tap("[name=host]")
    await phone.tap("[data-control=pause]")
    await phone.sees("[data-notice=paused]")
    left = await phone("time-left").inner_text()
    await phone.page.clock.fast_forward("03:00")
    assert await phone("time-left").inner_text() == left
    await phone.tap("[data-control=resume]")
    await phone.lacks("[data-notice=paused]")
    assert 0 <= int(left) - int(await phone("time-left").inner_text()) < 100


async def test_n32_the_wheel_takes_none_of_the_time_to_answer(new_room, new_device):
    room = await (await new_room(players=2, rules={"mode": "hard", "answer_seconds": 60})).start()
    await reach_for_seat_0(room, "spin")
    ana = room.seats[0]
    phone = await (await new_device(motion=True, latency=0.3)).enter(room, ana)
    await phone.tap("[data-move=spin]")
    await ana.until(lambda: ana.state["room"]["timer"].get("starts_in"))
    assert ana.state["room"]["timer"]["left"] == 60
    assert 2.7 < ana.state["room"]["timer"]["starts_in"] <= 2.7 + 1.2


async def test_n32_the_time_to_pass_a_device_is_not_the_next_players(new_room, new_device):
    rules = {"first_reader": 0, "blank_cards": 0, "answer_seconds": 60}
    room = await (await new_room("situacion-limite", 3, rules=rules)).start()
    ana, zé, tom = room.seats
    await room.done(ana.move({"type": "draw"}))
    await room.done(ana.move({"type": "choose", "option": 1}))
    tablet = await (await new_device(motion=True, latency=0.1)).enter(room, zé, tom)
    await tablet.tap("[name=uncover]")
    await tablet.tap('[data-move="guess 2"]')
    await tom.until(
        lambda: tom.state["awaited"] == [2] and tom.state["room"]["timer"].get("starts_in")
    )
    assert tom.state["room"]["timer"]["left"] == 60
