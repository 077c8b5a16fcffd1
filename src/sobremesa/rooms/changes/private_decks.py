"""Which private decks a room may play: those that the owner's key has chosen for it (N42)."""

from sobremesa.library.catalog import Catalog, DeckSummary
from sobremesa.rooms.model.room import Room, Setup
from sobremesa.structs import replace


def may_choose(deck: DeckSummary, setup: Setup, *, by_owner: bool) -> bool:
    return not deck.private or by_owner or deck.name in setup.private_decks


async def granted(setup: Setup, catalog: Catalog, *, by_owner: bool) -> Setup:
    """Note in a setup which of its decks are private and may be played."""
    allowed = (
        deck.name
        for deck in await catalog.summaries()
        if deck.private and deck.name in setup.decks and may_choose(deck, setup, by_owner=by_owner)
    )
    return replace(setup, private_decks=tuple(allowed))


def has_any(room: Room) -> bool:
    """Whether the room's host could skip through a private deck, and so read all its answers."""
    return any(setup.private_decks for setup in (room.setup, *room.other_setups))
