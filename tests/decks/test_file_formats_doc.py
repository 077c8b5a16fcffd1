"""What docs/file-formats.md shows is true."""

import re

from sobremesa.decks import limits
from sobremesa.decks.formats.headers import Role, header
from sobremesa.decks.writing import write
from tests.decks.samples import MANUAL, example, played, reading, warned

UNITS = {"": 1, " kB": 1000, " MB": 2**20}


def test_the_table_example():
    assert [right for _, _, right in played(example("csv"))] == ["Lima", "8"]
    assert warned(example("csv")) == []


def test_the_document_example():
    found = reading(example("markdown"))
    assert [right for _, _, right in played(example("markdown"))] == ["Lima", "The Nile", "Mars"]
    assert [card.topic for card in found.deck.cards] == ["Cities", "Cities", "Planets"]
    assert (found.skipped, found.warnings) == ((), ())


def test_the_deck_json_example_is_as_it_would_be_exported():
    assert write(reading(example("json")).deck, "json").decode() == example("json")


def test_the_column_names_are_known():
    columns = MANUAL.partition("| Column |")[2].partition("\n\n")[0]
    names = re.findall(r"`(\w[^`]*)`", columns)
    assert names
    assert [name for name in names if header(name).role in (Role.UNKNOWN, Role.IGNORED)] == []


def test_the_limits():
    stated = re.findall(r"\| ([\d,]+)( MB| kB)? \|", MANUAL.partition("## Limits")[2])
    assert [int(number.replace(",", "")) * UNITS[unit] for number, unit in stated] == [
        limits.MAX_FILE_BYTES,
        limits.MAX_UNPACKED_BYTES,
        limits.MAX_MEMORY_BYTES,
        limits.MAX_CELLS,
        limits.MAX_NESTING,
        limits.MAX_DOCUMENT_NESTING,
        limits.MAX_CARDS,
        limits.MAX_OPTIONS,
        limits.MAX_LANGUAGES,
        limits.MAX_TEXT,
        limits.MAX_OPTION,
        limits.MAX_NOTE,
        limits.MAX_ALT,
        limits.MAX_AUTHOR,
        limits.MAX_TOPIC,
        limits.MAX_CATEGORY_NAME,
        limits.MAX_NAME,
        limits.MAX_PICTURE_FILE_BYTES,
        limits.MAX_JPEG_MEGAPIXELS,
        limits.MAX_MEGAPIXELS,
        limits.PICTURE_BYTES,
        limits.PICTURE_PIXELS,
        limits.MAX_DECK_PICTURE_BYTES,
    ]
