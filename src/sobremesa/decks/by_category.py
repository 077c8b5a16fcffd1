"""Sorting questions into the six categories, for playing and for printing."""

from array import array
from collections import Counter
from collections.abc import Sequence

from sobremesa.decks.model import CATEGORIES, Card, Category


def sort_into_rows(cards: Sequence[Card]) -> dict[Category, Sequence[int]]:
    """List the places of each category's questions. One with none goes where fewest are (P7)."""
    counts = Counter(card.category for card in cards)
    rows = {category: array("I") for category in CATEGORIES}
    for place, card in enumerate(cards):
        category = card.category
        if category is None:
            category = min(CATEGORIES, key=counts.__getitem__)
            counts[category] += 1
        rows[category].append(place)
    return dict(rows)
