"""What a room does by itself: a bot moves, or time runs out. Both take the write path."""

from typing import NamedTuple

from sobremesa.engine.chance import Chance
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import game_steps
from sobremesa.rooms.changes.change import Action, Draft
from sobremesa.rooms.model.room import Clock, Room


class Alarm(NamedTuple):
    """It names what it is for, so that it acts once however many servers set it."""

    prompt: int
    bot_seat: int | None
    clock: Clock | None


def next_alarm(room: Room, now: float, bot_pace: float) -> tuple[Alarm, float] | None:
    """The room's next alarm, and the seconds until it is due."""
    play = room.play
    if play is None or play.paused:
        return None
    seconds_left = game_steps.seconds_left(play.clock, now) if play.clock else None
    for seat in room.game.awaited(play.state):
        if room.seats[seat].bot:
            wait = room.game.bot_seconds(play.state) * bot_pace
            if seconds_left is not None:
                wait = min(wait, seconds_left / 2)
            return Alarm(play.prompt, seat, None), wait
    return None if seconds_left is None else (Alarm(play.prompt, None, play.clock), seconds_left)


def ring(alarm: Alarm, *, table_could_move: bool) -> Action:
    """Nobody times out for a time in which the server could not take their move."""

    async def action(draft: Draft) -> None:
        room, play = draft.room, draft.room.play
        if play is None or play.prompt != alarm.prompt or play.paused:
            raise Refusal("stale_prompt")
        if alarm.bot_seat is not None:
            _move_bot(draft, alarm.bot_seat)
        elif play.clock != alarm.clock:
            raise Refusal("stale_prompt")
        elif table_could_move:
            game_steps.skip(draft, room.game.awaited(play.state), timed_out=True)
        else:
            game_steps.restart_clock(draft)

    return action


async def start_clock_afresh(draft: Draft) -> None:
    """T1, after a restart."""
    if not draft.room.play or not draft.play.clock or draft.play.paused:
        raise Refusal("stale_prompt")
    game_steps.restart_clock(draft)


def _move_bot(draft: Draft, seat: int) -> None:
    game, play, bot = draft.room.game, draft.play, draft.room.seats[seat].bot
    if bot is None or seat not in game.awaited(play.state):
        raise Refusal("not_your_turn")
    chosen = game.bot_move(play.state, seat, bot, draft.dealt.box, Chance(play.seed, "bot", seat))
    game_steps.move(draft, seat, play.prompt, chosen)
