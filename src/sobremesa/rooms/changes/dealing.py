"""Shuffling the chosen decks into the order in which a new game deals them."""

from collections.abc import Sequence

from sobremesa.decks.model import Card
from sobremesa.engine.chance import Chance
from sobremesa.library.catalog import DeckVersion, is_builtin
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.room import Setup
from sobremesa.rooms.saved import deals


def is_in_play(card: Card, setup: Setup) -> bool:
    """Whether a card of the chosen decks is dealt. A family game leaves out those for adults."""
    return not (setup.family and card.family is False)


async def deal(change: Change, decks: Sequence[DeckVersion], chance: Chance) -> None:
    """Shuffle the cards of the game that starts with this change, and store them with it."""
    room = change.room
    for deck in decks:
        await change.catalog.preserve(deck)
    priority = await _priorities(change, decks)
    shuffled = chance.shuffled(priority.keys())
    change.dealt = DealtCards(room.setup, decks, order=sorted(shuffled, key=priority.__getitem__))
    change.statements += deals.save(room.code, room.seq, change.dealt)


async def _priorities(change: Change, decks: Sequence[DeckVersion]) -> dict[int, tuple[bool, int]]:
    """Give a sort key for the place of each card in play.

    The host's own cards come first, and then those that this server has shown least (N23).
    """
    priority, first_place = {}, 0
    for _, deck in decks:
        is_built_in = is_builtin(deck.name)
        times_shown = await change.store.decks.times_shown(deck.name)
        for place, card in enumerate(deck.cards, first_place):
            if is_in_play(card, change.room.setup):
                priority[place] = (is_built_in, times_shown.get(card.id, 0))
        first_place += len(deck.cards)
    return priority
