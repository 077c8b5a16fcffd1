"""People coming, going and changing places. A person's id is the `seq` at which they came."""

import secrets

from msgspec.structs import replace

from sobremesa.engine.game import Bot, Strength
from sobremesa.engine.seats import MAX_PLAYERS, seated
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import game_steps
from sobremesa.rooms.changes.change import Draft
from sobremesa.rooms.model import names
from sobremesa.rooms.model.room import PAWNS, Claim, Pawn, Person, Room

MAX_AUDIENCE = 200
MAX_SEATS_IN_A_GAME = 18
"""Seats whose players have gone count too, unless they were benched."""
MAX_CLAIMS = 12
REMOVALS_REMEMBERED = 12


def has_free_seat(room: Room) -> bool:
    return len(room.players) < MAX_PLAYERS and len(not_benched(room)) < MAX_SEATS_IN_A_GAME


def not_benched(room: Room) -> list[Person]:
    guests = {person.id for person in room.audience}
    return [person for person in room.seats if person.id not in guests]


def seat_left_by(room: Room, guest: Person) -> int | None:
    """The seat that they were benched from, or that someone of their name has gone from."""
    namesakes = (
        seat
        for seat, person in enumerate(room.seats)
        if person.gone and person.key and names.alike(person.name, guest.name)
    )
    own = room.seat_of(guest.id)
    return next(namesakes, None) if own is None else own


def can_seat(room: Room) -> bool:
    return room.status != "over" and has_free_seat(room)


def free_pawns(room: Room) -> list[Pawn]:
    taken = [person.pawn for person in room.players]
    return [pawn for pawn in PAWNS if pawn not in taken]


def names_taken(room: Room, besides: int | None = None) -> list[str]:
    return [person.name for person in (*room.players, *room.audience) if person.id != besides]


def newcomer(draft: Draft, name: str, language: str | None, key: str, wants_seat: bool) -> Person:
    if draft.room.locked:
        raise Refusal("room_locked")
    name = names.checked(name, names_taken(draft.room))
    return Person(id=draft.room.seq, name=name, language=language, key=key, wants_seat=wants_seat)


def take_seat(draft: Draft, person: Person) -> None:
    if draft.room.play:
        raise Refusal("game_started")
    if not has_free_seat(draft.room):
        raise Refusal("table_full")
    _sit(draft, person, len(draft.room.seats))


def join_audience(draft: Draft, person: Person) -> None:
    if len(draft.room.audience) >= MAX_AUDIENCE:
        raise Refusal("room_full")
    draft.change(audience=(*draft.room.audience, person))
    draft.quiet = True


def admit(draft: Draft, person_id: int) -> None:
    room = draft.room
    person = replace(room.person(person_id), gone=False, wants_seat=False)
    seat = seat_left_by(room, person)
    if seat is None:
        seat = len(room.seats)
    elif room.seats[seat].id != person_id:
        person = _come_back(room.seats[seat], person)
    _leave_audience(draft, person_id)
    _sit(draft, person, seat)


def bench(draft: Draft, person_id: int) -> None:
    draft.change_person(person_id, bot=None, wants_seat=False)
    person = draft.room.person(person_id)
    _stand_up(draft, person_id)
    join_audience(draft, replace(person, pawn=None))
    draft.quiet = False


def add_bot(draft: Draft, strength: Strength) -> None:
    name = names.first_free(names.BOT_NAMES, names_taken(draft.room))
    _sit(draft, Person(id=draft.room.seq, name=name, bot=new_bot(strength)), len(draft.room.seats))


def new_bot(strength: Strength = "fair") -> Bot:
    return Bot(strength, secrets.randbelow(1_000_000))


def remove(draft: Draft, person_id: int) -> None:
    """The token stays valid, for watching, so that taking the removal back is one tap (N7)."""
    room = draft.room
    person, seat = room.person(person_id), room.seat_of(person_id)
    _drop_claims_on(draft, person_id)
    if room.host == person_id:
        draft.change(host=None)
    _leave_audience(draft, person_id)
    if not person.gone:
        _stand_up(draft, person_id)
    if not room.play or seat is None:
        remember(draft, person)


