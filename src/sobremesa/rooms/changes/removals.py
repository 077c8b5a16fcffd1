"""Taking people out of a room, keeping their devices out, and undoing both (N7, N41)."""

from collections.abc import Collection

from sobremesa.rooms.changes import arrivals, circle, claims, seating
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model import free_seats
from sobremesa.rooms.model.people import Person, Removal
from sobremesa.rooms.model.room import Room
from sobremesa.structs import replace

REMOVALS_REMEMBERED = 12
MAX_KEPT_OUT = 1500


def remove(change: Change, person: int) -> None:
    """Take someone out. Their token goes on watching, so that undoing it is one tap."""
    if person in change.room.waiting:
        arrivals.turn_away(change, person)
        return
    claims.drop_those_on(change, person)
    if change.room.host == person:
        change.room = replace(change.room, host=None)
    seating.leave_audience(change, person)
    their_seat = seating.leave_seat(change, person)
    if change.room.seat_of(person) is None:
        _remember(change, Removal(person, their_seat))


def remove_many(change: Change, ids: Collection[int], *, keep_out: bool) -> None:
    """Remove those who are still here, since some may have left while the host was choosing."""
    people = [person for person in change.room.name_holders() if person.id in ids]
    for person in reversed(people):  # Players last, so that their removals are the ones remembered.
        remove(change, person.id)
    if keep_out:
        _keep_out(change, [person.device for person in people if person.device])


def restorable(room: Room) -> list[int]:
    """List the removed and the benched who can be brought back, to a place that a device holds."""
    seats = enumerate(room.seats)
    gone = [seat.id for n, seat in seats if not seat.team and free_seats.can_refill(room, n)]
    can_seat, can_watch = free_seats.can_seat(room), free_seats.can_move_to_audience(room)
    removed = [each.person for each in room.removed if can_watch or (each.seat and can_seat)]
    return [
        person.id
        for person in (room.people[id_] for id_ in (*gone, *removed))
        if not person.joined_again or _back_in_the_audience(room, person)
    ]


def restore(change: Change, person_id: int) -> None:
    """Undo a removal: back to their seat if that can be, or else to the audience."""
    room, person = change.room, change.room.people[person_id]
    kept_out = tuple(device for device in room.kept_out if device != person.device)
    change.room = replace(room, kept_out=kept_out)
    if guest := _back_in_the_audience(room, person):
        seating.admit(change, guest.id)
        return
    if seating.names_like(room, person.name):
        change.put_people(replace(person, name=seating.unused_name(room, [person.name])))
    if (number := room.seat_of(person_id)) is None:
        _take_back(change, next(each for each in room.removed if each.person == person_id))
    else:
        circle.sit(change, number, room.seats[number])


def drop_gone_seats(change: Change) -> None:
    """Clear away the seats that were left in a game. Those removals can still be undone."""
    room = change.room
    gone = [seat for seat in room.seats if seat.gone and not seat.team]
    removed = [seat for seat in gone if not free_seats.is_benched(room, seat)]
    change.room = replace(room, seats=tuple(room.taken_seats))
    _remember(change, *(Removal(seat.captain, replace(seat, gone=False)) for seat in removed))


def _back_in_the_audience(room: Room, leaver: Person) -> Person | None:
    """Find the guest that a leaver's seat waits for: themselves if benched, or their namesake."""
    if (seat := room.seat_of(leaver.id)) is None:
        return None
    guest = next(
        (each for each in room.people.named(leaver.name) if each.id in room.audience), None
    )
    return guest if guest and free_seats.seat_left_by(room, guest) == seat else None


def _take_back(change: Change, removal: Removal) -> None:
    others = tuple(each for each in change.room.removed if each is not removal)
    change.room = replace(change.room, removed=others)
    if removal.seat and free_seats.can_seat(change.room):
        seating.add_player(change, change.room.people[removal.person], removal.seat)
    else:
        seating.join_audience(change, removal.person)
        change.quiet = True


def _keep_out(change: Change, devices: Collection[str]) -> None:
    room = change.room
    kept_out = tuple(dict.fromkeys((*room.kept_out, *devices)))[-MAX_KEPT_OUT:]
    others = tuple(claim for claim in room.claims if claim.device not in kept_out)
    change.room = replace(room, kept_out=kept_out, claims=others)


def _remember(change: Change, *removals: Removal) -> None:
    """Keep the latest removals, to be undone. A bot's is not kept: another bot is as good."""
    room = change.room
    kept = (*room.removed, *(each for each in removals if room.people[each.person].key))
    change.room = replace(room, removed=kept[-REMOVALS_REMEMBERED:])
    seating.drop_unlisted_people(change)
