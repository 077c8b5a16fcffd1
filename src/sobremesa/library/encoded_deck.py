"""A deck as it is stored: its JSON, the version that names that, and what a list shows of it."""

import hashlib
from collections import Counter
from typing import NamedTuple

import msgspec

from sobremesa.decks import builtin
from sobremesa.decks.model import CATEGORIES, Category, Deck, Kind, Name, languages_of
from sobremesa.decks.pictures.addresses import Pictures, addresses_in
from sobremesa.decks.pictures.collecting import set_apart
from sobremesa.decks.validation import validate


class DeckSummary(msgspec.Struct, frozen=True):
    """What a list of decks shows of one."""

    name: str
    kind: Kind
    cards: int
    languages: tuple[str, ...]
    builtin: bool = False
    private: bool = False
    """Whether only the owner's key may list it, or choose it for a room."""
    pictures: int = 0
    """How many of its cards have one."""
    categories: dict[Category, Name] = {}
    """The slots that it names."""
    slots: tuple[Category, ...] = ()
    """The slots that it has questions for. Format 1 noted neither these nor `uncategorised`."""
    uncategorised: int = 0


class DeckVersion(NamedTuple):
    """A deck as it was at one time, named by its content."""

    version: str
    deck: Deck


class EncodedDeck(NamedTuple):
    """A valid deck, ready to be stored. Encoding a large one is work for another process."""

    summary: DeckSummary
    version: str
    body: bytes
    addresses: list[str]
    """Those of all its pictures."""
    pictures: Pictures
    """The pictures that came with it. The server must already have the others."""


def encode_deck(deck: Deck, pictures: Pictures | None = None) -> EncodedDeck:
    """Check and encode a deck, whose cards may hold their pictures or name any of these."""
    validate(deck)
    deck, inside = set_apart(deck)
    body, addresses = msgspec.json.encode(deck), addresses_in(deck.cards)
    return EncodedDeck(
        summary_of(deck), version_of(body), body, addresses, {**(pictures or {}), **inside}
    )


def is_builtin(name: str) -> bool:
    return name in builtin.KINDS


def summary_of(deck: Deck) -> DeckSummary:
    by_slot = Counter(card.category for card in deck.cards if deck.kind == "trivia")
    return DeckSummary(
        deck.name,
        deck.kind,
        len(deck.cards),
        languages_of(deck.cards),
        is_builtin(deck.name),
        pictures=sum(card.picture is not None for card in deck.cards),
        categories=deck.categories,
        slots=tuple(slot for slot in CATEGORIES if by_slot[slot]),
        uncategorised=by_slot[None],
    )


def version_of(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:32]
