"""A state's `room`: the setup, the clocks and the counts, which every viewer is told alike."""

from sobremesa.decks.model import Category, Name
from sobremesa.engine.capabilities import HasNamedSlots
from sobremesa.rooms.changes import game_clock, objections
from sobremesa.rooms.live.guest_card_views import written_view
from sobremesa.rooms.live.people_views import leaders
from sobremesa.rooms.live.state_message import LastCallView, MemberView, RoomView, Timer
from sobremesa.rooms.model.room import Play, Room
from sobremesa.structs import replace


def lasting_room_view(room: Room) -> RoomView:
    """All of it that a move leaves as it is."""
    setup = room.setup
    view = RoomView(
        code=room.code,
        game=setup.game,
        rules=setup.rules,
        decks=setup.decks,
        family=setup.family,
        adults_only=setup.adults_only,
        country=setup.country,
        teams=room.teams,
        guests_write=room.guests_write,
        written=written_view(room),
        brisk=room.brisk,
        reactions=room.reactions,
        host=room.host,
        locked=room.locked,
        holds_arrivals=room.holds_arrivals,
        address=room.address,
        earlier_games=len(room.cleared_at),
        earlier_scores=room.earlier_scores,
        audience=len(room.audience),
        leaders=leaders(room),
    )
    if room.play:
        return view
    found, minutes = objections.to_starting(room), objections.expected_minutes(room)
    return replace(view, objections=found, minutes=minutes, cards=setup.cards)


def room_view(room: Room, lasting: RoomView, now: float, waited_for: int) -> RoomView:
    if (play := room.play) is None:
        return lasting
    mover = None if play.last_mover is None else room.people.get(play.last_mover)
    return replace(
        lasting,
        began=play.began,
        paused=play.paused,
        timer=_timer(room, play, now),
        clock=_game_clock(room, play, now),
        last_round=game_clock.is_last_round(room),
        last_call=_last_call(play, now, waited_for),
        last_mover=MemberView(mover.id, mover.name) if mover else None,
        picks=len(play.ballot.pickers),
        votes=len(play.votes),
        tally=play.tally,
    )


def slot_names(room: Room, box: object) -> dict[Category, Name]:
    game = room.game
    if room.play and room.setup.categories and isinstance(game, HasNamedSlots):
        return game.slot_names(room.play.state, box)
    return room.setup.categories


def _timer(room: Room, play: Play, now: float) -> Timer | None:
    seconds = room.setup.rules.answer_seconds
    if not (play.clock and seconds) or play.last_call:
        return None
    if (clock := play.running_clock) is None:
        return Timer(seconds, round(play.clock.seconds, 1), resting=play.resting)
    starts_in = round(max(0.0, clock.started - now), 1)
    return Timer(seconds, round(clock.seconds_left(now), 1), starts_in or None)


def _game_clock(room: Room, play: Play, now: float) -> Timer | None:
    clock, minutes = play.game_clock, room.setup.rules.minutes
    if not (clock and minutes) or room.status == "over":
        return None
    left = clock.seconds if play.stands_still else clock.seconds_left(now)
    return Timer(minutes * 60, round(left, 1), resting=play.resting)


def _last_call(play: Play, now: float, waiting: int) -> LastCallView | None:
    if play.last_call is None:
        return None
    timer = play.last_call.timer
    left = timer.seconds if play.paused else round(timer.seconds_left(now), 1)
    return LastCallView(round(timer.seconds), left, waiting)
