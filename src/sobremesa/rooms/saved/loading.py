"""Bringing a room and its cards back from the store."""

import logging
from typing import NamedTuple

import msgspec

from sobremesa.decks.errors import DeckError
from sobremesa.library.catalog import Catalog
from sobremesa.refusals import Refusal
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.room import Play, Room
from sobremesa.rooms.saved import additions, deals, snapshots
from sobremesa.storage.store import Store

log = logging.getLogger(__name__)


class Loaded(NamedTuple):
    room: Room
    dealt: DealtCards | None


async def load(code: str, store: Store, catalog: Catalog, known: Loaded | None = None) -> Loaded:
    """Read a room and its game's cards. Those that are `known` are not read again."""
    try:
        room = (known and await with_new_additions(known.room, store)) or await _read(code, store)
        if room:
            return Loaded(room, await _dealt_cards(room, store, catalog, known))
    except (Refusal, DeckError, msgspec.MsgspecError, LookupError, ValueError) as error:
        log.error("Room %s cannot be read: %s", code, error.__cause__ or error)
        raise error if isinstance(error, Refusal) else Refusal("room_unreadable") from None
    raise Refusal("room_not_found")


async def _dealt_cards(
    room: Room, store: Store, catalog: Catalog, known: Loaded | None
) -> DealtCards | None:
    if room.play is None:
        return None
    if known and known.room.play and known.room.play.began == room.play.began:
        return known.dealt
    stored = await store.rooms.deal(room.code, room.play.began)
    dealt = await deals.load(stored or b"", catalog, room.setup)
    _check_playable(room, room.play, dealt)
    return dealt


async def _read(code: str, store: Store) -> Room | None:
    if (stored := await store.rooms.read_whole(code)) is None:
        return None
    seq, (snapshot, *added) = stored
    room = additions.following(snapshots.decode(snapshot), added)
    if added and room.seq != seq:
        raise ValueError(f"what was added after change {room.seq} is missing")
    return room


async def with_new_additions(known: Room, store: Store) -> Room | None:
    """Bring a large room up to date without reading its snapshot, unless there is a newer one."""
    if known.is_large and (stored := await store.rooms.additions_after(known.code, known.seq)):
        room = additions.following(known, stored.bodies)
        return room if room.seq == stored.seq else None
    return None


def _check_playable(room: Room, play: Play, dealt: DealtCards) -> None:
    """Raise if a game that has the right shape names a seat or a card that is not there."""
    room.game.view(play.state, dealt.box, (room.language,))
    for seat in room.game.awaited(play.state):
        is_empty = room.seats[seat].gone or not room.seats[seat].members
        if is_empty or not room.game.moves(play.state, seat, dealt.box):
            raise ValueError(f"seat {seat} is awaited, and cannot move")
