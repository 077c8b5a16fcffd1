"""Bringing a room and its cards back from the store."""

import logging

import msgspec

from sobremesa.decks.errors import DeckError
from sobremesa.refusals import Refusal
from sobremesa.rooms.live.services import Premises
from sobremesa.rooms.model.dealt_cards import Deal
from sobremesa.rooms.model.room import Play, Room
from sobremesa.rooms.saved import snapshots

log = logging.getLogger(__name__)

Loaded = tuple[Room, Deal | None]


async def load(code: str, premises: Premises, known: Loaded | None = None) -> Loaded:
    """The cards that are `known` are not read again while the game is the same one."""
    body = await premises.store.rooms.read(code)
    if body is None:
        raise Refusal("room_not_found")
    try:
        room = snapshots.restore(body)
        if room.play is None:
            return room, None
        if known and known[0].play and known[0].play.began == room.play.began:
            return room, known[1]
        stored = await premises.store.rooms.deal(code, room.play.began)
        deal = await Deal.restore(room.setup, stored or b"", premises.shelf)
        _try_out(room, room.play, deal)
        return room, deal
    except (Refusal, DeckError, msgspec.MsgspecError, LookupError, ValueError) as error:
        log.error("Room %s cannot be read: %s", code, error.__cause__ or error)
        raise error if isinstance(error, Refusal) else Refusal("room_unreadable") from None


def _try_out(room: Room, play: Play, deal: Deal) -> None:
    """A damaged game may have the right shape, and name a seat or a card that is not there."""
    room.game.view(play.state, deal.box, (room.language,))
    for seat in room.game.awaited(play.state):
        if room.seats[seat].gone or not room.game.moves(play.state, seat, deal.box):
            raise ValueError(f"seat {seat} is awaited, and cannot move")
