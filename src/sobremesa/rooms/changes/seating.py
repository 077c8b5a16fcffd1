"""Who sits where: the seats, the audience, and moving between them."""

from collections.abc import Iterable

from sobremesa.engine.seats import MAX_PLAYERS, Strength
from sobremesa.engine.steps import SeatJoins, SeatLeaves
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import game_steps, seat_settings
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model import free_seats, names
from sobremesa.rooms.model.people import Person, Seat
from sobremesa.rooms.model.room import Room
from sobremesa.structs import replace

MAX_AUDIENCE = 200
"""Newcomers are refused past this. The host can move a table's worth more there."""
FORMER_VOTERS_REMEMBERED = 1000


def can_move_to_audience(room: Room) -> bool:
    return len(room.audience) < MAX_AUDIENCE + MAX_PLAYERS


def add_bot(change: Change, strength: Strength) -> None:
    room = change.room
    person = Person(id=room.seq, name=unused_name(room, names.BOT_NAMES))
    change.put_people(person)
    add_seat(change, replace(new_seat_for(room, person), bot=seat_settings.new_bot(strength)))


def admit(change: Change, guest_id: int) -> None:
    """Seat a member of the audience: in the seat that they left, if there is one."""
    room = change.room
    guest = replace(room.people[guest_id], wants_seat=False)
    change.put_people(guest)
    leave_audience(change, guest.id)
    number = free_seats.seat_left_by(room, guest)
    if number is None:
        add_seat(change, new_seat_for(room, guest))
        return
    seat = room.seats[number]
    if seat.captain != guest.id:
        change.put_people(_merged(room.people[seat.captain], guest))
    sit(change, number, replace(seat, members=(guest.id,), bot=None))
    drop_unlisted_people(change)


def decline_seat(change: Change, guest: int) -> None:
    change.put_people(replace(change.room.people[guest], wants_seat=False))


def bench(change: Change, player: int) -> None:
    """Move a player to the audience. A seat that they leave empty waits for them, with no bot."""
    change.put_people(replace(change.room.people[player], wants_seat=False))
    leave_seat(change, player)
    if change.room.seat_of(player) is not None:
        seat_settings.set_bot(change, player, None)
    join_audience(change, player)


def rename(change: Change, person: int, typed: str) -> None:
    name = names.checked(typed, names_taken(change.room, besides=person))
    change.put_people(replace(change.room.people[person], name=name))


def reorder(change: Change, captains: tuple[int, ...]) -> None:
    seats = {seat.captain: seat for seat in change.room.seats}
    if sorted(captains) != sorted(seats):
        raise Refusal("not_allowed", "The new order must name each seated person once.")
    change.room = replace(change.room, seats=tuple(seats[captain] for captain in captains))


def names_taken(room: Room, besides: int | None = None) -> list[str]:
    return [person.name for person in room.name_holders() if person.id != besides]


def unused_name(room: Room, wanted: Iterable[str]) -> str:
    """Make up a name that not even a leaver has, or the spreadsheet would take two for one."""
    return names.first_free(wanted, [*names_taken(room), *room.names().values()])


def new_seat_for(room: Room, person: Person) -> Seat:
    return Seat(pawn=free_seats.free_pawns(room)[0], members=(person.id,), level=person.last_level)


def add_seat(change: Change, seat: Seat) -> None:
    sit(change, len(change.room.seats), seat)


def sit(change: Change, number: int, seat: Seat) -> None:
    """Put a seat at the table and in any game, with another pawn if its own has been taken."""
    pawns = free_seats.free_pawns(change.room)
    pawn = seat.pawn if seat.pawn in pawns else pawns[0]
    change.put_seat(number, replace(seat, pawn=pawn, gone=False))
    if (play := change.room.play) is None:
        return
    if number in play.left_after_end:
        others = tuple(left for left in play.left_after_end if left != number)
        change.play = replace(play, left_after_end=others)
    else:
        game_steps.step(change, SeatJoins(number))


def leave_seat(change: Change, person: int) -> Seat | None:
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
        if room.status == "over":
            change.play = replace(room.play, left_after_end=(*room.play.left_after_end, number))
        else:
            game_steps.step(change, SeatLeaves(number))
        return None
    change.room = replace(change.room, seats=room.seats[:number] + room.seats[number + 1 :])
    return seat


def join_audience(change: Change, person: int) -> None:
    change.room = replace(change.room, audience=(*change.room.audience, person))


def leave_audience(change: Change, person: int) -> None:
    others = tuple(guest for guest in change.room.audience if guest != person)
    change.room = replace(change.room, audience=others)


def drop_unlisted_people(change: Change) -> None:
    """Forget those who have no place, but for the names that the spreadsheet of answers needs."""
    room = change.room
    listed = {each.id: each for each in room.everyone_listed()}
    change.room = replace(room, people=listed)
    voters = [each for each in room.people.values() if each.has_voted and each.id not in listed]
    if room.play and voters:
        former = room.play.former_voters | {id_: each.name for each in voters for id_ in each.ids}
        latest = dict(list(former.items())[-FORMER_VOTERS_REMEMBERED:])
        change.play = replace(room.play, former_voters=latest)


def _merged(before: Person, guest: Person) -> Person:
    """Give someone who has joined again the points and the ids that they had before."""
    return replace(
        guest,
        score=before.score + guest.score,
        has_voted=before.has_voted or guest.has_voted,
        wins=before.wins + guest.wins,
        earlier_ids=(*before.ids, *guest.earlier_ids),
    )
