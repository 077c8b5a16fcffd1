"""The time to answer, whatever the phone's clock says. The tests wind that clock by hand."""

from datetime import datetime, timedelta

from tests.kit.steering import right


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
