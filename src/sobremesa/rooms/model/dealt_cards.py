"""The cards of one game, in the order in which they are dealt."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from sobremesa.decks.headings import headings_of
from sobremesa.decks.model import Card
from sobremesa.engine.card_sources import CardSources
from sobremesa.engine.steps import pack_box
from sobremesa.games import GAMES
from sobremesa.library.catalog import DeckVersion, is_builtin
from sobremesa.rooms.model.ordered_cards import OrderedCards
from sobremesa.rooms.model.room import Setup


class WrittenBy(NamedTuple):
    """One guest's cards in a game, in dealing order, by their numbers."""

    writer: int
    cards: dict[int, Card]


class DealtCards:
    """A game's cards, the decks that they are from, and the box that the rules get them in.

    `order` holds places among the decks' cards, laid end to end. The host's own cards come first.
    The last `spare` are built-in ones that the room did not choose, set aside for a tie-break.
    The cards that guests wrote follow them all.
    """

    def __init__(
        self,
        setup: Setup,
        decks: Sequence[DeckVersion],
        order: Sequence[int],
        spare: int = 0,
        written: Sequence[WrittenBy] = (),
        expected: int = 0,
    ) -> None:
        self.spare = spare
        self.decks = decks
        self.order = array("I", order)
        self.cards = in_order(decks, order, written)
        self.written, self.expected = written, expected
        self.guests: dict[int, tuple[int, int]] = {}
        """The writer and the number of the card at each place that holds a guest's."""
        by_author, first = [], len(order)
        for writer, cards in written:
            by_author.append(places := range(first, first + len(cards)))
            self.guests |= zip(places, ((writer, number) for number in cards), strict=True)
            first = places.stop
        headings = headings_of([deck for _, deck in decks], order)
        sources = CardSources(headings, tuple(by_author), expected)
        game, own = GAMES[setup.game], self._count_own()
        self.box = pack_box(game, setup.rules, self.cards, own, spare, sources)

    def deck_of(self, card: int) -> str:
        """The name of the deck that a card is from, unless a guest wrote it."""
        place = self.order[card]
        for _, deck in self.decks:
            if place < len(deck.cards):
                return deck.name
            place -= len(deck.cards)
        raise IndexError(card)

    def _count_own(self) -> int:
        """Count the host's own cards, by a binary search for the first built-in one."""

        def is_built_in(card: int) -> bool:
            return is_builtin(self.deck_of(card))

        return bisect_left(range(len(self.order)), True, key=is_built_in)


def count_cards(decks: Sequence[DeckVersion]) -> int:
    return sum(len(deck.cards) for _, deck in decks)


def end_to_end(decks: Sequence[DeckVersion]) -> list[Card]:
    return [card for _, deck in decks for card in deck.cards]


def in_order(
    decks: Sequence[DeckVersion], order: Sequence[int], written: Sequence[WrittenBy]
) -> Sequence[Card]:
    """Give the decks' cards at some places, and after them those that guests wrote."""
    guests, first = [card for each in written for card in each.cards.values()], count_cards(decks)
    places = array("I", order) + array("I", range(first, first + len(guests)))
    return OrderedCards([*(deck.cards for _, deck in decks), guests], places)
