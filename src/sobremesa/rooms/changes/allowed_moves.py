"""Who has which of a seat's moves, and who may answer on the side or see its hand (G2-G5).

The same lists feed the page's buttons and the server's check.
"""

from collections.abc import Container, Sequence

from sobremesa.engine.capabilities import FaceDown, HasHands, HasPolls, Poll
from sobremesa.engine.messages import Answering, Move
from sobremesa.rooms.model import authors
from sobremesa.rooms.model.people import Person
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import Viewer


def open_poll(room: Room) -> Poll | None:
    game = room.game
    return game.poll(room.play.state) if room.play and isinstance(game, HasPolls) else None


def of_viewer(room: Room, viewer: Viewer, box: object, online: Container[str]) -> Sequence[Move]:
    """Every move that a viewer may make now."""
    play, person, seat = room.play, viewer.person, viewer.seat
    if play is None or play.paused or person is None or seat is None or seat not in room.awaited:
        return ()
    return share_of(room, seat, person.id, room.game.moves(play.state, seat, box), online)


def share_of(
    room: Room, number: int, person: int, moves: Sequence[Move], online: Container[str]
) -> Sequence[Move]:
    """Which of an awaited seat's moves are one member's to make.

    In a team each has the answers until they have picked, and the captain has the rest.
    """
    seat = room.seats[number]
    if seat.bot:
        return ()
    if seat.team is None:
        return moves
    assert room.play
    may_pick = person not in room.play.ballot.open and has_a_vote(room, number, person, online)
    is_captain = person == seat.captain
    return [move for move in moves if (may_pick if isinstance(move, Answering) else is_captain)]


def has_a_vote(room: Room, number: int, person: int, online: Container[str]) -> bool:
    """Whether a member has a say in their team's answer.

    One who had their say on this card in another team has not, nor has its author if moved
    there since, unless nobody else can answer.
    """
    assert room.play
    ballot, author = room.play.ballot, room.play.open_author

    def spoke_elsewhere(member: Person) -> bool:
        pick = ballot.closed_pick(member.ids)
        return pick.seat != number if pick else member.id == author or _has_chosen(room, member)

    return not spoke_elsewhere(room.people[person]) or all(
        spoke_elsewhere(member)
        for member in room.members(room.seats[number])
        if member.key in online or member.id in ballot.open
    )


def may_vote_on_the_side(room: Room, poll: Poll, person: int, seat: int | None) -> bool:
    """Whether someone has yet to answer a card that is not theirs to answer in earnest."""
    assert room.play
    if person in room.play.votes or authors.knows_the_answer(room, person, seat):
        return False
    if room.teams is None:
        return seat not in poll.players
    member = room.people[person]
    if room.play.ballot.closed_pick(member.ids) or _has_chosen(room, member):
        return False
    return seat not in poll.players or (seat == poll.chooser and seat not in room.awaited)


def hand_of(room: Room, number: int, person: int) -> FaceDown | None:
    """What a member may know of their seat's secret. A reader's choice is the reader's alone."""
    game, play = room.game, room.play
    if play is None:
        return None
    if play.last_call and play.last_call.seat == number:
        return FaceDown(play.last_call.option)
    if not isinstance(game, HasHands):
        return None
    poll = open_poll(room) if room.seats[number].team else None
    if poll and poll.chooser == number and person != play.last_mover:
        return None
    return game.hand(play.state, number)


def _has_chosen(room: Room, member: Person) -> bool:
    """Whether a member of a team has chosen the open card's right option."""
    assert room.play
    poll = open_poll(room) if room.play.last_mover in member.ids else None
    return bool(poll and poll.chooser is not None and poll.chooser not in room.awaited)
