"""How many teams a lobby has: turning them on and off, and the ones that are empty (G1)."""

from collections.abc import Iterable
from itertools import count

from sobremesa.engine.seats import MAX_PLAYERS, MIN_PLAYERS
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import circle, teams
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model import free_seats
from sobremesa.rooms.model.people import Person, Seat, Team
from sobremesa.rooms.model.room import Room
from sobremesa.structs import replace


def configure(change: Change, wanted: int | None) -> None:
    """Have so many teams, or none. People who are in one stay there as far as they can."""
    before = change.room.teams
    if wanted == before:
        return
    if wanted is None:
        _disband(change)
        return
    _check(wanted, bots=len(_bots(change.room)))
    unplaced = _unseat_people(change) if before is None else _drop_teams(change, keep=wanted)
    change.room = with_empty_teams(replace(change.room, teams=wanted))
    people = [
        replace(change.room.people[id_], wants_seat=False, last_team=None) for id_ in unplaced
    ]
    change.put_people(*people)
    # Teammates need no curtain between them (G7). Teams that are already made stay even.
    for group in _by_device(people) if before is None else ([id_] for id_ in unplaced):
        teams.join_together(change, group)
    if before is None or wanted > before:
        _even_out(change)


def in_a_new_room(room: Room, wanted: int | None) -> Room:
    if wanted is not None:
        _check(wanted, bots=0)
    return with_empty_teams(replace(room, teams=wanted))


def with_empty_teams(room: Room) -> Room:
    """Give a lobby empty teams until it has `teams` seats, or raise that to the seats it has."""
    if room.teams is None or room.play:
        return room
    for _ in range(room.teams - len(room.seats)):
        team = Team(next(id_ for id_ in count(-1, -1) if room.seat_of(id_) is None))
        seat = Seat(pawn=free_seats.free_pawns(room)[0], members=(), team=team)
        room = replace(room, seats=(*room.seats, seat))
    return replace(room, teams=len(room.seats))


def make_way_for_a_bot(change: Change) -> None:
    """Take away an empty team for a bot to stand in for, if people are left one to join."""
    if (number := free_seats.spare_team(change.room)) is not None:
        circle.take_away(change, number)


def leave_out_empty_teams(change: Change) -> None:
    change.room = replace(change.room, seats=tuple(s for s in change.room.seats if s.members))


def _check(wanted: int, bots: int) -> None:
    if not MIN_PLAYERS <= wanted <= MAX_PLAYERS:
        allowed = f"a whole number from {MIN_PLAYERS} to {MAX_PLAYERS}, or not set"
        raise Refusal("bad_rules", f"`teams` must be {allowed}.")
    if wanted <= bots:
        why = f"Each bot is a team by itself, so with {bots} of them people would have none"
        raise Refusal("bad_rules", f"{why}. Ask for more teams, or remove a bot.")


def _bots(room: Room) -> tuple[Seat, ...]:
    return tuple(seat for seat in room.seats if room.is_a_bots_own(seat))


def _unseat_people(change: Change) -> list[int]:
    """Clear the seats and the audience of those who are to form the teams, and list them."""
    room = change.room
    seated = [seat for seat in room.seats if not room.is_a_bots_own(seat)]
    change.put_people(*(replace(room.people[seat.id], last_level=seat.level) for seat in seated))
    places = free_seats.MAX_TEAM_MEMBERS - len(seated)
    change.room = replace(change.room, seats=_bots(room), audience=room.audience[places:])
    return [*(seat.id for seat in seated), *room.audience[:places]]


def _by_device(people: Iterable[Person]) -> list[list[int]]:
    """Group those who share a device, the largest groups first and otherwise in their order."""
    groups: dict[str | int, list[int]] = {}
    for person in people:
        groups.setdefault(person.device or person.id, []).append(person.id)
    return sorted(groups.values(), key=len, reverse=True)


def _drop_teams(change: Change, keep: int) -> list[int]:
    """Take teams away, the empty and then the last, until so many seats are left.

    Returns their members.
    """
    unplaced: list[int] = []
    while len(seats := change.room.seats) > keep:
        last_first = reversed(free_seats.open_teams(change.room))
        number = min(last_first, key=lambda each: bool(seats[each].members))
        unplaced += seats[number].members
        circle.take_away(change, number)
    return unplaced


def _even_out(change: Change) -> None:
    """Move the latest members of the largest teams to the smallest, until they are alike."""
    numbers = free_seats.open_teams(change.room)
    while True:
        seats, smallest = change.room.seats, teams.smallest(change.room, numbers)
        largest = max((seats[number].members for number in numbers), key=len)
        if len(largest) - len(seats[smallest].members) <= 1:
            return
        teams.move(change, largest[-1], smallest)


def _disband(change: Change) -> None:
    """Seat those who came first, and move the rest to the audience."""
    room, bots = change.room, _bots(change.room)
    members = sorted(member for seat in room.seats if seat.team for member in seat.members)
    places = MAX_PLAYERS - len(bots)
    audience = (*members[places:], *room.audience)
    if len(audience) > free_seats.MAX_AUDIENCE + MAX_PLAYERS:
        raise Refusal("room_full", "Without teams, the audience would be too large.")
    change.room = replace(room, teams=None, seats=bots, audience=audience)
    for member in members[:places]:
        circle.add_seat(change, free_seats.new_seat_for(change.room, room.people[member]))
