"""Requests that reach a room together share a write, and each is answered as if it came alone."""

import asyncio
import time

import pytest

from sobremesa.rooms.changes.requests import SentControl, SentMove
from sobremesa.rooms.model.controls import End, Reopen
from sobremesa.rooms.model.tokens import key_of
from sobremesa.storage.database import StorageError
from sobremesa.storage.rooms import Receipt
from tests.kit.steering import SITUACION
from tests.rooms.kit import drain


@pytest.fixture
async def room(room_in):
    return await room_in("guess", SITUACION, players=4)


@pytest.fixture
def writes(site, room, monkeypatch):
    """How many steps each write has held."""
    sizes, write = [], site.store.rooms.write

    async def counting(snapshot, steps, *along):
        sizes.append(len(steps))
        return await write(snapshot, steps, *along)

    monkeypatch.setattr(site.store.rooms, "write", counting)
    return sizes


async def guess_at_once(site, room, *guesses):
    """Each is a seat and a request id, and gets a `seq` or the code of its refusal."""
    live = site.registry.in_memory[room.code]

    def guess(seat, request):
        key = key_of(seat.token)
        move = SentMove(key, seat.state["prompt"], {"type": "guess", "option": 1})
        return live.submit(move, Receipt(key, request))

    outcomes = await asyncio.gather(*(guess(*each) for each in guesses), return_exceptions=True)
    await drain(room.host, *room.seats)
    return [getattr(each, "code", each) for each in outcomes]


async def test_guesses_share_a_write_and_each_is_shown(site, room, writes):
    seq, before, guessers = room.host.state["seq"], len(room.host.messages), room.awaited
    expected = [seq + 1 + number for number in range(len(guessers))]

    assert await guess_at_once(site, room, *((seat, "a") for seat in guessers)) == expected

    assert writes == [len(guessers)]
    *earlier, last = [each for each in room.host.messages[before:] if each["type"] == "state"]
    assert [state["seq"] for state in (*earlier, last)] == expected
    assert {(state["view"]["phase"], state["view"]["reveal"]) for state in earlier} == {
        ("guess", None)
    }
    assert last["view"]["reveal"]


async def test_guesses_that_share_a_write_share_a_patch_with_all_their_events(site, room):
    watcher, before = await room.watch(patches=True), len(room.host.messages)

    await guess_at_once(site, room, *((seat, "a") for seat in room.awaited))

    await drain(watcher)
    states = [each for each in room.host.messages[before:] if each["type"] == "state"]
    assert [each["type"] for each in watcher.messages].count("patch") == 1 < len(states)
    assert watcher.state["events"] == [event for state in states for event in state["events"]]
    assert watcher.view == room.host.view


async def test_no_patch_passes_over_a_new_decision_or_a_games_end(site, room):
    watcher, live = await room.watch(patches=True), site.registry.in_memory[room.code]
    guesses = [(key_of(seat.token), seat.state["prompt"]) for seat in room.awaited]
    requests = [SentMove(*each, {"type": "guess", "option": 1}) for each in guesses]
    requests += [SentControl(key_of(room.host.token), each) for each in (End(), Reopen())]

    await asyncio.gather(*map(live.submit, requests))

    await drain(watcher)
    revealed, ended, reopened = [each["state"] for each in watcher.messages if "state" in each]
    assert revealed["view"]["reveal"]
    assert (ended["status"], reopened["status"]) == ("over", "lobby")


async def test_n10_a_refusal_and_a_repeat_cost_the_others_nothing(site, room):
    seq, (first, second, *_) = room.host.state["seq"], room.awaited
    reader = room.seats[room.host.view["active"]]

    outcomes = await guess_at_once(site, room, (reader, "a"), *[(first, "a")] * 2, (second, "a"))

    assert outcomes[0] in ("not_your_turn", "stale_prompt")
    assert outcomes[1:] == [seq + 1, seq + 1, seq + 2]
    assert room.host.state["seq"] == seq + 2


async def test_n3_an_id_that_was_stored_before_costs_the_others_nothing(site, room):
    first = room.awaited[0]
    old = await room.done(first.move({"type": "guess", "option": 0}, id="old"))
    await room.play_until(lambda: room.host.view["phase"] == "draw")
    await room.play_until(lambda: room.host.view["phase"] == "guess" and first.state["moves"])
    second = next(seat for seat in room.awaited if seat is not first)
    seq = room.host.state["seq"]

    outcomes = await guess_at_once(site, room, (second, "new"), (first, "old"))

    assert outcomes == [seq + 1, old["seq"]]
    assert first.state["moves"]


async def test_n12_what_cannot_be_stored_is_neither_granted_nor_shown(site, room, monkeypatch):
    async def failing(*_):
        raise StorageError("The disk is gone.")

    monkeypatch.setattr(site.store.rooms, "write", failing)
    before = room.host.state

    outcomes = await guess_at_once(site, room, *((seat, "a") for seat in room.awaited))

    assert {type(each) for each in outcomes} == {StorageError}
    assert room.host.state == before
    assert site.registry.in_memory[room.code].room.seq == before["seq"]


async def test_the_log_records_when_each_change_happened(site, room):
    before = time.time()
    seqs = await guess_at_once(site, room, *((seat, "a") for seat in room.awaited))
    after = time.time()

    sql = "SELECT happened_at FROM log WHERE room = ? AND seq >= ? ORDER BY seq"
    times = [each for (each,) in await site.store.database.query(sql, room.code, seqs[0])]
    assert len(times) == len(seqs)
    assert [before, *times, after] == sorted([before, *times, after])
