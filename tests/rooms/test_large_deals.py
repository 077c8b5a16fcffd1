"""A game on a large deck is dealt on a thread, and just as any other."""

import pytest

from sobremesa.library import long_work
from sobremesa.library.catalog import Catalog
from sobremesa.rooms.changes import lobby
from sobremesa.rooms.saved import loading
from sobremesa.storage.decks import count_as_shown
from tests.kit.clients import Room
from tests.library.kit import sums_deck
from tests.rooms.kit import url_of

CARDS = long_work.FEW_CARDS + 1000


@pytest.fixture
async def deal(http, site):
    """Starts a game with some decks, and gives its room in the server's memory."""
    await site.catalog.put(sums_deck(CARDS))

    async def start(*decks):
        room = await Room.create(http, url_of(site), players=2, decks=decks)
        await room.start()
        return site.registry.in_memory[room.code]

    return start


@pytest.mark.parametrize("decks", [["sums"], ["trivia", "sums"]])
async def test_a_seed_gives_one_deal_on_the_thread_and_off_it_and_after_a_restart(
    site, deal, decks, monkeypatch
):
    monkeypatch.setattr(lobby, "new_seed", lambda: "a seed")
    live = await deal(*decks)
    _, loaded = await loading.load(live.room.code, site.store, Catalog(site.store))
    monkeypatch.setattr(long_work, "FEW_CARDS", 10 * CARDS)
    on_the_loop = (await deal(*decks)).dealt

    assert live.dealt.box.own == CARDS
    for other in (loaded, on_the_loop):
        assert [*other.cards] == [live.dealt.cards[at] for at in range(len(live.dealt.cards))]
        assert other.box.rows == live.dealt.box.rows


async def test_n23_the_hosts_cards_come_first_and_the_most_shown_of_them_last(site, deal):
    shown = ("sum-7", "sum-7", "sum-3")
    await site.store.database.transact(*(count_as_shown("sums", card) for card in shown))

    own = [card.id for card in (await deal("trivia", "sums")).dealt.cards[:CARDS]]

    assert own[-2:] == ["sum-3", "sum-7"]
    assert set(own) == {card.id for card in sums_deck(CARDS).cards}
