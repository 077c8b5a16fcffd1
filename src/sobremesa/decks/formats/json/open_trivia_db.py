"""Open Trivia DB's JSON, which does not say which of its four encodings it is in."""

import base64
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote, unquote_plus

from sobremesa.decks.formats.html_text import unescape
from sobremesa.decks.formats.json import json_records
from sobremesa.decks.formats.json.json_records import Entry
from sobremesa.decks.formats.raw_card import Draft
from sobremesa.decks.formats.source import Source


def recognises(entries: list[Entry]) -> bool:
    return any(
        {"question", "correct_answer", "incorrect_answers"} <= e.fields.keys() for e in entries
    )


def drafts(source: Source, entries: list[Entry]) -> Iterator[Draft]:
    decode = _decoder(entries)
    for entry in entries:
        entry.fields = {key: _decoded(value, decode) for key, value in entry.fields.items()}
    return json_records.drafts(source, entries)


def _decoder(entries: list[Entry]) -> Callable[[str], str]:
    first = str(entries[0].fields.get("question"))
    if _from_base64(first) != first:
        return _from_base64
    questions = "".join(str(entry.fields.get("question")) for entry in entries)
    if " " in questions or "%" not in questions:
        return unescape
    return unquote if "%20" in questions else unquote_plus


def _decoded(value: Any, decode: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_decoded(item, decode) for item in value]
    return decode(value) if isinstance(value, str) else value


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text, validate=True).decode()
    except ValueError:
        return text
