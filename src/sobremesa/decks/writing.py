"""Write a deck, or a template for one, as a file that `read` takes back."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import msgspec

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.text import gift_export
from sobremesa.decks.limits import MAX_FILE_BYTES
from sobremesa.decks.model import UNKNOWN_LANGUAGE, Card, Deck, Kind, Wording, languages_of
from sobremesa.decks.pictures.addresses import Pictures, addresses_in, with_data_uris
from sobremesa.decks.spreadsheet_export import Cell, known_extension, sheet
from sobremesa.decks.templates import example_deck, example_rows

EXTENSIONS = ("json", "csv", "xlsx", "gift", "zip")
WITH_PICTURES = ("json", "zip")

_LETTERS = "ABCDEF"
_NO_WORDING = Wording("", ())


def write(
    deck: Deck, extension: str, pictures: Pictures | None = None, language: str | None = None
) -> bytes:
    """Write a deck. JSON and zip hold its `pictures`; the others give only their addresses.

    GIFT shows one `language`, which at least one card must have. The others hold every language,
    and ignore it.
    """
    match known_extension(extension, EXTENSIONS):
        case "json":
            return _json(_with_pictures_inside(deck, pictures or {}))
        case "zip":
            from sobremesa.decks.formats import archive  # It imports every format, which is slow.

            return archive.write(_json(deck), pictures or {})
        case "gift":
            _validate_has_language(deck, language)
            return gift_export.write(deck, language)
        case table:
            return sheet(_rows(deck), table)


def holds_pictures(extension: str) -> bool:
    return known_extension(extension, EXTENSIONS) in WITH_PICTURES


def pictures_left_out(deck: Deck, extension: str) -> int:
    """Count the cards whose pictures a format cannot hold."""
    return 0 if holds_pictures(extension) else sum(card.picture is not None for card in deck.cards)


def shows_one_language(extension: str) -> bool:
    return known_extension(extension, EXTENSIONS) == "gift"


def cards_lacking(deck: Deck, language: str) -> int:
    """Count the cards that have no text in a language."""
    return sum(language not in card.texts for card in deck.cards)


def template(kind: Kind, language: str, extension: str) -> bytes:
    """A file with example cards to type over, in English, Spanish or Portuguese."""
    if known_extension(extension, EXTENSIONS) in ("csv", "xlsx"):
        return sheet(example_rows(kind, language), extension)
    return write(example_deck(kind, language), extension)


def _validate_has_language(deck: Deck, language: str | None) -> None:
    if not language or language in (languages := languages_of(deck.cards)):
        return
    stated = [each for each in languages if each != UNKNOWN_LANGUAGE]
    advice = (
        f"Choose one of: {', '.join(stated)}."
        if stated
        else "Its cards state no language, so export it without choosing one."
    )
    message = f"No card of this deck is in {language[:40]!r}. {advice}"
    raise DeckError("language_not_in_deck", message, {"languages": stated})


def _with_pictures_inside(deck: Deck, pictures: Pictures) -> Deck:
    """Refuse JSON that could not be read back. It spells a picture out again for each card."""
    whole = with_data_uris(deck, pictures)
    inside = sum(len(card.picture or "") for card in whole.cards) if pictures else 0
    if inside and inside + len(_json(deck)) > MAX_FILE_BYTES:
        message = "As JSON, its pictures would make too large a file. Export it as .zip."
        raise DeckError("too_large_for_json", message)
    return whole


def _json(deck: Deck) -> bytes:
    """The deck as JSON, with a line for each card and language so that changes are easy to see."""
    named = {"categories": deck.categories} if deck.categories else {}
    head = _inline({"format": deck.format, "kind": deck.kind, "name": deck.name} | named)
    cards = ",\n".join(map(_json_card, deck.cards))
    return f'{head[:-1]}, "cards": [\n{cards}\n]}}\n'.encode()


def _json_card(card: Card) -> str:
    fields = msgspec.to_builtins(card)
    texts = [f"    {_inline(tag)}: {_inline(words)}" for tag, words in fields.pop("texts").items()]
    return f'  {_inline(fields)[:-1]}, "texts": {{\n' + ",\n".join(texts) + "}}"


_inline = json.JSONEncoder(ensure_ascii=False).encode


def _rows(deck: Deck) -> Iterator[list[Cell]]:
    """The deck as a table: a header, and a row for each card."""
    languages = languages_of(deck.cards)
    width = max((card.option_count for card in deck.cards), default=0)
    is_trivia = deck.kind == "trivia"
    worded = ["Question" if is_trivia else "Situation"]
    worded += [*(f"Option {letter}" for letter in _LETTERS[:width]), "Note"]
    tags = [*map(_tag, languages)]
    extra = _extra_columns(deck, languages)
    yield [
        *(["Answer letter"] if is_trivia else []),
        *(name + tag for tag in tags for name in worded),
        *("Category", "Topic", "Difficulty", "Family", "Traits", "Card id"),
        *extra,
    ]
    for card in deck.cards:
        row: list[Cell] = [] if card.answer is None else [_LETTERS[card.answer]]
        for language in languages:
            wording = card.texts.get(language, _NO_WORDING)
            row += [wording.text, *wording.options, *[""] * (width - len(wording.options))]
            row.append(wording.note)
        family = {True: "yes", False: "no", None: ""}[card.family]
        yield [
            *row,
            card.category,
            card.topic,
            card.difficulty,
            family,
            " ".join(card.traits),
            card.id,
            *(cell(card) for cell in extra.values()),
        ]


def _extra_columns(deck: Deck, languages: Sequence[str]) -> dict[str, Callable[[Card], Cell]]:
    """The columns that few decks need, by header, each with what gives a card's cell."""

    def alt(language: str, card: Card) -> str:
        return card.texts.get(language, _NO_WORDING).alt

    def name_on_wheel(language: str, card: Card) -> str | None:
        return deck.categories.get(card.category, {}).get(language) if card.category else None

    columns: dict[str, Callable[[Card], Cell]] = {}
    if any(card.young or card.regions for card in deck.cards):
        columns["For young children"] = lambda card: "yes" if card.young else ""
        columns["Card regions"] = lambda card: " ".join(card.regions)
    named_in = (language for name in deck.categories.values() for language in name)
    optional: dict[str, Callable[[Card], Cell]] = {
        "Card author": lambda card: card.author,
        "Picture": lambda card: next(iter(addresses_in([card])), None),
        **{f"Picture in words{_tag(each)}": partial(alt, each) for each in languages},
        **{f"Name on wheel{_tag(each)}": partial(name_on_wheel, each) for each in named_in},
    }
    return columns | {name: cell for name, cell in optional.items() if any(map(cell, deck.cards))}


def _tag(language: str) -> str:
    return "" if language == UNKNOWN_LANGUAGE else f" [{language}]"
