"""Tell a list of two columns with no header, as Quizlet exports terms and their definitions."""

import re

from sobremesa.decks.formats.headers import Header, Role, header
from sobremesa.decks.formats.sampling import MAX_GUESSED_FIELDS, SAMPLE_SIZE
from sobremesa.decks.formats.spreadsheets.column_contents import (
    asks,
    at_least_half,
    counts_rows,
    filled,
    is_picture_file,
    is_sentence,
    is_sum,
    most,
    repeats,
)
from sobremesa.decks.formats.spreadsheets.column_sample import sample_rows
from sobremesa.decks.formats.spreadsheets.grid import Row
from sobremesa.decks.text_cleanup import fold

_TERM_ROLES = (Role.TERM, Role.DEFINITION)
_FEWEST_TERMS = 3
_NEARLY_ALL = 0.8
_WORDS_IN_A_TERM = 3
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_\0-\u024f]")
_GRADE = re.compile(r"[A-F][+-]?")
_CONTACT = re.compile(r"\w@\w|://|^www\.")
_HOUSE_NUMBER = re.compile(r"^\d{1,5},? [A-Z]|\w,? \d{1,5}(?:,|$)")
_LABEL = re.compile(r"\(?(?:\d{1,3}|[a-jA-J])[.)]|[-•*o]|\w+(?: \w+)?:")
_ABOUT_PEOPLE = re.compile(
    r"(?:full |first |last |sur|user)?names?|nombres?|nomes?|apellidos?|sobrenome"
    r"|students?|players?|alumn[oa]s?|alun[oa]s?|jugador|jogador|team|equipo|equipe"
    r"|address|direccion|endereco|e-?mail"
)
_COLUMN_NAME = re.compile(
    r"english|spanish|portuguese|french|german|italian|latin|ingles|espanol|espanhol|portugues"
    r"|frances|aleman|alemao|italiano|country|pais|capital"
)


def term_columns(rows: list[Row], punctuation: str) -> tuple[dict[int, Header], list[Row]]:
    """The headers of a list's two columns, and its rows. Scores or addresses get no headers."""
    start = next((n for n, row in enumerate(rows) if row.filled > 1), len(rows))
    broken = [row for row in rows[:start] if max(row.cells).endswith("?")]
    rows = rows[start:]
    names = [fold(cell[:50]) for row in rows[:1] for cell in row.cells if cell]
    if any(map(_ABOUT_PEOPLE.fullmatch, names)):
        return {}, rows
    if all(_COLUMN_NAME.fullmatch(name) or _is_header(name) for name in names):
        rows = rows[1:]
    sample = sample_rows(rows, MAX_GUESSED_FIELDS)
    columns = _two_columns(sample)
    pairs = [(cells[columns[0]], cells[columns[1]]) for cells in sample if columns]
    pairs = [pair for pair in pairs if all(pair)]
    if not pairs or len(pairs) < _NEARLY_ALL * len(rows[:SAMPLE_SIZE]) - (len(pairs) > 1):
        return {}, rows
    if punctuation and not most(_is_entry(*pair, punctuation) for pair in pairs):
        return {}, rows
    first, second = ([pair[side][:500] for pair in pairs] for side in (0, 1))
    if most("|" in answer for answer in second):
        return {}, rows  # They are options.
    if most(asks(t) and not (_CONTACT.search(t) or _LABEL.fullmatch(t)) for t in first):
        roles = (Role.QUESTION, Role.ANSWER)
    elif most(text.endswith("?") for text in second) and _may_answer(first):
        roles = (Role.ANSWER, Role.QUESTION)
    elif _are_terms(first, second):
        roles = (Role.QUESTION, Role.ANSWER) if most(map(is_sentence, first)) else _TERM_ROLES
    else:
        return {}, rows
    return dict(zip(columns, map(Header, roles), strict=True)), broken + rows


def _is_header(name: str) -> bool:
    return header(name).role not in (Role.UNKNOWN, Role.BARE_OPTION, Role.OPTION)


def _two_columns(sample: list[list[str]]) -> list[int]:
    """The columns of the list, if the others only number it, or give tags or pictures."""
    values = {column: filled(sample, column) for column in range(MAX_GUESSED_FIELDS)}
    used = [c for c in values if values[c] and not most(map(is_picture_file, values[c]))]
    if len(used) > 2 and len(sample) > 1 and counts_rows(values[used[0]]):
        used = used[1:]
    # A stray separator makes a third column in a few rows.
    used = [c for c in used if c in used[:2] or len(values[c]) > (1 - _NEARLY_ALL) * len(sample)]
    if len(used) == 3:
        tags = [
            c
            for c in (used[0], used[2])
            if repeats(values[c]) and most(map(_WORD.search, values[c]))
        ]
        is_tagged = len(tags) == 1 and not repeats(values[used[1]])
        is_key = is_tagged and most(cells.count(cells[tags[0]]) > 1 for cells in sample)
        used = [column for column in used if column not in tags or not is_tagged or is_key]
    return used if len(used) == 2 else []


def _is_entry(term: str, definition: str, punctuation: str) -> bool:
    """Whether two parts of a line are an entry in a list, and not the halves of a sentence."""
    if asks(term):
        return True
    is_short = len(definition.split()) <= _WORDS_IN_A_TERM and definition[-1] not in ".?!"
    return len(term.split()) <= _WORDS_IN_A_TERM and (is_short or punctuation == ";")


def _may_answer(values: list[str]) -> bool:
    return not (counts_rows(values) or repeats(values) or most(map(_LABEL.fullmatch, values)))


def _are_terms(first: list[str], second: list[str]) -> bool:
    """Whether they are terms or sums beside their meanings, and not people beside their details."""
    if len(first) < _FEWEST_TERMS or repeats(first) or most(map(_LABEL.fullmatch, first)):
        return False
    for values in (first, second):
        is_addresses = most(_HOUSE_NUMBER.search(v) and not is_sentence(v) for v in values)
        if at_least_half(map(_CONTACT.search, values)) or (is_addresses and values is second):
            return False
    if most(is_sentence(text) or is_sum(text) for text in first):
        return True
    if most(map(_GRADE.fullmatch, second)):
        return False
    if most(map(_WORD.search, first)) or most(len(text) == 1 and text.isalpha() for text in first):
        are_worded = most(text[0].isalpha() or is_sentence(text) for text in second)
        return are_worded and not repeats(second)
    return most(map(is_sentence, second)) and "1" not in first  # Years, and not row numbers.
