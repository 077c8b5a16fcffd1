"""Seats in a circle. A seat whose player has gone keeps its number, and is passed over."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeVar, get_args

MIN_PLAYERS = 2
MAX_PLAYERS = 6

Level = Literal["child", "anyone", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

T = TypeVar("T")


class Sitter(Protocol):
    @property
    def gone(self) -> bool: ...


def present(players: Sequence[Sitter]) -> list[int]:
    return [seat for seat, player in enumerate(players) if not player.gone]


def others(players: Sequence[Sitter], seat: int) -> list[int]:
    """Everyone else, in seat order from this seat's right."""
    around = [*range(seat + 1, len(players)), *range(seat)]
    return [other for other in around if not players[other].gone]


def right_of(players: Sequence[Sitter], seat: int) -> int:
    return next(iter(others(players, seat)), seat)


def left_of(players: Sequence[Sitter], seat: int) -> int:
    return next(reversed(others(players, seat)), seat)


def seated(players: tuple[T, ...], seat: int, player: T) -> tuple[T, ...]:
    """The circle with this player in this seat, which may be a new last one."""
    return (*players[:seat], player, *players[seat + 1 :])


def leaders(scores: dict[int, int]) -> tuple[int, ...]:
    """The seats with the best score; nobody leads with nothing."""
    best = max(scores.values(), default=0)
    return tuple(seat for seat, score in scores.items() if score == best > 0)
