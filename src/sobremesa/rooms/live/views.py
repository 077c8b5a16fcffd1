"""The `state` message, built field by field from what its viewer may know."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

from msgspec import Raw, Struct, json

from sobremesa.engine.game import Objection, Strength
from sobremesa.engine.messages import Tagged
from sobremesa.engine.seats import Level
from sobremesa.rooms.changes import lobby
from sobremesa.rooms.changes.allowed_controls import Offers
from sobremesa.rooms.changes.game_steps import seconds_left
from sobremesa.rooms.model.controls import AnyControl
from sobremesa.rooms.model.dealt_cards import Deal
from sobremesa.rooms.model.room import Pawn, Person, Room, Status, Tally
from sobremesa.rooms.model.viewers import Role, Viewer, viewers

LEADERS_SHOWN = 10

T = TypeVar("T")


class SeatView(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: int
    name: str
    pawn: Pawn | None
    gone: bool
    level: Level = "anyone"
    bot: Strength | None = None
    score: int = 0
    wins: int = 0


class GuestView(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    score: int = 0
    wants_seat: bool = False


class ClaimView(Struct, frozen=True):
    id: int
    person: int


class HostView(Struct, frozen=True):
    """The people that only the host needs to know about."""

    audience: list[GuestView]
    removed: list[GuestView]
    claims: list[ClaimView]


class You(Struct, frozen=True, omit_defaults=True):
    role: Role
    host: bool = False
    person: GuestView | None = None
    hand: Any = None
    vote: int | None = None
    desk: HostView | None = None


class Timer(Struct, frozen=True):
    seconds: int
    left: float


class RoomView(Struct, frozen=True, omit_defaults=True, kw_only=True):
    code: str
    game: str
    rules: Any
    decks: tuple[str, ...]
    family: bool
    host: int | None = None
    locked: bool = False
    address: str | None = None
    objections: list[Objection] = []
    minutes: int | None = None
    began: int | None = None
    earlier_games: int = 0
    paused: bool = False
    timer: Timer | None = None
    audience: int = 0
    leaders: list[GuestView] = []
    votes: int = 0
    tally: Tally | None = None


class RoomState(Tagged, frozen=True, kw_only=True, tag="state"):
    seq: int
    status: Status
    seat: int | None
    seats: list[SeatView]
    view: Any
    prompt: int | None
    moves: Sequence[Any]
    controls: list[AnyControl]
    events: Sequence[Any]
    awaited: Sequence[int]
    room: RoomView
    you: You


class Company:
    """What is shown of a room's people. Most moves leave it as it is."""

    def __init__(self, room: Room, basis: object, winners: Sequence[int]) -> None:
        self._basis = basis
        self.viewers = viewers(room)
        self.seats = _encoded([_seat(each, n in winners) for n, each in enumerate(room.seats)])
        leaders = sorted(room.audience, key=lambda person: -person.score)[:LEADERS_SHOWN]
        self.leaders = [*map(_guest, leaders)]

    @classmethod
    def of(cls, room: Room, last: "Company | None") -> "Company":
        winners = room.game.winners(room.play.state) if room.play else ()
        people = room.seats, room.audience, room.removed, room.claims
        basis = people, room.founder, room.host, winners
        return last if last and last._basis == basis else cls(room, basis, winners)


class Views:
    """One moment of a room. What its viewers share is built once."""

    def __init__(
        self, room: Room, deal: Deal | None, company: Company, now: float, *, host_is_away: bool
    ) -> None:
        self._room = room
        self._game = room.game
        self._box = deal.box if deal else None
        self._offers = Offers(room, host_is_away=host_is_away)
        self._seats = company.seats
        self._room_view = _encoded(_room(room, company.leaders, now))
        self._awaited = self._game.awaited(room.play.state) if room.play else ()
        self._by_language: dict[str, Struct] = {}

    def state(self, viewer: Viewer, language: str | None, events: Sequence[Any]) -> RoomState:
        room, play, person, seat = self._room, self._room.play, viewer.person, viewer.seat
        moves: Sequence[Any] = ()
        hand = vote = None
        if play and person:
            vote = play.votes.get(person.id)
            if seat is not None:
                hand = self._game.hand(play.state, seat)
                if seat in self._awaited and not play.paused and not person.bot:
                    moves = self._game.moves(play.state, seat, self._box)
        return RoomState(
            seq=room.seq,
            status=self._offers.status,
            seat=seat,
            seats=self._seats,
            view=self._view(language or (person.language if person else None) or room.language),
            prompt=play.prompt if play and moves else None,
            moves=moves,
            controls=self._offers.to(viewer),
            events=events,
            awaited=self._awaited,
            room=self._room_view,
            you=You(
                role=viewer.role,
                host=viewer.is_host,
                person=_guest(person) if person else None,
                hand=hand,
                vote=vote,
                desk=_desk(room) if viewer.is_host else None,
            ),
        )

    def _view(self, language: str) -> Struct | None:
        room = self._room
        if room.play and language not in self._by_language:
            languages = (language, room.language)
            view = self._game.view(room.play.state, self._box, languages)
            self._by_language[language] = _encoded(view)
        return self._by_language.get(language)


def _encoded(value: T) -> T:
    """Stands for the value in a message, and is copied into it as it is."""
    return cast(T, Raw(json.encode(value)))


def _seat(person: Person, has_won: bool) -> SeatView:
    return SeatView(
        id=person.id,
        name=person.name,
        pawn=person.pawn,
        gone=person.gone,
        level=person.level,
        bot=person.bot.strength if person.bot else None,
        score=person.score,
        wins=person.wins + has_won,
    )


def _guest(person: Person) -> GuestView:
    return GuestView(person.id, person.name, person.score, person.wants_seat)


def _desk(room: Room) -> HostView:
    claims = [ClaimView(claim.id, claim.person) for claim in room.claims]
    return HostView([*map(_guest, room.audience)], [*map(_guest, room.removed)], claims)


def _room(room: Room, leaders: list[GuestView], now: float) -> RoomView:
    setup, play = room.setup, room.play
    timer = None
    if play and play.clock:
        left = play.clock.seconds if play.paused else seconds_left(play.clock, now)
        timer = Timer(setup.rules.answer_seconds, round(left, 1))
    return RoomView(
        code=room.code,
        game=setup.game,
        rules=setup.rules,
        decks=setup.decks,
        family=setup.family,
        host=room.host,
        locked=room.locked,
        address=room.address,
        objections=[] if play else lobby.objections(room),
        minutes=None if play else room.game.minutes(setup.rules, max(2, len(room.seats))),
        began=play.began if play else None,
        earlier_games=len(room.cleared_at),
        paused=play.paused if play else False,
        timer=timer,
        audience=len(room.audience),
        leaders=leaders,
        votes=len(play.votes) if play else 0,
        tally=play.tally if play else None,
    )
