"""What a game came to, read from its room's log."""

from msgspec import Struct

from sobremesa.refusals import Refusal
from sobremesa.rooms.live.live_room import Table
from sobremesa.rooms.saved import room_log
from sobremesa.storage.store import Store


async def recap(table: Table, store: Store, language: str) -> Struct | None:
    room, deal = table.room, table.deal
    if not (room.play and deal and room.status == "over"):
        raise Refusal("not_allowed", "There is a recap only when a game is over.")
    events = [event for entry in await room_log.read(store, room) for event in entry.events]
    return room.game.recap(room.play.state, events, deal.box, (language, room.language))
