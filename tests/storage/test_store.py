"""What a store promises, on either database."""

import asyncio
from collections import Counter

import pytest

from sobremesa.storage.database import Statement, StorageError
from sobremesa.storage.decks import count_as_shown
from sobremesa.storage.inbox import insert_item
from sobremesa.storage.rooms import Outcome, Receipt, insert_deal
from sobremesa.storage.store import open_store
from tests.storage.kit import snapshot, step, write


@pytest.fixture
async def rooms(store):
    assert await store.rooms.create(snapshot(0))
    return store.rooms


async def test_a_code_is_given_out_once(rooms):
    assert not await rooms.create(snapshot(7))

    assert await rooms.read("KXQM") == b"KXQM at 0"
    assert await rooms.read("GGGG") is None
    assert await rooms.count() == 1


async def test_a_write_stores_the_snapshot_its_log_entry_and_its_receipt(store, rooms):
    for seq in range(1, 13):
        assert await write(store, seq) is Outcome.STORED

    assert await rooms.read("KXQM") == b"KXQM at 12"
    assert await rooms.log("KXQM", 9, 11) == [b"step 9", b"step 10", b"step 11"]
    assert await rooms.seq_of("KXQM", Receipt("ana", "request 2")) == 2
    assert await rooms.seq_of("KXQM", Receipt("zé", "request 2")) is None


@pytest.mark.parametrize(
    ("seq", "request_id", "outcome"),
    [
        (1, "stale", Outcome.CONFLICT),
        (3, "skips a step", Outcome.CONFLICT),
        (2, "request 1", Outcome.DUPLICATE),
    ],
)
async def test_a_write_that_is_out_of_step_or_repeated_stores_nothing(
    store, rooms, seq, request_id, outcome
):
    await write(store, 1)

    assert await write(store, seq, count_as_shown("trivia", "a"), request=request_id) is outcome

    assert await rooms.read("KXQM") == b"KXQM at 1"
    assert await rooms.log("KXQM", 0, 9) == [b"step 1"]
    assert await store.decks.times_shown("trivia") == {}


async def test_steps_that_arrive_together_are_stored_all_or_none(rooms):
    assert await rooms.write(snapshot(2), [step(1), step(2, "request 1")]) is Outcome.DUPLICATE
    assert await rooms.log("KXQM", 0, 9) == []

    assert await rooms.write(snapshot(2), [step(1), step(2)]) is Outcome.STORED
    assert await rooms.log("KXQM", 0, 9) == [b"step 1", b"step 2"]
    assert await rooms.seq_of("KXQM", Receipt("ana", "request 1")) == 1


async def test_of_many_writes_of_one_step_exactly_one_is_stored(store, rooms):
    racing = (write(store, 1, count_as_shown("trivia", "a"), request=f"r{n}") for n in range(12))
    stored = await asyncio.gather(*racing)

    assert Counter(stored) == {Outcome.STORED: 1, Outcome.CONFLICT: 11}
    assert await rooms.seq_of("KXQM", Receipt("ana", f"r{stored.index(Outcome.STORED)}")) == 1
    assert await store.decks.times_shown("trivia") == {"a": 1}


async def test_a_write_that_fails_costs_no_other_room_its_move(store, rooms):
    for code in ("GGGG", "HHHH"):
        await rooms.create(snapshot(0, code))

    before, failed, after = await asyncio.gather(
        write(store, 1, code="GGGG"),
        write(store, 1, Statement("INSERT INTO nowhere VALUES (1)")),
        write(store, 1, code="HHHH"),
        return_exceptions=True,
    )

    assert before is after is Outcome.STORED
    assert isinstance(failed, StorageError)
    assert await rooms.seqs(["GGGG", "KXQM", "HHHH"]) == {"GGGG": 1, "KXQM": 0, "HHHH": 1}
    assert await write(store, 1) is Outcome.STORED


async def test_a_write_that_is_given_up_is_whole_or_absent(store, rooms):
    abandoned = asyncio.create_task(write(store, 1))
    await asyncio.sleep(0)
    abandoned.cancel()
    await write(store, 1)

    assert await rooms.read("KXQM") == b"KXQM at 1"
    assert await rooms.log("KXQM", 0, 9) == [b"step 1"]


async def test_what_was_written_is_there_for_the_next_to_open_it(store, rooms, folder, database):
    odd = "'; DROP TABLE rooms; -- ? $1 % 🎲" * 4
    await write(store, 1, *insert_deal("KXQM", 1, bytes(range(256)), []), request=odd)

    async with open_store(folder, database) as other:
        assert await other.rooms.seq_of("KXQM", Receipt("ana", odd)) == 1
        assert await other.rooms.deal("KXQM", 1) == bytes(range(256))
        assert await other.rooms.deal("KXQM", 2) is None


async def test_more_codes_can_be_asked_about_than_a_statement_has_arguments(rooms):
    assert await rooms.seqs([*map(str, range(33_000)), "KXQM"]) == {"KXQM": 0}
    assert await rooms.seqs([]) == {}


