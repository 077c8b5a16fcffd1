"""Find the column of right answers in a table with no header."""

import re

from msgspec import Struct

from sobremesa.decks.choices import AnswerStyle, Choices
from sobremesa.decks.formats.answer_key import alternative, ambiguity_error
from sobremesa.decks.formats.sampling import MAX_GUESSED_FIELDS, MIN_FIT
from sobremesa.decks.formats.spreadsheets.column_contents import (
    USUAL_OPTIONS,
    details_among_options,
    most,
)
from sobremesa.decks.formats.spreadsheets.column_sample import share_answered
from sobremesa.decks.formats.spreadsheets.grid import Row
from sobremesa.decks.formats.spreadsheets.headerless_sample import (
    Sample,
    is_all_digits,
    read_as_questions,
)
from sobremesa.decks.limits import MIN_OPTIONS
from sobremesa.structs import replace

_NUMBERS_OR_LETTERS = re.compile(
    r"[-\d., ]+"  # 8 6 -4 2.5
    r"|[A-Za-z]{1,2}(?: [A-Za-z]{1,2})+"  # Fe Au O C
)

_NEARLY_THE_BEST = 0.9
_SPARE_COLUMN = MAX_GUESSED_FIELDS  # The first past those that are guessed at.


class AnswerColumns(Struct, frozen=True):
    """A guess at which columns hold the options, and which one names the right option."""

    options: list[int]
    key: int


def without_details(sample: Sample) -> Sample:
    """The sample with no topics, levels or pictures as options, unless its answers name them."""
    columns = sample.beside_text
    details = details_among_options(sample.rows, columns)
    fewer = replace(sample, beside_text=[column for column in columns if column not in details])
    if details and (answers := find_answer_column(sample)):
        without = find_answer_column(fewer)
        if not without or _share(fewer, without) < _NEARLY_THE_BEST * _share(sample, answers):
            return sample
    return fewer


def _share(sample: Sample, answers: AnswerColumns) -> float:
    return share_answered(sample.rows, answers.options, answers.key)


def find_answer_column(sample: Sample) -> AnswerColumns | None:
    """The column whose values name an option in most rows, with the columns of those options."""
    guesses = _places_for_the_answer(sample)
    shares = [_share(sample, guess) for guess in guesses]
    # The first that fits about as well as any, since a column of levels may follow the answers.
    for guess, share in zip(guesses, shares, strict=True):
        fits = share > MIN_FIT and share >= _NEARLY_THE_BEST * max(shares)
        is_row_numbers = guess.key not in sample.beside_text and is_all_digits(sample, guess.key)
        if fits and not is_row_numbers:
            return guess
    return None


def _places_for_the_answer(sample: Sample) -> list[AnswerColumns]:
    """Where the answer may be, likeliest first: after the options, before them, before the text."""
    columns = sample.beside_text
    guesses = [
        AnswerColumns(options=columns[:count], key=columns[count])
        for count in range(1, len(columns))
    ]
    if columns:
        guesses.append(AnswerColumns(options=columns[1:], key=columns[0]))
    if sample.text_column > 0 and not sample.text_is_last:
        guesses.append(AnswerColumns(options=columns, key=sample.text_column - 1))
    return guesses


def answer_is_last_in_each_row(sample: Sample, rival: AnswerColumns | None) -> bool:
    """Whether the rows differ in length, and their last cells fit better than `rival` does."""
    lengths = {len(cells) - cells.count("") for cells in sample.rows}
    if len(lengths) == 1 or sample.text_is_last:
        return False
    moved_rows = [_last_cell_moved_to_spare_column(cells) for cells in sample.rows]
    moved = _answers_in_spare_column(sample)
    share = share_answered(moved_rows, moved.options, moved.key)
    rival_share = _share(sample, rival) if rival else 0
    return share > MIN_FIT and share > rival_share


def line_up_answers(sample: Sample, rows: list[Row]) -> tuple[AnswerColumns, list[Row]]:
    """Move each row's last cell to one spare column, which then holds the answers."""
    moved = [Row(row.number, _last_cell_moved_to_spare_column(row.cells)) for row in rows]
    return _answers_in_spare_column(sample), moved


def _last_cell_moved_to_spare_column(cells: list[str]) -> list[str]:
    filled = [column for column, cell in enumerate(cells[:_SPARE_COLUMN]) if cell]
    last = max(filled, default=0)
    padding = [""] * (_SPARE_COLUMN - last)
    return [*cells[:last], *padding, cells[last]]


def _answers_in_spare_column(sample: Sample) -> AnswerColumns:
    details = set(sample.filled_columns) - set(sample.beside_text)
    options = [c for c in range(sample.text_column + 1, _SPARE_COLUMN) if c not in details]
    return AnswerColumns(options, key=_SPARE_COLUMN)


def answer_may_be_an_option(sample: Sample, answers: AnswerColumns) -> bool:
    """Whether the answer looks just like the options and repeats none of them.

    In "How many legs?, 8, 6, 4, 2", the 2 may name the second option, or be the fourth.
    """
    columns = sample.beside_text
    if answers.key not in columns or not MIN_OPTIONS < len(columns) <= USUAL_OPTIONS:
        return False
    rows = [[cells[column] for column in columns if cells[column]] for cells in sample.rows]
    if any(len(set(values)) < len(values) for values in rows):
        return False
    return most(_NUMBERS_OR_LETTERS.fullmatch(" ".join(values)) for values in rows)


def settle_answer_or_option(
    choices: Choices, sample: Sample, answers: AnswerColumns
) -> AnswerColumns | None:
    """`answers` if the doubtful column is the answer, or `None` if it is one more option.

    Raises `DeckError` with both readings, unless the owner has chosen or the texts are mere words.
    """
    if choices.answers == "first" or choices.kind == "situations":
        return None
    if choices.answers or not sample.has_sentences:
        return answers
    as_option = read_as_questions(sample, sample.beside_text)
    as_answer = read_as_questions(sample, answers.options, answers.key)
    style: AnswerStyle = "from-1" if as_answer[0].key.isdigit() else "letter"
    raise ambiguity_error([alternative(as_option, "first"), alternative(as_answer, style)])
