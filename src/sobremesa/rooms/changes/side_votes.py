"""Answers from those who are not being asked. They score on the side, and nobody waits for them."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from sobremesa.engine.game import Poll
from sobremesa.engine.messages import Answer, Event, Revealed, Voided
from sobremesa.rooms.changes.change import Draft
from sobremesa.rooms.model.room import Person, Tally


def vote(draft: Draft, person_id: int, option: int) -> None:
    draft.change_play(votes={**draft.play.votes, person_id: option})
    draft.quiet = True


def follow(draft: Draft, before: Poll | None, events: Sequence[Event]) -> None:
    """Count, uncount or drop the side answers, after a step of the game."""
    if not (draft.play.votes or draft.play.tally):
        return
    after = draft.room.game.poll(draft.play.state)
    is_new = after is not None and (before is None or before.number != after.number)
    for event in events:
        tally = draft.play.tally
        if isinstance(event, Voided) and tally and tally.number == event.number:
            _score(draft, draft.play.scorers, -1)
    reveals = [event for event in events if isinstance(event, Revealed)]
    if draft.play.tally and (is_new or reveals):
        draft.change_play(tally=None, scorers=())
    if not draft.play.votes:
        return
    if reveals:
        _count(draft, reveals[0])
    if is_new or after is None:
        draft.change_play(votes={})


def _count(draft: Draft, question: Revealed) -> None:
    votes = draft.counted_votes = draft.play.votes
    given = list(votes.values())
    tally = Tally(
        number=question.number,
        right=question.right,
        counts=tuple(given.count(option) for option in range(len(question.order))),
        seats=tuple(
            Answer(seat, votes[person.id])
            for seat, person in enumerate(draft.room.seats)
            if person.id in votes and not person.gone
        ),
    )
    scorers = tuple(person for person, option in votes.items() if option == question.right)
    draft.change_play(tally=tally, scorers=scorers)
    _score(draft, scorers, +1)


def _score(draft: Draft, people: Collection[int], points: int) -> None:
    ids = set(people)

    def scored(person: Person) -> Person:
        # One who joined again has a new id, and the points of the earlier ones.
        times = len(ids.intersection(person.ids))
        return replace(person, score=person.score + points * times) if times else person

    draft.change_people(scored)
