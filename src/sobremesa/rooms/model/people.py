"""The people in a room, and its seats. A seat names its members by their ids."""

from typing import Literal, get_args

from msgspec import Struct

from sobremesa.engine.seats import Bot, Level

Pawn = Literal["teapot", "lemon", "chili", "avocado", "cupcake", "fish"]
PAWNS: tuple[Pawn, ...] = get_args(Pawn)


class Person(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Someone with a name in a room, whether seated, in the audience, waiting or removed."""

    id: int
    """The room's `seq` when they came."""
    name: str
    key: str | None = None
    """The hash of their token. The member that only gives a bot's seat its name has none."""
    device: str | None = None
    """The hash of the id that their browser gave, by which it can be kept out."""
    language: str | None = None
    wants_seat: bool = False
    score: int = 0
    """Right answers given on the side, in this game."""
    has_voted: bool = False
    """Whether the log holds a side answer of theirs."""
    wins: int = 0
    """Games won before this one."""
    last_level: Level = "anyone"
    """The level of the seat that they last left, which a new seat of theirs begins with."""
    joined_again: bool = False
    """Whether they were removed and have come back as a newcomer, giving up this token."""
    earlier_ids: tuple[int, ...] = ()
    """What the log calls them from before they left and joined again."""

    @property
    def ids(self) -> tuple[int, ...]:
        return (*self.earlier_ids, self.id)


class Seat(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A place in the game, and the one or more people who hold it."""

    pawn: Pawn
    members: tuple[int, ...]
    level: Level = "anyone"
    bot: Bot | None = None
    """The bot that plays it, in its members' place."""
    gone: bool = False
    """Whether its last member has left the game. They stay listed, since they may come back."""

    @property
    def captain(self) -> int:
        """The member who makes the seat's moves, and whose name it shows."""
        return self.members[0]


class Removal(Struct, frozen=True):
    """Someone who was removed, and what it takes to undo that (N7)."""

    person: int
    seat: Seat | None = None
    """The seat that was taken away with them."""


class PlaceClaim(Struct, frozen=True):
    """A browser's request to be given a person's place back (N4)."""

    id: int
    person: int
    key: str
    device: str | None = None
