"""Whether a room can seat someone, and where."""

from sobremesa.engine.seats import MAX_PLAYERS, MIN_PLAYERS
from sobremesa.rooms.model import names
from sobremesa.rooms.model.people import PAWNS, Pawn, Person, Seat
from sobremesa.rooms.model.room import Room

MAX_SEATS_IN_A_GAME = 18
"""The most that a game may have had, counting those that are gone but not the benched."""
MAX_TEAM_MEMBERS = 200
"""In all of a room's teams together."""
MAX_AUDIENCE = 1000
"""Newcomers are refused past this. The host can move a table's worth more there."""


def has_free_seat(room: Room) -> bool:
    """Whether there is a place for one more player: in a team, if the room has teams."""
    if room.teams is None:
        return _has_space_for_a_seat(room)
    members = sum(len(seat.members) for seat in room.seats if seat.team)
    return members < MAX_TEAM_MEMBERS and bool(open_teams(room))


def can_seat(room: Room) -> bool:
    """Whether the host could make someone a player now."""
    return (room.teams is not None or room.status != "over") and has_free_seat(room)


def takes_newcomers(room: Room) -> bool:
    """Whether a newcomer can play without asking the host: in the lobby, or in a team (G1)."""
    return room.play is None or room.teams is not None


def can_add_bot(room: Room) -> bool:
    return room.status != "over" and (_has_space_for_a_seat(room) or spare_team(room) is not None)


def can_move_to_audience(room: Room) -> bool:
    return len(room.audience) < MAX_AUDIENCE + MAX_PLAYERS


def can_refill(room: Room, number: int) -> bool:
    """Whether a seat is gone and could be sat in again."""
    if not (room.play and room.seats[number].gone):
        return False
    if room.play.left_after_end:
        return number in room.play.left_after_end
    # A game that ended for lack of players goes on if one comes back.
    return len(room.taken_seats) < (MIN_PLAYERS if room.status == "over" else MAX_PLAYERS)


def open_teams(room: Room) -> list[int]:
    """The seats of the teams that a newcomer can join. None takes a finished game up again."""
    return [
        number
        for number, seat in enumerate(room.seats)
        if seat.team and (not seat.gone or (room.status == "playing" and can_refill(room, number)))
    ]


def spare_team(room: Room) -> int | None:
    """The seat of a lobby's last empty team, unless it is the only one for people."""
    teams = [] if room.play else open_teams(room)
    empty = [number for number in teams if not room.seats[number].members]
    return empty[-1] if empty and len(teams) > 1 else None


def is_benched(room: Room, seat: Seat) -> bool:
    """Whether a seat is gone because its player was moved to the audience."""
    return seat.gone and seat.id in room.audience


def seat_left_by(room: Room, guest: Person) -> int | None:
    """Find the seat that a guest was benched from, or that someone of their name has gone from."""
    if (own := room.seat_of(guest.id)) is not None:
        return own
    for number, seat in enumerate(room.seats):
        leaver = room.people.get(seat.id)
        if seat.gone and leaver and leaver.key and names.alike(leaver.name, guest.name):
            return number
    return None


def free_pawns(room: Room) -> list[Pawn]:
    taken = [seat.pawn for seat in room.taken_seats]
    return [pawn for pawn in PAWNS if pawn not in taken]


def new_seat_for(room: Room, person: Person) -> Seat:
    return Seat(pawn=free_pawns(room)[0], members=(person.id,), level=person.last_level)


def _has_space_for_a_seat(room: Room) -> bool:
    counted = sum(not is_benched(room, seat) for seat in room.seats)
    return len(room.taken_seats) < MAX_PLAYERS and counted < MAX_SEATS_IN_A_GAME
