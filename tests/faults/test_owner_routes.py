"""Backing up, restoring and quitting with no terminal."""

import io
import sqlite3
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import aiohttp
import pytest

from sobremesa.cli import running
from sobremesa.storage import migrations
from tests.kit import changing_network
from tests.kit.api import OWNER, address, ask, bearing, refusal, restore
from tests.kit.commands import ROOT, sobremesa
from tests.kit.server import eventually, seeded

AS_AT_HOME = "--host", "127.0.0.1", "--port", "0", "--no-browser"


async def backup_of(http, server, headers=OWNER):
    async with http.get(f"{server.url}api/server/backup", headers=headers) as response:
        assert response.status == 200
        return await response.read()


def changed(backup, folder, sql):
    (path := folder / "changed.db").write_bytes(backup)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(sql)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("method", "path"), [("GET", ""), ("GET", "/backup"), ("POST", "/restore"), ("POST", "/quit")]
)
async def test_only_the_owner_may(http, server, new_room, method, path):
    _, info = await ask(http, "GET", f"{server.url}api/server", headers=OWNER)

    for key in ("", info["guest_key"], (await new_room()).host.token):
        url = f"{server.url}api/server{path}"
        assert await refusal(http, method, url, headers=bearing(key)) == (401, "owner_only")


async def test_the_owner_is_told_the_version_and_where_the_data_is(http, server):
    _, info = await ask(http, "GET", f"{server.url}api/server", headers=OWNER)

    assert (info["version"], info["port"]) == (version("sobremesa"), server.port)
    assert info["data_folder"] == str(server.data)


@pytest.mark.skipif(sys.platform == "darwin", reason="Its loopback has only one address")
async def test_n13_only_another_device_at_a_present_address_has_got_through(http, start_server):
    server = await start_server(command=seeded(changing_network))

    async def is_reached():
        return (await ask(http, "GET", f"{server.url}api/server", headers=OWNER))[1]["is_reached"]

    changing_network.connect(server, "127.0.0.1")
    assert not await is_reached()
    connector = aiohttp.TCPConnector(local_addr=("127.0.0.2", 0))
    async with aiohttp.ClientSession(connector=connector) as phone:
        await ask(phone, "GET", f"{server.url}api/about")
    assert await is_reached()
    changing_network.connect(server, "192.168.1.20")
    assert not await is_reached()


async def test_a_downloaded_backup_is_one_that_the_command_restores(
    http, start_server, new_room, on_database, tmp_path
):
    server = await start_server(*on_database)
    room = await (await new_room(players=2, on=server)).start()
    (file := tmp_path / "backup.db").write_bytes(await backup_of(http, server))
    seq = room.host.state["seq"]
    await room.step()
    server.kill()

    await sobremesa("restore", file, "--data", server.data)
    server.flags = []
    await server.start()
    await room.reconnect()

    assert room.host.state["seq"] == seq


async def test_a_backup_leaves_the_servers_hold_on_its_file(http, start_server, new_room):
    """Without it, the next program to close the file would take the server's log away."""
    server = await start_server()
    await backup_of(http, server)
    await sobremesa("deck", "list", "--data", server.data)

    room = await (await new_room(players=2, on=server)).start()
    await server.restart()

    assert (await ask(http, "GET", address(room)))[1]["status"] == "playing"


async def test_another_computers_backup_is_restored_and_the_owner_stays_the_owner(
    http, start_as_typed, new_room, tmp_path
):
    (temporary := tmp_path / "temporary").mkdir()
    old, new = [await start_as_typed(*AS_AT_HOME, TMPDIR=str(temporary)) for _ in range(2)]
    old_key, new_key = (bearing(each.output.split("#owner=")[1].split()[0]) for each in (old, new))
    game = await (await new_room(players=2, on=old)).start()
    replaced = await new_room(on=new)

    info = await restore(http, new, await backup_of(http, old, old_key), new_key)

    game.url = new.url
    await game.reconnect()
    await game.step()
    assert await refusal(http, "GET", address(replaced)) == (404, "room_not_found")
    assert (await ask(http, "GET", f"{new.url}api/server", headers=old_key))[0] == 401
    assert list(temporary.iterdir()) == []

    set_aside = new.data / info["restored"]["kept_in"] / "sobremesa.db"
    await restore(http, new, set_aside.read_bytes(), new_key)
    assert (await ask(http, "GET", address(replaced)))[0] == 200


