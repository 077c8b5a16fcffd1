"""Building each viewer's `state` message, field by field, from what they may know."""

from collections.abc import Sequence
from typing import TypeVar, cast

from msgspec import Raw, json

from sobremesa.engine.capabilities import EstimatesLength, HasHands
from sobremesa.engine.messages import Event, Move
from sobremesa.engine.seats import MIN_PLAYERS
from sobremesa.engine.view import GameView
from sobremesa.rooms.changes import game_setup, picks
from sobremesa.rooms.changes.allowed_controls import AllowedControls
from sobremesa.rooms.live.state_message import (
    ClaimView,
    HostView,
    PersonView,
    RoomState,
    RoomView,
    SeatView,
    Timer,
    You,
)
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.people import Person, Seat
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import Viewer, viewers

LEADERS_SHOWN = 10
"""Until a game is over, when the whole audience is."""

T = TypeVar("T")


class PeopleViews:
    """What is shown of a room's people. It is kept between moves, since most leave it as it is."""

    def __init__(self, room: Room, built_from: object, winners: Sequence[int]) -> None:
        self._built_from = built_from
        self.viewers = viewers(room)
        seats = [_seat(room, seat, number in winners) for number, seat in enumerate(room.seats)]
        self.seats = _pre_encoded(seats)
        audience = [room.people[guest] for guest in room.audience]
        leaders = sorted(audience, key=lambda person: -person.score)
        self.leaders = [*map(_person, leaders)]

    @classmethod
    def of(cls, room: Room, last: "PeopleViews | None") -> "PeopleViews":
        """Give the last ones again if they still hold, or else build new ones."""
        winners = room.game.winners(room.play.state) if room.play else ()
        places = room.seats, room.audience, room.waiting, room.removed, room.claims
        built_from = room.people, places, room.founder, room.host, winners
        return last if last and last._built_from == built_from else cls(room, built_from, winners)


class Views:
    """Builds the states of one moment of a room. What its viewers share is built once."""

    def __init__(
        self,
        room: Room,
        dealt: DealtCards | None,
        people: PeopleViews,
        now: float,
        *,
        host_is_away: bool,
    ) -> None:
        game = room.game
        self._room = room
        self._game = game
        self._hand = game.hand if isinstance(game, HasHands) else None
        self._box = dealt.box if dealt else None
        self._controls = AllowedControls(room, host_is_away=host_is_away)
        self._seats = people.seats
        self._room_view = _pre_encoded(_room(room, people.leaders, now))
        self._awaited = game.awaited(room.play.state) if room.play else ()
        self._by_language: dict[str, GameView] = {}

    def state(self, viewer: Viewer, language: str | None, events: Sequence[Event]) -> RoomState:
        room, play, person, seat = self._room, self._room.play, viewer.person, viewer.seat
        moves: Sequence[Move] = ()
        hand = None
        if play and seat is not None:
            hand = self._hand(play.state, seat) if self._hand else None
            if seat in self._awaited and not play.paused and picks.may_pick(room, viewer):
                moves = self._game.moves(play.state, seat, self._box)
        return RoomState(
            seq=room.seq,
            status=self._controls.status,
            seat=seat,
            seats=self._seats,
            view=self._view(language or (person.language if person else None) or room.language),
            prompt=play.prompt if play and moves else None,
            moves=moves,
            controls=self._controls.of(viewer),
            events=events,
            awaited=self._awaited,
            room=self._room_view,
            you=You(
                role=viewer.role,
                host=viewer.is_host,
                person=_person(person) if person else None,
                hand=hand,
                vote=play.votes.get(person.id) if play and person else None,
                desk=_for_the_host(room) if viewer.is_host else None,
            ),
        )

    def _view(self, language: str) -> GameView | None:
        room = self._room
        if room.play is None:
            return None
        if language not in self._by_language:
            view = self._game.view(room.play.state, self._box, (language, room.language))
            self._by_language[language] = _pre_encoded(view)
        return self._by_language[language]


def _pre_encoded(value: T) -> T:
    """Encode a value once, as something that stands for it in any number of messages."""
    return cast(T, Raw(json.encode(value)))


def _seat(room: Room, seat: Seat, has_won: bool) -> SeatView:
    captain = room.people[seat.captain]
    return SeatView(
        id=captain.id,
        name=captain.name,
        pawn=seat.pawn,
        gone=seat.gone,
        level=seat.level,
        bot=seat.bot.strength if seat.bot else None,
        score=captain.score,
        wins=captain.wins + has_won,
    )


def _person(person: Person) -> PersonView:
    return PersonView(person.id, person.name, person.score, person.wants_seat)


def _for_the_host(room: Room) -> HostView:
    return HostView(
        audience=[_person(room.people[guest]) for guest in room.audience],
        removed=[_person(room.people[removal.person]) for removal in room.removed],
        claims=[ClaimView(claim.id, claim.person) for claim in room.claims],
        waiting=[_person(room.people[newcomer]) for newcomer in room.waiting],
        kept_out=len(room.kept_out),
    )


def _room(room: Room, leaders: list[PersonView], now: float) -> RoomView:
    setup, play = room.setup, room.play
    return RoomView(
        code=room.code,
        game=setup.game,
        rules=setup.rules,
        decks=setup.decks,
        family=setup.family,
        host=room.host,
        locked=room.locked,
        holds_arrivals=room.holds_arrivals,
        address=room.address,
        objections=[] if play else game_setup.objections(room),
        minutes=None if play else _expected_minutes(room),
        began=play.began if play else None,
        earlier_games=len(room.cleared_at),
        paused=play.paused if play else False,
        timer=_timer(room, now),
        audience=len(room.audience),
        leaders=leaders if room.status == "over" else leaders[:LEADERS_SHOWN],
        votes=len(play.votes) if play else 0,
        tally=play.tally if play else None,
    )


def _timer(room: Room, now: float) -> Timer | None:
    play, seconds = room.play, room.setup.rules.answer_seconds
    if not (play and play.clock and seconds):
        return None
    if (clock := play.running_clock) is None:
        return Timer(seconds, round(play.clock.seconds, 1), resting=play.resting)
    starts_in = round(max(0.0, clock.started - now), 1)
    return Timer(seconds, round(clock.seconds_left(now), 1), starts_in or None)


def _expected_minutes(room: Room) -> int | None:
    game, players = room.game, max(MIN_PLAYERS, len(room.seats))
    return game.minutes(room.setup.rules, players) if isinstance(game, EstimatesLength) else None
