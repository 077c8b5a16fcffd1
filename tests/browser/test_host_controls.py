"""What a host does when a player, a question or a deck is at fault, and who takes over."""

from tests.kit.api import store_deck
from tests.kit.browser import TV
from tests.kit.steering import RIGHT, deck, miss


async def test_n5_every_screen_names_who_is_awaited_and_one_tap_goes_on(asked, new_device):
    ana = asked.seats.pop(0)
    host = await (await new_device()).enter(asked, asked.host, asked.seats[0])
    tv = await (await new_device(TV)).visit(f"tv/{asked.code}")
    await ana.close()
    for device in (host, tv):
        await device.sees("h1", "Ana is answering")
    await host.tap("[data-notice=absent] [data-control=skip]")
    await host.sees("h1", "Your turn")
    await tv.sees(".latest", "The host skipped Ana")


async def test_n6_a_player_takes_over_from_a_host_who_left(start_server, new_room, new_device):
    server = await start_server("--host-away-seconds", "0.2")
    room = await (await new_room(players=2, on=server)).start()
    phone = await (await new_device(on=server)).enter(room, room.seats[1])
    await room.host.close()
    await phone.tap("[data-control=take_over]")
    await phone.tap("[name=host]")
    await phone.tap("button.seat", "Ana")
    await phone.tap("[data-control=hand_over]")
    await room.seats[0].until(lambda: room.seats[0].offered("pause"))
    await phone.lacks("[name=host]")

    parent = await (await new_device(on=server)).enter(room, room.host)
    await parent.tap("[name=menu]")
    await parent.tap("dialog [data-control=take_over]")
    await parent.sees("[name=host]")


async def test_n7_the_host_renames_removes_and_takes_it_back(asked, new_device):
    host = await (await new_device()).enter(asked, asked.host)
    phone = await (await new_device()).enter(asked, asked.seats[2])
    await host.tap("[name=host]")
    await host.tap("button.seat", "Tom")
    await host.give_name("Thomas")
    await phone.sees(".player", "Thomas")
    await host.tap("[data-control=remove]")
    await phone.sees("[data-notice=removed]")

    await host.tap("[data-notice=undo] button", "Undo")
    await phone.sees(".player", "Thomas")
    await phone.lacks("[data-notice=removed]")


async def test_n22_the_host_voids_a_question_in_view_of_all(asked, new_device):
    ana = asked.seats[0]
    host = await (await new_device()).enter(asked, asked.host)
    tv = await (await new_device(TV)).visit(f"tv/{asked.code}")
    await asked.done(ana.move(miss(ana)))
    await host.tap("[name=host]")
    await host.tap("[data-control=void]")
    await tv.sees(".latest", "voided")
    await tv.sees("h1", "Ana is answering")


async def test_n24_the_lobby_offers_to_fill_a_thin_deck(http, server, new_room, new_device):
    texts = {"en": {"text": "Who painted it?", "options": [RIGHT, "Nobody"]}}
    card = {"id": "one", "category": "art", "answer": 0, "texts": texts}
    await store_deck(http, server, deck("one", [card]))
    room = await new_room(players=2, decks=["one"])
    host = await (await new_device()).enter(room, room.host)
    await host.sees(".notice", "no questions on Science, Sports")
    await host.sees("summary", "Cards: one")
    await host.lacks("[data-control=start]")
    await host.tap("button", "Fill in")
    await host.tap("[data-control=start]")
    await host.sees(".round-board")
