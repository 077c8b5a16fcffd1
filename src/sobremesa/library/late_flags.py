"""Flags that came too late. A game keeps its cards, and so can void one that has since changed."""

import time
from collections.abc import Sequence
from contextlib import suppress

from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Card
from sobremesa.library import inbox, long_work
from sobremesa.library.catalog import Catalog
from sobremesa.library.inbox import InboxItem
from sobremesa.storage.database import Statement, StorageError
from sobremesa.storage.store import Store


async def settled_inbox(store: Store, catalog: Catalog) -> list[InboxItem]:
    """Read the inbox, once each flag's card is known to be in its deck as it was voided.

    A flag whose deck has another name by now is moved there. Any other that is late is dropped.
    """
    items = await inbox.read(store)
    flags = [item for item in items if item.kind == "flagged"]
    if not flags:
        return items
    decks = _CardsByDeck(catalog, [each.name for each in await catalog.summaries()])
    statements: list[Statement] = []
    seen: set[tuple[str | None, str]] = set()
    for flag in flags:
        deck = await decks.home_of(flag)
        if deck != flag.deck or (deck, flag.card.id) in seen:
            statements += inbox.drop([flag])
        if deck and deck != flag.deck:
            statements += inbox.add_flagged(deck, flag.card, time.time())
        elif deck:
            seen.add((deck, flag.card.id))
    if statements:
        # The library must open on a full disk, since that is where room is made.
        with suppress(StorageError):
            await store.database.transact(*statements)
            await store.pictures.drop_unused(int(time.time()))
        return await inbox.read(store)
    return items


class _CardsByDeck:
    """Reads each deck at most once."""

    def __init__(self, catalog: Catalog, names: list[str]) -> None:
        self._catalog, self._names = catalog, names
        self._cards: dict[str, dict[str, Card] | None] = {}

    async def home_of(self, flag: InboxItem) -> str | None:
        """The deck that holds a flag's card. One that cannot be read keeps its flags."""
        for name in [flag.deck] if flag.deck in self._names else self._names:
            cards = await self._read(name)
            if cards is None and name == flag.deck:
                return name
            if cards and cards.get(flag.card.id) == flag.card:
                return name
        return None

    async def _read(self, name: str) -> dict[str, Card] | None:
        if name not in self._cards:
            self._cards[name] = None
            with suppress(DeckError, StorageError):
                cards = (await self._catalog.get(name)).cards
                self._cards[name] = await long_work.over_cards(len(cards), _by_id, cards)
        return self._cards[name]


def _by_id(cards: Sequence[Card]) -> dict[str, Card]:
    return {card.id: card for card in cards}
