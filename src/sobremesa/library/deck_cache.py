"""The deck versions that are in memory."""

from collections import OrderedDict
from weakref import WeakValueDictionary

from sobremesa.decks.model import Deck

MAX_BYTES = 8 * 2**20
"""Counted as JSON. A decoded deck takes several times as much."""


class DeckCache:
    """Keeps the latest decks that fit, and always the last. It also finds any that a game holds."""

    def __init__(self) -> None:
        self._recent: OrderedDict[str, tuple[Deck, int]] = OrderedDict()
        self._alive: WeakValueDictionary[str, Deck] = WeakValueDictionary()

    def get(self, version: str) -> Deck | None:
        if version in self._recent:
            self._recent.move_to_end(version)
        return self._alive.get(version)

    def add(self, version: str, deck: Deck, size: int) -> None:
        self._alive[version], self._recent[version] = deck, (deck, size)
        total = sum(size for _, size in self._recent.values())
        while total > MAX_BYTES and len(self._recent) > 1:
            _, (_, dropped) = self._recent.popitem(last=False)
            total -= dropped
