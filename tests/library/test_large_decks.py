"""A deck that is too large to store, decode or free at once is still the same deck."""

import asyncio
import sys
import threading

import msgspec
import pytest

from sobremesa.decks import builtin
from sobremesa.library import deck_slices, long_work
from sobremesa.library.catalog import Catalog, encode_deck
from sobremesa.storage.database import DataDamaged, Statement
from sobremesa.storage.store import open_store
from tests.kit.server import eventually
from tests.library.kit import sums_deck

LARGE = sums_deck(12_000)


@pytest.fixture
async def store(tmp_path, database):
    async with open_store(tmp_path, database) as opened:
        await Catalog(opened).put(LARGE)
        yield opened


@pytest.mark.parametrize("slice_bytes", [1, 100, 1000])
@pytest.mark.parametrize(
    "deck",
    [
        sums_deck(1),
        sums_deck(40),
        sums_deck(40, 'Is ñ}},{{"id":"{}" a card?]}}'),
        sums_deck(40, "{} ends with }},{{"),
        sums_deck(
            40, categories={"art": {"en": '},{"id":"', "id": "Seni"}, "history": {"id": "Dulu"}}
        ),
        *map(builtin.load, builtin.KINDS),
    ],
)
async def test_a_deck_decodes_alike_in_slices_of_any_size(deck, slice_bytes, monkeypatch):
    monkeypatch.setattr(deck_slices, "SLICE_BYTES", slice_bytes)
    monkeypatch.setattr(deck_slices, "SMALL_BYTES", slice_bytes)

    assert await deck_slices.decode(msgspec.json.encode(deck)) == deck


async def test_n48_the_cards_of_a_deck_that_leaves_memory_follow_it():
    deck = await deck_slices.decode(msgspec.json.encode(LARGE))
    # A card takes no weak reference, so it is watched through what it holds.
    texts = [card.texts for card in deck.cards]
    held = sum(map(sys.getrefcount, texts))

    del deck

    assert sum(map(sys.getrefcount, texts)) == held
    await eventually(lambda: sum(map(sys.getrefcount, texts)) == held - len(texts))


async def test_all_who_ask_for_a_deck_at_once_share_one_decoding_though_the_first_gives_up(store):
    catalog, version = Catalog(store), await store.decks.version_of("sums")
    first, *others = (asyncio.create_task(catalog.version(version)) for _ in range(6))
    await asyncio.sleep(0)
    first.cancel()

    decks = [each.deck for each in await asyncio.gather(*others)]

    assert decks[0] == LARGE
    assert all(deck is decks[0] for deck in decks)


@pytest.mark.parametrize(
    "damage",
    [
        Statement("UPDATE version_parts SET body = ? WHERE number = 1", (b"other bytes",)),
        Statement("DELETE FROM version_parts WHERE number = 1"),
        Statement("DELETE FROM version_parts"),
    ],
)
async def test_n47_a_deck_with_a_damaged_part_is_refused_until_it_is_imported_again(store, damage):
    catalog = Catalog(store)
    assert await store.database.transact(damage._replace(required=True))

    with pytest.raises(DataDamaged):
        await catalog.get("sums")

    await catalog.put(LARGE, replace=True)
    assert await catalog.get("sums") == LARGE


async def test_a_large_deck_that_format_1_stored_whole_is_read_and_edited(store):
    catalog, encoded = Catalog(store), encode_deck(LARGE)
    await store.database.transact(
        Statement("UPDATE versions SET deck = ?, parts = NULL", (encoded.body,)),
        Statement("DELETE FROM version_parts"),
    )

    assert await catalog.get("sums") == LARGE

    await catalog.revise(encode_deck(shorter := sums_deck(11_999)), encoded.version)
    assert await catalog.get("sums") == shorter
    assert await store.decks.read(encoded.version) is None


async def test_only_work_on_many_cards_leaves_the_event_loop():
    here, few = threading.get_ident(), long_work.FEW_CARDS

    assert await long_work.over_cards(few, threading.get_ident) == here
    assert await long_work.over_cards(few + 1, threading.get_ident) != here
    assert all(len(builtin.load(kind).cards) <= few for kind in builtin.KINDS)


async def test_threads_switch_quickly_only_during_long_work_even_if_that_fails():
    usual = sys.getswitchinterval()

    assert await long_work.run(sys.getswitchinterval) < usual
    with pytest.raises(ZeroDivisionError):
        await long_work.run(divmod, 1, 0)

    assert sys.getswitchinterval() == pytest.approx(usual)
