"""Whether a room can seat someone, and where."""

from sobremesa.engine.seats import MAX_PLAYERS
from sobremesa.rooms.model import names
from sobremesa.rooms.model.people import PAWNS, Pawn, Person, Seat
from sobremesa.rooms.model.room import Room

MAX_SEATS_IN_A_GAME = 18
"""The most that a game may have had, counting those that are gone but not the benched."""


def has_free_seat(room: Room) -> bool:
    counted = sum(not is_benched(room, seat) for seat in room.seats)
    return len(room.taken_seats) < MAX_PLAYERS and counted < MAX_SEATS_IN_A_GAME


def can_seat(room: Room) -> bool:
    """Whether the host could add a seat now."""
    return room.status != "over" and has_free_seat(room)


def is_benched(room: Room, seat: Seat) -> bool:
    """Whether a seat is gone because its player was moved to the audience."""
    return seat.gone and seat.captain in room.audience


def seat_left_by(room: Room, guest: Person) -> int | None:
    """Find the seat that a guest was benched from, or that someone of their name has gone from."""
    if (own := room.seat_of(guest.id)) is not None:
        return own
    for number, seat in enumerate(room.seats):
        leaver = room.people[seat.captain]
        if seat.gone and leaver.key and names.alike(leaver.name, guest.name):
            return number
    return None


def free_pawns(room: Room) -> list[Pawn]:
    taken = [seat.pawn for seat in room.taken_seats]
    return [pawn for pawn in PAWNS if pawn not in taken]
