"""A seat with two members. No request makes one, so it is written into the stored room."""

import pytest

from sobremesa.rooms.saved import snapshots
from sobremesa.storage.database import Statement
from sobremesa.structs import replace
from tests.kit.api import code_of, presence
from tests.kit.steering import SITUACION, reach


@pytest.fixture
async def shared(site, room_in):
    """The room, the captain of the seat that is to draw, and its other member."""
    room = await room_in("draw", SITUACION)
    (captain,), member = room.awaited, await room.join("Member", "audience")
    stored, number = site.registry.in_memory[room.code].room, captain.state["seat"]
    seats = list(stored.seats)
    seats[number] = replace(seats[number], members=(captain.person, member.person))
    body = snapshots.encode(replace(stored, seats=tuple(seats), audience=()), now=0).body
    await site.store.database.transact(
        Statement("UPDATE rooms SET snapshot = ? WHERE code = ?", (body, room.code))
    )
    site.registry.unload(room.code)
    await room.reconnect()
    return room, captain, await member.connect()


async def test_both_are_players_of_the_seat_and_its_captain_moves(shared):
    room, captain, member = shared
    assert (member.state["you"]["role"], member.state["seat"]) == ("player", captain.state["seat"])
    await room.host.until(lambda: member.person in presence(room.host)["online"])

    assert member.state["moves"] == []
    draw = {"type": "move", "id": "1", "prompt": captain.state["prompt"], "move": {"type": "draw"}}
    assert code_of(await member.request(draw)) == "not_your_turn"
    await room.done(captain.request(draw))


@pytest.mark.parametrize("control", ["remove", "bench"])
async def test_the_game_does_not_notice_one_of_them_leave(shared, control):
    room, captain, member = shared
    view, prompt, number = room.host.view, captain.state["prompt"], captain.state["seat"]

    await room.done(room.host.control(control, person=captain.person))

    await member.until(lambda: member.state["moves"])
    assert (room.host.view, member.state["prompt"]) == (view, prompt)
    seat = room.host.state["seats"][number]
    assert (seat["name"], seat["gone"], captain.state["seat"]) == ("Member", False, None)
    await room.done(room.host.control("remove", person=member.person))
    assert room.host.state["seats"][number]["gone"]


async def test_each_member_of_a_winning_seat_is_credited(shared, site):
    room, captain, member = shared
    await reach(room, "guess")
    await reach(room, "draw")
    await room.done(room.host.control("end"))
    assert room.host.view["winners"] == [captain.state["seat"]]

    await room.done(room.host.control("reopen"))

    people = site.registry.in_memory[room.code].room.people.values()
    assert {person.id for person in people if person.wins} == {captain.person, member.person}
