"""A card's picture in a game: on a TV, on a phone, and over a slow line."""

import asyncio
from datetime import datetime, timedelta

import pytest
from playwright.async_api import expect

from sobremesa.decks.model import CATEGORIES
from tests.kit import pictures
from tests.kit.api import skips, store_deck
from tests.kit.browser import PHONE, SMALL_PHONE, TV
from tests.kit.clients import new_id
from tests.kit.steering import (
    deck,
    miss,
    one_token_each,
    question,
    reach_for_seat_0,
    steer,
    would_you_rather,
)


@pytest.fixture
def picture_room(http, server, new_room):
    async def create(game="preguntados", **rules):
        name, photo = new_id(), pictures.data_uri(pictures.sideways_photo((1200, 900)))
        questions = deck(name, [question(slot, slot) for slot in CATEGORIES])
        pictured = questions if game == "preguntados" else would_you_rather(name)
        for card in pictured["cards"]:
            card["picture"] = photo
        await store_deck(http, server, pictured)
        return await (await new_room(game, players=2, decks=[name], rules=rules)).start()

    return create


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE])
async def test_it_is_large_on_the_tv_and_leaves_a_phones_options_in_view(
    picture_room, new_device, size
):
    room = await picture_room()
    await reach_for_seat_0(room, "question")
    phone = await (await new_device(size)).enter(room, room.seats[0])
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")

    await tv.sees(".card-picture img")
    assert (await tv(".card-picture").bounding_box())["height"] > 0.6 * TV[1]
    assert await tv.excess_height() <= 0
    await expect(phone(".option").last).to_be_in_viewport(ratio=1)

    small = await phone(".card-picture").bounding_box()
    await phone.tap(".card-picture")
    await phone(".enlarged").evaluate("(image) => image.decode()")
    assert (await phone(".enlarged").bounding_box())["height"] > 1.5 * small["height"]

    await room.done(room.seats[0].move(miss(room.seats[0])))
    await reach_for_seat_0(room, "question")
    await phone.lacks("dialog")


@pytest.mark.parametrize("game", ["preguntados", "situacion-limite"])
async def test_it_stays_large_on_the_tv_while_the_answer_is_given(picture_room, new_device, game):
    room = await picture_room(game)
    await steer(room, one_token_each, until=lambda view: view.get("question") or view.get("card"))
    tv = await new_device(TV, motion=True)
    await tv.page.clock.install()
    await (await tv.visit(f"tv/{room.code}")).sees("[data-focus] .beside-card")
    await tv.page.clock.pause_at(datetime.now() + timedelta(seconds=60))

    await steer(room, one_token_each, until=lambda view: view["reveal"])
    while not await tv(".options.judged").count():
        await tv.page.clock.run_for(100)

    assert (await tv(".card-picture").bounding_box())["height"] > 0.5 * TV[1]
    assert await tv.excess_height() <= 0


async def test_n32_nobody_runs_out_of_time_while_it_loads(picture_room, new_device):
    room, arrives = await picture_room(answer_seconds=5, mode="hard"), asyncio.Event()
    await room.done(room.host.control("pause"))
    seat = room.seats[room.host.view["active"]]
    phone = await (await new_device()).enter(room, seat)

    async def slowly(route):
        await arrives.wait()
        await route.continue_()

    await phone.page.route("**/pictures/*", slowly)
    await room.done(room.host.control("resume"))
    while not room.host.view["question"]:
        await room.done(seat.move(seat.state["moves"][0]))
    await asyncio.sleep(8)
    assert (skips(room.host), room.host.state["room"]["timer"]["left"]) == ([], 5)

    arrives.set()
    await room.host.until(lambda: skips(room.host))
