"""Guess which column is which in a table with no header, from what each column holds."""

import re

from sobremesa.decks.choices import Choices
from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.answer_key import KeyedQuestion, alternative
from sobremesa.decks.formats.answer_marks import without_marks
from sobremesa.decks.formats.headers import Header, Role
from sobremesa.decks.formats.spreadsheets.grid import Row
from sobremesa.decks.formats.spreadsheets.headerless_answers import (
    AnswerColumns,
    answer_is_last_in_each_row,
    answer_may_be_an_option,
    find_answer_column,
    line_up_answers,
    settle_answer_or_option,
)
from sobremesa.decks.formats.spreadsheets.headerless_sample import (
    DETAIL_ROLES,
    Sample,
    at_least_half,
    holds_detail,
    is_all_digits,
    most,
    options_if_no_answer,
    read_as_questions,
    take_sample,
    without_trailing_details,
)
from sobremesa.decks.limits import MIN_OPTIONS, SITUATION_OPTIONS
from sobremesa.decks.text_cleanup import fold

# How a situation asks, in English, Spanish and Portuguese, once case and accents are gone.
_WHAT_WOULD_YOU_DO = re.compile(
    r"\bwhat (?:do|would|will) you\b|\bque (?:haces|harias|voce faz|voce faria)\b"
)


def guess_columns(choices: Choices, rows: list[Row]) -> tuple[dict[int, Header], list[Row]]:
    """The header that each column would have, by index, and the rows to read under them.

    There are no headers if the table does not look like a quiz. Raises `DeckError` if it can be
    read in two ways, and `choices` does not say which.
    """
    rows = _without_titles(rows)
    sample = take_sample(rows)
    if sample is None:
        return {}, rows

    answers = find_answer_column(sample)
    if answer_is_last_in_each_row(sample, answers):
        answers, rows = line_up_answers(sample, rows)
    elif answers and answer_may_be_an_option(sample, answers):
        answers = settle_answer_or_option(choices, sample, answers)

    if not _looks_like_a_quiz(sample, answers):
        return {}, rows
    if answers:
        headers = _headers_with_answer(sample, answers)
    else:
        headers = _headers_without_answer(choices, sample)
    return _with_detail_headers(sample, headers), rows


def _without_titles(rows: list[Row]) -> list[Row]:
    """The rows from the first that has enough cells for a text and its options."""
    for index, row in enumerate(rows):
        if row.filled >= 1 + MIN_OPTIONS:
            return rows[index:]
    return []


def _looks_like_a_quiz(sample: Sample, answers: AnswerColumns | None) -> bool:
    """Whether enough of it fits a quiz. Single words are questions only if all else fits."""
    if answers is None:
        return sample.has_sentences and len(options_if_no_answer(sample)) >= MIN_OPTIONS
    if sample.has_sentences:
        return True
    return len(answers.options) > MIN_OPTIONS and not is_all_digits(sample, sample.text_column)


def _headers_with_answer(sample: Sample, answers: AnswerColumns) -> dict[int, Header]:
    options = answers.options
    if answers.key < options[0]:
        # No answer shows where the options end, so a category or a level may be among them.
        options = without_trailing_details(sample, options)
    return {
        sample.text_column: Header(Role.QUESTION),
        answers.key: Header(Role.RIGHT),
        **_option_headers(options),
    }


def _headers_without_answer(choices: Choices, sample: Sample) -> dict[int, Header]:
    options = options_if_no_answer(sample)
    role = _question_or_situation(choices, sample, options)
    return {sample.text_column: Header(role), **_option_headers(options)}


def _option_headers(options: list[int]) -> dict[int, Header]:
    """A header for each column of options. A lone column lists them all in each cell."""
    role = Role.OPTION if len(options) > 1 else Role.OPTIONS
    return dict.fromkeys(options, Header(role))


def _question_or_situation(choices: Choices, sample: Sample, options: list[int]) -> Role:
    """What the texts are, in a table with no answer column. Raises `DeckError` if nothing tells."""
    questions = read_as_questions(sample, options)
    owner_has_said = choices.kind == "situations" or choices.answers
    if owner_has_said or most(map(_has_marked_option, questions)):
        return Role.QUESTION
    if at_least_half(_WHAT_WOULD_YOU_DO.search(fold(question.text)) for question in questions):
        return Role.SITUATION

    offered = [alternative(questions, "first")]
    if len(options) == SITUATION_OPTIONS:
        offered.append(alternative(questions, style=None))
    ways = "; or ".join(way["label"] for way in offered)
    raise DeckError(
        "ambiguous_kind",
        "The table has no header, and no column that names the right answers. "
        f"Add one, or say that {ways}.",
        {"alternatives": offered},
    )


def _has_marked_option(question: KeyedQuestion) -> bool:
    _, marked = without_marks(question.options)
    return bool(marked)


def _with_detail_headers(sample: Sample, headers: dict[int, Header]) -> dict[int, Header]:
    """The headers, with one more for the first leftover column of categories, and of levels."""
    headers = dict(headers)
    for role in DETAIL_ROLES:
        for column in sample.filled_columns:
            if column not in headers and holds_detail(sample, column, role):
                headers[column] = Header(role)
                break
    return headers
