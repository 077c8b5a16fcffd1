"""What a room will next do by itself, and when: a bot moves, or time runs out."""

from sobremesa.engine import steps
from sobremesa.rooms.changes.requests import Alarm, BotTurn, TimeUp
from sobremesa.rooms.model.room import Room


def next_alarm(room: Room, now: float, bot_pace: float) -> tuple[Alarm, float] | None:
    """The room's next alarm, and the seconds until it is due."""
    game, play = room.game, room.play
    if play is None or play.paused:
        return None
    clock = play.running_clock
    for seat in game.awaited(play.state):
        if room.seats[seat].bot:
            wait = bot_pace * steps.bot_seconds(game, play.state)
            if clock:
                wait = min(wait, clock.seconds_left(now) / 2)
            return BotTurn(play.prompt, seat), wait
    if clock:
        return TimeUp(play.prompt, clock), max(0.0, clock.ends - now)
    return None
