"""The recap of a finished game, read from its room's log."""

from msgspec import Struct

from sobremesa.engine.capabilities import HasRecap
from sobremesa.refusals import Refusal
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.saved import room_log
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
