"""What a release stored opens whole, and its games go on. What was frozen is never edited."""

import sqlite3
from contextlib import asynccontextmanager, closing

import asyncpg
import pytest

from sobremesa.decks import builtin
from sobremesa.storage.sqlite import file
from tests.kit.api import address, ask, bearing, restore
from tests.kit.clients import Client
from tests.kit.commands import sobremesa
from tests.kit.postgres import run_sql
from tests.kit.server import Server
from tests.promises.answers import answer_to, library_of
from tests.promises.frozen import FOLDERS, assert_as_recorded, contents, format_of, recorded
from tests.promises.playing import play_on, rejoin
from tests.promises.scenes import RESTLESS

ON_POSTGRES = ("dump", "transferred", "restored_to_postgres")


def opened_as(*ways):
    """Each frozen folder, with each of these ways in which its data can come to today's server."""
    return [(folder, way) for folder in FOLDERS for way in ways]


@pytest.fixture
def database(request, way):
    return request.getfixturevalue("postgres_url") if way in ON_POSTGRES else None


@pytest.fixture
async def old_server(folder, way, database, tmp_path, http):
    flags = ["--database", database] if database else []
    server = Server(tmp_path, "--bot-pace", "0.001", *flags)
    where = ["--data", server.data, *flags]
    if way in ("folder", "transferred"):
        server.data.mkdir()
        (server.data / file.FILE_NAME).write_bytes(contents(folder, file.FILE_NAME))
    if way == "dump":
        await load_dump(folder, database)
    elif way == "transferred":
        await sobremesa("transfer", *where)
    elif way in ("restored", "restored_to_postgres"):
        (backup := tmp_path / "backup.db").write_bytes(contents(folder, "backup.db"))
        await sobremesa("restore", backup, *where)
    await server.start()
    try:
        if way == "uploaded":
            info = await restore(http, server, contents(folder, "backup.db"))
            assert "problem" not in info["restored"]
        yield server
        assert "Traceback" not in server.output
    finally:
        server.kill()


async def load_dump(folder, url):
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(contents(folder, "postgres.sql").decode())
    finally:
        await connection.close()
    assert await run_sql(url, "SELECT max(version) FROM sobremesa_format") == [(format_of(folder),)]


@pytest.mark.slow
@pytest.mark.parametrize(("folder", "way"), opened_as("folder", "dump"))
async def test_it_opens_whole_and_its_games_are_played_to_the_end(old_server, http, folder):
    await check_library(http, old_server, folder)
    for stopped in recorded(folder)["rooms"]:
        async with room_as_recorded(http, old_server, folder, stopped) as (room, others):
            await check_conversation(room, folder, stopped)
            await play_to_the_end(room, others)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "way"), opened_as("restored", "uploaded", "restored_to_postgres")
)
async def test_its_backup_is_restored_whole(old_server, http, folder):
    await check_library(http, old_server, folder)
    for stopped in recorded(folder)["rooms"]:
        # The other seats and the workbooks are slow, and are made of the same rows.
        answers = {path: each for path, each in stopped["answers"].items() if ".xlsx" not in path}
        host_alone = {**stopped, "tokens": stopped["tokens"][:1], "others": (), "answers": answers}
        async with room_as_recorded(http, old_server, folder, host_alone):
            pass


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["format-1"])
@pytest.mark.parametrize("way", ["folder", "transferred"])
async def test_the_first_data_folder_opens_and_is_played_to_the_end(old_server, http, folder):
    for name, cards in (("known", 24), ("lifts", 12)):
        stored = await answer_to(http, old_server, f"api/library/decks/{name}")
        assert len(stored["deck"]["cards"]) == cards
    for stopped in recorded(folder)["rooms"]:
        async with room_as_recorded(http, old_server, folder, stopped) as (room, others):
            await check_conversation(room, folder, stopped)
            await play_to_the_end(room, others)


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_released_step_makes_the_tables_that_it_made(folder, tmp_path):
    """Or else a new database would differ from an upgraded one."""
    with opened(folder, tmp_path) as old, closing(sqlite3.connect(":memory:")) as new:
        file.upgrade(new, format_of(folder))

        assert file.format_of(old) == format_of(folder)
        assert schema_of(new) == schema_of(old)


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_table_was_frozen_with_rows_in_it(folder, tmp_path):
    with opened(folder, tmp_path) as old:
        tables = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        empty = {name for (name,) in tables if not old.execute(f"SELECT 1 FROM {name}").fetchone()}

    assert empty == {"settings"}, "Only the owner's key is left out"


