"""The table reader that every spreadsheet format shares."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from msgspec import Struct

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats import record_cards
from sobremesa.decks.formats.answer_key import Counting
from sobremesa.decks.formats.headers import (
    KEY_ROLES,
    OPTION_ROLES,
    TEXT_ROLES,
    Header,
    Role,
    header,
    is_header_row,
)
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.records import QuestionRecord, RecordShape, read_record
from sobremesa.decks.formats.sampling import MAX_FIELDS
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.spreadsheets.grid import Grid, Row
from sobremesa.decks.formats.spreadsheets.headerless_columns import guess_columns
from sobremesa.decks.formats.spreadsheets.named_columns import named_columns
from sobremesa.decks.formats.spreadsheets.spare_columns import with_spare_columns
from sobremesa.decks.validation import validate_card_count

_PLACEHOLDER = re.compile(r"\d*\.?")


class Layout(Struct, frozen=True):
    """What one quiz program's spreadsheet template does differently."""

    name: str
    signature: str = ""
    """A pattern found in its header row, in lower case."""
    counting: Counting = "always from 1"
    is_help: Callable[[list[str]], bool] = lambda cells: False
    unplayable_type: Callable[[list[str], QuestionRecord], str | None] = lambda cells, found: None


HOME_MADE = Layout("homemade", counting="usually from 1")


def read_cards(
    source: Source, sheet: Grid, names: list[str], rows: list[Row], layout: Layout
) -> Iterator[RawCard]:
    """The cards of a table whose header, if it has one, is `names`.

    There are none if the table does not look like questions.
    """
    if not names:
        columns, rows = guess_columns(source.choices, rows, sheet.punctuation)
        yield from _cards(source, [], columns, rows, layout)
        return
    _skip_questions_above_header(source, sheet)
    for part_names, part in _under_each_header(names, rows):
        _rejoin_questions(part, dict(enumerate(map(header, part_names))), len(part_names))
        all_names = Row(0, part_names).padded(min(_usual_width(part), MAX_FIELDS))
        part_rows = [row for row in part if row.cells != part_names]
        columns = named_columns(source, all_names, part_rows)
        yield from _cards(source, all_names, columns, part_rows, layout)


def _skip_questions_above_header(source: Source, sheet: Grid) -> None:
    """Report the rows above a header that are no titles."""
    names, below = sheet.header_and_rows()
    for row in sheet.rows[: len(sheet.rows) - len(below) - 1] if names else ():
        is_as_wide = row.filled >= max(len(names), 3)
        if is_as_wide or (row.filled > 1 and any(cell.endswith("?") for cell in row.cells)):
            message = "It is above the header. Move it below."
            source.skip(row.number, DeckError("above_header", message), " | ".join(row.cells))


def _under_each_header(names: list[str], rows: list[Row]) -> Iterator[tuple[list[str], list[Row]]]:
    """Each header with its rows, since tables pasted one below another may differ in order."""
    text_header = next((name for name in names if header(name).role in TEXT_ROLES), None)
    start = 0
    for index, row in enumerate(rows if text_header else ()):
        if (
            text_header in row.cells
            and row.cells != names
            and is_header_row(row.cells[:MAX_FIELDS])
            and not _holds_a_question(names, row.cells)
        ):
            if index > start:
                yield names, rows[start:index]
            names, start = row.cells[:MAX_FIELDS], index + 1
    yield names, rows[start:]


def _holds_a_question(names: list[str], cells: list[str]) -> bool:
    """Whether a row fits this header, and has a text of its own where the question goes.

    That tells a second header from a card whose options are "Question" and "Answer".
    """
    return not any(cells[len(names) :]) and any(
        header(name).role in TEXT_ROLES and cell not in names and header(cell).role is Role.UNKNOWN
        for name, cell in zip(names, cells, strict=False)
        if cell
    )


def _cards(
    source: Source, names: list[str], columns: dict[int, Header], rows: list[Row], layout: Layout
) -> Iterator[RawCard]:
    if columns:
        validate_card_count(len(rows))
        records = list(_records(source, rows, names, columns, layout))
        yield from record_cards.read_cards(source, records, layout.counting)


def _records(
    source: Source, rows: list[Row], names: list[str], columns: dict[int, Header], layout: Layout
) -> Iterator[QuestionRecord]:
    width = max(len(names), _usual_width(rows), max(columns) + 1)
    content = [i for i, h in columns.items() if h.role in (*TEXT_ROLES, *OPTION_ROLES, *KEY_ROLES)]
    if not names:
        _rejoin_questions(rows, columns, width)
    rows = [
        row
        for row in rows
        if not (_is_unused(cells := row.padded(width), content) or layout.is_help(cells))
    ]
    shape = RecordShape(with_spare_columns(source, names, columns, rows, width))
    for row in rows:
        cells = row.padded(width)
        found = read_record(row.number, shape, cells, source.choices.language)
        if any(cells[width:]):
            message = "It has more cells than the other rows. Put quotes around a text with commas."
            source.skip(row.number, DeckError("extra_cells", message), " | ".join(cells))
        elif source.choices.kind != "situations" and (kind := layout.unplayable_type(cells, found)):
            source.skip_type(row.number, kind, found.question.text)
        else:
            yield found


def _usual_width(rows: list[Row]) -> int:
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1) or [(0, 0)]
    return width


def _rejoin_questions(rows: list[Row], columns: dict[int, Header], width: int) -> None:
    text = next((index for index, found in columns.items() if found.role in TEXT_ROLES), 0)
    for row in rows:
        if len(row.cells) > width:
            row.cells = _question_rejoined(row.cells, text, len(row.cells) - width)


def _question_rejoined(cells: list[str], text: int, spare: int) -> list[str]:
    """The cells, with a question put together again if commas with no quotes split it.

    Only the last of its pieces may have the question mark.
    """
    *pieces, last = cells[text : text + spare + 1]
    if not last.endswith("?") or not all(pieces) or any("?" in piece for piece in pieces):
        return cells
    return [*cells[:text], ", ".join([*pieces, last]), *cells[text + spare + 1 :]]


def _is_unused(cells: list[str], content: list[int]) -> bool:
    """Whether a row is a template's spare one, with only a number or nothing of a question."""
    if len(content) > 1 and cells[content[0]] and cells[content[1]]:
        return False
    filled = [cells[index] for index in content if cells[index]]
    is_spare = len(filled) < 2 and _PLACEHOLDER.fullmatch("".join(filled))
    return bool(is_spare) and not any(cell.endswith("?") for cell in cells)
