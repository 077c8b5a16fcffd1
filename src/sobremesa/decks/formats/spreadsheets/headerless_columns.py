"""Which column is which in a table with no header, by what each holds."""

import re

from sobremesa.decks.categories import guess_category, guess_difficulty
from sobremesa.decks.choices import AnswerStyle
from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.answer_key import KeyedQuestion, alternative, ambiguity_error
from sobremesa.decks.formats.answer_marks import without_marks
from sobremesa.decks.formats.headers import Header, Role
from sobremesa.decks.formats.sampling import MAX_GUESSED_FIELDS, MIN_FIT
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.spreadsheets.column_sample import sample_rows, share_answered
from sobremesa.decks.formats.spreadsheets.grid import Row
from sobremesa.decks.text_cleanup import fold

_DILEMMA = re.compile(
    r"\bwhat (?:do|would|will) you\b|\bque (?:haces|harias|voce faz|voce faria)\b"
)
_TYPE = re.compile(
    r"multiple.?choice|checkbox|poll|open.ended|draw|fill.in.the.blank|multiple|boolean"
)
_LABEL = re.compile(r"[^\d\s]+(?: [^\d\s]+){0,2}")
_NUMBERS_OR_LETTERS = re.compile(r"[-\d., ]+|[A-Za-z]{1,2}(?: [A-Za-z]{1,2})+")
_USUAL_OPTIONS = 4
_EXTRAS = (Role.CATEGORY, Role.DIFFICULTY)
_SECONDS = {"5", "10", "15", "20", "25", "30", "40", "45", "60", "90", "120", "180", "240", "300"}


def guess_columns(source: Source, rows: list[Row]) -> tuple[dict[int, Header], list[Row]]:
    """For a table with no header: its columns, and its rows from the first question on."""
    start = next((i for i, row in enumerate(rows) if row.filled >= 3), len(rows))
    rows = rows[start:]
    sample = sample_rows(rows, MAX_GUESSED_FIELDS)
    used = [index for index in range(MAX_GUESSED_FIELDS) if any(cells[index] for cells in sample)]
    if not used:
        return {}, rows
    sentences = _text_column(sample, used)
    text = used[0] if sentences is None else sentences
    after = [index for index in used if index > text and not _is_setting(sample, index, text)]
    options, key = _options_and_key(sample, text, after)
    if _ends_with_key(sample, text) > (0 if key is None else share_answered(sample, options, key)):
        options, key = list(range(text + 1, MAX_GUESSED_FIELDS)), MAX_GUESSED_FIELDS
        rows = [Row(row.number, _key_moved_to_end(row.cells)) for row in rows]
    whole = _without_extras(sample, after)
    if key in whole and _may_all_be_options(sample, whole):
        if source.choices.answers == "first" or source.choices.kind == "situations":
            options, key = whole, None
        elif not source.choices.answers and sentences is not None:
            keyed = _questions(sample, text, options, key)
            style: AnswerStyle = "from-1" if keyed[0].key.isdigit() else "letter"
            first = alternative(_questions(sample, text, whole), "first")
            raise ambiguity_error([first, alternative(keyed, style)])
    is_counting = all(cells[text].isdigit() for cells in sample)
    if sentences is None and (key is None or len(options) < 3 or is_counting):
        return {}, rows  # Single words are questions only if all else about them fits.
    columns = {text: Header(Role.QUESTION)}
    if key is None or key < options[0]:
        # Nothing shows where the options end, so a category or a level may follow them.
        options = _without_extras(sample, options or after)
    if key is not None:
        columns[key] = Header(Role.RIGHT)
    else:
        if len(options) < 2:
            return {}, rows
        columns[text] = Header(_keyless_role(source, sample, text, options))
    columns |= dict.fromkeys(options, Header(Role.OPTION if len(options) > 1 else Role.OPTIONS))
    for role in _EXTRAS:
        spare = [index for index in used if index not in columns and _extra(sample, index, role)]
        columns |= dict.fromkeys(spare[:1], Header(role))
    return columns, rows


def _text_column(sample: list[list[str]], used: list[int]) -> int | None:
    """The first column of questions, or else the first of sentences."""
    for pattern in (r"[?¿]", r"\S\s+\S+\s+\S"):
        for index in used[:-1]:
            if sum(bool(re.search(pattern, cells[index][:500])) for cells in sample) * 2 >= len(
                sample
            ):
                return index
    return None


