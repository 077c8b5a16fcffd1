"""What travels between the page and the server. The page's types are generated from these."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from sobremesa.engine.messages import Tagged
from sobremesa.rooms.live.reactions import ReactionName
from sobremesa.rooms.model.controls import AnyControl, Country, DeckNames
from sobremesa.rooms.model.room import LanguageTag, Status
from sobremesa.web.limits import MAX_ID

RequestId = Annotated[str, Meta(pattern=r"^[^\x00]+\Z", max_length=MAX_ID)]
DeviceId = Annotated[str, Meta(max_length=MAX_ID)]
"""A random id that a browser keeps, by which a host can keep it out."""
System = Literal["windows", "macos", "linux"]


class Hello(Tagged, frozen=True):
    token: str | None = None
    language: LanguageTag | None = None
    reactions: bool = False
    """Whether this socket is to be sent them."""
    patches: bool = False
    """Whether each state after the first is to come as a `patch`."""


class MoveRequest(Tagged, frozen=True, tag="move"):
    id: RequestId
    move: dict[str, Any]
    prompt: int | None = None


class ControlRequest(Tagged, frozen=True, tag="control"):
    id: RequestId
    control: AnyControl
    owner_key: str | None = None
    """Lets the control choose a private deck."""


class Ready(Tagged, frozen=True):
    """This seat's buttons for a prompt will be showing in so many seconds. It gets no answer."""

    prompt: int
    after: Annotated[float, Meta(ge=0)] = 0


class Language(Tagged, frozen=True):
    language: LanguageTag


class Visibility(Tagged, frozen=True):
    """A page that is hidden counts as offline, so that its team does not wait for it (G2)."""

    hidden: bool


class React(Tagged, frozen=True):
    """It gets no answer, even when it is dropped."""

    reaction: ReactionName


class Ping(Tagged, frozen=True):
    """Asks for a pong. A page cannot see WebSocket pings, so it sends its own."""


ClientMessage = Hello | MoveRequest | ControlRequest | Ready | Language | Visibility | React | Ping


class Pong(Tagged, frozen=True):
    build: str


class Ack(Tagged, frozen=True):
    id: str
    seq: int


class Error(Tagged, frozen=True):
    id: str | None
    code: str
    message: str


class Problem(Struct, frozen=True, omit_defaults=True):
    """The body of an HTTP error."""

    code: str
    message: str
    details: dict[str, Any] = {}


class NewRoom(Struct, frozen=True):
    game: str
    rules: dict[str, Any] | None = None
    decks: DeckNames | None = None
    family: bool | None = None
    language: LanguageTag = "en"
    teams: int | None = None
    adults_only: bool | None = None
    country: Country | None = None
    guests_write: bool | None = None
    brisk: bool | None = None


class DeckToKeep(Struct, frozen=True):
    name: str


class Arrival(Struct, frozen=True):
    name: str
    language: LanguageTag | None = None
    wants_seat: bool = False
    """Whether someone who joins the audience would like to play."""
    device: DeviceId | None = None


class NewClaim(Struct, frozen=True):
    seat: Annotated[int, Meta(ge=0)] | None = None
    name: str | None = None
    device: DeviceId | None = None


class RoomSummary(Struct, frozen=True, omit_defaults=True):
    """What can be seen of a room before joining it."""

    code: str
    game: str
    status: Status
    locked: bool
    has_free_seat: bool
    seats: list[str | None]
    """Names by seat, with `None` for one who has gone."""
    awaited: list[int] = []
    bots: list[str] = []
    """The names of the seats that were never a person's."""
    holds_arrivals: bool = False
    teams: int | None = None
    members: list[list[str]] = []
    """With teams, the names in each."""
    your_turn: bool = False
    """Whether the token that came with the request has a move to make."""
    claims: list[str] = []
    """For the host's token, the names of those whose place another device is asking for."""


class RoomList(Struct, frozen=True):
    open: list[RoomSummary]
    unfinished: list[RoomSummary]


class About(Struct, frozen=True):
    addresses: list[str]
    is_public: bool
    is_owner: bool
    may_create: bool


class Restored(Struct, frozen=True, omit_defaults=True):
    """How the restoring of a backup went."""

    kept_in: str | None = None
    """The folder, in the data folder, that holds what it replaced."""
    problem: Problem | None = None


class ServerInfo(Struct, frozen=True):
    """What only the owner is told of the server."""

    version: str
    system: System
    port: int
    addresses: list[str]
    guest_key: str
    is_reached: bool
    """Whether another device has got through at one of the `addresses`."""
    data_folder: str | None
    """`None` on PostgreSQL."""
    started_at: float
    restored: Restored | None
