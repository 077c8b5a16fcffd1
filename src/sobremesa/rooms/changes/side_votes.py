"""Answers from those who are not being asked. They score on the side, and nobody waits for them."""

from collections.abc import Collection, Sequence

from sobremesa.engine.capabilities import HasPolls
from sobremesa.engine.game import BaseState
from sobremesa.engine.messages import Answer, Event, Revealed, Voided
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model import names
from sobremesa.rooms.model.room import Room, Tally
from sobremesa.structs import replace


def vote(change: Change, person: int, option: int) -> None:
    change.play = replace(change.play, votes=change.play.votes | {person: option})
    change.quiet = True


def after_step(change: Change, before: BaseState, events: Sequence[Event]) -> None:
    """Count the votes at a reveal, take their points back at a void, and drop old ones."""
    game, votes, tally = change.room.game, change.play.votes, change.play.tally
    if not (votes or tally) or not isinstance(game, HasPolls):
        return
    old_poll, poll = game.poll(before), game.poll(change.play.state)
    is_new_poll = poll is not None and (old_poll is None or old_poll.number != poll.number)
    reveal = next((event for event in events if isinstance(event, Revealed)), None)

    if tally and Voided(tally.number) in events:
        _add_points(change, change.play.scorers, -1)
    if tally and (is_new_poll or reveal):
        change.play = replace(change.play, tally=None, scorers=())
    if votes and reveal:
        _count(change, reveal)
    if votes and (is_new_poll or poll is None):
        change.play = replace(change.play, votes={})
    elif votes and poll:  # One who has been seated since, and is now asked, answers afresh.
        asked = set(poll.players).intersection(game.awaited(change.play.state))
        change.play = replace(change.play, votes=_without_seats(change.room, votes, asked))


def _without_seats(room: Room, votes: dict[int, int], seats: Collection[int]) -> dict[int, int]:
    seated = {id_ for seat in seats for each in room.members(room.seats[seat]) for id_ in each.ids}
    return {person: option for person, option in votes.items() if person not in seated}


def _one_for_each_name(room: Room, votes: dict[int, int], question: Revealed) -> dict[int, int]:
    """Pick the votes that count, so that nobody who came and went answers a card twice (N36).

    An answer from a seat comes before any vote, and a later vote before an earlier one.
    """
    name_of = {person: names.normalised(name) for person, name in room.names().items()}
    answered = {name_of[room.seats[answer.seat].captain] for answer in question.answers}
    latest = {name_of[person]: person for person in votes if person in name_of}
    return {person: votes[person] for name, person in latest.items() if name not in answered}


def _count(change: Change, question: Revealed) -> None:
    votes = change.counted_votes = _one_for_each_name(change.room, change.play.votes, question)
    given = list(votes.values())
    tally = Tally(
        number=question.number,
        right=question.right,
        counts=tuple(given.count(option) for option in range(len(question.order))),
        seats=tuple(
            Answer(number, votes[seat.captain])
            for number, seat in enumerate(change.room.seats)
            if seat.captain in votes and not seat.gone
        ),
    )
    scorers = tuple(person for person, option in votes.items() if option == question.right)
    change.play = replace(change.play, tally=tally, scorers=scorers)
    _add_points(change, scorers, +1)
    new = [each for each in change.room.people.values() if not each.has_voted]
    change.put_people(*(replace(each, has_voted=True) for each in new if votes.keys() & each.ids))


def _add_points(change: Change, scorers: Collection[int], points: int) -> None:
    ids, scored = set(scorers), []
    for person in change.room.people.values():
        # One who joined again has a new id, and the points of the earlier ones.
        if times := len(ids.intersection(person.ids)):
            scored.append(replace(person, score=person.score + points * times))
    change.put_people(*scored)