def schema_of(connection):
    """Without spaces, which differ with the version of SQLite that added a column."""
    rows = connection.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {name: "".join(sql.split()) for name, sql in rows}


def opened(folder, scratch):
    (path := scratch / "backup.db").write_bytes(contents(folder, "backup.db"))
    return closing(sqlite3.connect(path))


async def check_library(http, server, folder):
    """Its decks, inbox, corrections, kept reports and pictures."""
    overview, then = await library_of(http, server), dict(recorded(folder)["overview"])
    if "corrections" in then:  # The built-in cards that they mend may have changed, or gone.
        built_in = {card.id for card in builtin.load("trivia").cards}
        then["corrections"] = [
            {**each, "original": {"id": each["original"]["id"]}}
            for each in then["corrections"]
            if each["original"]["id"] in built_in
        ]
        for corrections in (then["corrections"], overview["corrections"]):
            corrections.sort(key=lambda each: each["original"]["id"])
    assert_as_recorded(overview, then, folder)
    for path, answer in recorded(folder)["answers"].items():
        assert_as_recorded({path: await answer_to(http, server, path)}, {path: answer}, folder)


@asynccontextmanager
async def room_as_recorded(http, server, folder, stopped):
    """Rejoin a room, and check what everyone is shown, and its recap, report and spreadsheets."""
    try:
        room = await rejoin(http, server, stopped)
        others = [await Client(room, token).connect() for token in stopped.get("others", ())]
        for client in (room.host, *others):
            if state := stopped.get("states", {}).get(client.token):
                check_state(client.state, state, folder, stopped["name"])
        for path, answer in stopped.get("answers", {}).items():
            now = await answer_to(http, server, path, room.host.token)
            assert_as_recorded({path: now}, {path: answer}, folder)
        yield room, others
        for client in (room.host, *room.seats, *others):
            await client.close()
    except Exception as error:
        error.add_note(f"In the room of the scene {stopped['name']}")
        raise


def check_state(now, then, folder, scene):
    if scene in RESTLESS:
        then = {name: value for name, value in then.items() if name != "seq"}
    assert_as_recorded(now, then, folder)
    if clock := then["room"].get("clock"):
        assert now["room"]["clock"]["left"] > clock["left"] / 2, "It ran while no server did"


async def check_conversation(room, folder, stopped):
    if not (then := stopped.get("conversation")):
        return
    client = await Client(room, then["token"]).connect()
    assert_as_recorded(client.state, then["before"], folder)
    for exchange in then["exchanges"]:
        assert_as_recorded(await client.request(exchange["sent"]), exchange["reply"], folder)
    assert_as_recorded(client.state, then["after"], folder)
    await client.close()
    await room.settle(client.state["seq"])


async def play_to_the_end(room, others):
    host = room.host
    for kind in ("start", "resume"):
        if host.offered(kind):
            await room.done(host.control(kind))
    await play_on(room, audience=others)

    assert host.view["winners"]
    _, recap = await ask(room.http, "GET", address(room, "recap"))
    assert len(recap["race"]) == len(host.state["seats"])
    async with room.http.get(address(room, "answers.csv"), headers=bearing(host.token)) as sheet:
        assert sheet.status == 200
        assert host.state["seats"][host.view["winners"][0]]["name"] in await sheet.text()
