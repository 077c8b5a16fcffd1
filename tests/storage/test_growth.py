"""Storage grows with what is kept, and nothing that is still needed is dropped."""

import asyncio
import shutil
import sqlite3
import weakref
from contextlib import asynccontextmanager, closing
from pathlib import Path

import asyncpg
import pytest

from sobremesa.decks.model import Card, Deck, Wording
from sobremesa.library import deck_cache
from sobremesa.library.catalog import Catalog, encode_deck
from sobremesa.rooms.changes.lobby import GAMES_REMEMBERED
from sobremesa.rooms.live import background
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.saved import (
    deals,
    given_answers,
    kept_reports,
    loading,
    retention,
    transcripts,
)
from sobremesa.storage import migrations
from sobremesa.storage.backups import back_up, restore_postgres
from sobremesa.storage.rooms import Outcome
from sobremesa.storage.sqlite import wal
from sobremesa.storage.store import open_store
from sobremesa.web.server import serving
from sobremesa.web.settings import Settings
from tests.kit.api import address, bearing
from tests.kit.clients import Room
from tests.kit.server import eventually
from tests.storage.kit import LATER, snapshot, step, write

FORMAT_1 = Path(__file__).parents[1] / "promises/format-1/sobremesa.db"


def edition(number, cards=30, name="sums"):
    """A deck whose every question names its edition. Its numbers do not compress well."""

    def card(n):
        options = tuple(str(pow(7 + off, n + 99, 10**40)) for off in range(4))
        texts = {"en": Wording(f"Edition {number}, sum {n}?", options)}
        return Card(id=f"sum-{n}", answer=0, texts=texts)

    return Deck(kind="trivia", name=name, cards=tuple(map(card, range(cards))))


@pytest.fixture
async def site(folder, database):
    async with (
        open_store(folder, database, to_serve=True) as store,
        serving(store, Settings(host="127.0.0.1", port=0)) as running,
    ):
        await running.catalog.put(edition(0))
        yield running


@pytest.fixture
async def room(http, site):
    return await Room.create(http, f"http://127.0.0.1:{site.port}/", players=2, decks=["sums"])


async def count(store, table):
    return (await store.database.query(f"SELECT count(*) FROM {table}"))[0][0]


async def size_of(store, folder):
    if store.database.shared:
        sql = "SELECT pg_total_relation_size('versions') + pg_total_relation_size('version_parts')"
        return (await store.database.query(sql))[0][0]
    return (folder / "sobremesa.db").stat().st_size


@asynccontextmanager
async def reading(folder, database):
    """Keep a read of the database open, as a backup does."""
    if database:
        connection = await asyncpg.connect(database)
        await connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1 FROM decks")
        yield
        await connection.close()
    else:
        with closing(sqlite3.connect(folder / "sobremesa.db")) as connection:
            connection.execute("BEGIN")
            connection.execute("SELECT 1 FROM decks").fetchall()
            yield


async def answer_one(room):
    await room.play_to("question")
    await room.done(room.awaited[0].move({"type": "answer", "option": 0}))


async def spreadsheet(room):
    url = address(room, "answers.csv")
    async with room.http.get(url, headers=bearing(room.host.token)) as response:
        assert response.status == 200
        return await response.text()


async def test_n48_edits_take_no_more_room_and_a_deleted_deck_gives_its_own_back(
    folder, database, tmp_path
):
    # No server runs, since PostgreSQL keeps a deleted row while any query might still see it.
    async with open_store(folder, database, to_serve=True) as store:
        await (catalog := Catalog(store)).put(edition(0))
        empty, deck_bytes = await size_of(store, folder), len(encode_deck(edition(0, 1000)).body)
        for number in range(12):
            before, _ = await catalog.encoded("sums")
            await catalog.revise(encode_deck(edition(number, 1000)), before)

        await back_up(folder, database, tmp_path / "backup.db", replace=False)
        assert await count(store, "versions") == 1
        assert await size_of(store, folder) < empty + 3 * deck_bytes
        assert (tmp_path / "backup.db").stat().st_size < 2 * deck_bytes

        await catalog.delete("sums")
        assert await size_of(store, folder) < empty + deck_bytes / 2


