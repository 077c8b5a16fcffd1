"""The time that players have to answer, and pausing it with the game (T1)."""

from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.room import AnswerTimer
from sobremesa.structs import replace


def restart(change: Change) -> None:
    """Give the awaited seats their whole time, if the room has a timer."""
    if seconds := change.room.setup.rules.answer_seconds:
        clock = AnswerTimer(change.now, seconds) if change.room.status == "playing" else None
        change.play = replace(change.play, clock=clock)


def pause(change: Change) -> None:
    clock = change.play.clock
    stopped = clock and AnswerTimer(change.now, clock.seconds_left(change.now))
    change.play = replace(change.play, paused=True, clock=stopped)


def resume(change: Change) -> None:
    clock = change.play.clock
    running = clock and AnswerTimer(change.now, clock.seconds)
    change.play = replace(change.play, paused=False, clock=running)
