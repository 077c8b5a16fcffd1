"""A large deck version is stored in parts, and is there either whole or not at all."""

import asyncio
import random
import time

import pytest

from sobremesa.storage import migrations
from sobremesa.storage.backups import back_up, restore_folder, restore_postgres
from sobremesa.storage.database import DiskFull, Statement, StorageError
from sobremesa.storage.store import open_store
from sobremesa.storage.version_parts import PART_BYTES
from tests.storage.kit import LATER

PARTS = 4
BODY, OTHER_BODY = (random.Random(seed).randbytes(PARTS * PART_BYTES - 1) for seed in (1, 2))
AN_HOUR_AGO = int(time.time()) - 3600


async def put(store, version="v1", body=BODY, *, replace=True):
    return await store.decks.put("año", version, body, b"summary", 0, replace=replace)


async def rows(store):
    """How many versions there are, and how many parts."""
    sql = "SELECT (SELECT count(*) FROM versions), (SELECT count(*) FROM version_parts)"
    return tuple((await store.database.query(sql))[0])


@pytest.fixture
def between_parts(store, monkeypatch):
    """Has something happen once, when two parts have been written."""

    def arrange(happening):
        checkpoint, written = store.database.checkpoint, 0

        async def after_a_part():
            nonlocal written
            await checkpoint()
            if (written := written + 1) == 2:
                await happening()

        monkeypatch.setattr(store.database, "checkpoint", after_a_part)

    return arrange


@pytest.mark.parametrize(
    ("size", "parts"), [(PART_BYTES, 0), (PART_BYTES + 1, 2), (2 * PART_BYTES, 2)]
)
async def test_a_version_is_read_back_as_it_was_written(store, size, parts):
    assert await put(store, body=BODY[:size])

    assert await store.decks.read("v1") == BODY[:size]
    assert await rows(store) == (1, parts)


async def test_n48_parts_go_with_their_version_and_no_others(store):
    await put(store)
    assert await store.decks.swap("año", "v1", "v2", OTHER_BODY, b"summary", 0)

    await store.decks.drop_unused(before=1)

    assert [await store.decks.read(each) for each in ("v1", "v2")] == [None, OTHER_BODY]
    assert await rows(store) == (1, PARTS)


async def test_n48_a_refused_version_leaves_nothing(store):
    await put(store)

    assert not await put(store, "v2", OTHER_BODY, replace=False)
    assert not await store.decks.swap("año", "v0", "v2", OTHER_BODY, b"summary", 0)

    assert await rows(store) == (1, PARTS)


async def test_n48_a_write_that_fails_halfway_leaves_nothing(store, between_parts):
    async def fill_the_disk():
        raise DiskFull

    between_parts(fill_the_disk)

    with pytest.raises(DiskFull):
        await put(store)
    assert await rows(store) == (0, 0)


async def test_n48_a_write_that_is_cut_off_changes_nothing_and_is_dropped_later(
    store, between_parts
):
    async def stop():
        raise asyncio.CancelledError

    await put(store)
    between_parts(stop)

    with pytest.raises(asyncio.CancelledError):
        await put(store, "v2", OTHER_BODY)

    assert (await store.decks.version_of("año"), await store.decks.read("v2")) == ("v1", None)
    assert await rows(store) == (2, PARTS + 2)
    await store.decks.drop_unused(before=LATER)
    assert await rows(store) == (1, PARTS)
    assert await store.decks.read("v1") == BODY


async def test_n48_a_deleting_that_is_cut_off_is_finished_later(store, between_parts):
    async def stop():
        raise asyncio.CancelledError

    await store.decks.keep("v1", BODY, 0)
    between_parts(stop)
    with pytest.raises(asyncio.CancelledError):
        await store.decks.drop_unused(before=1)
    assert (await store.decks.read("v1"), await rows(store)) == (None, (0, PARTS - 2))

    await store.decks.drop_unused(before=1)

    assert await rows(store) == (0, 0)


async def test_parts_that_are_being_written_are_not_dropped(store, between_parts):
    between_parts(lambda: store.decks.drop_unused(before=AN_HOUR_AGO))

    assert await put(store)
    assert await store.decks.read("v1") == BODY


async def test_a_write_that_outlasts_its_draft_stores_nothing(store, between_parts):
    between_parts(lambda: store.decks.drop_unused(before=LATER))

    with pytest.raises(StorageError, match="Try again"):
        await put(store)
    assert (await store.decks.version_of("año"), await rows(store)) == (None, (0, 0))


async def test_two_servers_may_write_one_version_at_once(store, folder, database):
    async with open_store(folder, database) as other:
        assert all(await asyncio.gather(put(store), put(other)))
        await other.decks.drop_unused(before=1)

    assert await store.decks.read("v1") == BODY
    assert await rows(store) == (1, PARTS)


@pytest.mark.parametrize("is_written_again", [True, False])
async def test_a_version_whose_parts_go_as_it_is_read_is_whole_or_missing(
    store, monkeypatch, is_written_again
):
    await put(store)
    query = store.database.query

    async def query_after_a_change(sql, *args):
        if "FROM version_parts" in sql and args[1:] == (2,):
            monkeypatch.setattr(store.database, "query", query)
            await (put(store) if is_written_again else store.decks.delete("año"))
            await store.decks.drop_unused(before=1)
        return await query(sql, *args)

    monkeypatch.setattr(store.database, "query", query_after_a_change)

    assert await store.decks.read("v1") == (BODY if is_written_again else None)
    assert store.database.query is query


async def test_a_server_splits_the_large_versions_of_format_1(folder, database, monkeypatch):
    whole = "INSERT INTO versions (version, used, deck) VALUES (?, ?, ?)"
    versions = [("large", 7, BODY), ("small", 8, b"deck")]
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "STEPS", migrations.STEPS[:1])
        async with open_store(folder, database) as old:
            await old.database.transact(*(Statement(whole, each) for each in versions))

    for to_serve, parts in [(False, 0), (True, PARTS), (True, PARTS)]:
        async with open_store(folder, database, to_serve=to_serve) as store:
            kept = await store.database.query("SELECT version, used FROM versions ORDER BY used")
            assert [(*row, await store.decks.read(row[0])) for row in kept] == versions
            assert await rows(store) == (2, parts)


async def test_a_backup_holds_the_parts(tmp_path, folder, database):
    async with open_store(tmp_path / "first") as first:
        await put(first)
    await back_up(tmp_path / "first", None, backup := tmp_path / "backup.db", replace=False)
    if database:
        await restore_postgres(backup, database)
        await back_up(folder, database, backup, replace=True)

    restore_folder(backup, folder)

    async with open_store(folder) as restored:
        assert await restored.decks.read("v1") == BODY
