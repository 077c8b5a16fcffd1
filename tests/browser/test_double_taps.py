"""A double tap makes one move."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.kit.steering import wrong


@pytest.mark.parametrize("is_slow", [True, False])
async def test_n10_a_double_tap_uses_one_try_of_double_chance(is_slow, asked, new_device):
    ana = asked.seats[0]
    await asked.done(ana.move({"type": "aid", "aid": "double_chance"}))
    phone = await (await new_device(latency=0)).enter(asked, ana)
    option, seq = wrong(ana), ana.state["seq"]
    aim = await phone.middle_of(f'[data-move="answer {option}"]')
    await phone.settle()
    phone.network.latency = 2 if is_slow else 0
    for _ in range(2):
        await phone.page.touchscreen.tap(*aim)
        await asyncio.sleep(0.4 if is_slow else 0)

    await phone.sees(".tag", "Second try")
    await phone.lacks(".alert")
    await asked.settle(seq + 1)
    assert (ana.state["seq"], ana.view["question"]["ruled_out"]) == (seq + 1, [option])


async def test_n10_a_slow_double_tap_does_not_answer_a_card_unseen(new_room, new_device):
    rules = {"first_reader": 0, "blank_cards": 0}
    room = await (await new_room("situacion-limite", 2, rules=rules)).start()
    phone = await (await new_device()).enter_with_stopped_clock(room, room.seats[0])
    await phone.tap("[data-move=draw]")
    aim = await phone.middle_of("button.option")

    for waited_ms, taps_taken in ((500, 0), (500, 0), (1000, 1)):
        await phone.page.clock.run_for(waited_ms)
        await phone.page.touchscreen.tap(*aim)
        await expect(phone("[aria-busy=true], [name=peek]")).to_have_count(taps_taken)
