"""Reactions, which go straight to the sockets that asked for them and are never stored."""

from typing import Literal

from sobremesa.engine.messages import Tagged
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import viewer_with

ReactionName = Literal["laugh", "love", "wow", "clap", "tears"]


class Reaction(Tagged, frozen=True):
    reaction: ReactionName
    seat: int | None
    """Its sender's, or `None` for a member of the audience."""


def reaction_from(room: Room, key: str, name: ReactionName) -> Reaction | None:
    """The message to pass on, or `None` if the holder of this token may not react now."""
    viewer = viewer_with(room, key) if room.reactions else None
    if viewer is None or viewer.role not in ("player", "audience"):
        return None
    return Reaction(name, viewer.seat)
