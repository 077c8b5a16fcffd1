"""Lists of "would you rather", whose every line is a situation with two to four options."""

import re
from collections.abc import Iterator

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.documents.blocks import Block
from sobremesa.decks.formats.documents.lines import titles
from sobremesa.decks.formats.documents.lines.line import Kind, Line
from sobremesa.decks.formats.question_numbers import split_number
from sobremesa.decks.formats.raw_card import RawCard, plain_card
from sobremesa.decks.formats.sampling import SAMPLE_SIZE
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.true_false import guess_language
from sobremesa.decks.formats.would_you_rather import ASKS, text_in
from sobremesa.decks.text_cleanup import words

_LOUD_OR = re.compile(r",?\s(?:OR|OU|[vV][sS]\.?)\s|(?<=[^\W\d]{2}),? O (?=[a-zá-ú])")
_BAR = re.compile(r"\s\|\s")
_OR = {
    "en": (re.compile(r", or\s"), re.compile(r"\sor\s")),
    "es": (re.compile(r", [ou]\s"), re.compile(r"\s[ou]\s")),
    "pt": (re.compile(r", ou\s"), re.compile(r"\sou\s")),
}
_LABEL = re.compile(r"\(?[A-D][:)]\s*+")
_PUNCTUATION = " \t¿?:,.…"
_LONGEST = 1000
_WORDS_IN_AN_ITEM = 3


def recognises(source: Source, blocks: list[Block]) -> bool:
    """Whether most lines offer a choice, and they or a title say what kind of list it is."""
    texts = [_bare(block) for block in blocks[:SAMPLE_SIZE]]
    usual = _usual_language(source, blocks)
    offering = [
        text for text in texts if "\t" not in text and _options(text, _language(text, usual))
    ]
    are_plain = sum(bool(ASKS.match(text) or _LOUD_OR.search(text)) for text in offering)
    has_title = any(ASKS.search(text) for text in (" ".join(words(source.name)), *texts[:3]))
    return 2 * len(offering) > len(texts) and (has_title or 2 * are_plain > len(offering) > 1)


def read_cards(source: Source, blocks: list[Block]) -> Iterator[RawCard]:
    usual = _usual_language(source, blocks)
    for block in blocks:
        text = _bare(block)
        language = _language(text, usual)
        line = Line(block, Kind.TEXT, text)
        if options := _options(text, language):
            yield RawCard(block.number, plain_card(text_in(language), options, None))
        elif text and not (titles.is_title(line) or not ASKS.sub("", text).strip(_PUNCTUATION)):
            message = "Its options cannot be told apart. Put OR, in capitals, between them."
            source.skip(block.number, DeckError("options_not_found", message), text)


def _bare(block: Block) -> str:
    text = block.text[:_LONGEST].lstrip("-•* \t")
    return numbered[1] if (numbered := split_number(text)) else text


def _usual_language(source: Source, blocks: list[Block]) -> str:
    return _language(" ".join(block.text[:200] for block in blocks[:20]), source.choices.language)


def _language(text: str, usual: str | None) -> str:
    asked = ASKS.search(text)
    return asked.lastgroup if asked and asked.lastgroup else guess_language(usual, text)


def _options(text: str, language: str) -> list[str]:
    """The options in a line, or none if there is no telling where they part."""
    if asked := ASKS.match(text):
        text = text[asked.end() :]
    text = text.strip(_PUNCTUATION)
    parts = max(_LOUD_OR.split(text), _BAR.split(text), key=len)
    if len(parts) == 1:
        parts = next((found for each in _OR[language] if len(found := each.split(text)) > 1), [])
        if len(parts) > 2 and any(" " in part for part in parts[1:]):
            return []
        listed = [*parts[0].split(", "), *parts[1:]] if parts else []
        if "(" not in text and all(len(part.split()) <= _WORDS_IN_AN_ITEM for part in listed):
            parts = listed
    if all(map(_LABEL.match, parts)):
        parts = [_LABEL.sub("", part, count=1) for part in parts]
    options = [part.strip(_PUNCTUATION) for part in parts]
    return [option[0].upper() + option[1:] for option in options] if all(options) else []
