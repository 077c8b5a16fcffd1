"""Write tables as CSV or XLSX, in which text stays text and never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sobremesa.decks.errors import DeckError

Cell = str | int | float | None

# A text that already begins with apostrophes gets one more, so that the guard can be undone.
_FORMULA = re.compile(r"['\s]*[=+\-@]")
_WIDEST_COLUMN = 400


def sheet(rows: Iterable[Sequence[Cell]], extension: str) -> bytes:
    """A `csv` or `xlsx` file. The first row is the header."""
    writers = {"csv": _csv, "xlsx": _xlsx}
    return writers[known_extension(extension, writers)](rows)


def known_extension(extension: str, known: Iterable[str]) -> str:
    """The extension in lower case and with no dot. Raises `DeckError` unless it is in `known`."""
    plain = extension.lower().removeprefix(".")
    if plain not in known:
        raise DeckError(
            "unknown_extension",
            f"Cannot write a {plain!r} file. End its name with one of: .{', .'.join(known)}.",
            {"extensions": list(known)},
        )
    return plain


def unescape_formula(cell: str) -> str:
    """A CSV cell without the apostrophe that kept it from being a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _escape_formula(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    # Quoted throughout, or an Excel that splits at semicolons would find a formula in "a;=1".
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_escape_formula, row) for row in rows
    )
    # Excel takes a file with no byte order mark for Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def _xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    return workbook({"Sheet1": rows})


def workbook(sheets: Mapping[str, Iterable[Sequence[Cell]]]) -> bytes:
    """An `xlsx` file with a sheet of each name. Each one's first row is a header with filters."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            _fill(book, book.add_worksheet(name), list(rows))
    return file.getvalue()


def _fill(book: Any, worksheet: Any, rows: Sequence[Sequence[Cell]]) -> None:
    bold = book.add_format({"bold": True})
    # Formatted as text, a cell stays text when someone edits it.
    text = book.add_format({"num_format": "@"})
    general = book.add_format({"num_format": "General"})
    for number, row in enumerate(rows):
        if number == 0 and row:
            worksheet.set_column(0, len(row) - 1, None, text)
            worksheet.autofilter(0, 0, len(rows) - 1, len(row) - 1)
        for column, cell in enumerate(row):
            if isinstance(cell, str) and cell:
                worksheet.write_string(number, column, cell, text if number else bold)
            elif isinstance(cell, int | float):
                worksheet.write_number(number, column, cell, general)
    worksheet.freeze_panes(1, 0)
    worksheet.autofit(_WIDEST_COLUMN)
