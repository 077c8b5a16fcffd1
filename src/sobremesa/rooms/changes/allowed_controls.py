"""Who may use which control now. The same list feeds the page's buttons and the server's check."""

from collections.abc import Iterator

from sobremesa.engine.capabilities import CanVoid, HasPolls, HasWrittenCards, Poll, WrittenCard
from sobremesa.engine.seats import MAX_PLAYERS, MIN_PLAYERS
from sobremesa.games import GAMES
from sobremesa.rooms.changes import game_setup, private_decks
from sobremesa.rooms.model import controls as c
from sobremesa.rooms.model import free_seats
from sobremesa.rooms.model.controls import AnyControl
from sobremesa.rooms.model.people import Person, Seat
from sobremesa.rooms.model.room import Play, Room
from sobremesa.rooms.model.viewers import Viewer


class AllowedControls:
    """The controls of one moment of a room. The game is asked once, for all the viewers."""

    def __init__(self, room: Room, *, host_is_away: bool) -> None:
        self.status = room.status
        self._room = room
        self._host_is_away = host_is_away and not private_decks.has_any(room)
        self._poll: Poll | None = None
        self._written: WrittenCard | None = None
        game, play = room.game, room.play
        if play and not play.paused and isinstance(game, HasPolls):
            self._poll = game.poll(play.state)
        if play and not play.card_kept and isinstance(game, HasWrittenCards):
            self._written = game.written(play.state)

    def of(self, viewer: Viewer) -> list[AnyControl]:
        """List all that a viewer may use."""
        room, person, seat = self._room, viewer.person, viewer.seat
        controls = list(_of_the_host(room)) if viewer.is_host else []
        if person and viewer.role in ("player", "audience"):
            if room.play:
                controls += self._about_the_card(room.play, person, seat)
            elif viewer.role == "player":
                controls += map(c.PickPawn, free_seats.free_pawns(room))
            if not viewer.is_host:
                controls += self._about_oneself(person, seat)
        may_host = viewer.is_founder or (self._host_is_away and viewer.role == "player")
        if may_host and not viewer.is_host:
            controls.append(c.TakeOver())
        return controls

    def _about_the_card(self, play: Play, person: Person, seat: int | None) -> list[AnyControl]:
        poll, written = self._poll, self._written
        controls: list[AnyControl] = []
        if poll and seat not in poll.players and person.id not in play.votes:
            controls += [c.Vote(poll.number, option) for option in poll.options]
        if written and written.seat == seat:
            controls.append(c.KeepCard())
        return controls

    def _about_oneself(self, person: Person, seat: int | None) -> list[AnyControl]:
        if seat is None:
            return [c.Remove(person.id)]
        controls: list[AnyControl] = [] if self.status == "over" else [c.Remove(person.id)]
        if self.status == "lobby":
            controls += [c.Rename(person.id), c.SetLevel(person.id)]
        if self._room.seats[seat].bot:
            controls.append(c.HandBack(person.id))
        return controls


def _of_the_host(room: Room) -> Iterator[AnyControl]:
    yield from _about_the_game(room)
    yield from (c.Unlock() if room.locked else c.Lock(), c.Share())
    if free_seats.can_seat(room):
        yield c.AddBot()
    for seat in room.seats:
        for member in room.members(seat):
            yield from _about_a_member(room, seat, member)
    yield from _about_the_audience(room)
    yield from (c.Restore(removal.person) for removal in room.removed)
    for claim in room.claims:
        yield from (c.Approve(claim.id), c.Decline(claim.id))


def _about_the_game(room: Room) -> Iterator[AnyControl]:
    game, play = room.game, room.play
    if play is None:
        if not game_setup.blocking_objection(room):
            yield c.Start()
        yield from (c.Configure(), c.Reorder())
        return
    if awaited := game.awaited(play.state):
        yield c.Resume() if play.paused else c.Pause()
        yield c.Skip(play.prompt)
        if len(awaited) > 1:
            yield from (c.Skip(play.prompt, seat) for seat in awaited)
        yield c.End()
    else:
        yield from map(c.Rematch, GAMES)
        yield c.Reopen()
    if isinstance(game, CanVoid) and (question := game.voidable(play.state)):
        yield c.Void(question.number)


def _about_a_member(room: Room, seat: Seat, person: Person) -> Iterator[AnyControl]:
    status = room.status
    if seat.gone:
        # A game that ended for lack of players goes on if one comes back.
        if len(room.taken_seats) < (MIN_PLAYERS if status == "over" else MAX_PLAYERS):
            yield c.Restore(person.id)
        return
    yield from (c.Rename(person.id), c.SetLevel(person.id))
    if status != "over":
        yield c.Remove(person.id)
    if not person.key:  # The rest needs someone with a device.
        return
    if status != "over":
        yield c.Bench(person.id)
    if seat.bot:
        yield c.HandBack(person.id)
    elif status == "playing":
        yield c.HandToBot(person.id)
    if person.id != room.host:
        yield c.HandOver(person.id)


def _about_the_audience(room: Room) -> Iterator[AnyControl]:
    can_seat = free_seats.can_seat(room)
    is_a_player_short = room.status == "playing" and len(room.taken_seats) < MAX_PLAYERS
    for guest in room.audience:
        yield from (c.Rename(guest), c.Remove(guest))
        if can_seat or (
            is_a_player_short and free_seats.seat_left_by(room, room.people[guest]) is not None
        ):
            yield c.Admit(guest)
