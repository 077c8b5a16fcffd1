"""The first rows of a table with no header: where their text is, and what other columns hold."""

import re

from msgspec import Struct

from sobremesa.decks.formats import would_you_rather
from sobremesa.decks.formats.answer_key import KeyedQuestion
from sobremesa.decks.formats.sampling import MAX_GUESSED_FIELDS
from sobremesa.decks.formats.spreadsheets.column_contents import (
    SEARCHED_CHARACTERS,
    asks,
    at_least_half,
    counts_rows,
    filled,
    holds_seconds,
    holds_types,
    is_picture_file,
    is_sentence,
    repeats,
)
from sobremesa.decks.formats.spreadsheets.column_sample import sample_rows
from sobremesa.decks.formats.spreadsheets.grid import Row
from sobremesa.decks.limits import MIN_OPTIONS

_QUESTION_MARK = re.compile(r"[?¿]")
_THREE_WORDS = re.compile(r"\S\s+\S+\s+\S")


class Sample(Struct, frozen=True):
    """A table's first rows, and where their text is. Columns are given by index."""

    rows: list[list[str]]
    filled_columns: list[int]
    text_column: int
    has_sentences: bool
    beside_text: list[int]
    """The columns that may hold an option or the answer: those after the text, if it has any."""

    @property
    def texts(self) -> list[str]:
        return filled(self.rows, self.text_column)

    @property
    def text_is_last(self) -> bool:
        return any(column < self.text_column for column in self.beside_text)


def take_sample(table: list[Row]) -> Sample | None:
    """Sample the table and find its text: the sentences, or else the first column."""
    rows = sample_rows(table, MAX_GUESSED_FIELDS)
    used = [column for column in range(MAX_GUESSED_FIELDS) if filled(rows, column)]
    if not used:
        return None
    sentences = _column_of_sentences(rows, used)
    text = used[0] if sentences is None else sentences
    beside = [column for column in used if column > text and not _is_setting(rows, column, text)]
    before = [column for column in used if column < text and not _is_setting(rows, column, -1)]
    if len(beside) < MIN_OPTIONS <= len(before):
        is_numbered = len(rows) > 1 and counts_rows(filled(rows, before[0]))
        beside = before[is_numbered and len(before) > MIN_OPTIONS + 1 :] + beside
    return Sample(rows, used, text, has_sentences=sentences is not None, beside_text=beside)


def _column_of_sentences(rows: list[list[str]], columns: list[int]) -> int | None:
    """The first column of questions, or else the first with several words that is not of topics.

    The last column is it only if no other is worded, since a note or a long option may be last.
    """
    openings = {
        column: [cells[column][:SEARCHED_CHARACTERS] for cells in rows] for column in columns
    }
    for is_question in (_QUESTION_MARK.search, asks):
        for column, values in openings.items():
            if at_least_half(is_question(value) and not is_picture_file(value) for value in values):
                return column
    worded = [c for c in columns if at_least_half(map(_THREE_WORDS.search, openings[c]))]
    if earlier := [column for column in worded if column != columns[-1]]:
        return min(earlier, key=lambda column: _may_be_topics(openings[column]))
    last = openings[columns[-1]]
    are_notes = len(columns) > MIN_OPTIONS + 2 and all(value.endswith(".") for value in last)
    return columns[-1] if worded and all(map(is_sentence, last)) and not are_notes else None


def _may_be_topics(values: list[str]) -> bool:
    return repeats(values) and not any(map(would_you_rather.language_of, values))


def _is_setting(rows: list[list[str]], column: int, text_column: int) -> bool:
    """Whether a column holds question types or time limits, as a quiz program's template does."""
    values = filled(rows, column)
    if holds_types(values):
        return True
    # Round numbers are time limits only after options in words: else they may be options too.
    earlier_cells = [cell for cells in rows for cell in cells[text_column + 1 : column]]
    worded_cells = [cell for cell in earlier_cells if cell and not cell.isdigit()]
    return holds_seconds(values) and len(worded_cells) > len(rows)


def read_as_questions(
    sample: Sample, options: list[int], key: int | None = None
) -> list[KeyedQuestion]:
    """The sample's rows, read with these columns as the options and the answer."""
    return [
        KeyedQuestion(
            text=cells[sample.text_column],
            options=[cells[column] for column in options],
            key="" if key is None else cells[key],
        )
        for cells in sample.rows
    ]


def is_all_digits(sample: Sample, column: int) -> bool:
    return all(cells[column].isdigit() for cells in sample.rows)
