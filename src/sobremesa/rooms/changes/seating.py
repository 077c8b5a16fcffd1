"""Who sits where: the seats, the audience, and moving between them."""

from collections.abc import Iterable

from sobremesa.engine.seats import Strength
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import circle, seat_settings, team_setup, teams
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model import free_seats, names
from sobremesa.rooms.model.people import People, Person, Seat
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import viewer_of
from sobremesa.structs import replace

FORMER_VOTERS_REMEMBERED = 1000


def add_bot(change: Change, strength: Strength) -> None:
    team_setup.make_way_for_a_bot(change)
    room = change.room
    person = Person(id=room.seq, name=unused_name(room, names.BOT_NAMES))
    change.put_people(person)
    seat = free_seats.new_seat_for(room, person)
    circle.add_seat(change, replace(seat, bot=seat_settings.new_bot(strength)))
    change.room = team_setup.with_empty_teams(change.room)


def add_player(change: Change, person: Person, seat: Seat | None = None) -> None:
    """Put someone in a team, or else in a seat of their own: this one, or a new one."""
    if change.room.teams:
        teams.join(change, person.id)
    else:
        circle.add_seat(change, seat or free_seats.new_seat_for(change.room, person))


def admit(change: Change, guest_id: int) -> None:
    """Seat a member of the audience: in the seat that they left, if there is one."""
    room = change.room
    guest = replace(room.people[guest_id], wants_seat=False)
    change.put_people(guest)
    leave_audience(change, guest.id)
    number = free_seats.seat_left_by(room, guest)
    if number is None:
        add_player(change, guest)
        return
    seat = room.seats[number]
    if seat.captain != guest.id:
        change.put_people(merged(room.people[seat.captain], guest))
    circle.sit(change, number, replace(seat, members=(guest.id,), bot=None))
    drop_unlisted_people(change)


def merged(before: Person, guest: Person) -> Person:
    """Give someone who has joined again the points and the ids that they had before."""
    return replace(
        guest,
        score=before.score + guest.score,
        has_voted=before.has_voted or guest.has_voted,
        wins=before.wins + guest.wins,
        earlier_ids=(*before.ids, *guest.earlier_ids),
    )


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
    """Rename the person or the team that has this id."""
    if person not in change.room.people:
        teams.rename(change, person, typed)
        return
    name = names.checked(typed, names_like(change.room, typed, besides=person))
    change.put_people(replace(change.room.people[person], name=name))


def reorder(change: Change, ids: tuple[int, ...]) -> None:
    seats = {seat.id: seat for seat in change.room.seats}
    if sorted(ids) != sorted(seats):
        raise Refusal("not_allowed", "The new order must name each seat once, by its id.")
    change.room = replace(change.room, seats=tuple(seats[id_] for id_ in ids))


def names_like(room: Room, typed: str, besides: int | None = None) -> list[str]:
    """The names that are taken and look like this one. One who was removed holds none."""
    return [
        person.name
        for person in room.people.named(typed)
        if person.id != besides and viewer_of(room, person).role != "removed"
    ]


def unused_name(room: Room, wanted: Iterable[str]) -> str:
    """Make up a name that not even a leaver has, or the spreadsheet would take two for one."""
    taken = (person.name for person in room.name_holders())
    return names.first_free(wanted, [*taken, *room.names().values()])


def leave_seat(change: Change, person: int) -> Seat | None:
    """Take someone out of their seat or team, if they are in one.

    Returns a seat for them to come back to, unless a game keeps theirs, as `gone`.
    """
    room, number = change.room, change.room.seat_of(person)
    if number is None or room.seats[number].gone:
        return None
    seat = room.seats[number]
    if seat.team:
        teams.leave(change, number, person)
        return Seat(pawn=seat.pawn, members=(person,), level=room.people[person].last_level)
    change.put_people(replace(room.people[person], last_level=seat.level))
    circle.take_away(change, number)
    change.room = team_setup.with_empty_teams(change.room)
    return None if room.play else seat


def join_audience(change: Change, person: int) -> None:
    change.room = replace(change.room, audience=(*change.room.audience, person))


def leave_audience(change: Change, person: int) -> None:
    others = tuple(guest for guest in change.room.audience if guest != person)
    change.room = replace(change.room, audience=others)


def drop_unlisted_people(change: Change) -> None:
    """Forget those who have no place, but for the names that the spreadsheet of answers needs."""
    room = change.room
    listed = People((each.id, each) for each in room.everyone_listed())
    change.room = replace(room, people=listed)
    voters = [each for each in room.people.values() if each.has_voted and each.id not in listed]
    if room.play and voters:
        former = room.play.former_voters | {id_: each.name for each in voters for id_ in each.ids}
        latest = dict(list(former.items())[-FORMER_VOTERS_REMEMBERED:])
        change.play = replace(room.play, former_voters=latest)