def _is_setting(sample: list[list[str]], index: int, text: int) -> bool:
    """Rows copied from a maker's template bring a type of question, or a time limit."""
    values = {fold(cells[index]) for cells in sample} - {""}
    if all(map(_TYPE.fullmatch, values)):
        return True
    worded = sum(not cell.isdigit() for cells in sample for cell in cells[text + 1 : index] if cell)
    return values <= _SECONDS and worded > len(sample)


def _options_and_key(
    sample: list[list[str]], text: int, after: list[int]
) -> tuple[list[int], int | None]:
    splits = [(after[:count], after[count]) for count in range(1, len(after))]
    splits += [(after[1:], key) for key in after[:1]] + ([(after, text - 1)] if text else [])
    shares = [share_answered(sample, options, key) for options, key in splits]
    # The first that fits about as well as any, since a column of levels may follow the answers.
    for (options, key), share in zip(splits, shares, strict=True):
        numbering = key < text and all(cells[key].isdigit() for cells in sample)
        if share > MIN_FIT and share >= 0.9 * max(shares) and not numbering:
            return options, key
    return [], None


def _may_all_be_options(sample: list[list[str]], columns: list[int]) -> bool:
    """As in "How many legs?, 8, 6, 4, 2", where the 2 is like the others and repeats none."""
    rows = [[cells[index] for index in columns if cells[index]] for cells in sample]
    if not 2 < len(columns) <= _USUAL_OPTIONS or any(len(set(row)) < len(row) for row in rows):
        return False
    return sum(bool(_NUMBERS_OR_LETTERS.fullmatch(" ".join(row))) for row in rows) * 2 > len(rows)


def _questions(
    sample: list[list[str]], text: int, options: list[int], key: int | None = None
) -> list[KeyedQuestion]:
    return [
        KeyedQuestion(
            cells[text], [cells[index] for index in options], "" if key is None else cells[key]
        )
        for cells in sample
    ]


def _ends_with_key(sample: list[list[str]], text: int) -> float:
    """As `keyed_share`, for rows of unequal length that each end with their answer."""
    moved = [_key_moved_to_end(cells) for cells in sample]
    share = share_answered(moved, list(range(text + 1, MAX_GUESSED_FIELDS)), MAX_GUESSED_FIELDS)
    ragged = len({sum(map(bool, cells)) for cells in sample}) > 1
    return share if ragged and share > MIN_FIT else 0


def _key_moved_to_end(cells: list[str]) -> list[str]:
    last = max((index for index, cell in enumerate(cells[:MAX_GUESSED_FIELDS]) if cell), default=0)
    return [*cells[:last], *[""] * (MAX_GUESSED_FIELDS - last), cells[last]]


def _without_extras(sample: list[list[str]], options: list[int]) -> list[int]:
    """If the first reads as a category too, the question is about such things."""
    roles = [role for role in _EXTRAS if options and not _extra(sample, options[0], role)]
    while options and any(_extra(sample, options[-1], role) for role in roles):
        options = options[:-1]
    return options


def _extra(sample: list[list[str]], index: int, role: Role) -> bool:
    guess = guess_category if role is Role.CATEGORY else guess_difficulty
    values = [cells[index] for cells in sample]
    return sum(bool(_LABEL.fullmatch(value) and guess(value)) for value in values) * 2 > len(values)


def _keyless_role(source: Source, sample: list[list[str]], text: int, options: list[int]) -> Role:
    questions = _questions(sample, text, options)
    marked = sum(bool(without_marks(question.options)[1]) for question in questions)
    if source.choices.kind == "situations" or source.choices.answers or marked * 2 > len(questions):
        return Role.QUESTION
    if sum(bool(_DILEMMA.search(fold(q.text))) for q in questions) * 2 >= len(questions):
        return Role.SITUATION
    offered = [alternative(questions, "first")]
    if len(options) == 4:
        offered.append(alternative(questions, None))
    ways = "; or ".join(way["label"] for way in offered)
    raise DeckError(
        "ambiguous_kind",
        "The table has no header, and no column that names the right answers. "
        f"Add one, or say that {ways}.",
        {"alternatives": offered},
    )
