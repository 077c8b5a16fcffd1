"""Who is in which team: joining, leaving, moving and shuffling (G1)."""

from collections.abc import Iterable

from sobremesa.engine.chance import Chance, new_seed
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import captains, circle
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model import free_seats, names
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.team_names import PAWN_NAMES, team_name
from sobremesa.structs import replace


def join(change: Change, person: int) -> None:
    """Put someone in the team that they last left if that can be, or else in the smallest."""
    room, last_team = change.room, change.room.people[person].last_team
    number = None if last_team is None else room.seat_of(last_team)
    if number is None or not _can_take_a_member(room, number):
        number = smallest(room, free_seats.open_teams(room))
    _add_member(change, number, person)


def join_together(change: Change, people: Iterable[int]) -> None:
    """Put them all in the smallest team."""
    number = smallest(change.room, free_seats.open_teams(change.room))
    for person in people:
        _add_member(change, number, person)


def leave(change: Change, number: int, person: int) -> None:
    """Take someone out of their team. In a game, a team goes with its last member."""
    if change.room.seats[number].captain == person:
        captains.pass_on(change, number)
    seat = change.room.seats[number]
    others = tuple(member for member in seat.members if member != person)
    change.put_seat(number, replace(seat, members=others, bot=seat.bot if others else None))
    change.put_people(replace(change.room.people[person], last_team=seat.id))
    if change.room.play and not others:
        circle.take_away(change, number)


def move(change: Change, person: int, number: int | None) -> None:
    room, before = change.room, change.room.seat_of(person)
    assert before is not None
    if number is None or not _can_take_a_member(room, number):
        raise Refusal("not_allowed", "`seat` must be the number of a team that people can join.")
    if number != before:
        # In this order the game never has fewer seats than it is left with.
        _add_member(change, number, person)
        leave(change, before, person)


def shuffle(change: Change) -> None:
    """Deal the members out again, evenly and by chance, over the teams that are at the table."""
    seats = change.room.seats
    numbers = [number for number, seat in enumerate(seats) if seat.team and not seat.gone]
    members = (member for number in numbers for member in seats[number].members)
    shuffled = Chance(new_seed()).shuffled(members)
    for place, number in enumerate(numbers):
        dealt = tuple(shuffled[place :: len(numbers)])
        change.put_seat(number, replace(seats[number], members=dealt))


def rename(change: Change, team_id: int, typed: str) -> None:
    """Give a team a name that no other seat has, in any language."""
    room, number = change.room, change.room.seat_of(team_id)
    assert number is not None
    seat = room.seats[number]
    assert seat.team
    taken = [
        room.seat_name(other, language)
        for other in room.seats
        if other is not seat
        for language in PAWN_NAMES
    ]
    name = names.checked(typed, taken)
    is_the_pawns = any(name == team_name(None, seat.pawn, language) for language in PAWN_NAMES)
    team = replace(seat.team, name=None if is_the_pawns else name)
    change.put_seat(number, replace(seat, team=team))


def smallest(room: Room, numbers: Iterable[int]) -> int:
    """Which of these teams has the fewest members. A tie goes to the first."""
    return min(numbers, key=lambda number: len(room.seats[number].members))


def _can_take_a_member(room: Room, number: int) -> bool:
    if number not in range(len(room.seats)) or room.seats[number].team is None:
        return False
    return not room.seats[number].gone or free_seats.can_refill(room, number)


def _add_member(change: Change, number: int, person: int) -> None:
    seat = change.room.seats[number]
    seat = replace(seat, members=(*seat.members, person))
    if seat.gone:
        circle.sit(change, number, seat)
    else:
        change.put_seat(number, seat)
