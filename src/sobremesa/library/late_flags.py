"""Flags that came too late. A game keeps its cards, and so can void one that has since changed."""

import time
from collections.abc import Sequence
from contextlib import suppress

from sobremesa.decks import builtin
from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Card
from sobremesa.library import inbox, long_work
from sobremesa.library.builtin_decks import original_card
from sobremesa.library.catalog import Catalog
from sobremesa.library.inbox import InboxItem
from sobremesa.storage.database import Statement, StorageError
from sobremesa.storage.store import Store


async def settled_inbox(store: Store, catalog: Catalog) -> list[InboxItem]:
    """Read the inbox, once each flag's card is known to be in its deck as it was voided.

    A flag follows a deck that has another name by now, a card whose marks alone have changed, and
    a built-in one that an upgrade has reworded. Any other that is late is dropped.
    """
    items = await inbox.read(store)
    flags = [item for item in items if item.kind == "flagged"]
    if not flags:
        return items
    decks = _CardsByDeck(catalog, [each.name for each in await catalog.summaries()])
    statements: list[Statement] = []
    seen: set[tuple[str | None, str]] = set()
    for flag in flags:
        home = await decks.home_of(flag)
        has_moved = home != (flag.deck, flag.card)
        if has_moved or (flag.deck, flag.card.id) in seen:
            statements += inbox.drop([flag])
        if home and has_moved:
            statements += inbox.add_flagged(*home, time.time())
        elif home:
            seen.add((flag.deck, flag.card.id))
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

    async def home_of(self, flag: InboxItem) -> tuple[str, Card] | None:
        """A flag's deck, and its card as it is there. An unreadable deck keeps its flags."""
        for name in [flag.deck] if flag.deck in self._names else self._names:
            cards = await self._read(name)
            if cards is None and name == flag.deck:
                return name, flag.card
            card = cards.get(flag.card.id) if cards else None
            if card and (card.contents == flag.card.contents or _is_as_shipped(flag.deck, card)):
                return name, card
        return None

    async def _read(self, name: str) -> dict[str, Card] | None:
        if name not in self._cards:
            self._cards[name] = None
            with suppress(DeckError, StorageError):
                cards = (await self._catalog.get(name)).cards
                self._cards[name] = await long_work.over_cards(len(cards), _by_id, cards)
        return self._cards[name]


def _is_as_shipped(deck: str | None, card: Card) -> bool:
    """Whether it is a built-in card that the owner has not mended."""
    return deck in builtin.KINDS and card == original_card(deck, card.id)


def _by_id(cards: Sequence[Card]) -> dict[str, Card]:
    return {card.id: card for card in cards}
