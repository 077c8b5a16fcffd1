"""Newcomers: placing them at once, or holding them until the host lets them in (N41)."""

from collections import Counter
from collections.abc import Collection

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import guest_writing, seating
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.changes.requests import JoinRoom
from sobremesa.rooms.model import free_seats, names
from sobremesa.rooms.model.guest_cards import NAMELESS_HOST
from sobremesa.rooms.model.people import Person
from sobremesa.structs import replace

MAX_WAITING = 200


def join(change: Change, request: JoinRoom) -> None:
    """Take a newcomer, to a seat or a team, to the audience, or to wait for either."""
    room, asks_for_seat = change.room, request.place == "seat"
    person = Person(
        id=room.seq,
        name=names.checked(request.name, seating.names_like(room, request.name)),
        key=request.key,
        device=request.device,
        language=request.language,
        wants_seat=request.wants_seat or asks_for_seat,
    )
    if asks_for_seat and not free_seats.takes_newcomers(room):
        raise Refusal("game_started")
    if asks_for_seat and not free_seats.has_free_seat(room):
        raise Refusal(
            "table_full", "No team has a place. Join the audience." if room.teams else None
        )
    person = _note_return(change, person)
    change.put_people(person)
    if request.sponsor == room.founder:  # The first name on the host's device is the host's own.
        guest_writing.pass_on(change, NAMELESS_HOST, person.id)
    is_held = room.holds_arrivals and request.sponsor != room.host_key
    if is_held:
        _hold(change, person.id)
    else:
        _place(change, person, at_the_table=asks_for_seat)
    change.quiet = is_held or not asks_for_seat or (room.is_crowded and not change.events)


def let_in(change: Change, people: Collection[int]) -> None:
    """Place those who are still waiting. One who can no longer have a seat joins the audience."""
    for person in [change.room.people[each] for each in change.room.waiting if each in people]:
        _stop_waiting(change, person.id)
        can_sit = free_seats.takes_newcomers(change.room) and free_seats.has_free_seat(change.room)
        _place(change, person, at_the_table=person.wants_seat and can_sit)


def turn_away(change: Change, person: int) -> None:
    """Forget someone who is waiting. Their token stops working."""
    _stop_waiting(change, person)
    seating.drop_unlisted_people(change)


def _note_return(change: Change, newcomer: Person) -> Person:
    """Take a newcomer for the removed person of that name, unless these are plainly two (N36).

    Returns the newcomer, who in a room with teams has that person's team and points again (G1).
    """
    room = change.room
    gone = [member for seat in room.seats if seat.gone for member in seat.members]
    for person in (room.people[id_] for id_ in (*gone, *(each.person for each in room.removed))):
        if person.key and names.alike(person.name, newcomer.name):
            is_same_device = person.device is not None and person.device == newcomer.device
            if is_same_device:
                guest_writing.pass_on(change, person.id, newcomer.id)
            if is_same_device or person.key not in change.online:
                change.put_people(replace(person, joined_again=True))
                if room.teams and not person.joined_again:
                    newcomer = replace(seating.merged(person, newcomer), last_team=person.last_team)
    return newcomer


def _place(change: Change, person: Person, *, at_the_table: bool) -> None:
    if at_the_table:
        change.put_people(replace(person, wants_seat=False))
        seating.add_player(change, person)
    elif len(change.room.audience) < free_seats.MAX_AUDIENCE:
        seating.join_audience(change, person.id)
    else:
        raise Refusal("room_full")


def _hold(change: Change, person: int) -> None:
    """Add someone to the waiting. Past the limit, the device with the most loses its oldest."""
    room = change.room = replace(change.room, waiting=(*change.room.waiting, person))
    if len(room.waiting) > MAX_WAITING:
        waiting = [room.people[each] for each in room.waiting]
        by_device = Counter(each.device for each in waiting)
        turn_away(change, max(waiting, key=lambda each: by_device[each.device]).id)


def _stop_waiting(change: Change, person: int) -> None:
    others = tuple(each for each in change.room.waiting if each != person)
    change.room = replace(change.room, waiting=others)