def remember(draft: Draft, *removed: Person) -> None:
    """The latest removals can be taken back. A bot's cannot: another is as good."""
    people = (*draft.room.removed, *(person for person in removed if person.key))
    draft.change(removed=people[-REMOVALS_REMEMBERED:])


def restore(draft: Draft, person_id: int) -> None:
    room = draft.room
    person, seat = room.person(person_id), room.seat_of(person_id)
    name = names.first_free([person.name], names_taken(room, besides=person_id))
    person = replace(person, gone=False, name=name)
    if seat is not None:
        _leave_audience(draft, person_id)
        return _sit(draft, person, seat)
    _take_out(draft, person_id)
    if person.pawn and can_seat(room):
        return _sit(draft, person, len(room.seats))
    return join_audience(draft, replace(person, pawn=None, bot=None))


def reorder(draft: Draft, people: tuple[int, ...]) -> None:
    if sorted(people) != sorted(person.id for person in draft.room.seats):
        raise Refusal("not_allowed", "The new order must name each seated person once.")
    draft.change(seats=tuple(map(draft.room.person, people)))


def claim_place(draft: Draft, seat_or_name: int | str, key: str) -> None:
    """A locked room takes claims too: they let nobody in until the host approves."""
    room = draft.room
    claim = Claim(room.seq, _claimed(room, seat_or_name).id, key)
    draft.change(claims=(*room.claims, claim)[-MAX_CLAIMS:])


def settle_claim(draft: Draft, claim_id: int, *, approved: bool) -> None:
    claims = {claim.id: claim for claim in draft.room.claims}
    claim = claims.pop(claim_id)
    draft.change(claims=tuple(claims.values()))
    if approved:
        _drop_claims_on(draft, claim.person)
        draft.change_person(claim.person, key=claim.key, bot=None)


def _claimed(room: Room, seat_or_name: int | str) -> Person:
    if isinstance(seat_or_name, str):
        for person in (*room.players, *room.audience):
            if names.alike(person.name, seat_or_name):
                return person
        raise Refusal("bad_request", "Nobody here has that name.")
    if seat_or_name >= len(room.seats) or room.seats[seat_or_name].gone:
        raise Refusal("bad_request", "Nobody sits in that seat.")
    return room.seats[seat_or_name]


def _come_back(before: Person, guest: Person) -> Person:
    return replace(
        guest,
        pawn=before.pawn,
        level=before.level,
        score=before.score + guest.score,
        wins=before.wins + guest.wins,
        earlier_ids=(*before.ids, *guest.earlier_ids),
    )


def _drop_claims_on(draft: Draft, person_id: int) -> None:
    draft.change(claims=tuple(claim for claim in draft.room.claims if claim.person != person_id))


def _sit(draft: Draft, person: Person, seat: int) -> None:
    room = draft.room
    if person.pawn not in (pawns := free_pawns(room)):
        person = replace(person, pawn=pawns[0])
    draft.change(seats=seated(room.seats, seat, person))
    if room.play:
        game_steps.step(draft, lambda state, dealer: room.game.join(state, seat, dealer))


def _stand_up(draft: Draft, person_id: int) -> None:
    room, seat = draft.room, draft.room.seat_of(person_id)
    if room.play and seat is not None:
        draft.change_person(person_id, gone=True)
        game_steps.step(draft, lambda state, dealer: room.game.leave(state, seat, dealer))
    else:
        _take_out(draft, person_id)


def _leave_audience(draft: Draft, person_id: int) -> None:
    draft.change(audience=tuple(each for each in draft.room.audience if each.id != person_id))


def _take_out(draft: Draft, person_id: int) -> None:
    def without(people: tuple[Person, ...]) -> tuple[Person, ...]:
        return tuple(person for person in people if person.id != person_id)

    room = draft.room
    draft.change(
        seats=without(room.seats), audience=without(room.audience), removed=without(room.removed)
    )
