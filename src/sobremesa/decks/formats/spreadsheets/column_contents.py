"""Tell what a column with no header holds, from a sample of its values."""

import re
from collections.abc import Container, Iterable
from itertools import groupby, pairwise

from sobremesa.decks.categories import guess_category, guess_difficulty
from sobremesa.decks.formats.answer_key import KeyedQuestion, is_another_option
from sobremesa.decks.formats.headers import Role
from sobremesa.decks.formats.option_labels import label
from sobremesa.decks.formats.sampling import MIN_FIT
from sobremesa.decks.formats.spreadsheets.column_sample import share_answered
from sobremesa.decks.formats.true_false import is_yes_or_no
from sobremesa.decks.text_cleanup import fold, words

SEARCHED_CHARACTERS = 500
USUAL_OPTIONS = 4
_FEW_ROWS = 6
_ROWS_TRIED = 30
_CLEARLY = 0.3
"""By how much the variety of topics is below that of options."""
_ASKS = re.compile(r"[?¿]|___|(?:[:=…]|\.\.\.)$")
_PARTS_OF_NAMES = {
    *("de", "del", "la", "las", "los", "y"),
    *("da", "das", "do", "dos", "e", "van", "von"),
}
_BEFORE_A_LEVEL = {"very", "muy", "muito", "level", "nivel"}
_SUM = re.compile(r"[\d)] ?[-+x×*÷/^:] ?[-\d(]|[√²³]")
_NAME = re.compile(r"(?=.*[^\W\d_]{2})[^\s@]+(?: [^\s@]+){0,5}(?<![.?!])")
_PICTURE_FILE = re.compile(r"\.(?:jpe?g|png|gif|webp|avif|heic)(?:\?\S*)?$|^data:image/", re.I)
_FILE_NAME = re.compile(r"\w\.[a-z][a-z\d]{1,3}$")
_STOCK_OPTION = re.compile(
    r"(?:none|neither|all|both|other|ningun[ao]?|tod[ao]s|amb[ao]s|otr[ao]s?|nenhuma?|outr[ao]s?"
    r"|n\W?d\W?a|no (?:lo )?se|nao sei|(?:i )?don.t know|not sure|(?:it )?depend[se])\b"
)
# What quiz programs write in a column of question types, and in one of time limits.
_QUESTION_TYPE = re.compile(
    r"multiple.?choice|checkbox|poll|open.ended|draw|fill.in.the.blank|multiple|boolean|typing|mcq?"
)
_SECONDS = {"5", "10", "15", "20", "25", "30", "40", "45", "60", "90", "120", "180", "240", "300"}


def most(results: Iterable[object]) -> bool:
    passed = [bool(result) for result in results]
    return passed.count(True) > passed.count(False)


def at_least_half(results: Iterable[object]) -> bool:
    passed = [bool(result) for result in results]
    return passed.count(True) >= passed.count(False)


def filled(rows: list[list[str]], column: int) -> list[str]:
    return [cells[column][:SEARCHED_CHARACTERS] for cells in rows if cells[column]]


def asks(text: str) -> bool:
    """Whether a text is punctuated as a question, or as a sentence to finish."""
    return bool(_ASKS.search(text))


def is_sentence(text: str) -> bool:
    """Whether a text asks or states something, as a person's name or an address does not."""
    spelled = text[:SEARCHED_CHARACTERS].split()
    return asks(text) or (
        len(spelled) > 2 and any(word.islower() and word not in _PARTS_OF_NAMES for word in spelled)
    )


def holds_sentences(values: list[str]) -> bool:
    """Whether they ask or state things. Most people's names have no "de", but "Capital de" does."""
    phrases = (any(map(str.islower, v.split())) and not re.search(r"\d", v) for v in values)
    return at_least_half(map(is_sentence, values)) or most(phrases)


def is_sum(text: str) -> bool:
    return bool(_SUM.search(text[:SEARCHED_CHARACTERS]))


def is_picture_file(text: str) -> bool:
    return bool(_PICTURE_FILE.search(text[:SEARCHED_CHARACTERS]))


def holds_types(values: list[str]) -> bool:
    return all(_QUESTION_TYPE.fullmatch(fold(value)) for value in values)


def holds_seconds(values: list[str]) -> bool:
    return set(values) <= _SECONDS


def counts_rows(values: list[str]) -> bool:
    """Whether the values are whole numbers that only rise."""
    numbers = [value.rstrip(".)") for value in values]
    is_numbers = all(number.isdecimal() for number in numbers)
    return is_numbers and all(int(above) < int(below) for above, below in pairwise(numbers))


