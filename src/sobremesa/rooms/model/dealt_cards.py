"""The cards of one game, in the order in which they are dealt. It is stored once, at the start."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence

import msgspec

from sobremesa.decks.model import Card
from sobremesa.engine.chance import Chance
from sobremesa.games import GAMES
from sobremesa.library.catalog import Edition, Shelf, is_builtin
from sobremesa.rooms.model.room import Setup
from sobremesa.storage.store import Store


class _Stored(msgspec.Struct, frozen=True):
    versions: list[str]
    order: list[int]


class Deal:
    def __init__(self, setup: Setup, editions: Sequence[Edition], order: Sequence[int]) -> None:
        """`order` holds places among the editions' cards, laid end to end."""
        self.editions = editions
        self._order = array("I", order)
        self.cards = _dealt(editions, order)
        own = bisect_left(range(len(order)), True, key=lambda card: is_builtin(self.deck_of(card)))
        self.box = GAMES[setup.game].box(setup.rules, self.cards, own)

    @classmethod
    async def shuffle(
        cls, setup: Setup, editions: Sequence[Edition], store: Store, chance: Chance
    ) -> "Deal":
        """The host's own cards first, and of those the ones shown least on this server (N23)."""
        ranks: list[tuple[bool, int] | None] = []
        for _, deck in editions:
            shown, comes_last = await store.decks.times_shown(deck.name), is_builtin(deck.name)
            ranks += (
                (comes_last, shown.get(card.id, 0)) if suits(card, setup) else None
                for card in deck.cards
            )
        in_play = {place: rank for place, rank in enumerate(ranks) if rank}
        return cls(setup, editions, sorted(chance.shuffled(in_play), key=in_play.__getitem__))

    @classmethod
    async def restore(cls, setup: Setup, body: bytes, shelf: Shelf) -> "Deal":
        return cls(setup, *await _unpacked(body, shelf))

    @property
    def versions(self) -> list[str]:
        return [edition.version for edition in self.editions]

    def encode(self) -> bytes:
        return msgspec.json.encode(_Stored(self.versions, self._order.tolist()))

    def deck_of(self, card: int) -> str:
        place = self._order[card]
        for _, deck in self.editions:
            if place < len(deck.cards):
                return deck.name
            place -= len(deck.cards)
        raise IndexError(card)


def suits(card: Card, setup: Setup) -> bool:
    return not (setup.family and card.family is False)


async def cards_of(body: bytes, shelf: Shelf) -> list[Card]:
    """Of a stored deal."""
    return _dealt(*await _unpacked(body, shelf))


async def _unpacked(body: bytes, shelf: Shelf) -> tuple[list[Edition], list[int]]:
    stored = msgspec.json.decode(body, type=_Stored)
    return [await shelf.version(each) for each in stored.versions], stored.order


def _dealt(editions: Sequence[Edition], order: Sequence[int]) -> list[Card]:
    every = [card for edition in editions for card in edition.deck.cards]
    return [every[place] for place in order]
