"""Open Trivia DB's JSON, which does not say which of its four encodings it is in."""

import base64
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote, unquote_plus

from sobremesa.decks.formats.html_text import unescape
from sobremesa.decks.formats.json import json_records
from sobremesa.decks.formats.json.json_records import JsonQuestion
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source


def recognises(questions: list[JsonQuestion]) -> bool:
    return any(
        {"question", "correct_answer", "incorrect_answers"} <= each.fields.keys()
        for each in questions
    )


def read_cards(source: Source, questions: list[JsonQuestion]) -> Iterator[RawCard]:
    decode = _decoder(questions)
    for question in questions:
        question.fields = {key: _decoded(value, decode) for key, value in question.fields.items()}
    return json_records.read_cards(source, questions)


def _decoder(questions: list[JsonQuestion]) -> Callable[[str], str]:
    first = str(questions[0].fields.get("question"))
    if _from_base64(first) != first:
        return _from_base64
    texts = "".join(str(question.fields.get("question")) for question in questions)
    if " " in texts or "%" not in texts:
        return unescape
    return unquote if "%20" in texts else unquote_plus


def _decoded(value: Any, decode: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_decoded(item, decode) for item in value]
    return decode(value) if isinstance(value, str) else value


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text, validate=True).decode()
    except ValueError:
        return text
