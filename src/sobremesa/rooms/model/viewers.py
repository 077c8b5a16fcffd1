"""Who a token makes someone in a room."""

from typing import Literal

from msgspec import Struct

from sobremesa.rooms.model.free_seats import is_benched
from sobremesa.rooms.model.people import Person
from sobremesa.rooms.model.room import Room

ViewerRole = Literal["player", "audience", "waiting", "removed", "claimant", "watcher"]


class Viewer(Struct, frozen=True):
    """The holder of a token, or someone who watches without one."""

    role: ViewerRole
    is_host: bool = False
    person: Person | None = None
    seat: int | None = None
    is_founder: bool = False
    claim: int | None = None
    """The id of a claimant's claim."""


def viewer_with(room: Room, key: str | None) -> Viewer | None:
    """Find the viewer whose token has this key, if it is valid."""
    if key is None:
        return Viewer("watcher")
    if person := room.people.with_key(key):
        return viewer_of(room, person)
    if key == room.founder:
        return Viewer("watcher", is_host=room.host is None, is_founder=True)
    return next((Viewer("claimant", claim=c.id) for c in room.claims if c.key == key), None)


def viewer_of(room: Room, person: Person) -> Viewer:
    """Find a person's place. Whoever has no other is in the audience, which is not searched."""
    id_ = person.id
    for number, seat in enumerate(room.seats):
        if id_ in seat.members and not is_benched(room, seat):
            return Viewer("removed" if seat.gone else "player", room.host == id_, person, number)
    if id_ in room.waiting:
        return Viewer("waiting", person=person)
    if any(removal.person == id_ for removal in room.removed):
        return Viewer("removed", person=person)
    return Viewer("audience", room.host == id_, person)


def present_named(room: Room, name: str) -> Person | None:
    """Find the player, or the member of the audience, whose name looks like this one."""
    for person in room.people.named(name):
        if viewer_of(room, person).role in ("player", "audience"):
            return person
    return None
