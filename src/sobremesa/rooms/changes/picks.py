"""From what a seat's members pick to the seat's move, in the same way for every game."""

from msgspec import Struct

from sobremesa.engine.steps import MakeMove
from sobremesa.rooms.changes import game_steps
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import Viewer


class Pick(Struct, frozen=True):
    """A legal move that a member wants their seat to make."""

    game_input: MakeMove


def may_pick(room: Room, viewer: Viewer) -> bool:
    """Whether a viewer has a say in their seat's moves: its captain does, unless a bot plays it."""
    if viewer.seat is None or viewer.person is None:
        return False
    seat = room.seats[viewer.seat]
    return viewer.person.id == seat.captain and not seat.bot


def apply_pick(change: Change, pick: Pick) -> None:
    """Make the seat's move. Only the captain picks, so one pick settles it."""
    game_steps.step(change, pick.game_input)