async def test_n48_room_that_a_reader_held_on_to_is_given_back_in_a_later_round(
    site, folder, database
):
    empty, deck_bytes = await size_of(site.store, folder), len(encode_deck(edition(0, 1000)).body)
    await site.catalog.put(edition(0, 1000), replace=True)

    async def is_small():
        return await size_of(site.store, folder) < empty + deck_bytes / 2

    async def is_small_after_a_round():
        await background.delete_expired(site.registry)
        return await is_small()

    async with reading(folder, database):
        await site.catalog.delete("sums")
        assert not await is_small()
    await eventually(is_small_after_a_round)


@pytest.mark.parametrize("database", [None])
async def test_n48_a_file_of_format_1_and_its_backup_shrink(folder, tmp_path, database):
    folder.mkdir()
    shutil.copy(FORMAT_1, live := folder / "sobremesa.db")
    slim = live.stat().st_size + 100_000
    async with open_store(folder) as store:
        await store.decks.keep("an old edit", bytes(1_000_000), 0)
        await store.decks.drop_unused(before=1)
    assert live.stat().st_size > slim

    await back_up(folder, None, tmp_path / "backup.db", replace=False)
    async with open_store(folder, to_serve=True):
        assert max(live.stat().st_size, (tmp_path / "backup.db").stat().st_size) < slim


@pytest.mark.parametrize("database", [None])
async def test_n48_the_write_ahead_log_stays_small_under_steady_play(site, folder):
    await site.store.rooms.create(snapshot(0))
    sizes = []
    for seq in range(1, 161):
        body = bytes([seq]) * 100_000
        await site.store.rooms.write(snapshot(seq)._replace(body=body), [step(seq)])
        sizes.append(wal.size_of(folder / "sobremesa.db"))

    assert max(sizes) < 2.5 * wal.KEPT_BYTES


async def test_n48_a_room_keeps_the_deck_versions_and_log_of_its_spreadsheet_and_no_more(
    site, room, monkeypatch
):
    monkeypatch.setattr(retention, "RECENT_CHANGES", 2)
    await room.start()
    games, began = GAMES_REMEMBERED + 4, []
    for number in range(1, games + 1):
        began.append(room.host.state["room"]["began"])
        await answer_one(room)
        await room.done(room.host.control("end"))
        await kept_reports.fill_pending(site.store, site.catalog)
        await site.catalog.put(edition(number), replace=True)
        await room.done(room.host.control("rematch", game="preguntados"))
    await site.catalog.delete("sums")

    site.catalog = Catalog(site.store)
    sheet = await spreadsheet(room)
    kept = [number for number in range(games) if f"Edition {number}," in sheet]
    assert kept == [*range(games - GAMES_REMEMBERED, games)]
    # The built-in deck is kept too, for the questions that a tie-break may need.
    assert await count(site.store, "versions") == GAMES_REMEMBERED + 1 + 1
    assert await site.store.database.query("SELECT min(seq) FROM log") == [(began[kept[0]],)]
    assert (await loading.load(room.code, site.store, site.catalog)).dealt


async def test_n48_a_version_that_an_old_game_and_the_present_one_share_stays(site, room):
    await room.start()
    for _ in range(GAMES_REMEMBERED + 2):
        await room.done(room.host.control("end"))
        await room.done(room.host.control("rematch", game="preguntados"))

    await site.catalog.delete("sums")

    assert (await loading.load(room.code, site.store, Catalog(site.store))).dealt


async def test_n48_a_game_is_never_stored_without_a_deck_that_is_edited_as_it_starts(site, room):
    store, catalog = site.store, site.catalog
    setup = site.registry.in_memory[room.code].room.setup

    async def start(code, dealt, turns_to_wait):
        for _ in range(turns_to_wait):
            await store.check()
        return await write(store, 1, *deals.save(code, 1, dealt), code=code)

    outcomes = set()
    for number in range(1, 21):
        await store.rooms.create(snapshot(0, code := f"room {number}"))
        chosen = await catalog.latest("sums")
        outcome, _ = await asyncio.gather(
            start(code, DealtCards(setup, [chosen], range(30)), turns_to_wait=number - 1),
            catalog.put(edition(number), replace=True),
        )
        outcomes.add(outcome)
        assert outcome is not Outcome.STORED or await store.decks.read(chosen.version)
    assert Outcome.STORED in outcomes

    await catalog.put(edition("last"), replace=True)
    chosen = await catalog.latest("sums")
    await catalog.delete("sums")
    await store.rooms.create(snapshot(0))
    assert await start("KXQM", DealtCards(setup, [chosen], range(30)), 0) is not Outcome.STORED


