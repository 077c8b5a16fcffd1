"""Chance that can be passed in and repeated."""

import secrets
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

T = TypeVar("T")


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
        random = self._random.random
        return sorted(items, key=lambda _: random())
