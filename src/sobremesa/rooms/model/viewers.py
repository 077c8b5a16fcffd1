"""Who a token makes someone in a room."""

from collections.abc import Iterator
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


def viewers(room: Room) -> dict[str | None, Viewer]:
    """List every viewer by the key of their token. A key that is not here is not valid."""
    return dict(_keys_and_viewers(room))


def viewer_with(room: Room, key: str | None) -> Viewer | None:
    """Find the viewer whose token has this key. Players are found without reading the audience."""
    for their_key, viewer in _keys_and_viewers(room):
        if their_key == key:
            return viewer
    return None


def _keys_and_viewers(room: Room) -> Iterator[tuple[str | None, Viewer]]:
    for number, seat in enumerate(room.seats):
        for member in seat.members:
            person = room.people[member]
            if person.key and not is_benched(room, seat):
                role: ViewerRole = "removed" if seat.gone else "player"
                yield person.key, Viewer(role, room.host == member, person, number)
    yield room.founder, Viewer("watcher", is_host=room.host is None, is_founder=True)
    yield None, Viewer("watcher")
    for guest in room.audience:
        person = room.people[guest]
        yield person.key, Viewer("audience", room.host == guest, person)
    for newcomer in room.waiting:
        person = room.people[newcomer]
        yield person.key, Viewer("waiting", person=person)
    for removal in room.removed:
        person = room.people[removal.person]
        yield person.key, Viewer("removed", person=person)
    for claim in room.claims:
        yield claim.key, Viewer("claimant", claim=claim.id)
