"""What docs/file-formats.md shows is true."""

import re

from sobremesa.decks import limits
from sobremesa.decks.formats.headers import Role, header
from sobremesa.decks.writing import write
from tests.decks.samples import MANUAL, example, played, reading, warned


def test_the_table_example():
    assert [right for _, _, right in played(example("csv"))] == ["Lima", "8"]
    assert warned(example("csv")) == []


def test_the_deck_json_example_is_as_it_would_be_exported():
    assert write(reading(example("json")).deck, "json").decode() == example("json")


def test_the_column_names_are_known():
    columns = MANUAL.partition("| Column |")[2].partition("\n\n")[0]
    names = re.findall(r"`(\w[^`]*)`", columns)
    assert names
    assert [name for name in names if header(name).role in (Role.UNKNOWN, Role.IGNORED)] == []


def test_the_limits():
    stated = re.findall(r"\| ([\d,]+)( MB)? \|", MANUAL.partition("## Limits")[2])
    assert [int(number.replace(",", "")) * (2**20 if mb else 1) for number, mb in stated] == [
        limits.MAX_FILE_BYTES,
        limits.MAX_UNPACKED_BYTES,
        limits.MAX_MEMORY_BYTES,
        limits.MAX_CELLS,
        limits.MAX_NESTING,
        limits.MAX_CARDS,
        limits.MAX_OPTIONS,
        limits.MAX_LANGUAGES,
        limits.MAX_TEXT,
        limits.MAX_OPTION,
        limits.MAX_NOTE,
    ]
