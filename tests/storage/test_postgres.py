"""What only a database across a network can do."""

import asyncio
import socket
import sys

import pytest

from sobremesa.storage.database import Statement, StorageError
from sobremesa.storage.decks import count_as_shown
from sobremesa.storage.postgres import database as driver
from sobremesa.storage.rooms import Outcome
from sobremesa.storage.store import open_store
from tests.kit.postgres import PASSWORD, run_sql, wait_for_sql
from tests.kit.postgres_proxy import relay_to
from tests.kit.server import eventually
from tests.storage.kit import contents, snapshot, write

LISTENERS = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
LISTENERS += " AND query ~ 'LISTEN|pg_notify'"


@pytest.fixture
def database(postgres_url):
    return postgres_url


@pytest.fixture
def unheard_port():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield unheard.getsockname()[1]


async def refusal_of(url):
    with pytest.raises(StorageError) as refused:
        await contents(None, url)
    message = str(refused.value)
    assert "\n" not in message
    assert "hunter2" not in message
    return message


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://ana:hunter2@{where}/games", "{where}/games: nothing is listening there"),
        ("postgres://ana@{where}/games?password=hunter2", "nothing is listening there"),
        ("postgresql://ana:my@hunter2@{where}/games", "percent-encoded"),
        ("postgresql://ana:my/hunter2@{where}/games", "percent-encoded"),
        ("postgresql://ana:1?hunter2@{where}/games", "percent-encoded"),
        ("postgresql://ana:1#hunter2@{where}/games", "percent-encoded"),
        ("postgresql://ana:[hunter2@{where}/games", "percent-encoded"),
        ("postgresql://ana:hunter2/games", "should look like"),
        ("postgresql://ana@{where}/games?hunter2", "should look like"),
        ("postgresql://ana:hunter2@{where}/games?sslmode=maybe", "should look like"),
        ("mysql://ana:hunter2@{where}/games", "should look like"),
        ("host=127.0.0.1 password=hunter2", "should look like"),
    ],
)
async def test_a_wrong_address_gets_one_line_with_no_password(url, cause, unheard_port):
    where = f"127.0.0.1:{unheard_port}"

    assert cause.format(where=where) in await refusal_of(url.format(where=where))


async def test_without_the_extra_it_says_how_to_get_it(monkeypatch, unheard_port):
    monkeypatch.setitem(sys.modules, "asyncpg", None)

    assert "[postgres]" in await refusal_of(f"postgresql://a:hunter2@127.0.0.1:{unheard_port}/b")


@pytest.mark.slow
async def test_a_wrong_password_or_name_is_named(postgres, database):
    wrong_password = database.replace(PASSWORD, "hunter2")

    assert "password authentication failed" in await refusal_of(wrong_password)
    assert '"nowhere" does not exist' in await refusal_of(postgres.url("nowhere"))


@pytest.mark.slow
async def test_another_programs_tables_are_left_alone(database):
    await run_sql(database, "CREATE TABLE notes AS SELECT 'milk' AS shopping")

    assert '"notes" already exists' in await refusal_of(database)
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    assert await run_sql(database, tables) == [("notes",)]


@pytest.mark.slow
async def test_servers_hint_to_each_other_and_go_on_after_a_cut(store, database):
    heard, echoes = [], []
    await store.rooms.create(snapshot(0))
    async with open_store(None, database) as other:
        store.database.listen(lambda *hint: echoes.append(hint))
        other.database.listen(lambda *hint: heard.append(hint))
        cut = [0]
        for seq in (1, 2):
            both = f"SELECT 1 FROM {LISTENERS} AND state = 'idle' AND pid <> ALL(ARRAY{cut})"
            await wait_for_sql(database, f"{both} HAVING count(*) = 2")
            await write(store, seq)
            await eventually(lambda seq=seq: ("KXQM", seq) in heard)
            ended = f"SELECT pid, pg_terminate_backend(pid) FROM {LISTENERS}"
            cut = [pid for pid, _ in await run_sql(database, ended)]

    assert echoes == []


@pytest.mark.slow
async def test_rooms_that_show_the_same_cards_in_opposite_orders_both_move(store):
    first, second = count_as_shown("trivia", "a"), count_as_shown("trivia", "b")
    meanwhile = Statement("SELECT pg_sleep(0.3)")

    assert await asyncio.gather(
        store.database.transact(first, meanwhile, second),
        store.database.transact(second, meanwhile, first),
    ) == [True, True]
    assert await store.decks.times_shown("trivia") == {"a": 2, "b": 2}


@pytest.mark.slow
async def test_a_lost_race_is_no_error_whatever_the_databases_usual_isolation(database):
    name = database.rpartition("/")[2]
    await run_sql(
        database, f"ALTER DATABASE {name} SET default_transaction_isolation = serializable"
    )
    async with open_store(None, database) as store:
        await store.rooms.create(snapshot(0))
        slowly = Statement("SELECT pg_sleep(0.2)")
        stored = await asyncio.gather(*(write(store, 1, slowly, request=each) for each in "ab"))

    assert set(stored) == {Outcome.STORED, Outcome.CONFLICT}


@pytest.mark.slow
async def test_a_server_cut_off_in_a_write_gives_up_and_frees_the_room(
    store, postgres, database, monkeypatch
):
    await store.rooms.create(snapshot(0))
    async with relay_to(postgres, database) as relay, open_store(None, relay.url) as cut_off:
        await cut_off.check()
        # The empty text is whatever it sends next, once it has locked the room's row.
        relay.go_silent_after("BEGIN", "KXQM at 1", "")
        with monkeypatch.context() as patch:
            patch.setattr(driver, "TIMEOUT_SECONDS", 2)
            with pytest.raises(StorageError, match="it did not answer"):
                await write(cut_off, 1, request="lost")

        assert await write(store, 1) is Outcome.STORED
        assert await write(cut_off, 2) is Outcome.STORED
