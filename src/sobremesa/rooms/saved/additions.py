"""Arrivals in the audience and side answers, as a large room stores them between its snapshots.

Its snapshot is too long to write again for each. The next one takes them in, and they are deleted.
"""

from collections.abc import Iterable
from itertools import islice

import msgspec

from sobremesa.rooms.model.countdown import Countdown
from sobremesa.rooms.model.people import Person
from sobremesa.rooms.model.room import Room
from sobremesa.structs import replace


class Addition(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one write added to a room."""

    after: int
    """The room's `seq` before it."""
    seq: int
    guests: list[Person] = []
    votes: dict[int, int] = {}
    game_clock: Countdown | None = None


_decode = msgspec.json.Decoder(Addition).decode


def between(before: Room, after: Room) -> Addition | None:
    """Tell one room as an addition to another, unless more has changed than one can hold."""
    guests = [after.people[guest] for guest in after.audience[len(before.audience) :]]
    addition = Addition(before.seq, after.seq, guests)
    if before.play and (play := after.play):
        new_votes = max(0, len(play.votes) - len(before.play.votes))
        latest_first = [*islice(reversed(play.votes.items()), new_votes)]
        addition = replace(addition, votes=dict(reversed(latest_first)), game_clock=play.game_clock)
    return addition if added_to(before, addition) == after else None


def following(room: Room, bodies: Iterable[bytes]) -> Room:
    """Apply stored additions in order, as far as each follows from the last."""
    for addition in map(_decode, bodies):
        if addition.after != room.seq:
            break
        room = added_to(room, addition)
    return room


def added_to(room: Room, addition: Addition) -> Room:
    if guests := addition.guests:
        audience = (*room.audience, *(guest.id for guest in guests))
        room = replace(room, people=room.people.updated(guests), audience=audience)
    if play := room.play:
        votes = play.votes | addition.votes if addition.votes else play.votes
        room = replace(room, play=replace(play, votes=votes, game_clock=addition.game_clock))
    return replace(room, seq=addition.seq)
