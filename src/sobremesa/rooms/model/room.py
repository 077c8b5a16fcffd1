"""A room, as it is stored."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from sobremesa.engine.game import AnyGame, Bot, Objection
from sobremesa.engine.messages import Answer
from sobremesa.engine.seats import Level
from sobremesa.games import GAMES

FORMAT = 1

Status = Literal["lobby", "playing", "over"]
Pawn = Literal["teapot", "lemon", "chili", "avocado", "cupcake", "fish"]
PAWNS: tuple[Pawn, ...] = get_args(Pawn)
LanguageTag = Annotated[str, Meta(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}\Z")]


def language_of(tag: str) -> str:
    return tag.replace("_", "-").partition("-")[0].lower()


class Person(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A player, a bot, or a member of the audience."""

    id: int
    name: str
    key: str | None = None
    """Of their token. A bot that never was a person has none."""
    language: str | None = None
    pawn: Pawn | None = None
    level: Level = "anyone"
    bot: Bot | None = None
    gone: bool = False
    wants_seat: bool = False
    score: int = 0
    """Right answers given on the side, in this game."""
    wins: int = 0
    """In the games before this one."""
    earlier_ids: tuple[int, ...] = ()
    """What the log calls them from before they left and joined again."""

    @property
    def ids(self) -> tuple[int, ...]:
        return (*self.earlier_ids, self.id)


class Claim(Struct, frozen=True):
    """A browser that asks to be given a person's place back (N4)."""

    id: int
    person: int
    key: str


class Setup(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What the host has chosen for a game."""

    game: str
    rules: Any
    """An instance of the game's `rules_type`."""
    decks: tuple[str, ...]
    family: bool = True
    card_objections: tuple[Objection, ...] = ()


class Tally(Struct, frozen=True):
    """How the room answered a question on the side."""

    number: int
    right: int
    counts: tuple[int, ...]
    seats: tuple[Answer, ...]


class Clock(Struct, frozen=True):
    started: float
    seconds: float


class Play(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A game that has begun."""

    began: int
    """The room's `seq` then. The game's cards are stored under it."""
    seed: str
    steps: int = 0
    state: Any
    """An instance of the game's `state_type`."""
    prompt: int
    paused: bool = False
    clock: Clock | None = None
    """While the game is paused, its `seconds` are what is left."""
    votes: dict[int, int] = {}
    """Side answers to the open question, by person."""
    tally: Tally | None = None
    scorers: tuple[int, ...] = ()
    """Who scored in that tally."""
    card_kept: bool = False


class Sitting(Struct, frozen=True):
    """Where one game is in a room's log, and who was there."""

    game: str
    first_step: int
    last_step: int
    seats: tuple[int, ...]
    names: dict[int, str]
    """By person."""


class Room(Struct, frozen=True, omit_defaults=True, kw_only=True):
    format: int
    code: str
    seq: int
    language: str
    setup: Setup
    other_setups: tuple[Setup, ...] = ()
    """What was chosen for the other games, should the table go back to one."""
    founder: str
    """The key of the host's token, which goes on watching if hosting passes to a player."""
    host: int | None = None
    """The person that hosting has passed to."""
    locked: bool = False
    address: str | None = None
    seats: tuple[Person, ...] = ()
    audience: tuple[Person, ...] = ()
    """One who was benched in this game is also in `seats`, as gone."""
    removed: tuple[Person, ...] = ()
    claims: tuple[Claim, ...] = ()
    play: Play | None = None
    cleared_at: tuple[int, ...] = ()
    """The steps at which its latest games were cleared away. The log has a `Sitting` at each."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.setup.game]

    @property
    def status(self) -> Status:
        if self.play is None:
            return "lobby"
        return "playing" if self.game.awaited(self.play.state) else "over"

    @property
    def people(self) -> tuple[Person, ...]:
        return (*self.seats, *self.audience, *self.removed)

    @property
    def players(self) -> list[Person]:
        return [person for person in self.seats if not person.gone]

    @property
    def names(self) -> dict[int, str]:
        return {id_: each.name for each in self.people for id_ in each.ids}

    def sitting(self, last_step: int) -> Sitting:
        assert self.play
        seats = tuple(person.id for person in self.seats)
        return Sitting(self.setup.game, self.play.began, last_step, seats, self.names)

    def person(self, person_id: int) -> Person:
        return next(person for person in self.people if person.id == person_id)

    def seat_of(self, person_id: int) -> int | None:
        return next((seat for seat, each in enumerate(self.seats) if each.id == person_id), None)
