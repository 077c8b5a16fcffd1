"""What each request does to a room, once it has been checked."""

from typing import assert_never

from sobremesa.engine.steps import MakeMove, SkipSeats
from sobremesa.rooms.changes import answer_timer, arrivals, claims, game_steps, picks
from sobremesa.rooms.changes.apply_control import apply_control
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.changes.check_request import Checked, CheckedControl, SeatReady
from sobremesa.rooms.changes.requests import (
    BecomeHost,
    ClaimPlace,
    JoinRoom,
    RestartTimer,
    RestTimer,
    TimeUp,
    WakeTimer,
)
from sobremesa.structs import replace


async def apply_request(change: Change, request: Checked) -> None:
    """Make the change, or raise `Refusal`, upon which it is thrown away."""
    match request:
        case picks.Pick():
            answer_timer.note_move(change, request.game_input.seat)
            picks.apply_pick(change, request)
        case MakeMove():
            game_steps.step(change, request)
        case CheckedControl(viewer, control):
            change.by_owner = request.by_owner
            await apply_control(change, viewer, control)
        case SeatReady(seat, after):
            answer_timer.wait_for_buttons(change, seat, after)
        case JoinRoom():
            arrivals.join(change, request)
        case ClaimPlace():
            claims.ask(change, request)
        case BecomeHost(key):
            change.room = replace(change.room, founder=key, host=None)
        case TimeUp(clock=clock) if clock.started > change.stalled_at:
            awaited = change.room.game.awaited(change.play.state)
            game_steps.step(change, SkipSeats(awaited, timed_out=True))
            answer_timer.note_timeout(change, awaited)
        case TimeUp() | RestartTimer():
            # Nobody times out for a time in which the server could not take their move.
            answer_timer.restart(change)
        case RestTimer():
            answer_timer.rest(change)
        case WakeTimer():
            answer_timer.wake(change)
        case _:
            assert_never(request)