async def test_n48_a_deck_that_is_edited_just_as_it_is_read_is_found(store, monkeypatch):
    await (catalog := Catalog(store)).put(edition(0))
    read = store.decks.read

    async def read_after_an_edit(version):
        await catalog.put(edition(1), replace=True)
        return await read(version)

    monkeypatch.setattr(store.decks, "read", read_after_an_edit)

    assert await catalog.get("sums") == edition(1)


async def test_n48_uneventful_changes_leave_the_log_and_answers_stay(site, room, monkeypatch):
    monkeypatch.setattr(retention, "RECENT_CHANGES", 10)
    monkeypatch.setattr(retention, "TRIM_EVERY", 5)
    await answer_one(await room.start())
    sheet, rows, sent = await spreadsheet(room), await count(site.store, "log"), []

    for number in range(60):
        control = {"type": ("lock", "unlock")[number % 2]}
        request = {"type": "control", "id": str(number), "control": control}
        sent.append((request, await room.done(room.host.request(request))))

    assert await count(site.store, "log") < rows + 15
    assert await spreadsheet(room) == sheet
    for request, ack in sent[-10:]:
        assert await room.host.request(request) == ack


async def test_n48_a_game_without_end_keeps_its_latest_steps(site, room, monkeypatch):
    for name, value in {"RECENT_CHANGES": 5, "TRIM_EVERY": 5, "MAX_LOG_ROWS": 20}.items():
        monkeypatch.setattr(retention, name, value)
    await room.start()
    for _ in range(50):
        await room.done(room.host.control("skip", prompt=room.host.offered("skip")[0]["prompt"]))
    await answer_one(room)
    await room.done(room.host.control("end"))

    assert 20 <= await count(site.store, "log") < 25
    assert "Edition 0," in await spreadsheet(room)
    async with room.http.get(address(room, "recap")) as recap:
        assert recap.status == 200


async def test_n48_every_game_of_format_1_outlasts_the_deleting_of_all_else(folder, database):
    if database:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(migrations, "STEPS", migrations.STEPS[:1])
            await restore_postgres(FORMAT_1, database)
    else:
        folder.mkdir()
        shutil.copy(FORMAT_1, folder)

    async def games(store):
        """Each room's cards and answers, with the room itself."""
        found, catalog = [], Catalog(store)
        for (code,) in await store.database.query("SELECT code FROM rooms ORDER BY code"):
            room, dealt = await loading.load(code, store, catalog)
            games = await transcripts.of_room(store, catalog, room)
            answers = [[*given_answers.in_order(game, ("en",))] for game in games]
            found.append((room, dealt and [*dealt.cards], answers))
        return found

    async with open_store(folder, database, to_serve=True) as store:
        before = await games(store)
        for name in ("known", "lifts"):
            await Catalog(store).delete(name)
        for room, cards, _ in before:
            if cards:
                await store.database.transact(*retention.forget_games(room, room.play.began))
        await store.decks.drop_unused(before=LATER)

        assert await games(store) == before
        assert any(answers and answers[0] for _, _, answers in before)


async def test_n48_decks_in_memory_are_limited_by_size_and_shared_while_in_play(store, monkeypatch):
    monkeypatch.setattr(deck_cache, "MAX_BYTES", 2.5 * len(encode_deck(edition(0)).body))
    catalog, names = Catalog(store), "abcdef"
    for name in names:
        await catalog.put(edition(0, name=name))
    in_play = await catalog.get("a")

    read = {name: weakref.ref(await catalog.get(name)) for name in names}

    assert [name for name, deck in read.items() if deck()] == ["a", "e", "f"]
    assert await catalog.get("a") is in_play
