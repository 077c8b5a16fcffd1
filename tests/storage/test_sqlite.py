"""The data folder, and what can happen to it."""

import shutil
import stat
import sys

import pytest

from sobremesa.storage.database import DiskFull, Statement, StorageError
from sobremesa.storage.inbox import insert_item
from sobremesa.storage.rooms import Outcome
from sobremesa.storage.store import open_store
from tests.storage.kit import contents, files_in, furnish, snapshot, write

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other rules")


@pytest.fixture
def database():
    return None


async def test_a_commit_waits_for_the_disk(store):
    """The hosting page's word on power cuts rests on these."""
    names = ("journal_mode", "synchronous", "fullfsync")
    found = [(await store.database.query(f"PRAGMA {name}"))[0][0] for name in names]

    assert found == ["wal", 2, 1]


@not_on_windows
async def test_only_its_owner_can_read_the_data(store, folder):
    await store.rooms.create(snapshot(0))

    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


async def test_a_folder_has_one_server_at_a_time(folder):
    async with open_store(folder, to_serve=True):
        with pytest.raises(StorageError, match="already running"):
            await open_store(folder, to_serve=True).__aenter__()
    async with open_store(folder, to_serve=True) as store:
        assert await store.rooms.count() == 0


async def test_n12_a_write_that_does_not_fit_is_refused_whole(store):
    await store.rooms.create(snapshot(0))
    await store.database.transact(Statement("PRAGMA max_page_count = 1"))
    large = insert_item("n", bytes(100_000), 0)

    with pytest.raises(DiskFull, match="is full"):
        await write(store, 1, large)

    assert await store.rooms.read("KXQM") == b"KXQM at 0"
    await store.database.transact(Statement("PRAGMA max_page_count = 10000"))
    assert await write(store, 1, large) is Outcome.STORED


@not_on_windows
async def test_nothing_is_acknowledged_into_a_deleted_folder(store, folder):
    await store.rooms.create(snapshot(0))
    shutil.rmtree(folder)

    with pytest.raises(StorageError, match="is not there"):
        await write(store, 1)


async def test_a_damaged_file_is_named_and_left_as_it_is(folder):
    await furnish(folder, None)
    (folder / "sobremesa.db").write_bytes(b"not a database at all" * 100)
    before = files_in(folder)

    with pytest.raises(StorageError, match=r"sobremesa\.db is damaged"):
        await contents(folder, None)

    assert files_in(folder) == before


async def test_a_file_in_the_place_of_the_folder_is_named(folder):
    folder.touch()

    with pytest.raises(StorageError, match="is not a folder"):
        await contents(folder, None)
