"""Answers from those who are not being asked, and which of them a last call waits for (E4)."""

from collections.abc import Collection, Container, Iterator
from itertools import filterfalse

from sobremesa.engine.messages import Revealed
from sobremesa.rooms.changes import allowed_moves
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.people import Person
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import viewer_of
from sobremesa.structs import replace

MISSES_BEFORE_GIVING_UP = 2
"""A last call no longer waits for someone who has let so many cards running pass."""


def vote(change: Change, person: int, option: int) -> None:
    change.play = replace(change.play, votes=change.play.votes | {person: option})
    change.quiet = True


def waited_for(room: Room, online: Container[str]) -> frozenset[int]:
    """Those who are online, have been answering on the side, and have yet to on this card."""
    return frozenset(person.id for person in _yet_to_vote(room) if person.key in online)


def is_anyone_waited_for(room: Room, online: Container[str]) -> bool:
    return any(person.key in online for person in _yet_to_vote(room))


def after_step(change: Change, before: Room, reveal: Revealed | None, *, is_new_card: bool) -> None:
    """Note who answered a card that is revealed and who did not, and drop votes that are old."""
    if reveal and before.setup.rules.last_call_seconds:
        _note_who_answered(change, before, reveal)
    elif is_new_card and change.play.cut_off:
        change.play = replace(change.play, cut_off={})
    if not (votes := change.play.votes):
        return
    poll = allowed_moves.open_poll(change.room)
    if is_new_card or poll is None:
        change.play = replace(change.play, votes={})
    else:  # One who has been seated since, and is now asked, answers afresh.
        asked = set(poll.players).intersection(change.room.awaited)
        change.play = replace(change.play, votes=_without_seats(change.room, votes, asked))


def _yet_to_vote(room: Room) -> Iterator[Person]:
    play = room.play
    if not (play and play.side_voters and (poll := allowed_moves.open_poll(room))):
        return
    silent = filterfalse(play.votes.__contains__, play.side_voters)
    for person in filter(None, map(room.people.get, silent)):
        viewer = viewer_of(room, person)
        is_present = viewer.role in ("player", "audience")
        if is_present and allowed_moves.may_vote_on_the_side(room, poll, person.id, viewer.seat):
            yield person


def _note_who_answered(change: Change, before: Room, reveal: Revealed) -> None:
    play, missed = change.play, [person.id for person in _yet_to_vote(before)]
    misses = play.side_voters | {person: play.side_voters[person] + 1 for person in missed}
    voters = {
        person: count
        for person, count in (misses | dict.fromkeys(play.votes, 0)).items()
        if count < MISSES_BEFORE_GIVING_UP and person in change.room.people
    }
    change.play = replace(play, side_voters=voters, cut_off=dict.fromkeys(missed, reveal.number))


def _without_seats(room: Room, votes: dict[int, int], seats: Collection[int]) -> dict[int, int]:
    seated = {id_ for seat in seats for each in room.members(room.seats[seat]) for id_ in each.ids}
    return {person: option for person, option in votes.items() if person not in seated}
