"""Shuffling the chosen decks into the order in which a new game deals them."""

from array import array
from collections import defaultdict
from collections.abc import Mapping, Sequence

from sobremesa.engine.capabilities import NeedsSpares
from sobremesa.engine.chance import Chance
from sobremesa.library import long_work
from sobremesa.library.catalog import DeckVersion, is_builtin
from sobremesa.rooms.changes import guest_dealing, objections
from sobremesa.rooms.changes.card_filter import places_in_play
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.dealt_cards import DealtCards, count_cards, end_to_end
from sobremesa.rooms.model.room import Setup
from sobremesa.rooms.saved import deals


async def deal(change: Change, decks: Sequence[DeckVersion], chance: Chance) -> None:
    """Shuffle the cards of the game that starts with this change, and store them with it."""
    room, size = change.room, count_cards(decks)
    order, spares = await _dealing_order(change, decks, chance), []
    if isinstance(room.game, NeedsSpares) and not any(is_builtin(each.deck.name) for each in decks):
        built_in = await change.catalog.latest(decks[0].deck.kind)
        in_turn = await _dealing_order(change, [built_in], chance.about("spares"))
        spares = await long_work.over_cards(size, _spares, room.game, decks, built_in, in_turn)
        order.extend(size + place for place in spares)
        decks = [*decks, built_in]
    for deck in decks:
        await change.catalog.preserve(deck)
    written = await guest_dealing.deal(change, chance.about("guests"))
    expected = objections.expected_cards(room)
    change.dealt = await long_work.over_cards(
        size, DealtCards, room.setup, decks, order, len(spares), written, expected
    )
    change.statements += deals.save(room.code, room.seq, change.dealt)


def _spares(
    game: NeedsSpares, own: Sequence[DeckVersion], built_in: DeckVersion, order: Sequence[int]
) -> list[int]:
    """Give the places, in the built-in deck, of the cards that a game sets aside (E3)."""
    cards = built_in.deck.cards
    place_of = {cards[place].id: place for place in order}
    picked = game.spares(end_to_end(own), (cards[place] for place in place_of.values()))
    return [place_of[card.id] for card in picked]


async def _dealing_order(
    change: Change, decks: Sequence[DeckVersion], chance: Chance
) -> "array[int]":
    shown = [await change.store.decks.times_shown(deck.name) for _, deck in decks]
    setup = change.room.setup
    return await long_work.over_cards(count_cards(decks), _shuffled, setup, decks, shown, chance)


def _shuffled(
    setup: Setup, decks: Sequence[DeckVersion], shown: Sequence[Mapping[str, int]], chance: Chance
) -> "array[int]":
    """Shuffle the places of the cards in play. `shown` counts each deck's cards, by id.

    The host's own cards come first, and then those that this server has shown least (N23).
    """
    groups: defaultdict[tuple[bool, int], list[int]] = defaultdict(list)
    group_of, first_place = {}, 0
    for (_, deck), times_shown in zip(decks, shown, strict=True):
        is_built_in = is_builtin(deck.name)
        for place in places_in_play(deck.cards, setup):
            times = times_shown.get(deck.cards[place].id, 0)
            group_of[first_place + place] = groups[is_built_in, times]
        first_place += len(deck.cards)
    for place in chance.shuffled(group_of):
        group_of[place].append(place)
    return array("I", (place for priority in sorted(groups) for place in groups[priority]))
