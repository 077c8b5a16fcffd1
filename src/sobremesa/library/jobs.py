"""What the worker process does: import, edit, export, check and print. Decks pass as bytes."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from sobremesa.decks import writing
from sobremesa.decks.check import check
from sobremesa.decks.choices import Choices
from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Card, Category, Deck, Kind
from sobremesa.decks.pictures.addresses import Pictures, addresses_in
from sobremesa.decks.pictures.collecting import set_apart
from sobremesa.decks.pictures.missing import with_pictures
from sobremesa.decks.validation import validate
from sobremesa.library.encoded_deck import EncodedDeck, encode_deck
from sobremesa.library.messages import Edit
from sobremesa.library.printing import paper_cards
from sobremesa.library.worker_process import report_progress
from sobremesa.structs import replace

T = TypeVar("T")


def preview(
    data: bytes, filename: str, choices: Choices, stored: frozenset[str] = frozenset()
) -> tuple[bytes, Pictures]:
    """Give a file's reading as JSON, and apart from it the pictures that came with it."""
    from sobremesa.decks.reading import read  # The formats would slow the server's start.

    reading = read(data, filename, choices, report_progress, stored_pictures=stored)
    return msgspec.json.encode(replace(reading, pictures={})), reading.pictures


def import_file(
    data: bytes,
    choices: Choices,
    stored: frozenset[str] = frozenset(),
    added_pictures: Mapping[str, str] | None = None,
) -> EncodedDeck:
    """Read a file as a deck to store. `added_pictures` gives cards, by id, pictures' addresses."""
    from sobremesa.decks.reading import read

    reading = read(data, "", choices, report_progress, stored_pictures=stored)
    return encode_deck(with_pictures(reading.deck, added_pictures or {}), reading.pictures)


def prepare_picture(data: bytes) -> bytes:
    from sobremesa.decks.pictures.preparing import prepare  # Only the worker needs its libraries.

    return prepare(data)


def create(body: bytes) -> EncodedDeck:
    """Make a deck from deck JSON. Unlike in an import, one bad card refuses it all."""
    return encode_deck(decoded(body, Deck))


def edit(body: bytes, change: Edit) -> EncodedDeck:
    deck = decoded(body, Deck)
    cards = {card.id: card for card in (*deck.cards, *change.put)}
    for card_id in change.remove:
        cards.pop(card_id, None)
    name = deck.name if change.name is None else change.name
    categories = deck.categories if change.categories is None else change.categories
    return encode_deck(replace(deck, name=name, categories=categories, cards=tuple(cards.values())))


def checked_card(kind: Kind, card: Card) -> tuple[Card, Pictures]:
    """Validate one card, and take out the picture that it may hold."""
    validate(deck := Deck(kind=kind, name=kind, cards=(card,)))
    deck, pictures = set_apart(deck)
    return deck.cards[0], pictures


def picture_addresses(body: bytes) -> list[str]:
    return addresses_in(decoded(body, Deck).cards)


def export(
    body: bytes, extension: str, pictures: Pictures, language: str | None = None
) -> tuple[bytes, int]:
    """Give the file, and how many cards' pictures it could not hold."""
    deck = decoded(body, Deck)
    file = writing.write(deck, extension, pictures, language)
    return file, writing.pictures_left_out(deck, extension)


def findings(body: bytes) -> bytes:
    return msgspec.json.encode(check(decoded(body, Deck)))


def on_paper(
    body: bytes, language: str, family: bool, country: str | None, slots: list[Category]
) -> bytes:
    return msgspec.json.encode(paper_cards(decoded(body, Deck), language, family, country, slots))


def decoded(body: bytes | str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DeckError("bad_request", f"The request is malformed: {error}") from None
