"""Limits that take a crowd to reach, made small."""

from sobremesa.library import inbox
from sobremesa.rooms.changes import removals
from sobremesa.rooms.live import connections
from sobremesa.rooms.model import free_seats
from tests.kit.api import closed, code_of
from tests.kit.clients import Client
from tests.kit.steering import SITUACION, reach


async def test_a_full_room_still_takes_its_players_and_its_host(room_in, monkeypatch):
    room = await room_in("spin")
    guest = await room.join("Guest", "audience")
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 5)

    assert await closed(await room.watch()) == "room_full"
    for client in (room.host, *room.seats, guest):
        assert (await Client(room, client.token).connect()).state
    assert await closed(guest) == "room_full"


async def test_a_game_has_only_so_many_seats_however_many_have_left(room_in):
    room = await room_in("spin", players=3)
    await room.done(room.host.control("pause"))

    while room.host.offered("add_bot"):
        await room.done(room.host.control("add_bot"))
        await room.done(room.host.control("remove", person=room.host.state["seats"][-1]["id"]))

    assert len(room.host.state["seats"]) == free_seats.MAX_SEATS_IN_A_GAME


async def test_only_the_latest_removals_can_be_taken_back(room_in, monkeypatch):
    monkeypatch.setattr(removals, "REMOVALS_REMEMBERED", 1)
    room = await room_in("spin")
    first, second = await room.join("First", "audience"), await room.join("Second", "audience")

    for guest in (first, second):
        await room.done(room.host.control("remove", person=guest.person))

    assert await closed(first) == "bad_token"
    assert room.host.offered("restore") == [{"type": "restore", "person": second.person}]


async def test_a_full_inbox_refuses_a_written_card(room_in, monkeypatch):
    monkeypatch.setattr(inbox, "MAX_ITEMS", 0)
    room = await room_in("write", SITUACION)
    (writer,) = room.awaited
    await reach(room, "draw")

    assert code_of(await writer.control("keep_card")) == "inbox_full"
