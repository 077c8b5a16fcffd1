"""A game-night server. These names are its Python API: see `docs/bots.md`."""

from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Card, Deck, Wording
from sobremesa.engine.seats import Bot
from sobremesa.local.match import Match, load_deck
from sobremesa.refusals import Refusal

__all__ = ["Bot", "Card", "Deck", "DeckError", "Match", "Refusal", "Wording", "load_deck"]
