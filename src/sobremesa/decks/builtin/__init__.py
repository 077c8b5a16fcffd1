"""The cards that come in the box: one deck of each kind, kept as a file for each theme."""

from functools import cache
from importlib.resources import files

import msgspec

from sobremesa.decks.model import Card, Deck, Kind

KINDS: tuple[Kind, ...] = ("trivia", "situations")
"""The built-in decks, each of which is named after its kind."""


@cache
def load(kind: Kind) -> Deck:
    cards: list[Card] = []
    for file in sorted((files(__name__) / kind).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".json"):
            cards += msgspec.json.decode(file.read_bytes(), type=Deck).cards
    return Deck(kind=kind, name=kind, cards=tuple(cards))
