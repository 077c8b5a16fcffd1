"""The recap of a finished game, read from its room's log."""

import asyncio

import msgspec
from msgspec import Struct

from sobremesa.engine.capabilities import HasRecap
from sobremesa.library.catalog import Catalog
from sobremesa.refusals import Refusal
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.saved import room_log, transcripts
from sobremesa.rooms.saved.personal_results import personal_results
from sobremesa.storage.store import Store


async def recap(room: Room, dealt: DealtCards | None, store: Store, language: str) -> Struct | None:
    """Ask the game for its recap, if it has one. It is refused until the game is over."""
    game = room.game
    if not (room.play and dealt and room.status == "over"):
        raise Refusal("not_allowed", "There is a recap only when a game is over.")
    if not isinstance(game, HasRecap):
        return None
    events = [event for entry in await room_log.read(store, room) for event in entry.events]
    return game.recap(room.play.state, events, dealt.box, (language, room.language))


async def encoded(
    room: Room, dealt: DealtCards | None, store: Store, catalog: Catalog, language: str
) -> bytes:
    """The game's own recap with the people's results beside its fields, as JSON."""
    fields = msgspec.to_builtins(await recap(room, dealt, store, language))
    if fields is not None:
        transcript = await transcripts.read(store, catalog, room.code, room.game_record(room.seq))
        fields |= msgspec.to_builtins(await asyncio.to_thread(personal_results, room, transcript))
    return msgspec.json.encode(fields)
