"""The first rows of a table with no header: where their text is, and what other columns hold."""

import re
from collections.abc import Iterable

from msgspec import Struct

from sobremesa.decks.categories import guess_category, guess_difficulty
from sobremesa.decks.formats.answer_key import KeyedQuestion
from sobremesa.decks.formats.headers import Role
from sobremesa.decks.formats.sampling import MAX_GUESSED_FIELDS
from sobremesa.decks.formats.spreadsheets.column_sample import sample_rows
from sobremesa.decks.formats.spreadsheets.grid import Row
from sobremesa.decks.text_cleanup import fold

_QUESTION_MARK = re.compile(r"[?¿]")
_THREE_WORDS = re.compile(r"\S\s+\S+\s+\S")
# What quiz programs write in a column of question types, and in one of time limits.
_QUESTION_TYPE = re.compile(
    r"multiple.?choice|checkbox|poll|open.ended|draw|fill.in.the.blank|multiple|boolean"
)
_SECONDS = {"5", "10", "15", "20", "25", "30", "40", "45", "60", "90", "120", "180", "240", "300"}
# One to three words with no digits, such as "General science".
_SHORT_NAME = re.compile(r"[^\d\s]+(?: [^\d\s]+){0,2}")

_SEARCHED_CHARACTERS = 500
DETAIL_ROLES = (Role.CATEGORY, Role.DIFFICULTY)


class Sample(Struct, frozen=True):
    """A table's first rows, and where their text is. Columns are given by index."""

    rows: list[list[str]]
    filled_columns: list[int]
    text_column: int
    has_sentences: bool
    after_text: list[int]
    """The columns to the right of the text that may hold an option or the answer."""


def take_sample(table: list[Row]) -> Sample | None:
    """Sample the table and find its text: the sentences, or else the first column."""
    rows = sample_rows(table, MAX_GUESSED_FIELDS)
    filled = [column for column in range(MAX_GUESSED_FIELDS) if any(_values(rows, column))]
    if not filled:
        return None
    # The last column cannot be the text, since options have to follow it.
    sentences = _column_of_sentences(rows, filled[:-1])
    text = filled[0] if sentences is None else sentences
    after_text = [
        column for column in filled if column > text and not _is_setting(rows, column, text)
    ]
    return Sample(rows, filled, text, has_sentences=sentences is not None, after_text=after_text)


def _column_of_sentences(rows: list[list[str]], columns: list[int]) -> int | None:
    """The first column of questions, or else the first whose cells have several words."""
    for pattern in (_QUESTION_MARK, _THREE_WORDS):
        for column in columns:
            openings = [value[:_SEARCHED_CHARACTERS] for value in _values(rows, column)]
            if at_least_half(map(pattern.search, openings)):
                return column
    return None


def _is_setting(rows: list[list[str]], column: int, text_column: int) -> bool:
    """Whether a column holds question types or time limits, as a quiz program's template does."""
    values = {fold(value) for value in _values(rows, column)} - {""}
    if all(_QUESTION_TYPE.fullmatch(value) for value in values):
        return True
    # Round numbers are time limits only after options in words: else they may be options too.
    earlier_cells = [cell for cells in rows for cell in cells[text_column + 1 : column]]
    worded_cells = [cell for cell in earlier_cells if cell and not cell.isdigit()]
    return values <= _SECONDS and len(worded_cells) > len(rows)


def options_if_no_answer(sample: Sample) -> list[int]:
    return without_trailing_details(sample, sample.after_text)


def without_trailing_details(sample: Sample, options: list[int]) -> list[int]:
    """The columns of options, without any at the end that hold categories or levels."""
    if not options:
        return []
    # If the first option reads as a category too, the questions are about such things.
    roles = [role for role in DETAIL_ROLES if not holds_detail(sample, options[0], role)]
    while any(holds_detail(sample, options[-1], role) for role in roles):
        options = options[:-1]
    return options


def holds_detail(sample: Sample, column: int, role: Role) -> bool:
    """Whether most of a column's values are categories, or levels, as `role` says."""
    guess = guess_category if role is Role.CATEGORY else guess_difficulty
    values = _values(sample.rows, column)
    return most(_SHORT_NAME.fullmatch(value) and guess(value) for value in values)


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


def _values(rows: list[list[str]], column: int) -> list[str]:
    return [cells[column] for cells in rows]


def is_all_digits(sample: Sample, column: int) -> bool:
    return all(value.isdigit() for value in _values(sample.rows, column))


def most(results: Iterable[object]) -> bool:
    passed = [bool(result) for result in results]
    return passed.count(True) > passed.count(False)


def at_least_half(results: Iterable[object]) -> bool:
    passed = [bool(result) for result in results]
    return passed.count(True) >= passed.count(False)
