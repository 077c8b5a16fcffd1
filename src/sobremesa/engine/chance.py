"""Chance that can be passed in and repeated."""

import secrets
from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

T = TypeVar("T")

_SORTED_AT_ONCE = 5000
_RANGES = 256


def new_seed() -> str:
    """A seed that nobody can guess. All the chance in a room begins here."""
    return secrets.token_hex(16)


class Chance:
    """A stream of random draws. The same seed and labels give the same ones, on every Python.

    All is built on `Random.random()`, the one method whose sequence Python promises to keep.
    """

    def __init__(self, seed: str | int, *labels: str | int) -> None:
        self._name = (seed, *labels)

    @cached_property
    def _random(self) -> Random:
        return Random("/".join(map(str, self._name)))

    def about(self, *labels: str | int) -> "Chance":
        """A separate stream, which does not depend on what was drawn from this one."""
        return Chance(*self._name, *labels)

    def fraction(self) -> float:
        return self._random.random()

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Sort items by a fraction drawn for each."""
        random, row = self._random.random, list(items)
        if len(row) <= _SORTED_AT_ONCE:
            return sorted(row, key=lambda _: random())
        # One long sort would let no other thread run. Sorting by ranges gives the same order.
        fractions = array("d", (random() for _ in row))
        ranges = [array("I") for _ in range(_RANGES)]
        for place, fraction in enumerate(fractions):
            ranges[int(fraction * _RANGES)].append(place)
        return [row[place] for each in ranges for place in sorted(each, key=fractions.__getitem__)]
