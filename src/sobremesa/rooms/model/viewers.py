"""Who a token makes someone in a room."""

from typing import Literal

from msgspec import Struct

from sobremesa.rooms.model.room import Person, Room

Role = Literal["player", "audience", "removed", "claimant", "watcher"]


class Viewer(Struct, frozen=True):
    role: Role
    is_host: bool = False
    person: Person | None = None
    seat: int | None = None
    is_founder: bool = False


WATCHER = Viewer("watcher")


def viewers(room: Room) -> dict[str | None, Viewer]:
    """By the key of their token. A key that is not here is not valid."""
    found: dict[str | None, Viewer] = {}
    for seat, person in enumerate(room.seats):
        role: Role = "removed" if person.gone else "player"
        found[person.key] = Viewer(role, room.host == person.id, person, seat)
    for person in room.audience:
        found[person.key] = Viewer("audience", room.host == person.id, person)
    for person in room.removed:
        found[person.key] = Viewer("removed", person=person)
    for claim in room.claims:
        found[claim.key] = Viewer("claimant")
    found[room.founder] = Viewer("watcher", is_host=room.host is None, is_founder=True)
    found[None] = WATCHER
    return found


def host_key(room: Room) -> str | None:
    return room.founder if room.host is None else room.person(room.host).key
