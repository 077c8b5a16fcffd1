"""Reactions: who may send them, who gets them, and what they cost."""

import json

import pytest

from sobremesa.web import limits
from tests.kit.api import code_of, reply_to
from tests.kit.clients import Client
from tests.rooms.kit import drain

OF_A_TOKEN, OF_A_ROOM = limits.REACTIONS_OF_A_TOKEN[0], limits.REACTIONS_OF_A_ROOM[0]


@pytest.fixture(autouse=True)
def bursts_only(monkeypatch):
    """No rate recovers, so what gets through does not depend on how long a test takes."""
    monkeypatch.setattr(limits, "REACTIONS_OF_A_TOKEN", (OF_A_TOKEN, 0))
    monkeypatch.setattr(limits, "REACTIONS_OF_A_ROOM", (OF_A_ROOM, 0))


async def react(client, reaction="laugh", times=1):
    for _ in range(times):
        await client.socket.send_json({"type": "react", "reaction": reaction})
    await drain(client)


async def reactions(client):
    await drain(client)
    return [(m["reaction"], m["seat"]) for m in client.messages if m["type"] == "reaction"]


async def test_a_reaction_reaches_only_those_who_asked_and_changes_nothing(room_in, site):
    room = await room_in("question")
    guest, tv = await room.join("Guest", "audience"), await room.watch(reactions=True)
    live = site.registry.in_memory[room.code]
    before, stored = live.room, site.registry.services.changes_stored

    await react(room.seats[1], "wow")
    await react(guest, "clap")

    assert await reactions(tv) == [("wow", 1), ("clap", None)]
    assert await reactions(room.host) == await reactions(room.seats[1]) == []
    assert live.room is before
    assert site.registry.services.changes_stored == stored


async def test_only_players_and_the_audience_can_react(room_in):
    room = await room_in("spin")
    tv, removed = await room.watch(reactions=True), room.seats[2]
    await room.done(room.host.control("remove", person=removed.person))
    await room.done(room.host.control("hold_arrivals"))
    waiting = await room.join("Held", "audience")
    claimant = await Client(room, (await room.post("claims", seat=0))[1]["token"]).connect()

    for client in (tv, room.host, removed, waiting, claimant):
        await react(client, times=OF_A_ROOM)
        assert all(message["type"] != "error" for message in client.messages)
    await react(room.seats[0], "love")

    assert await reactions(tv) == [("love", 0)]


async def test_the_host_can_mute_reactions_and_allow_them_again(room_in):
    room = await room_in("spin")
    tv, player = await room.watch(reactions=True), room.seats[0]
    assert player.state["room"]["reactions"] is True
    assert code_of(await player.control("mute_reactions")) == "not_allowed"

    await room.done(room.host.control("mute_reactions"))
    assert player.state["room"]["reactions"] is False
    await react(player, "tears")
    await room.done(room.host.control("allow_reactions"))
    await react(player, "love")

    assert await reactions(tv) == [("love", 0)]


async def test_a_guest_has_one_rate_on_all_their_sockets_and_a_crowd_shares_the_rooms(room_in):
    room, other_room = await room_in("spin"), await room_in("spin")
    tv, other_tv = await room.watch(reactions=True), await other_room.watch(reactions=True)

    for socket in (room.seats[0], await Client(room, room.seats[0].token).connect()):
        await react(socket, times=OF_A_ROOM)
    assert len(await reactions(tv)) == OF_A_TOKEN
    for number in range(2 * OF_A_ROOM):
        await react(await room.join(f"Guest {number}", "audience"))
    await react(other_room.seats[0])

    assert len(await reactions(tv)) == OF_A_ROOM
    assert len(await reactions(other_tv)) == 1


async def test_a_move_after_a_flood_of_reactions_is_not_too_fast(room_in, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", (5, 200.0))
    room = await room_in("spin")
    (player,) = room.awaited

    for _ in range(50):
        await player.socket.send_json({"type": "react", "reaction": "clap"})
    await room.done(player.move({"type": "spin"}))

    assert all(message["type"] != "error" for message in player.messages)


@pytest.mark.parametrize("fields", [{}, {"reaction": "<b>boo</b>"}, {"reaction": 1}])
async def test_a_malformed_reaction_is_refused(room_in, fields):
    room = await room_in("spin")

    refused = await reply_to(room.seats[0], json.dumps({"type": "react", **fields}))

    assert code_of(refused) == "bad_request"