async def test_the_latest_rooms_of_a_status_come_first(store):
    for code, status, expires in [("A", "playing", 1), ("B", "playing", 3), ("C", "over", 4)]:
        await store.rooms.create(snapshot(0, code, status, expires))
    await write(store, 1, code="A", expires=5)

    assert await store.rooms.latest("playing", 9) == [b"A at 1", b"B at 0"]
    assert await store.rooms.latest("playing", 1) == [b"A at 1"]


async def test_an_expired_room_leaves_nothing_to_the_next_with_its_code(store, rooms):
    await rooms.create(snapshot(0, "GGGG", expires=100))
    await write(store, 1, *insert_deal("KXQM", 1, b"deal", ["v1"]), expires=99)

    assert await rooms.expire(100) == ["KXQM"]

    assert await rooms.seqs(["KXQM", "GGGG"]) == {"GGGG": 0}
    assert await rooms.create(snapshot(0))
    assert await write(store, 1, *insert_deal("KXQM", 1, b"another", [])) is Outcome.STORED


async def test_a_deck_is_replaced_only_when_asked_and_its_old_version_stays(store):
    decks = store.decks
    assert await decks.put("año", "v1", b"one", b"1", 0, replace=False)
    assert not await decks.put("año", "v2", b"two", b"2", 0, replace=False)
    assert await decks.read("v2") is None

    assert await decks.put("año", "v2", b"two", b"2", 0, replace=True)
    assert not await decks.swap("año", "v1", "v3", b"three", b"3", 0)
    assert await decks.swap("año", "v2", "v4", b"four", b"4", 0)

    assert await decks.version_of("año") == "v4"
    assert [await decks.read(f"v{n}") for n in (1, 2, 3, 4)] == [b"one", b"two", None, b"four"]


async def test_decks_are_listed_in_one_order_everywhere(store):
    for name in ("b", "á", "B", "a"):
        await store.decks.put(name, "v1", b"deck", name.encode(), 0, replace=False)

    listings = await store.decks.listings()
    assert [each.summary for each in listings] == [name.encode() for name in ("B", "a", "b", "á")]


async def test_a_deleted_deck_takes_its_counts_with_it(store, rooms):
    await store.decks.put("año", "v1", b"deck", b"", 0, replace=False)
    await write(
        store,
        1,
        count_as_shown("año", "a"),
        count_as_shown("año", "a"),
        count_as_shown("trivia", "a"),
    )
    assert await store.decks.times_shown("año") == {"a": 2}

    assert await store.decks.delete("año")

    assert not await store.decks.delete("año")
    assert await store.decks.version_of("año") is None
    assert await store.decks.times_shown("año") == {}
    assert await store.decks.times_shown("trivia") == {"a": 1}


async def test_a_version_stays_while_it_is_named_in_play_or_new(store, rooms):
    await store.decks.put("año", "named", b"deck", b"", 0, replace=False)
    for version, used in [("in play", 0), ("new", 0), ("new", 10), ("unused", 0)]:
        await store.decks.keep(version, b"deck", used)
    await write(store, 1, *insert_deal("KXQM", 1, b"deal", ["in play"]), expires=50)

    async def left():
        await store.decks.drop_unused(before=10)
        return [v for v in ("named", "in play", "new", "unused") if await store.decks.read(v)]

    assert await left() == ["named", "in play", "new"]
    await rooms.expire(51)
    assert await left() == ["named", "new"]


async def test_notes_are_kept_once_each_and_the_newest_comes_first(store, rooms):
    await write(
        store,
        1,
        insert_item("a", b"old", 1),
        insert_item("b", b"new", 2),
        insert_item("a", b"again", 3),
    )
    assert await store.inbox.all() == [b"new", b"old"]

    await store.inbox.drop("b")
    assert await store.inbox.count() == 1


async def test_all_who_ask_for_a_setting_at_once_get_one_value(store):
    values = await asyncio.gather(*(store.setting("owner_key", f"key {n}") for n in range(5)))

    assert {*values, await store.setting("owner_key", "late")} == {values[0]}


async def test_a_server_hears_of_the_others_that_are_alive(store):
    await store.swap_presence("dead", b"gone", 10, 0)
    await store.swap_presence("alive", b"before", 10, 0)
    await store.swap_presence("alive", b"now", 20, 0)

    assert await store.swap_presence("me", b"mine", 20, stale_before=15) == [b"now"]
    await store.forget_servers(before=15)
    assert await store.swap_presence("me", b"mine", 20, stale_before=0) == [b"now"]


async def test_a_version_keeps_hundreds_of_pictures_and_is_refused_if_any_is_gone(store):
    pictures = {f"picture {n:03}": bytes([n % 256]) for n in range(700)}
    await store.pictures.add({**pictures, "unused": b"!"}, until=5)

    async def put(addresses):
        return await store.decks.put("año", "v1", b"", b"", 0, replace=False, pictures=addresses)

    assert not await put([*pictures, "picture 456, which is gone"])
    assert await put([*pictures])
    await store.pictures.drop_unused(5)
    assert await store.pictures.sizes() == dict.fromkeys(pictures, 1)
    assert [await store.pictures.read(each) for each in ("picture 699", "unused")] == [
        b"\xbb",
        None,
    ]
