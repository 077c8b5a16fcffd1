"""Holding a reveal back for people who are answering on the side (E4)."""

from sobremesa.engine.messages import Answering, Revealed
from sobremesa.engine.steps import MakeMove
from sobremesa.rooms.changes import answer_timer, game_steps, side_votes, team_votes
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.countdown import Countdown
from sobremesa.rooms.model.room import LastCall
from sobremesa.structs import replace


def answer(change: Change, seat: int, move: Answering) -> None:
    """Give a seat's answer, or hold it if it would reveal a card that others are still reading."""
    cause, seconds = MakeMove(seat, move), change.room.setup.rules.last_call_seconds
    if side_votes.is_anyone_waited_for(change.room, change.online) and _would_reveal(change, cause):
        game_steps.note_who_moved(change, cause)
        held = LastCall(seat, move.option, Countdown(change.now, seconds))
        change.play = replace(change.play, last_call=held)
    else:
        game_steps.step(change, cause)


def end_if_all_are_in(change: Change) -> None:
    if change.play.last_call and not side_votes.is_anyone_waited_for(change.room, change.online):
        end(change)


def end(change: Change) -> None:
    """Give the answer that was being held."""
    held = change.play.last_call
    assert held
    change.play, change.quiet = replace(change.play, last_call=None), False
    answer_timer.restart(change)  # For any seat that has joined the question meanwhile.
    move = team_votes.answering_moves(change, held.seat)[held.option]
    game_steps.step(change, MakeMove(held.seat, move), was_held=True)


def restart(change: Change) -> None:
    """Give any last call its whole time again."""
    if held := change.play.last_call:
        timer = Countdown(change.now, held.timer.seconds)
        change.play = replace(change.play, last_call=replace(held, timer=timer))


def _would_reveal(change: Change, cause: MakeMove) -> bool:
    return any(isinstance(event, Revealed) for event in game_steps.try_step(change, cause).events)
