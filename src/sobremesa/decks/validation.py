"""Refuse a deck or a card that cannot be played and stored."""

import re

from sobremesa.decks import limits
from sobremesa.decks.errors import DeckError, no_answer, no_text
from sobremesa.decks.model import FORMAT, Card, Deck, Kind, Name, Wording

LANGUAGE = re.compile(r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,2}")
COUNTRY = re.compile("[A-Z]{2}")
CARD_ID = re.compile(rf"[\w.:-]{{1,{limits.MAX_ID}}}")


def validate(deck: Deck) -> None:
    """Raise `DeckError` at the first fault. For a card's fault, `details["card"]` is its id."""
    validate_format(deck.format)
    validate_name(deck.name)
    for name in deck.categories.values():
        validate_category_name(name)
    if not deck.cards:
        raise DeckError("deck_empty", "The deck has no cards. Add at least one.")
    validate_card_count(len(deck.cards))
    seen: set[str] = set()
    for card in deck.cards:
        try:
            if card.id in seen:
                raise DeckError("repeated_id", "Another card has this id. Give each its own.")
            validate_card(card, deck.kind)
        except DeckError as error:
            raise error.about_card(card.id) from None
        seen.add(card.id)


def validate_format(spelled: str) -> None:
    if spelled != FORMAT:
        raise DeckError(
            "unknown_version",
            f"The deck's format is {spelled[:40]!r}, and this Sobremesa reads {FORMAT!r}. "
            "Update Sobremesa.",
        )


def validate_name(name: str) -> None:
    plain = name.isprintable() and name == name.strip() and not set(name) & set("/\\")
    if not (plain and name.strip(".") and len(name) <= limits.MAX_NAME):
        raise DeckError(
            "bad_name",
            f"A deck's name has 1 to {limits.MAX_NAME} characters, "
            "with no slash and no space at either end.",
            {"limit": limits.MAX_NAME},
        )


def validate_category_name(name: Name) -> None:
    limit = limits.MAX_CATEGORY_NAME
    fits = all(each.strip() and len(each) <= limit for each in name.values())
    if not (fits and 0 < len(name) <= limits.MAX_LANGUAGES):
        message = f"A category's name has 1 to {limit} characters in each of its languages."
        raise DeckError("bad_category_name", message, {"limit": limit})
    for language in name:
        validate_language(language)


def validate_language(language: str) -> None:
    if not LANGUAGE.fullmatch(language):
        message = f"{language[:40]!r} is not a language code. Use one such as en, es or pt."
        raise DeckError("bad_language", message)


def validate_card_count(count: int) -> None:
    if count > limits.MAX_CARDS:
        raise DeckError(
            "too_many_cards",
            f"There are more than {limits.MAX_CARDS:,} cards. Split them into several decks.",
            {"limit": limits.MAX_CARDS},
        )


def validate_card(card: Card, kind: Kind) -> None:
    if not CARD_ID.fullmatch(card.id):
        message = f"An id has 1 to {limits.MAX_ID} letters, digits, dots, colons or dashes."
        raise DeckError("bad_id", message, {"limit": limits.MAX_ID})
    if not card.texts:
        raise no_text()
    if len(card.texts) > limits.MAX_LANGUAGES:
        message = f"It is in more than {limits.MAX_LANGUAGES} languages."
        raise DeckError("too_many_languages", message, {"limit": limits.MAX_LANGUAGES})
    count = len(next(iter(card.texts.values())).options)
    for language, wording in card.texts.items():
        validate_language(language)
        _validate_wording(wording)
        if len(wording.options) != count:
            raise DeckError("uneven_options", "Its languages have different numbers of options.")
    if kind == "trivia":
        _validate_question(count, card.answer)
    else:
        _validate_situation(count, card.answer)
    if len(card.traits) not in (0, count):
        raise DeckError("uneven_traits", "It needs one trait for each option, or none at all.")
    for region in card.regions:
        if not COUNTRY.fullmatch(region):
            message = f"{region[:40]!r} is not a country code. Use one such as AR, ES or MX."
            raise DeckError("bad_region", message)
    if card.topic and len(card.topic) > limits.MAX_TOPIC:
        raise _too_long("topic", card.topic, limits.MAX_TOPIC)
    if card.author and len(card.author) > limits.MAX_AUTHOR:
        raise _too_long("author", card.author, limits.MAX_AUTHOR)


def _validate_question(options: int, answer: int | None) -> None:
    if not limits.MIN_OPTIONS <= options <= limits.MAX_OPTIONS:
        raise DeckError(
            "too_few_options" if options < limits.MIN_OPTIONS else "too_many_options",
            f"A question needs {limits.MIN_OPTIONS} to {limits.MAX_OPTIONS} options, "
            f"and this has {options}.",
            {"count": options},
        )
    if answer is None:
        raise no_answer()
    if not 0 <= answer < options:
        raise DeckError("bad_answer", f"The answer {answer} is not one of its {options} options.")


def _validate_situation(options: int, answer: int | None) -> None:
    if not limits.MIN_OPTIONS <= options <= limits.SITUATION_OPTIONS:
        raise DeckError(
            "too_few_options" if options < limits.MIN_OPTIONS else "not_four_options",
            f"A situation needs {limits.MIN_OPTIONS} to {limits.SITUATION_OPTIONS} options, "
            f"and this has {options}.",
            {"count": options},
        )
    if answer is not None:
        raise DeckError("situation_with_answer", "It has a right answer, and a situation has none.")


def _validate_wording(wording: Wording) -> None:
    if not wording.text.strip():
        raise no_text()
    if not all(map(str.strip, wording.options)):
        raise DeckError("empty_option", "One of the options is empty.")
    if len(wording.text) > limits.MAX_TEXT:
        raise _too_long("text", wording.text, limits.MAX_TEXT)
    if len(wording.note) > limits.MAX_NOTE:
        raise _too_long("note", wording.note, limits.MAX_NOTE)
    if len(wording.alt) > limits.MAX_ALT:
        raise _too_long("alt", wording.alt, limits.MAX_ALT)
    for option in wording.options:
        if len(option) > limits.MAX_OPTION:
            raise _too_long("option", option, limits.MAX_OPTION)


def _too_long(part: str, text: str, limit: int) -> DeckError:
    return DeckError(
        f"{part}_too_long",
        f"The {part} has {len(text)} characters. Shorten it to {limit}.",
        {"length": len(text), "limit": limit},
    )
