"""A flag lasts as long as its card stays as it was voided, and follows its deck."""

import pytest
from msgspec.structs import replace

from sobremesa.decks import builtin
from sobremesa.library import inbox
from sobremesa.library.catalog import Catalog
from sobremesa.library.late_flags import settled_inbox
from sobremesa.storage.store import open_store
from tests.kit.commands import sobremesa
from tests.library.kit import deck_path, question, sums_file, void_a_question


@pytest.fixture
async def room(own_library, own_server, new_room):
    await own_library.add(sums_file(12), "sums")
    return await (await new_room(players=2, on=own_server, decks=["sums"])).start()


async def flags(library):
    return [(item["deck"], item["card"]["id"]) for item in await library.inbox()]


async def test_a_flag_goes_when_its_card_is_changed_or_removed_and_not_before(own_library, room):
    for _ in range(3):
        await void_a_question(room)
    mended, removed, left = (item["card"] for item in await own_library.inbox())
    await own_library.ask("PATCH", "decks/sums", json={"put": [question(0), left]})
    assert len(await flags(own_library)) == 3
    edit = {"put": [{**mended, "answer": 1}], "remove": [removed["id"]]}
    await own_library.ask("PATCH", "decks/sums", json=edit)
    # Were it only hidden, the flag would show again once the card was as before.
    await own_library.ask("PATCH", "decks/sums", json={"put": [mended, removed]})
    assert await flags(own_library) == [("sums", left["id"])]


async def test_flags_go_when_a_command_replaces_or_deletes_the_deck(
    own_library, own_server, database, room, tmp_path
):
    where = ["--data", str(own_server.data), *(["--database", database] if database else [])]
    (file := tmp_path / "sums.csv").write_bytes(sums_file(12))
    await void_a_question(room)
    await sobremesa("deck", "import", str(file), "--replace", *where)
    assert await flags(own_library) == []

    await void_a_question(room)
    await own_library.add(sums_file(12), "a copy")
    assert len(await flags(own_library)) == 1
    await sobremesa("deck", "delete", "sums", *where)
    assert await flags(own_library) == []


async def test_flags_follow_a_rename_even_from_a_game_that_began_before_it(own_library, room):
    await void_a_question(room)
    await own_library.ask("PATCH", "decks/sums", json={"name": "año 4"})
    await void_a_question(room)
    assert [deck for deck, _ in await flags(own_library)] == ["año 4"] * 2

    await own_library.ask("DELETE", deck_path("año 4"))
    await void_a_question(room)
    assert await flags(own_library) == []


async def test_a_card_that_is_voided_after_its_mend_is_not_flagged(own_library, room):
    mended = [{**card, "answer": 1} for card in await own_library.cards("sums")]
    await own_library.ask("PATCH", "decks/sums", json={"put": mended})
    await void_a_question(room)
    assert await flags(own_library) == []


async def test_a_flag_follows_a_card_that_was_only_marked_otherwise(own_library, room):
    marked = [{**card, "young": True} for card in await own_library.cards("sums")]
    await own_library.ask("PATCH", "decks/sums", json={"put": marked})
    await void_a_question(room)
    [flag] = await own_library.inbox()
    assert flag["card"] in marked
    assert await own_library.inbox() == [flag]


async def test_a_flag_follows_a_built_in_card_that_an_upgrade_rewords_but_not_a_mend(tmp_path):
    reworded, mended, other = builtin.load("trivia").cards[:3]
    async with open_store(tmp_path) as store:
        catalog = Catalog(store)
        await catalog.correct("trivia", mended.id, replace(other, id=mended.id))
        for voided in (replace(reworded, texts=other.texts), mended):
            await store.database.transact(*inbox.add_flagged("trivia", voided, now=0))

        assert [flag.card for flag in await settled_inbox(store, catalog)] == [reworded]
