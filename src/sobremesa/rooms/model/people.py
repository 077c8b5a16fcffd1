"""The people in a room, and its seats. A seat names its members by their ids."""

from collections.abc import Collection
from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from sobremesa.engine.seats import Bot, Level
from sobremesa.engine.text import tidy
from sobremesa.rooms.model.names import normalised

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
    """Right answers given on the side or picked in a team, in this game."""
    has_voted: bool = False
    """Whether the log holds a side answer of theirs, or something that they did in a team."""
    wins: int = 0
    """Games won before this one."""
    last_level: Level = "anyone"
    """The level of the seat that they last left, which a new seat of theirs begins with."""
    last_team: int | None = None
    """The id of the team that they last left, to which they are given back."""
    joined_again: bool = False
    """Whether they were removed and have come back as a newcomer, giving up this token."""
    earlier_ids: tuple[int, ...] = ()
    """What the log calls them from before they left and joined again."""

    @property
    def ids(self) -> tuple[int, ...]:
        return (*self.earlier_ids, self.id)


class People(dict[int, Person]):
    """A room's people by id, who can also be found by key or by name. It is never changed."""

    def with_key(self, key: str) -> Person | None:
        return self._by_key.get(key)

    def named(self, name: str) -> tuple[Person, ...]:
        """Those whose name looks like this one."""
        return self._by_name.get(normalised(tidy(name)), ())

    def updated(self, people: Collection[Person]) -> "People":
        """Add people, or replace those with their ids. Only a replacement is indexed afresh."""
        updated = People(self)
        updated.update((person.id, person) for person in people)
        if len(updated) == len(self) + len(people):
            updated._by_key = _keyed(self._by_key, people)
            updated._by_name = _named(self._by_name, people)
        return updated

    @cached_property
    def _by_key(self) -> dict[str, Person]:
        return _keyed({}, self.values())

    @cached_property
    def _by_name(self) -> dict[str, tuple[Person, ...]]:
        return _named({}, self.values())


def _keyed(index: dict[str, Person], more: Collection[Person]) -> dict[str, Person]:
    return index | {person.key: person for person in more if person.key}


def _named(
    index: dict[str, tuple[Person, ...]], more: Collection[Person]
) -> dict[str, tuple[Person, ...]]:
    index = index.copy()
    for person in more:
        name = normalised(person.name)
        index[name] = (*index.get(name, ()), person)
    return index


class Team(Struct, frozen=True, omit_defaults=True):
    """What a seat has besides its members, when it is a team (G1)."""

    id: int
    """It is negative, and so no person's."""
    name: str | None = None
    captain: int | None = None
    wins: int = 0
    """Games won before this one."""


class Seat(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A place in the game, and who holds it: one person, or a team of any size."""

    pawn: Pawn
    members: tuple[int, ...]
    level: Level = "anyone"
    bot: Bot | None = None
    """The bot that plays it, in its members' place."""
    gone: bool = False
    """Whether it has left the game. A lone player stays listed in it, since they may come back."""
    team: Team | None = None

    @property
    def id(self) -> int:
        """What controls name it by: its team's id, or else its one member's."""
        return self.team.id if self.team else self.members[0]

    @property
    def captain(self) -> int:
        """The member who makes the seat's moves (G2). An empty team has none to give."""
        chosen = self.team.captain if self.team else None
        return chosen if chosen is not None and chosen in self.members else self.members[0]


class Removal(Struct, frozen=True):
    """Someone who was removed, and what it takes to undo that (N7)."""

    person: int
    seat: Seat | None = None
    """The seat that was taken away with them, or for a team's member one like the team's."""


class PlaceClaim(Struct, frozen=True):
    """A browser's request to be given a person's place back (N4)."""

    id: int
    person: int
    key: str
    device: str | None = None
