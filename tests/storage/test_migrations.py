"""Opening data of another format. A made-up last step stands for a later version."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from sobremesa.storage import migrations
from sobremesa.storage.backups import back_up, restore_folder, restore_postgres
from sobremesa.storage.database import StorageError
from sobremesa.storage.store import open_store
from tests.kit.postgres import SERVING, run_sql, wait_for_sql
from tests.storage.kit import contents, files_in, furnish

COUNTED_STEP = "UPDATE shown SET times = times + 100; CREATE TABLE later (body {bytes})"
TIMES = "SELECT times FROM shown"


@pytest.fixture
def next_version(monkeypatch):
    def become(step=COUNTED_STEP):
        monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, step])

    return become


async def times_shown(folder, database):
    async with open_store(folder, database) as store:
        return await store.decks.times_shown("año 🎲")


async def test_older_data_is_copied_and_then_migrated_once(folder, database, next_version):
    await furnish(folder, database)
    old = migrations.latest()
    next_version()

    assert await times_shown(folder, database) == {"a": 101}
    assert await times_shown(folder, database) == {"a": 101}

    if database:
        kept = await run_sql(database, f"SELECT times FROM sobremesa_format_{old}.shown")
    else:
        with closing(sqlite3.connect(folder / f"sobremesa-format-{old}.db")) as copy:
            kept = copy.execute(TIMES).fetchall()
    assert kept == [(1,)]


async def test_a_migration_that_fails_halfway_changes_nothing(
    folder, database, next_version, monkeypatch
):
    before = await furnish(folder, database)
    next_version(f"{COUNTED_STEP}; DROP TABLE nowhere")

    with pytest.raises(StorageError, match="nowhere"):
        await contents(folder, database)

    monkeypatch.undo()
    assert await contents(folder, database) == before
    next_version()
    assert await times_shown(folder, database) == {"a": 101}


async def test_newer_data_is_refused_and_left_untouched(
    folder, database, next_version, monkeypatch
):
    next_version()
    before = await furnish(folder, database)
    files = None if database else files_in(folder)
    monkeypatch.undo()

    with pytest.raises(StorageError, match=r"newer Sobremesa .* Nothing was changed"):
        await contents(folder, database)

    assert database or files_in(folder) == files
    next_version()
    assert await contents(folder, database) == before


@pytest.mark.parametrize("is_new", [True, False])
async def test_servers_that_start_at_once_migrate_once(folder, database, next_version, is_new):
    if not is_new:
        await furnish(folder, database)
    next_version("INSERT INTO shown VALUES ('año 🎲', 'new', 0); " + COUNTED_STEP)

    with ThreadPoolExecutor(4) as threads:
        seen = threads.map(lambda _: asyncio.run(times_shown(folder, database)), range(4))

    assert [times["new"] for times in seen] == [100] * 4


async def test_an_older_backup_is_restored_and_migrated(tmp_path, folder, database, next_version):
    await furnish(tmp_path / "old", None)
    await back_up(tmp_path / "old", None, tmp_path / "backup.db", replace=False)
    next_version()

    if database:
        await restore_postgres(tmp_path / "backup.db", database)
    else:
        restore_folder(tmp_path / "backup.db", folder)

    assert await times_shown(folder, database) == {"a": 101}


@pytest.mark.slow
async def test_tables_never_change_under_a_running_server(folder, postgres_url, next_version):
    await furnish(folder, postgres_url)
    async with open_store(folder, postgres_url) as running:
        running.database.listen(lambda *_: None)
        await wait_for_sql(postgres_url, SERVING)
        next_version()

        with pytest.raises(StorageError, match="Stop every server"):
            await contents(folder, postgres_url)

    assert await run_sql(postgres_url, TIMES) == [(1,)]


async def test_a_command_does_not_upgrade_a_folder_under_its_running_server(folder, next_version):
    await furnish(folder, None)
    async with open_store(folder, to_serve=True) as running:
        next_version()

        with pytest.raises(StorageError, match="An older Sobremesa is running"):
            await contents(folder, None)

        assert await running.decks.times_shown("año 🎲") == {"a": 1}

    async with open_store(folder, to_serve=True) as upgraded:
        assert await upgraded.decks.times_shown("año 🎲") == {"a": 101}
