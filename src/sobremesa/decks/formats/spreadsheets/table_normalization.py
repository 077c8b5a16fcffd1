"""Rearrange tables that are laid out in other ways, as one header above a row for each question."""

import re
from itertools import zip_longest

from sobremesa.decks.formats.headers import (
    KEY_ROLES,
    OPTION_ROLES,
    TEXT_ROLES,
    Role,
    header,
    is_header_row,
)
from sobremesa.decks.formats.option_labels import LETTERS
from sobremesa.decks.formats.spreadsheets.grid import Grid, Row
from sobremesa.decks.formats.true_false import is_yes_or_no, says_yes

_MARKDOWN_RULE = re.compile(r"[-:]{3,}")
_MAX_TRANSPOSED_ROWS = 20


def header_and_rows(grid: Grid) -> tuple[list[str], list[Row]]:
    """The header, which is empty if there is none, and a row for each question."""
    names, rows = grid.header_and_rows()
    if not names and len(rows) <= _MAX_TRANSPOSED_ROWS:
        return _transposed(rows)
    if not names or not rows:
        return names, rows
    below = rows[0].padded(len(names))
    if _MARKDOWN_RULE.fullmatch("".join(below)):
        rows = rows[1:]
    elif _is_second_header_row(names, below):
        names, rows = [low or high for high, low in zip(names, below, strict=False)], rows[1:]
    return _option_rows_joined(names, rows)


def _transposed(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The table with its columns as rows, if its headers run down the first column."""
    names = [row.cells[0] for row in rows]
    if not is_header_row(names):
        return [], rows
    columns = zip_longest(*(row.cells[1:] for row in rows), fillvalue="")
    return names, [Row(n, list(cells)) for n, cells in enumerate(columns, start=2) if any(cells)]


def _is_second_header_row(names: list[str], below: list[str]) -> bool:
    """Whether the header has a second row, as with A, B and C under a merged "Options"."""
    if any(low for high, low in zip(names, below, strict=False) if header(high).role in TEXT_ROLES):
        return False
    roles = [header(cell).role for cell in below if cell]
    return len(roles) > 1 and all(role in (*OPTION_ROLES, *KEY_ROLES) for role in roles)


def _option_rows_joined(names: list[str], rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The table with a row for each question, if it gave each option a row of its own.

    Such a table has a column that marks the right option.
    """
    roles = [header(name).role for name in names]
    texts = [index for index, role in enumerate(roles) if role in TEXT_ROLES]
    options = [index for index, role in enumerate(roles) if role in (*OPTION_ROLES, Role.ANSWER)]
    if len(texts) != 1 or len(options) != 1 or Role.RIGHT not in roles:
        return names, rows
    [text], [option], flag = texts, options, roles.index(Role.RIGHT)
    if not all(is_yes_or_no(row.padded(len(names))[flag]) for row in rows):
        return names, rows
    questions: list[Row] = []
    for row in rows:
        cells = row.padded(len(names))[: len(names)]
        if not questions or cells[text] not in ("", questions[-1].cells[text]):
            questions.append(Row(row.number, [*cells[:flag], "", *cells[flag + 1 :]]))
        joined = questions[-1].cells
        if cells[option] and len(joined) - len(names) < len(LETTERS):
            if says_yes(cells[flag]):
                joined[flag] = f"{joined[flag]} {LETTERS[len(joined) - len(names)]}".strip()
            joined.append(cells[option])
    if len(questions) == len(rows):
        return names, rows
    renamed = [{option: "", flag: "Answer letter"}.get(i, name) for i, name in enumerate(names)]
    return [*renamed, *(f"Option {place + 1}" for place in range(len(LETTERS)))], questions
