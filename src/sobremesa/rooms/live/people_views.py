"""What a state shows of a room's seats and people."""

from operator import attrgetter

from sobremesa.rooms.live.guest_card_views import writer_views
from sobremesa.rooms.live.state_message import (
    ClaimView,
    HostView,
    MemberView,
    PersonView,
    SeatView,
)
from sobremesa.rooms.model.people import Person, Seat
from sobremesa.rooms.model.room import Room
from sobremesa.structs import replace

LEADERS_SHOWN = 10
"""Until a game is over, when the whole audience is."""


def seat_views(room: Room, language: str) -> list[SeatView]:
    """The seats, with any teams named in a language."""
    winners = room.game.winners(room.play.state) if room.play else ()
    return [_seat(room, seat, language, n in winners) for n, seat in enumerate(room.seats)]


def leaders(room: Room) -> list[PersonView]:
    audience = map(room.people.__getitem__, room.audience)
    ranked = sorted(audience, key=attrgetter("score"), reverse=True)
    return [*map(person_view, ranked if room.status == "over" else ranked[:LEADERS_SHOWN])]


def person_view(person: Person) -> PersonView:
    return PersonView(person.id, person.name, person.score, person.wants_seat)


def host_view(room: Room) -> HostView:
    return HostView(
        audience=[person_view(room.people[guest]) for guest in room.audience],
        removed=[person_view(room.people[removal.person]) for removal in room.removed],
        claims=[ClaimView(claim.id, claim.person) for claim in room.claims],
        waiting=[person_view(room.people[newcomer]) for newcomer in room.waiting],
        kept_out=len(room.kept_out),
        writers=writer_views(room),
    )


def _seat(room: Room, seat: Seat, language: str, has_won: bool) -> SeatView:
    view = SeatView(
        id=seat.id,
        name=room.seat_name(seat, language),
        pawn=seat.pawn,
        gone=seat.gone,
        level=seat.level,
        bot=seat.bot.strength if seat.bot else None,
        score=0 if seat.team else room.people[seat.id].score,
        wins=(seat.team or room.people[seat.id]).wins + has_won,
    )
    if room.teams is None:
        return view
    members = [MemberView(member.id, member.name) for member in room.members(seat)]
    return replace(view, members=members, captain=seat.captain if members else None)
