"""People coming, going, and moving between the seats and the audience."""

from sobremesa.engine.seats import Strength
from sobremesa.engine.steps import SeatJoins, SeatLeaves
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import claims, game_steps, seat_settings
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.changes.requests import JoinRoom
from sobremesa.rooms.model import free_seats, names
from sobremesa.rooms.model.people import Person, Removal, Seat
from sobremesa.rooms.model.room import Room
from sobremesa.structs import replace

MAX_AUDIENCE = 200
REMOVALS_REMEMBERED = 12


def join(change: Change, request: JoinRoom) -> None:
    """Let a newcomer in, to a seat in the lobby or to the audience."""
    room = change.room
    person = Person(
        id=room.seq,
        name=names.checked(request.name, _names_taken(room)),
        key=request.key,
        language=request.language,
        wants_seat=request.wants_seat,
    )
    change.put_people(person)
    if request.place == "audience":
        _join_audience(change, person.id)
        change.quiet = True
    elif room.play:
        raise Refusal("game_started")
    elif not free_seats.has_free_seat(room):
        raise Refusal("table_full")
    else:
        _add_seat(change, _new_seat_for(room, person))


def add_bot(change: Change, strength: Strength) -> None:
    room = change.room
    person = Person(id=room.seq, name=names.first_free(names.BOT_NAMES, _names_taken(room)))
    change.put_people(person)
    _add_seat(change, replace(_new_seat_for(room, person), bot=seat_settings.new_bot(strength)))


def admit(change: Change, guest_id: int) -> None:
    """Seat a member of the audience: in the seat that they left, if there is one."""
    room = change.room
    guest = replace(room.people[guest_id], wants_seat=False)
    change.put_people(guest)
    _leave_audience(change, guest.id)
    number = free_seats.seat_left_by(room, guest)
    if number is None:
        _add_seat(change, _new_seat_for(room, guest))
        return
    seat = room.seats[number]
    if seat.captain != guest.id:
        change.put_people(_merged(room.people[seat.captain], guest))
    _sit(change, number, replace(seat, members=(guest.id,), bot=None))
    _drop_unlisted_people(change)


def bench(change: Change, player: int) -> None:
    """Move a player to the audience. A seat that they leave empty waits for them, with no bot."""
    change.put_people(replace(change.room.people[player], wants_seat=False))
    _leave_seat(change, player)
    if change.room.seat_of(player) is not None:
        seat_settings.set_bot(change, player, None)
    _join_audience(change, player)


def remove(change: Change, person: int) -> None:
    """Take someone out. Their token goes on watching, so that undoing it is one tap (N7)."""
    claims.drop_those_on(change, person)
    if change.room.host == person:
        change.room = replace(change.room, host=None)
    _leave_audience(change, person)
    their_seat = _leave_seat(change, person)
    if change.room.seat_of(person) is None:
        _remember(change, Removal(person, their_seat))


def restore(change: Change, person_id: int) -> None:
    """Undo a removal: back to their seat if that can be, or else to the audience."""
    room, person = change.room, change.room.people[person_id]
    name = names.first_free([person.name], _names_taken(room, besides=person_id))
    change.put_people(replace(person, name=name))
    if (number := room.seat_of(person_id)) is not None:
        _leave_audience(change, person_id)
        _sit(change, number, room.seats[number])
        return
    removal = next(each for each in room.removed if each.person == person_id)
    others = tuple(each for each in room.removed if each is not removal)
    change.room = replace(change.room, removed=others)
    if removal.seat and free_seats.can_seat(room):
        _add_seat(change, removal.seat)
    else:
        _join_audience(change, person_id)
        change.quiet = True


def rename(change: Change, person: int, typed: str) -> None:
    name = names.checked(typed, _names_taken(change.room, besides=person))
    change.put_people(replace(change.room.people[person], name=name))


def reorder(change: Change, captains: tuple[int, ...]) -> None:
    seats = {seat.captain: seat for seat in change.room.seats}
    if sorted(captains) != sorted(seats):
        raise Refusal("not_allowed", "The new order must name each seated person once.")
    change.room = replace(change.room, seats=tuple(seats[captain] for captain in captains))


def drop_gone_seats(change: Change) -> None:
    """Clear away the seats that were left in a game. Those removals can still be undone."""
    room = change.room
    removed = [seat for seat in room.seats if seat.gone and not free_seats.is_benched(room, seat)]
    change.room = replace(room, seats=tuple(room.taken_seats))
    _remember(change, *(Removal(seat.captain, replace(seat, gone=False)) for seat in removed))


def _names_taken(room: Room, besides: int | None = None) -> list[str]:
    return [person.name for person in room.present if person.id != besides]


def _merged(before: Person, guest: Person) -> Person:
    """Give someone who has joined again the points and the ids that they had before."""
    return replace(
        guest,
        score=before.score + guest.score,
        wins=before.wins + guest.wins,
        earlier_ids=(*before.ids, *guest.earlier_ids),
    )


def _new_seat_for(room: Room, person: Person) -> Seat:
    return Seat(pawn=free_seats.free_pawns(room)[0], members=(person.id,), level=person.last_level)


def _add_seat(change: Change, seat: Seat) -> None:
    _sit(change, len(change.room.seats), seat)


def _sit(change: Change, number: int, seat: Seat) -> None:
    """Put a seat at the table and in any game, with another pawn if its own has been taken."""
    pawns = free_seats.free_pawns(change.room)
    pawn = seat.pawn if seat.pawn in pawns else pawns[0]
    change.put_seat(number, replace(seat, pawn=pawn, gone=False))
    if change.room.play:
        game_steps.step(change, SeatJoins(number))


def _leave_seat(change: Change, person: int) -> Seat | None:
    """Take someone out of their seat, if they are in one. Returns a seat that goes with them.

    A seat stays for as long as it has other members. In a game, it then keeps its number as `gone`.
    """
    room, number = change.room, change.room.seat_of(person)
    if number is None or room.seats[number].gone:
        return None
    seat = room.seats[number]
    change.put_people(replace(room.people[person], last_level=seat.level))
    if others := tuple(member for member in seat.members if member != person):
        change.put_seat(number, replace(seat, members=others))
        return None
    if room.play:
        change.put_seat(number, replace(seat, gone=True))
        game_steps.step(change, SeatLeaves(number))
        return None
    change.room = replace(change.room, seats=room.seats[:number] + room.seats[number + 1 :])
    return seat


def _join_audience(change: Change, person: int) -> None:
    if len(change.room.audience) >= MAX_AUDIENCE:
        raise Refusal("room_full")
    change.room = replace(change.room, audience=(*change.room.audience, person))


def _leave_audience(change: Change, person: int) -> None:
    others = tuple(guest for guest in change.room.audience if guest != person)
    change.room = replace(change.room, audience=others)


def _remember(change: Change, *removals: Removal) -> None:
    """Keep the latest removals, to be undone. A bot's is not kept: another bot is as good."""
    room = change.room
    kept = (*room.removed, *(each for each in removals if room.people[each.person].key))
    change.room = replace(room, removed=kept[-REMOVALS_REMEMBERED:])
    _drop_unlisted_people(change)


def _drop_unlisted_people(change: Change) -> None:
    change.room = replace(
        change.room, people={each.id: each for each in change.room.everyone_listed()}
    )
