"""Damage to the data is named, and never passed over."""

import asyncio
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.kit.api import OWNER, ask, code_of, refusal
from tests.kit.commands import complaint, sobremesa
from tests.kit.postgres import run_sql
from tests.kit.server import SOBREMESA, eventually
from tests.library.kit import Library, deck_path, sums_file
from tests.storage.kit import files_in

pytestmark = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows has other signals and file rules"
)

FORMAT_1 = Path(__file__).parents[1] / "promises/format-1/sobremesa.db"
DAMAGED = (503, "storage_damaged")


@pytest.fixture
async def running(start_server, http):
    """A server of the test's own, with a deck named `sums`."""
    server = await start_server(forked=False)
    await Library(http, server).add(sums_file(30), "sums")
    return server


def live_file(server):
    return server.data / "sobremesa.db"


def health(http, server):
    return ask(http, "GET", f"{server.url}healthz")


def sql_on(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


async def exit_code(server):
    await eventually(lambda: server.process.poll() is not None)
    return server.process.returncode


def overwrite_first_page(path, table):
    sql = f"SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = '{table}'"
    [(page, size)] = sql_on(path, sql)
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


async def test_n47_a_log_is_never_discarded_or_put_into_another_file(running, tmp_path):
    live, data = live_file(running), ("--data", running.data)
    await sobremesa("backup", backup := tmp_path / "backup.db", *data)
    running.kill()
    own = live.read_bytes()

    for spoil in (lambda: live.write_bytes(b""), live.unlink, lambda: shutil.copy(backup, live)):
        spoil()
        before = files_in(running.data)
        said = complaint(*SOBREMESA, "deck", "list", *data)
        assert "sobremesa.db-wal holds changes" in said
        assert files_in(running.data) == before
    live.write_bytes(b"")
    assert "sobremesa.db-wal" in complaint(*SOBREMESA, "backup", tmp_path / "later.db", *data)

    live.write_bytes(own)
    assert "sums" in await sobremesa("deck", "list", *data)


@pytest.mark.skipif(not shutil.which("setsid"), reason="It needs setsid, to give it a terminal")
async def test_n47_closing_the_window_leaves_one_file_that_holds_it_all(tmp_path):
    import pty

    window, terminal = pty.openpty()
    data, flags = tmp_path / "data", ["--no-browser", "--host", "127.0.0.1", "--port", "0"]
    # Under nohup the tests ignore SIGHUP, and the server would inherit that.
    in_a_window = ["env", "--default-signal=HUP", "setsid", "--ctty"]
    process = subprocess.Popen(  # noqa: ASYNC220
        [*in_a_window, *SOBREMESA, "serve", *flags, "--data", data],
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
    )
    os.close(terminal)
    try:
        shown = b""
        while b"Ctrl-C" not in shown:
            shown += await asyncio.to_thread(os.read, window, 4096)
        (file := tmp_path / "sums.csv").write_bytes(sums_file(30))
        await sobremesa("deck", "import", file, "--data", data)

        os.close(window)
        process.send_signal(signal.SIGHUP)  # A shell passes its own on as well.
        await eventually(lambda: process.poll() is not None)
    finally:
        process.kill()

    assert list(files_in(data)) == ["sobremesa.db"]
    shutil.copy(data / "sobremesa.db", tmp_path / "copy.db")
    await sobremesa("restore", tmp_path / "copy.db", "--data", tmp_path / "new")
    assert sql_on(tmp_path / "new/sobremesa.db", "SELECT name FROM decks") == [("sums",)]


async def test_n47_a_server_under_nohup_outlives_its_window(start_server, new_room):
    server = await start_server(command=["nohup", *SOBREMESA])

    server.process.send_signal(signal.SIGHUP)

    await (await new_room(players=2, on=server)).start()


async def test_n47_a_copy_without_its_log_is_restored_only_on_purpose(running, tmp_path):
    copy, new = tmp_path / "copy.db", ("--data", tmp_path / "new")

    def has_caught_up():
        shutil.copy(live_file(running), copy)
        return b"What is 29 and 29?" in copy.read_bytes()

    await eventually(has_caught_up)
    running.kill()
    shutil.copy(live_file(running), copy)

    assert "without its copy.db-wal" in complaint(*SOBREMESA, "restore", copy, *new)
    assert not (tmp_path / "new/sobremesa.db").exists()
    await sobremesa("restore", copy, "--anyway", *new)
    assert sql_on(tmp_path / "new/sobremesa.db", "SELECT name FROM decks") == [("sums",)]

    (running.data / "sobremesa.db-wal").unlink()
    assert "latest changes may be missing" in (await running.start()).output


async def test_n47_a_format_1_file_is_refused_only_if_it_was_copied_empty(tmp_path):
    copy, new = Path(shutil.copy(FORMAT_1, tmp_path)), ("--data", tmp_path / "new")
    sql_on(copy, "PRAGMA journal_mode = WAL")
    await sobremesa("restore", copy, *new)

    for table in ("rooms", "decks"):
        sql_on(copy, f"DELETE FROM {table}")

    assert "without its sobremesa.db-wal" in complaint(*SOBREMESA, "restore", copy, *new)


async def test_n47_a_backup_copied_over_the_live_file_is_noticed_and_left_whole(
    running, http, new_room, tmp_path
):
    await sobremesa("backup", backup := tmp_path / "backup.db", "--data", running.data)
    room = await (await new_room(players=2, on=running)).start()

    shutil.copyfile(backup, live_file(running))

    await eventually(lambda: "was replaced" in running.output)
    assert await refusal(http, "GET", f"{running.url}healthz") == DAMAGED
    assert code_of(await room.awaited[0].move({"type": "spin"})) == "storage_damaged"
    await running.stop()
    assert await exit_code(running) == 1
    assert "Every game is saved" not in running.output
    assert live_file(running).read_bytes() == backup.read_bytes()
    assert len(list(running.data.glob("replaced-*/sobremesa.db-wal"))) == 1
    await running.start()
    assert (await health(http, running))[0] == 200
    assert len(await Library(http, running).cards("sums")) == 30


async def test_n47_other_programs_may_use_the_live_file(running, http, new_room):
    room = await (await new_room(players=2, on=running)).start()

    for use in (Path.touch, lambda path: sql_on(path, "PRAGMA wal_checkpoint(TRUNCATE)")):
        use(live_file(running))
        await room.step()
        assert (await health(http, running))[0] == 200

    await running.stop()
    assert await exit_code(running) == 0


@pytest.mark.parametrize("while_running", [False, True])
async def test_n47_a_damaged_page_fails_healthz_before_anyone_reads_it(
    running, http, new_room, while_running
):
    await running.stop()
    if while_running:
        await running.start()
    overwrite_first_page(live_file(running), "notes")
    if not while_running:
        await running.start()

    await eventually(lambda: "sobremesa.db is damaged" in running.output)

    assert await refusal(http, "GET", f"{running.url}healthz") == DAMAGED
    _, problem = await ask(http, "GET", f"{running.url}api/library/overview", headers=OWNER)
    assert problem["code"] == "storage_damaged"
    assert "Nothing is lost" not in problem["message"]
    await (await new_room(players=2, on=running)).start()


async def test_n47_a_deck_whose_bytes_have_changed_is_not_played(running, http):
    await running.stop()
    live = live_file(running)
    live.write_bytes(live.read_bytes().replace(b"It is 58", b"It is 59"))
    await running.start()

    assert await Library(http, running).refusal("GET", deck_path("sums")) == DAMAGED
    assert "deck is damaged" in running.output


async def test_n47_damage_that_postgres_reports_fails_healthz(start_server, http, postgres_url):
    server = await start_server("--database", postgres_url)
    raises = "BEGIN RAISE 'invalid page in block 0' USING ERRCODE = 'data_corrupted'; END"
    for sql in (
        f"CREATE FUNCTION damaged() RETURNS trigger LANGUAGE plpgsql AS $$ {raises} $$",
        "CREATE TRIGGER damaged BEFORE INSERT ON rooms EXECUTE FUNCTION damaged()",
    ):
        await run_sql(postgres_url, sql)

    new_room = {"json": {"game": "preguntados"}}
    assert await refusal(http, "POST", f"{server.url}api/rooms", **new_room) == DAMAGED
    assert await refusal(http, "GET", f"{server.url}healthz") == DAMAGED


async def test_n47_running_out_of_file_descriptors_is_logged(start_server, http):
    server = await start_server(command=["sh", "-c", 'ulimit -n 64 && exec "$@"', "sh", *SOBREMESA])

    guests = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(80)]
    await eventually(lambda: "Too many open files" in server.output)
    for _, writer in guests:
        writer.close()

    await eventually(lambda: "can be opened again" in server.output)
    assert (await health(http, server))[0] == 200
