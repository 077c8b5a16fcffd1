"""The cards of some decks in another order, with no list of them."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import overload

from sobremesa.decks.model import Card


class OrderedCards(Sequence[Card]):
    """The cards at the places in `order`, among `piles` laid end to end.

    Each game on a large deck would otherwise have a list that every garbage collection walks.
    """

    def __init__(self, piles: Sequence[Sequence[Card]], order: Sequence[int]) -> None:
        self._piles, self._order = piles, order

    def __len__(self) -> int:
        return len(self._order)

    def __iter__(self) -> Iterator[Card]:
        return iter(self[:])

    @overload
    def __getitem__(self, at: int) -> Card: ...

    @overload
    def __getitem__(self, at: slice) -> list[Card]: ...

    def __getitem__(self, at: int | slice) -> Card | list[Card]:
        if isinstance(at, slice):
            every = list(chain.from_iterable(self._piles))
            return [every[place] for place in self._order[at]]
        place = self._order[at]
        for pile in self._piles:
            if place < len(pile):
                return pile[place]
            place -= len(pile)
        raise IndexError(at)
