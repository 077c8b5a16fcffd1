"""Checking a request against the room as it is when its turn comes: who, when, and what.

Applying it may still refuse what only shows then: a name that is taken, a full table, a bad card.
"""

from typing import assert_never

from msgspec import Struct

from sobremesa.engine import steps
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import picks
from sobremesa.rooms.changes.allowed_controls import AllowedControls
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.changes.picks import Pick
from sobremesa.rooms.changes.requests import (
    BecomeHost,
    BotTurn,
    ClaimPlace,
    JoinRoom,
    Request,
    RestartTimer,
    RestTimer,
    SentControl,
    SentMove,
    SentReady,
    TimerRequest,
    TimeUp,
    WakeTimer,
)
from sobremesa.rooms.model.controls import AnyControl, Start
from sobremesa.rooms.model.room import Play, Room
from sobremesa.rooms.model.viewers import Viewer, viewer_with


class CheckedControl(Struct, frozen=True):
    """A control that its sender may use."""

    viewer: Viewer
    control: AnyControl
    by_owner: bool = False


class SeatReady(Struct, frozen=True):
    """An awaited seat's first word of when its buttons will show."""

    seat: int
    after: float


Checked = (
    Pick
    | steps.MakeMove
    | CheckedControl
    | SeatReady
    | JoinRoom
    | ClaimPlace
    | BecomeHost
    | TimeUp
    | TimerRequest
)
"""A request that has passed, with what was looked up to check it."""


def check_request(change: Change, request: Request) -> Checked:
    """Refuse a request, or pass it on to be applied. Nothing is changed here."""
    room = change.room
    match request:
        case SentMove():
            return _check_move(change, request)
        case SentControl():
            return _check_control(change, request)
        case SentReady():
            return _check_ready(room, request)
        case BotTurn():
            return _check_bot_turn(change, request)
        case TimeUp(prompt, clock):
            play = _running(room)
            if (play.prompt, play.running_clock) != (prompt, clock):
                raise Refusal("stale_prompt")
        case RestartTimer() | RestTimer():
            if _running(room).running_clock is None:
                raise Refusal("stale_prompt")
        case WakeTimer():
            if not (room.play and room.play.resting):
                raise Refusal("stale_prompt")
        case JoinRoom():
            is_the_hosts = request.sponsor == room.host_key
            if request.device in room.kept_out and not is_the_hosts:
                raise Refusal("kept_out")
            if room.locked and not is_the_hosts:
                raise Refusal("room_locked")
        case ClaimPlace():  # A lock does not stop it: it lets nobody in until the host approves.
            if request.device in room.kept_out:
                raise Refusal("kept_out")
        case BecomeHost():
            pass
        case _:
            assert_never(request)
    return request


def _check_move(change: Change, sent: SentMove) -> Pick:
    room, game, play = change.room, change.room.game, change.room.play
    viewer = _sender(room, sent.key)
    move = steps.read_move(game, sent.move)
    if play is None or viewer.seat is None:
        raise Refusal("not_your_turn")
    if room.seats[viewer.seat].bot:
        raise Refusal("not_your_turn", "A bot is playing this seat.")
    if not picks.may_pick(room, viewer):
        raise Refusal("not_your_turn")
    if sent.prompt not in (None, play.prompt):
        raise Refusal("stale_prompt")
    steps.check_turn(game, play.state, viewer.seat)
    if sent.prompt is None:
        raise Refusal("stale_prompt")
    if play.paused:
        raise Refusal("paused")
    return Pick(steps.check_move(game, play.state, change.dealt_cards.box, viewer.seat, move))


def _check_control(change: Change, sent: SentControl) -> CheckedControl:
    room, viewer = change.room, _sender(change.room, sent.key)
    allowed = AllowedControls(room, host_is_away=change.host_is_away).of(viewer)
    # A host may always try to start, and be told what is in the way.
    tries_to_start = sent.control == Start() and viewer.is_host and not room.play
    if sent.control.as_offered() not in allowed and not tries_to_start:
        raise Refusal("not_allowed")
    return CheckedControl(viewer, sent.control, sent.by_owner)


def _check_ready(room: Room, sent: SentReady) -> SeatReady:
    viewer, play = _sender(room, sent.key), _running(room)
    if viewer.seat is None or not picks.may_pick(room, viewer):
        raise Refusal("not_your_turn")
    steps.check_turn(room.game, play.state, viewer.seat)
    if sent.prompt != play.prompt or viewer.seat in play.ready or not play.running_clock:
        raise Refusal("stale_prompt")
    return SeatReady(viewer.seat, sent.after)


def _check_bot_turn(change: Change, turn: BotTurn) -> steps.MakeMove:
    game, play = change.room.game, _running(change.room)
    if play.prompt != turn.prompt:
        raise Refusal("stale_prompt")
    if (bot := change.room.seats[turn.seat].bot) is None:
        raise Refusal("not_your_turn")
    steps.check_turn(game, play.state, turn.seat)
    move = steps.bot_move(game, play, change.dealt_cards.box, turn.seat, bot)
    return steps.check_move(game, play.state, change.dealt_cards.box, turn.seat, move)


def _sender(room: Room, key: str | None) -> Viewer:
    if (viewer := viewer_with(room, key)) is None:
        raise Refusal("bad_token")
    return viewer


def _running(room: Room) -> Play:
    """The game that an alarm was set for, unless it has been paused or cleared away since."""
    if room.play is None or room.play.paused:
        raise Refusal("stale_prompt")
    return room.play
