"""A large audience's arrivals and votes are stored apart from the snapshot, and shown in turns."""

import pytest

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes.requests import JoinRoom, SentControl
from sobremesa.rooms.live import background, state_sender
from sobremesa.rooms.live.registry import Registry
from sobremesa.rooms.live.services import Pace, Services
from sobremesa.rooms.model.controls import End, Reopen
from sobremesa.rooms.model.room import CROWD, LARGE
from sobremesa.rooms.model.tokens import key_of
from sobremesa.rooms.saved import kept_reports, loading
from sobremesa.storage.database import Statement
from tests.kit.clients import Room
from tests.kit.steering import reach
from tests.rooms.kit import drain, url_of


@pytest.fixture(autouse=True)
def _no_refresh(monkeypatch):
    monkeypatch.setattr(background, "REFRESH_SECONDS", 3600)


@pytest.fixture
async def room(room_in):
    room = await room_in("question", minutes=30)
    for number in range(LARGE):
        await room.post("audience", name=f"Early {number}")
    room.guests = [await room.join(f"Guest {number}", "audience") for number in range(5)]
    return room


async def vote(guest):
    offered = guest.offered("vote")[0]
    assert (await guest.request({"type": "control", "control": offered}))["type"] == "ack"


async def stored(site, room):
    return (await loading.load(room.code, site.store, site.catalog)).room


async def additions(site):
    return [seq for (seq,) in await site.store.database.query("SELECT seq FROM additions")]


async def test_arrivals_and_votes_are_on_disk_though_the_snapshot_is_not_written(site, room):
    live, snapshot = site.registry.in_memory[room.code], await site.store.rooms.read(room.code)

    late = await room.join("Late", "audience")
    for guest in (late, *room.guests):
        await vote(guest)

    assert await site.store.rooms.read(room.code) == snapshot
    found = await stored(site, room)
    assert found == live.room
    assert [*found.play.votes] == [guest.person for guest in (late, *room.guests)]


async def test_the_next_move_takes_them_into_the_snapshot(site, room):
    await vote(room.guests[0])
    assert await additions(site)

    await reach(room, "spin")

    assert await additions(site) == []
    assert await stored(site, room) == site.registry.in_memory[room.code].room


async def test_an_arrival_that_changes_someone_else_is_stored_whole(site, room):
    leaver = room.guests[0]
    await room.done(room.host.control("remove", person=leaver.person))
    await leaver.close()

    await room.join("Guest 0", "audience")

    assert await stored(site, room) == site.registry.in_memory[room.code].room


async def test_a_room_that_has_lost_an_addition_is_not_opened_without_it(site, room, caplog):
    lost = Statement("DELETE FROM additions WHERE seq = ?", (min(await additions(site)),))
    await site.store.database.transact(lost)

    with pytest.raises(Refusal) as refused:
        await stored(site, room)

    assert refused.value.code == "room_unreadable"
    caplog.clear()


async def test_the_list_of_unfinished_games_counts_the_latest_arrivals(site, room):
    [listed] = (await kept_reports.listed(site.store, site.catalog, 0)).reports

    assert listed.people == len(room.seats) + LARGE + len(room.guests)


async def is_shown_at_once(site, room, *requests):
    """Store requests through another server, and say whether this one then tells its host."""
    live, other_server = site.registry.in_memory[room.code], Registry(Services(site.store, Pace()))
    there = await other_server.find(room.code)
    seqs = [await there.submit(request) for request in requests]
    await other_server.close()
    async with live.lock:
        await live.reload()
    await drain(room.host)
    return room.host.state["seq"] == seqs[-1]


async def test_arrivals_in_a_lobby_through_another_server_wait_for_a_refresh_too(site, http):
    room = await Room.create(http, url_of(site))
    for number in range(LARGE + 1):
        await room.post("audience", name=f"Guest {number}")

    assert not await is_shown_at_once(site, room, JoinRoom("one key", "audience", "Lou"))
    assert await is_shown_at_once(site, room, JoinRoom("another key", "seat", "Ana"))


async def test_a_crowds_new_members_through_another_server_wait_for_a_refresh_too(site, http):
    room = await Room.create(http, url_of(site), teams=2)
    for number in range(CROWD + 1):
        await room.post("seats", name=f"Member {number}")

    assert not await is_shown_at_once(site, room, JoinRoom("a key", "seat", "Lou"))


async def test_a_lobby_that_another_server_has_reopened_is_shown_at_once(site, room_in):
    room = await room_in("spin")
    ending = (SentControl(key_of(room.host.token), each) for each in (End(), Reopen()))

    assert await is_shown_at_once(site, room, *ending, JoinRoom("a key", "audience", "Lou"))
    assert (room.host.state["status"], room.host.state["events"]) == ("lobby", [])


async def test_an_expired_room_takes_its_additions_with_it(site, room):
    assert await site.store.rooms.expire(now=2**40) == [room.code]
    assert await additions(site) == []


async def test_a_refresh_reaches_the_table_and_the_guests_who_have_waited_longest(
    site, room, monkeypatch
):
    monkeypatch.setattr(state_sender, "GUESTS_IN_A_REFRESH", 2)
    live, everyone = site.registry.in_memory[room.code], (room.host, *room.seats, *room.guests)

    async def counts_after_a_refresh(*, with_an_arrival):
        if with_an_arrival:
            await room.post("audience", name=f"Late {live.room.seq}")
        live.refresh()
        await drain(*everyone)
        behind = [len(live.room.audience) - each.state["room"]["audience"] for each in everyone]
        assert not any(behind[: -len(room.guests)])
        return [count == 0 for count in behind[-len(room.guests) :]]

    assert await counts_after_a_refresh(with_an_arrival=True) == [True, True, False, False, False]
    assert await counts_after_a_refresh(with_an_arrival=True) == [False, False, True, True, False]
    assert await counts_after_a_refresh(with_an_arrival=False) == [True, False, True, True, True]
    assert await counts_after_a_refresh(with_an_arrival=False) == [True] * 5


async def test_a_move_reaches_every_guest_at_once(room, monkeypatch):
    monkeypatch.setattr(state_sender, "GUESTS_IN_A_REFRESH", 2)

    seq = (await room.step())["seq"]

    await drain(*room.guests)
    assert {guest.state["seq"] for guest in room.guests} == {seq}
