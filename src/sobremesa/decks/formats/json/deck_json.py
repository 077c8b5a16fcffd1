"""Sobremesa's own deck JSON."""

from collections.abc import Iterator
from typing import Any

import msgspec

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.limits import MAX_AUTHOR, MAX_FILE_BYTES
from sobremesa.decks.model import FORMAT, UNKNOWN_LANGUAGE, Card, Category, Kind, Name
from sobremesa.decks.validation import validate_format


class _DeckFile(msgspec.Struct):
    cards: list[Any]
    format: str = FORMAT
    kind: Kind | None = None
    name: str = ""
    categories: Any = None


def recognises(document: Any) -> bool:
    if not isinstance(document, dict):
        return False
    cards = document.get("cards")
    has_texts = isinstance(cards, list) and any(isinstance(c, dict) and "texts" in c for c in cards)
    return has_texts or str(document.get("format")).startswith("sobremesa-deck/")


def read_cards(source: Source, document: dict[str, Any]) -> Iterator[RawCard]:
    validate_format(str(document.get("format", FORMAT)))
    try:
        deck = msgspec.convert(document, _DeckFile)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise DeckError("bad_deck", f"This is not valid deck JSON: {error}.") from None
    source.name = deck.name or source.name
    source.kind = source.kind or deck.kind
    source.category_names = _category_names(source, deck.categories)
    for number, entry in enumerate(deck.cards, start=1):
        deck.cards[number - 1] = None  # So that a large deck is never in memory twice.
        fields = {"id": "", **entry} if isinstance(entry, dict) else {}
        category = str(fields.pop("category", None) or "")
        _drop_odd_fields(source, fields, number)
        try:
            card = msgspec.convert(fields or entry, Card, strict=False)
            msgspec.json.encode(card.topic)  # Fails on half an emoji, which JSON can spell.
        except (msgspec.ValidationError, UnicodeError) as error:
            source.skip(number, DeckError("bad_card", f"{error}."), str(fields.get("id") or entry))
        else:
            yield RawCard(number, card, category)


def _category_names(source: Source, given: Any) -> dict[Category, Name]:
    try:
        names = msgspec.convert(given or {}, dict[Category, Name | str])
        msgspec.json.encode(names)
    except (msgspec.ValidationError, UnicodeError):
        _warn_of(source, "categories")
        return {}
    return {
        slot: {UNKNOWN_LANGUAGE: name} if isinstance(name, str) else name
        for slot, name in names.items()
    }


def _drop_odd_fields(source: Source, fields: dict[str, Any], number: int) -> None:
    """Keep a card whose file uses these names for something else, as format 1 let it."""
    for name, longest in (("picture", MAX_FILE_BYTES), ("author", MAX_AUTHOR)):
        value = fields.pop(name, None)
        if isinstance(value, str) and len(value) <= longest:
            fields[name] = value.encode(errors="replace").decode() or None
        elif value:
            _warn_of(source, name, number)


def _warn_of(source: Source, field: str, number: int | None = None) -> None:
    message = f"The field {field!r} was left out: it is not as deck JSON has it."
    source.warn("field_ignored", message, number, name=field)
