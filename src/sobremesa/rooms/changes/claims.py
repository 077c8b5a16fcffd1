"""Getting a place back on another device: a new token asks, and the host decides (N4)."""

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import seat_settings
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.changes.requests import ClaimPlace
from sobremesa.rooms.model.people import PlaceClaim
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import present_named
from sobremesa.structs import replace

MAX_CLAIMS = 12


def ask(change: Change, request: ClaimPlace) -> None:
    """Open a claim. A browser's ends any other on that person, which has probably stopped waiting.

    One with no `device` stands beside the others, as the first release promised.
    """
    person = _person_meant(change.room, request.whose)
    if request.device:
        drop_those_on(change, person)
    room = change.room
    claim = PlaceClaim(room.seq, person, request.key, request.device)
    change.room = replace(room, claims=(*room.claims, claim)[-MAX_CLAIMS:])


def approve(change: Change, claim_id: int) -> None:
    """Give the person the claim's token. A player also gets their seat back from any bot."""
    claim = next(claim for claim in change.room.claims if claim.id == claim_id)
    drop_those_on(change, claim.person)
    change.put_people(replace(change.room.people[claim.person], key=claim.key, device=claim.device))
    if change.room.seat_of(claim.person) is not None:
        seat_settings.set_bot(change, claim.person, None)


def drop(change: Change, claim_id: int) -> None:
    others = tuple(claim for claim in change.room.claims if claim.id != claim_id)
    change.room = replace(change.room, claims=others)


def drop_those_on(change: Change, person: int) -> None:
    others = tuple(claim for claim in change.room.claims if claim.person != person)
    change.room = replace(change.room, claims=others)


def _person_meant(room: Room, seat_or_name: int | str) -> int:
    if isinstance(seat_or_name, str):
        if person := present_named(room, seat_or_name):
            return person.id
        raise Refusal("bad_request", "Nobody here has that name.")
    if seat_or_name >= len(room.seats) or room.seats[seat_or_name].gone:
        raise Refusal("bad_request", "Nobody sits in that seat.")
    if len(room.seats[seat_or_name].members) != 1:
        raise Refusal("bad_request", "That seat is a team's. Claim a member's place by its `name`.")
    return room.seats[seat_or_name].captain
