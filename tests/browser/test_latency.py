"""A device's `latency` holds its messages back, as the order of events shows."""

import asyncio

from tests.kit.browser import TV
from tests.kit.steering import aid, right

LONGER_THAN_ANY_TEST = 86_400


async def test_a_page_that_was_asked_for_first_arrives_last(new_device):
    slow, quick = await new_device(latency=LONGER_THAN_ANY_TEST), await new_device()
    responses = []
    slow.page.on("response", lambda response: responses.append(response.url))
    async with slow.page.expect_request(slow.url):
        visit = asyncio.create_task(slow.visit())

    await quick.visit()
    assert responses == []
    slow.network.latency = 0
    await visit
    assert responses[0] == slow.url


async def test_a_tap_is_overtaken_and_its_phone_hears_last(asked, new_device):
    ana = asked.seats[0]
    phone = await (await new_device(latency=0)).enter(asked, ana)
    tv = await (await new_device(TV)).visit(f"tv/{asked.code}")
    seq, old_text = ana.state["seq"], ana.view["question"]["text"]
    await phone.shows(seq)

    phone.network.latency = LONGER_THAN_ANY_TEST
    await phone.tap(f'[data-move="answer {right(ana)}"]')
    await phone.sees("[aria-busy=true]")
    overtaking = await asked.done(ana.move(aid("pass")))
    assert overtaking["seq"] == seq + 1

    new_text = ana.view["question"]["text"]
    await tv.sees(".card-text", new_text)
    assert await phone(".card-text").text_content() == old_text
    phone.network.latency = 0
    await phone.sees(".card-text", new_text)
