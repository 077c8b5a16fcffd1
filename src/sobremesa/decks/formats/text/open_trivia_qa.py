"""OpenTriviaQA's text files: `#Q question`, `^ right answer`, then `A option`, `B option`."""

import re
from collections.abc import Iterator

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.answer_key import KeyedQuestion, answer
from sobremesa.decks.formats.raw_card import RawCard, plain_card
from sobremesa.decks.formats.source import Source

_QUESTION = re.compile(r"^[^\S\n]*+#Q\s", re.MULTILINE)
_ANSWER = re.compile(r"^[^\S\n]*+\^(.*)", re.MULTILINE)
_OPTION = re.compile(r"^[^\S\n]*+[A-Z][^\S\n](.*)", re.MULTILINE)


def recognises(text: str) -> bool:
    return bool(_QUESTION.search(text) and _ANSWER.search(text))


def read_cards(source: Source, text: str) -> Iterator[RawCard]:
    """A card for each question, with the file's name as its category."""
    for number, block in _blocks(text):
        key = _ANSWER.search(block)
        question = block[: key.start()] if key else block
        options = [option.strip() for option in _OPTION.findall(block, len(question))]
        try:
            right = answer(KeyedQuestion(question, options, key[1].strip() if key else ""), "text")
        except DeckError as error:
            source.skip(number, error, question)
        else:
            yield RawCard(number, plain_card(question, options, right), source.name)


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    number, counted = 1, 0
    opening = _QUESTION.search(text)
    while opening:
        following = _QUESTION.search(text, opening.end())
        number, counted = number + text.count("\n", counted, opening.start()), opening.start()
        yield number, text[opening.end() : following.start() if following else None]
        opening = following
