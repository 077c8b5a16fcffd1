"""A room as bytes, and how long it is kept."""

from typing import TypeVar

import msgspec

from sobremesa.games import GAMES
from sobremesa.refusals import Refusal
from sobremesa.rooms.model.people import People, Person
from sobremesa.rooms.model.room import Play, Room, Setup, Status
from sobremesa.rooms.saved import additions
from sobremesa.rooms.saved.upgrades import Json, upgraded
from sobremesa.storage.rooms import Snapshot
from sobremesa.structs import replace

DAYS_KEPT: dict[Status, int] = {"lobby": 7, "playing": 90, "over": 7}
"""How long a room is kept after its last change."""
DAYS_WITH_WRITTEN_CARDS = 30
"""The least, for a room whose guests have written cards: they may do so long before they meet."""

T = TypeVar("T")


def encode(room: Room, now: float, addition: additions.Addition | None = None) -> Snapshot:
    """Encode a room whole, or else only the addition that led to it."""
    status = room.status
    days = max(DAYS_KEPT[status], DAYS_WITH_WRITTEN_CARDS if room.guest_cards.writers else 0)
    expires = int(now) + days * 24 * 3600
    return Snapshot(room.code, room.seq, status, expires, msgspec.json.encode(addition or room))


def decode(body: bytes) -> Room:
    """Read a snapshot of this format or an older one, or refuse one that is damaged."""
    try:
        room = _room(upgraded(msgspec.json.decode(body, type=Json)))
        _check_people(room)
    except (ValueError, LookupError, TypeError, AttributeError, msgspec.MsgspecError) as error:
        raise Refusal("room_unreadable") from error
    return room


def _room(stored: Json) -> Room:
    """Build the structs. Only a room's game knows the types of its rules and its state."""
    setup = _setup(stored["setup"])
    parts = {
        "setup": setup,
        "other_setups": [_setup(each) for each in stored.get("other_setups", ())],
        "people": People(_convert(stored.get("people", {}), dict[int, Person])),
        "play": stored.get("play") and _play(stored["play"], setup),
    }
    return _convert(stored | parts, Room)


def _setup(stored: Json) -> Setup:
    rules = _convert(stored["rules"], GAMES[stored["game"]].rules_type)
    return replace(_convert(stored | {"rules": {}}, Setup), rules=rules)


def _play(stored: Json, setup: Setup) -> Play:
    state = _convert(stored["state"], GAMES[setup.game].state_type)
    return replace(_convert(stored, Play), state=state)


def _convert(stored: object, shape: type[T]) -> T:
    """Convert decoded JSON, in which any numbers that were a dict's keys have become text."""
    return msgspec.convert(stored, shape, str_keys=True)


def _check_people(room: Room) -> None:
    """Raise unless the ids that a room uses and the people that it has are the same."""
    seats = [*room.seats, *(removal.seat for removal in room.removed if removal.seat)]
    members = [member for seat in seats for member in seat.members]
    if not all(seat.members or seat.team for seat in seats) or len(set(members)) < len(members):
        raise ValueError("a seat has no player, or someone has two seats")
    listed = {person.id for person in room.everyone_listed()}
    named = {*members, room.host, *(claim.person for claim in room.claims)} - {None}
    if listed != room.people.keys() or not named <= listed:
        raise ValueError("an id names nobody, or someone has no place")
