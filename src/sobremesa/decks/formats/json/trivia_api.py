"""The Trivia API's JSON, in versions 1 and 2."""

from collections.abc import Iterator

from sobremesa.decks.formats.json import json_records
from sobremesa.decks.formats.json.json_records import Entry
from sobremesa.decks.formats.raw_card import Draft
from sobremesa.decks.formats.source import Source


def recognises(entries: list[Entry]) -> bool:
    return any(
        {"question", "correctAnswer", "incorrectAnswers"} <= e.fields.keys() for e in entries
    )


def drafts(source: Source, entries: list[Entry]) -> Iterator[Draft]:
    for entry in entries:
        if entry.fields.get("type") == "image_choice":
            # Its options are pictures. Without them it is skipped, as having too few.
            entry.fields.update(correctAnswer="", incorrectAnswers=[])
    return json_records.drafts(source, entries)
