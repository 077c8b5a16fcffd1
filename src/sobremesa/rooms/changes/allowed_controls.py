"""Who may use which control now. The same list feeds the page's buttons and validation."""

from collections.abc import Iterator

from sobremesa.engine.seats import MAX_PLAYERS, MIN_PLAYERS
from sobremesa.games import GAMES
from sobremesa.rooms.changes import lobby, seating
from sobremesa.rooms.model import controls as c
from sobremesa.rooms.model.controls import AnyControl
from sobremesa.rooms.model.room import Person, Play, Room
from sobremesa.rooms.model.viewers import Viewer


class Offers:
    """At one moment of a room. The game is asked once, however many viewers there are."""

    def __init__(self, room: Room, *, host_is_away: bool) -> None:
        self.status = room.status
        self._room = room
        self._host_is_away = host_is_away
        play = room.play
        self._poll = room.game.poll(play.state) if play and not play.paused else None
        self._written = room.game.written(play.state) if play and not play.card_kept else None

    def to(self, viewer: Viewer) -> list[AnyControl]:
        room, person, seat = self._room, viewer.person, viewer.seat
        controls = list(_hosting(room)) if viewer.is_host else []
        if person and viewer.role in ("player", "audience"):
            if room.play:
                controls += self._playing_along(room.play, person, seat)
            elif viewer.role == "player":
                controls += map(c.PickPawn, seating.free_pawns(room))
            if not viewer.is_host:
                controls += self._about_oneself(person, seat)
        may_host = viewer.is_founder or (self._host_is_away and viewer.role == "player")
        if may_host and not viewer.is_host:
            controls.append(c.TakeOver())
        return controls

    def _playing_along(self, play: Play, person: Person, seat: int | None) -> Iterator[AnyControl]:
        poll, written = self._poll, self._written
        if poll and seat not in poll.players and person.id not in play.votes:
            for option in poll.options:
                yield c.Vote(poll.number, option)
        if written and written[0] == seat:
            yield c.KeepCard()

    def _about_oneself(self, person: Person, seat: int | None) -> Iterator[AnyControl]:
        if seat is None or self.status != "over":
            yield c.Remove(person.id)
        if seat is not None and self.status == "lobby":
            yield from (c.Rename(person.id), c.SetLevel(person.id))
        if person.bot:
            yield c.HandBack(person.id)


def _hosting(room: Room) -> Iterator[AnyControl]:
    status = room.status
    if room.play is None:
        if not lobby.obstacle(room):
            yield c.Start()
        yield from (c.Configure(), c.Reorder())
    elif status == "playing":
        yield from _keeping_play_going(room, room.play)
    else:
        yield from map(c.Rematch, GAMES)
        yield c.Reopen()
    if room.play and (question := room.game.voidable(room.play.state)):
        yield c.Void(question[0])
    yield from (c.Unlock() if room.locked else c.Lock(), c.Share())

    can_seat = seating.can_seat(room)
    is_a_player_short = status == "playing" and len(room.players) < MAX_PLAYERS
    if can_seat:
        yield c.AddBot()
    for person in room.seats:
        yield from _about_a_seat(room, person)
    for person in room.audience:
        yield from (c.Rename(person.id), c.Remove(person.id))
        if can_seat or (is_a_player_short and seating.seat_left_by(room, person) is not None):
            yield c.Admit(person.id)
    yield from (c.Restore(person.id) for person in room.removed)
    for claim in room.claims:
        yield from (c.Approve(claim.id), c.Decline(claim.id))


def _keeping_play_going(room: Room, play: Play) -> Iterator[AnyControl]:
    yield c.Resume() if play.paused else c.Pause()
    yield c.Skip(play.prompt)
    if len(awaited := room.game.awaited(play.state)) > 1:
        yield from (c.Skip(play.prompt, seat) for seat in awaited)
    yield c.End()


def _about_a_seat(room: Room, person: Person) -> Iterator[AnyControl]:
    status, players = room.status, len(room.players)
    if person.gone:
        # A game that ended for lack of players goes on if one comes back.
        if players < (MIN_PLAYERS if status == "over" else MAX_PLAYERS):
            yield c.Restore(person.id)
        return
    yield from (c.Rename(person.id), c.SetLevel(person.id))
    if status != "over":
        yield c.Remove(person.id)
        if person.key:
            yield c.Bench(person.id)
    if person.key and person.bot:
        yield c.HandBack(person.id)
    elif person.key and status == "playing":
        yield c.HandToBot(person.id)
    if person.key and person.id != room.host:
        yield c.HandOver(person.id)