async def test_the_first_releases_data_is_restored(http, start_server):
    server = await start_server()

    await restore(http, server, (ROOT / "tests/promises/format-1/sobremesa.db").read_bytes())

    _, rooms = await ask(http, "GET", f"{server.url}api/rooms", headers=OWNER)
    assert rooms["unfinished"]


async def test_a_file_that_cannot_be_restored_is_refused_by_name_and_play_goes_on(
    http, server, new_room, tmp_path
):
    room = await (await new_room(players=2)).start()
    backup = await backup_of(http, server)
    newer = f"PRAGMA user_version = {migrations.latest() + 1}"
    files = [
        ("not_a_backup", b""),
        ("not_a_backup", b"Question,Answer\n" * 100),
        ("not_a_backup", changed(b"", tmp_path, "CREATE TABLE recipes (name)")),
        ("backup_damaged", backup[: len(backup) // 2]),
        ("backup_damaged", changed(backup, tmp_path, "DROP TABLE decks")),
        ("backup_too_new", changed(backup, tmp_path, newer)),
        ("backup_incomplete", changed(backup, tmp_path, "PRAGMA journal_mode = WAL")),
    ]

    for code, file in files:
        url, body = f"{server.url}api/server/restore", io.BytesIO(file)
        assert await refusal(http, "POST", url, data=body, headers=OWNER) == (400, code)
    await room.step()
    assert not list(server.data.glob("replaced-*"))


async def test_a_backup_mends_a_server_whose_file_was_spoilt(http, start_server, new_room):
    server = await start_server()
    room = await new_room(on=server)
    backup = await backup_of(http, server)
    (server.data / "sobremesa.db").write_bytes(b"spoilt" * 1000)

    async def is_unwell():
        return (await ask(http, "GET", f"{server.url}healthz"))[0] == 503

    await eventually(is_unwell)
    await restore(http, server, backup)

    assert not await is_unwell()
    assert (await ask(http, "GET", address(room)))[0] == 200


@pytest.mark.parametrize("held", ["data/sobremesa.db-wal", ".unfinished-*/sobremesa.db"])
async def test_a_restore_that_cannot_move_a_file_changes_nothing(
    http, server, tmp_path, monkeypatch, held
):
    """As on Windows, when another program has that file open."""
    (upload := tmp_path / "upload.db").write_bytes(await backup_of(http, server))
    (folder := tmp_path / "data").mkdir()
    before = {"sobremesa.db": b"as it was", "sobremesa.db-wal": b"its log", "sobremesa.lock": b""}
    for name, content in before.items():
        (folder / name).write_bytes(content)
    move = Path.replace

    def move_unless_held(path, target):
        if path.match(held):
            raise PermissionError(13, "In use")
        return move(path, target)

    monkeypatch.setattr(Path, "replace", move_unless_held)
    restored = running.restore(upload, folder)

    assert restored.problem.code == "storage_unavailable"
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


async def test_postgres_is_not_restored_from_the_page(http, start_server, postgres_url):
    server = await start_server("--database", postgres_url)
    url, backup = f"{server.url}api/server/restore", io.BytesIO(await backup_of(http, server))

    assert await refusal(http, "POST", url, data=backup, headers=OWNER) == (409, "not_allowed")


async def test_quit_stops_the_server_in_good_order(http, start_server, new_room):
    server = await start_server(forked=False)
    await (await new_room(players=2, on=server)).start()

    assert await ask(http, "POST", f"{server.url}api/server/quit", headers=OWNER) == (202, {})

    await eventually(lambda: server.process.poll() is not None)
    assert server.process.returncode == 0
    assert server.output.endswith("Stopped. Every game is saved.\n")
    assert {path.name for path in server.data.iterdir()} == {"sobremesa.db", "sobremesa.lock"}
