"""Who may use which control now. The same list feeds the page's buttons and the server's check."""

from collections.abc import Container, Iterator

from sobremesa.engine.capabilities import CanVoid, HasLastRound
from sobremesa.engine.seats import MAX_PLAYERS
from sobremesa.games import GAMES
from sobremesa.rooms.changes import (
    allowed_moves,
    game_clock,
    objections,
    private_decks,
    removals,
    team_votes,
)
from sobremesa.rooms.model import authors, free_seats
from sobremesa.rooms.model import controls as c
from sobremesa.rooms.model.controls import AnyControl
from sobremesa.rooms.model.people import Person, Seat
from sobremesa.rooms.model.room import Play, Room
from sobremesa.rooms.model.viewers import Viewer


class AllowedControls:
    """The controls of one moment of a room. The game is asked once, for all the viewers."""

    def __init__(self, room: Room, online: Container[str], *, host_is_away: bool) -> None:
        self.status = room.status
        self._room = room
        self._host_is_away = host_is_away and not private_decks.has_any(room)
        self._poll = allowed_moves.open_poll(room) if room.play and not room.play.paused else None
        self.closing_times = team_votes.closing_times(room, online)
        """By seat, when each vote that its captain may close will close by itself."""

    def of(self, viewer: Viewer, lasting: list[AnyControl] | None = None) -> list[AnyControl]:
        """List all that a viewer may use. Their `lasting` controls may be known already."""
        room, person = self._room, viewer.person
        controls = list(_about_the_game(room)) if viewer.is_host else []
        if person and room.play and viewer.role in ("player", "audience"):
            controls += self._about_the_card(room.play, person, viewer.seat)
        controls += lasting_controls(room, viewer) if lasting is None else lasting
        may_host = viewer.is_founder or (self._host_is_away and viewer.role == "player")
        if may_host and not viewer.is_host:
            controls.append(c.TakeOver())
        return controls

    def _about_the_card(self, play: Play, person: Person, seat: int | None) -> list[AnyControl]:
        poll = self._poll
        controls: list[AnyControl] = []
        room = self._room
        if poll and allowed_moves.may_vote_on_the_side(room, poll, person.id, seat):
            controls += [c.Vote(poll.number, option) for option in poll.options]
        if seat is None:
            return controls
        if person.id in play.ballot.open and not play.paused:
            controls.append(c.TakeBack())
        if seat in self.closing_times and person.id == room.seats[seat].captain:
            controls.append(c.CloseVote())
        if seat in play.unkept_cards and play.card_writers.get(seat, person.id) == person.id:
            controls.append(c.KeepCard())
        return controls


def lasting_controls(room: Room, viewer: Viewer) -> list[AnyControl]:
    """List those of a viewer's controls that no move changes, unless it ends the game."""
    person = viewer.person
    controls = list(_of_the_host(room)) if viewer.is_host else []
    if person and viewer.role in ("player", "audience"):
        if viewer.role == "player" and not room.play:
            controls += map(c.PickPawn, free_seats.free_pawns(room))
        if not viewer.is_host:
            controls += _about_oneself(room, person, viewer.seat)
    elif person and viewer.role == "waiting":
        controls.append(c.Remove(person.id))
    elif viewer.role == "claimant":
        controls.append(c.Withdraw())
    if room.guests_write:
        controls += _about_written_cards(room, viewer)
    return controls


def _about_oneself(room: Room, person: Person, seat: int | None) -> Iterator[AnyControl]:
    yield c.Remove(person.id)
    if seat is None:
        return
    own = room.seats[seat]
    if room.play is None:
        if not room.holds_arrivals:
            yield from map(c.Rename, dict.fromkeys((person.id, own.id)))
        yield c.SetLevel(own.id)
        if own.team:
            yield c.SetTeam(person.id)
    if own.bot:
        yield c.HandBack(own.id)


def _about_written_cards(room: Room, viewer: Viewer) -> Iterator[AnyControl]:
    cards = room.guest_cards
    if authors.may_write(room, viewer):
        yield c.WriteCard()
        if authors.writer_id(room, viewer) in cards.writers:
            yield c.WithdrawCard()
    if viewer.is_host and cards.writers:
        yield from (c.DropCards(), c.RestoreCards())
    if room.play is None and authors.may_read_all(room, viewer) and cards.reader != room.host_key:
        yield c.ReadCards()


def _of_the_host(room: Room) -> Iterator[AnyControl]:
    yield from (c.Unlock() if room.locked else c.Lock(), c.Share())
    yield c.MuteReactions() if room.reactions else c.AllowReactions()
    if free_seats.can_add_bot(room):
        yield c.AddBot()
    if room.teams:
        yield c.ShuffleTeams()
    for seat in room.taken_seats:
        yield from _about_a_seat(room, seat)
    yield from _about_the_audience(room)
    yield from map(c.Restore, removals.restorable(room))
    yield from _about_newcomers(room)
    for claim in room.claims:
        yield from (c.Approve(claim.id), c.Decline(claim.id))


def _about_the_game(room: Room) -> Iterator[AnyControl]:
    game, play = room.game, room.play
    if play is None:
        if not objections.blocking(room):
            yield c.Start()
        yield from (c.Configure(), c.Reorder())
        return
    if room.status == "playing":
        awaited = room.awaited
        yield c.Resume() if play.paused else c.Pause()
        yield c.Skip(play.prompt)
        if len(awaited) > 1:
            yield from (c.Skip(play.prompt, seat) for seat in awaited)
        yield c.End()
        if isinstance(game, HasLastRound) and not game_clock.is_last_round(room):
            yield c.LastRound()
    else:
        yield from map(c.Rematch, GAMES)
        yield c.Reopen()
    # Voiding the last question would take the game up again, and it needs all its players.
    if (
        isinstance(game, CanVoid)
        and not play.left_after_end
        and (question := game.voidable(play.state))
    ):
        yield c.Void(question.number)


def _about_a_seat(room: Room, seat: Seat) -> Iterator[AnyControl]:
    status, is_a_bots_own = room.status, room.is_a_bots_own(seat)
    can_bench = status != "over" and free_seats.can_move_to_audience(room) and not is_a_bots_own
    yield from (c.Rename(seat.id), c.SetLevel(seat.id))
    for member in seat.members:
        if seat.team:
            yield from (c.Rename(member), c.SetTeam(member))
        if status != "over" or member == room.host:
            yield c.Remove(member)
        if can_bench:
            yield c.Bench(member)
    if is_a_bots_own:  # The rest needs someone with a device.
        return
    if seat.bot:
        yield c.HandBack(seat.id)
    elif status == "playing":
        yield c.HandToBot(seat.id)
    yield from (c.HandOver(member) for member in seat.members if member != room.host)


def _about_the_audience(room: Room) -> Iterator[AnyControl]:
    can_seat = free_seats.can_seat(room)
    is_a_player_short = room.status == "playing" and len(room.taken_seats) < MAX_PLAYERS
    for guest in room.audience:
        yield from (c.Rename(guest), c.Remove(guest))
        if can_seat or (
            is_a_player_short and free_seats.seat_left_by(room, room.people[guest]) is not None
        ):
            yield c.Admit(guest)
        if room.people[guest].wants_seat:
            yield c.DeclineSeat(guest)


def _about_newcomers(room: Room) -> Iterator[AnyControl]:
    yield from (c.AdmitArrivals() if room.holds_arrivals else c.HoldArrivals(), c.RemoveMany())
    if room.waiting:
        yield c.LetIn()
        yield from map(c.Remove, room.waiting)
    if room.kept_out:
        yield c.Forgive()
