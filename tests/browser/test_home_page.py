"""The home page: this device's games, and playing against bots."""

import pytest
from playwright.async_api import expect

from tests.kit.clients import Client, Room
from tests.kit.steering import PREGUNTADOS, SITUACION


async def state_of_solo_game(phone, http, server):
    await phone.sees(".room-code")
    room = Room(http, server.url, phone.page.url.rpartition("/")[2], None)
    return (await Client(room).connect()).state


async def test_own_games_come_first_say_whose_turn_it_is_and_keep_up(new_room, new_device):
    lobby = await new_room(players=2)
    theirs = await (await new_room(players=2, rules={"first_player": 1})).start()
    shared = await (await new_room(SITUACION, 3, rules={"first_reader": 1})).start()
    phone, asked = await new_device(), []
    phone.page.on("request", lambda request: asked.append(request.url))
    await phone.page.clock.install()
    held = {lobby.code: [lobby.host], theirs.code: theirs.seats[:1], shared.code: shared.seats[:2]}
    await phone.hold_tokens(held | {"GONE": [lobby.host]})
    await phone.visit()
    turns = phone("main > :first-child .turn")

    await expect(turns).to_have_text(["Your turn", "Not started yet", "Zé's turn"])
    await expect(phone.page).to_have_title("Your turn · Sobremesa")
    assert await phone.accessibility_problems() == await phone.layout_problems() == []

    await shared.done(shared.host.control("end"))
    await phone.page.clock.fast_forward(10_000)
    await expect(turns).to_have_text(["Not started yet", "Zé's turn"])
    await expect(phone.page).to_have_title("Sobremesa")

    await theirs.done(theirs.host.control("skip", prompt=theirs.seats[1].state["prompt"]))
    await phone.set_hidden(False)
    await expect(turns).to_have_text(["Your turn", "Not started yet"])
    assert sum(url.endswith("GONE") for url in asked) == 1
    await phone.tap(".own-turn")
    await phone.sees(".room-code", theirs.code)


@pytest.mark.parametrize("game", [PREGUNTADOS, SITUACION])
async def test_against_bots_the_person_begins_and_is_asked_their_name_once(
    game, new_device, http, server
):
    phone = await (await new_device()).visit()
    await phone.tap(f"[data-game={game}] button", "Play against bots")
    await expect(phone("dialog [name=name]")).to_have_value("Champ")
    await phone.give_name("  ")
    await phone.sees("dialog .alert", "Type a name")
    await phone.give_name("Lou")
    first = await state_of_solo_game(phone, http, server)

    await (await phone.visit()).sees(".own-turn", "Lou")
    await phone.tap(f"[data-game={game}] button", "Play against bots")
    second = await state_of_solo_game(phone, http, server)

    assert first["room"]["code"] != second["room"]["code"]
    for state in (first, second):
        assert (state["seats"][0]["name"], state["awaited"]) == ("Lou", [0])
        assert state["room"]["brisk"]


async def test_a_lobby_with_a_bot_offers_quick_bots(new_room, new_device):
    room = await new_room(players=1)
    host = await (await new_device()).enter(room, room.host)
    await host.sees("[name=as-printed]")
    await host.lacks("[name=brisk]")

    await room.done(room.host.control("add_bot"))
    await host.tap(".toggle", "Quick bots")

    await room.host.until(lambda: room.host.state["room"].get("brisk"))
