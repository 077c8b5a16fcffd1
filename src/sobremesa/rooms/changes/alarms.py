"""What a room will do by itself, and when: a bot moves, a time runs out, or a wait ends."""

from collections.abc import Container

from sobremesa.engine import steps
from sobremesa.rooms.changes import captains, game_clock, side_votes, team_votes
from sobremesa.rooms.changes.requests import (
    Alarm,
    BotTurn,
    CaptainAway,
    GameClockUp,
    LastCallOver,
    TimeUp,
    VoteOver,
)
from sobremesa.rooms.model.room import Play, Room


def clock_alarms(room: Room, now: float, bot_pace: float) -> dict[Alarm, float]:
    """The alarms of the next bot and of the clocks, and the seconds until each is due."""
    play = room.play
    if play is None or play.paused:
        return {}
    alarms: dict[Alarm, float] = {}
    timer = play.running_clock
    if (seat := next((n for n in room.awaited if room.seats[n].bot), None)) is not None:
        wait = bot_pace * _bot_seconds(room, play)
        alarms[BotTurn(play.prompt, seat)] = (
            min(wait, timer.seconds_left(now) / 2) if timer else wait
        )
    elif timer:
        alarms[TimeUp(play.prompt, timer)] = timer.ends - now
    if (clock := room.running_game_clock) and not game_clock.is_last_round(room):
        alarms[GameClockUp()] = clock.ends - now
    return alarms


def presence_alarms(room: Room, now: float, online: Container[str]) -> dict[Alarm, float]:
    """The alarms that depend on who is online, and the seconds until each is due.

    None is due as soon as somebody goes offline, since they may only be reloading the page.
    """
    play = room.play
    if play is None or play.paused:
        return {}
    alarms: dict[Alarm, float] = {}
    if room.teams:
        for seat in room.awaited:
            if captains.should_pass_over(room, seat, online):
                alarms[CaptainAway(seat, room.seats[seat].captain)] = captains.AWAY_SECONDS
        for seat, at in team_votes.closing_times(room, online).items():
            alarms[VoteOver(seat, at)] = max(at - now, team_votes.OFFLINE_SECONDS)
    if held := play.last_call:
        alarms[LastCallOver(held.timer.ends)] = held.timer.ends - now
        if not side_votes.is_anyone_waited_for(room, online):
            alarms[LastCallOver(held.timer.started)] = team_votes.OFFLINE_SECONDS
    return alarms


def _bot_seconds(room: Room, play: Play) -> float:
    if not room.brisk:
        return steps.bot_seconds(room.game, play.state)
    people = [number for number, seat in enumerate(room.seats) if not seat.bot]
    return steps.brisk_bot_seconds(room.game, play.state, people)
