"""The types of the `state` message, which tells one viewer all that they may know of a room."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType

from sobremesa.decks.model import Category
from sobremesa.engine.capabilities import FaceDown, SharedScore
from sobremesa.engine.game import BaseRules, Objection
from sobremesa.engine.messages import Event, Move, Tagged
from sobremesa.engine.seats import Level, Strength
from sobremesa.engine.view import GameView
from sobremesa.rooms.model.controls import AnyControl
from sobremesa.rooms.model.people import Pawn
from sobremesa.rooms.model.room import Status, Tally
from sobremesa.rooms.model.viewers import ViewerRole


class MemberView(Struct, frozen=True):
    id: int
    name: str


class SeatView(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A seat, with the `id`, `name`, `score` and `wins` of its player or its team."""

    id: int
    name: str
    pawn: Pawn
    gone: bool
    level: Level = "anyone"
    bot: Strength | None = None
    score: int = 0
    wins: int = 0
    members: list[MemberView] | UnsetType = UNSET
    captain: int | UnsetType | None = UNSET


class PersonView(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    score: int = 0
    wants_seat: bool = False


class ClaimView(Struct, frozen=True):
    id: int
    person: int


class WriterView(Struct, frozen=True):
    """Someone who has written cards, and the numbers of those that are yet to be asked."""

    id: int
    name: str
    cards: list[int]
    dropped: list[int]


class WrittenView(Struct, frozen=True):
    """How the cards that guests write stand."""

    waiting: int
    to_keep: int
    """How many the server's owner could make a deck of."""
    host_reads: bool
    kept: bool
    """Whether some that are waiting are in the library, where its owner can read them."""


class HostView(Struct, frozen=True, omit_defaults=True):
    """The people that only the host needs to know about."""

    audience: list[PersonView]
    removed: list[PersonView]
    claims: list[ClaimView]
    waiting: list[PersonView] = []
    kept_out: int = 0
    """How many devices are refused."""
    writers: list[WriterView] = []


class PickView(Struct, frozen=True):
    person: int
    option: int


class You(Struct, frozen=True, omit_defaults=True):
    role: ViewerRole
    host: bool = False
    person: PersonView | None = None
    hand: FaceDown | None = None
    vote: int | None = None
    desk: HostView | None = None
    picks: list[PickView] = []
    """What one's own team has picked on the latest card."""
    closes_in: float | None = None
    """The seconds until that team's vote closes by itself."""
    cut_off: int | None = None
    """The number of the card whose last call this person has just missed."""
    written: WriterView | None = None


class Timer(Struct, frozen=True, omit_defaults=True):
    seconds: int
    left: float
    starts_in: float | None = None
    """The seconds until it runs, while it waits for a player's buttons to show."""
    resting: bool = False


class LastCallView(Struct, frozen=True):
    seconds: int
    left: float
    waiting: int
    """For how many people."""


class RoomView(Struct, frozen=True, omit_defaults=True, kw_only=True):
    code: str
    game: str
    rules: BaseRules
    decks: tuple[str, ...]
    family: bool
    adults_only: bool = False
    country: str | None = None
    categories: dict[Category, str] = {}
    teams: int | None = None
    guests_write: bool = False
    written: WrittenView | None = None
    brisk: bool = False
    reactions: bool
    host: int | None = None
    locked: bool = False
    holds_arrivals: bool = False
    address: str | None = None
    objections: list[Objection] = []
    minutes: int | None = None
    cards: int | None = None
    began: int | None = None
    earlier_games: int = 0
    earlier_scores: tuple[SharedScore, ...] = ()
    paused: bool = False
    timer: Timer | None = None
    clock: Timer | None = None
    last_round: bool = False
    last_call: LastCallView | None = None
    last_mover: MemberView | None = None
    picks: int = 0
    audience: int = 0
    leaders: list[PersonView] = []
    votes: int = 0
    tally: Tally | None = None


class RoomState(Tagged, frozen=True, kw_only=True, tag="state"):
    seq: int
    status: Status
    seat: int | None
    seats: list[SeatView]
    view: GameView | None
    prompt: int | None
    moves: Sequence[Move]
    controls: list[AnyControl]
    events: Sequence[Event]
    awaited: Sequence[int]
    room: RoomView
    you: You