def repeats(values: list[str]) -> bool:
    """Whether a third or more of the values repeat an earlier one."""
    return len(set(values)) * 3 <= len(values) * 2


def spare_role(values: list[str]) -> Role | None:
    """What a column holds that is neither a text, an option nor an answer, if its values tell."""
    if most(map(is_picture_file, values)):
        return Role.PICTURE
    if holds_types(values) or not most(map(_is_name, values)):
        return None
    if most(map(_is_level, values)):
        return Role.DIFFICULTY
    is_shared = repeats(values) or len(values) <= _FEW_ROWS or most(map(guess_category, values))
    return Role.CATEGORY if is_shared else None


def details_among_options(
    rows: list[list[str]], columns: list[int], named: Container[int] = ()
) -> dict[int, Role]:
    """Those of some columns, all of which may be options, that hold topics, levels or pictures.

    Any in `named` are options by their headers.
    """
    found: dict[int, Role] = {}
    for column in sorted(columns, key=lambda column: _variety(filled(rows, column))):
        values = filled(rows, column)
        role = None if column in named or _is_lettered(rows, column) else spare_role(values)
        others = [other for other in columns if other != column and other not in found]
        if not role or len(others) < 2:
            continue
        if role in found.values() and len({*values}) * 3 > len(values):
            continue  # A second column of topics has to repeat far more.
        if role is Role.PICTURE:
            beside = [filled(rows, each) for each in others]
            is_apart = not any(most(map(is_picture_file, each)) for each in beside) and not most(
                _FILE_NAME.search(value[-10:]) for each in beside for value in each
            )
        else:
            is_apart = _is_unlike_options(rows, column, others, role)
        if is_apart:
            found[column] = role
    return found


def _is_lettered(rows: list[list[str]], column: int) -> bool:
    """Whether its values go on from the letters before them, as "E) Lima" does from "D) Ica"."""
    pairs = [(label(row[column - 1]), label(row[column])) for row in rows if column and row[column]]
    return most(before and own and own[0] == before[0] + 1 for before, own in pairs)


def _is_unlike_options(rows: list[list[str]], column: int, others: list[int], role: Role) -> bool:
    """Whether a column of names is unlike those beside it. "Alta" beside "Baja" is an option."""
    values = filled(rows, column)
    beside = [[cells[other] for other in others if cells[other]] for cells in rows if cells[column]]
    if share_answered(rows[:_ROWS_TRIED], others, column) > MIN_FIT:
        return False  # It names the right option.
    key = _likeliest_key(rows[:_ROWS_TRIED], others)
    options = [other for other in others if other != key]
    is_fifth = sum(other < column for other in options) >= USUAL_OPTIONS
    if not is_fifth and (len(values) < 2 or options[0] < column < options[-1]):
        return False
    guess = guess_difficulty if role is Role.DIFFICULTY else guess_category
    if most(map(guess, values)) and len(values) * 2 > len(rows):
        worded = ([cell for cell in cells if not cell.isdigit()] for cells in beside)
        if not at_least_half(any(map(guess, cells)) for cells in worded):
            return True
    elsewhere = {cell for cells in beside for cell in cells}
    if (
        most(map(_STOCK_OPTION.match, map(fold, values)))
        or (most(map(label, values)) and most(any(map(label, cells)) for cells in beside))
        or at_least_half(value in elsewhere for value in {*values})
    ):
        return False
    varieties = sorted(_variety(filled(rows, other)) for other in options)
    if repeats(values):
        is_sorted = len([*groupby(values)]) == len({*values}) <= len(values) / 2
        return len(varieties) > 1 and varieties[-2] > _variety(values) + _CLEARLY * (not is_sorted)
    # Past the usual options, one repeat tells, if no option repeats.
    return is_fifth and elsewhere.isdisjoint(values) and _variety(values) < varieties[0] == 1


def _variety(values: list[str]) -> float:
    """The share of the values that repeat no earlier one."""
    return len({*values}) / max(len(values), 1)


def _likeliest_key(rows: list[list[str]], columns: list[int]) -> int | None:
    ends = dict.fromkeys(columns[:-3:-1] + columns[:2])
    shares = {key: share_answered(rows, [c for c in columns if c != key], key) for key in ends}
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] > MIN_FIT and len(columns) > 2 else None


def _is_name(value: str) -> bool:
    """Whether a value is a few words that name no option, such as "World War 2"."""
    is_words = _NAME.fullmatch(value[:100]) and not is_yes_or_no(value)
    return bool(is_words) and is_another_option(KeyedQuestion("", (), value))


def _is_level(value: str) -> bool:
    *before, last = words(value) or [""]
    return bool(guess_difficulty(last)) and set(before) <= _BEFORE_A_LEVEL
