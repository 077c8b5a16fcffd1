"""Changing a seat's pawn, level or bot. A seat is named by its id, or by a member's."""

from sobremesa.engine.chance import Chance, new_seed
from sobremesa.engine.seats import Bot, Level, Strength
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.people import Pawn, Seat
from sobremesa.structs import replace


def set_pawn(change: Change, member: int, pawn: Pawn) -> None:
    number, seat = _seat_of(change, member)
    change.put_seat(number, replace(seat, pawn=pawn))


def set_level(change: Change, member: int, level: Level) -> None:
    number, seat = _seat_of(change, member)
    change.put_seat(number, replace(seat, level=level))


def set_bot(change: Change, member: int, bot: Bot | None) -> None:
    number, seat = _seat_of(change, member)
    change.put_seat(number, replace(seat, bot=bot))


def new_bot(strength: Strength = "fair") -> Bot:
    return Bot(strength, Chance(new_seed()).below(1_000_000))


def _seat_of(change: Change, member: int) -> tuple[int, Seat]:
    number = change.room.seat_of(member)
    assert number is not None
    return number, change.room.seats[number]
