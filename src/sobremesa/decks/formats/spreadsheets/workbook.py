"""The sheets of an XLSX, XLS or ODS workbook, as grids of text."""

import datetime
import io
from collections.abc import Iterator
from functools import cache
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats import zip_files
from sobremesa.decks.formats.sampling import MAX_GUESSED_FIELDS
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.spreadsheets import workbook_scan, xlsx_scan
from sobremesa.decks.formats.spreadsheets.cell_text import text
from sobremesa.decks.formats.spreadsheets.grid import Grid, Row
from sobremesa.decks.formats.true_false import true_false_options
from sobremesa.decks.formats.zip_files import ZipFiles
from sobremesa.decks.text_cleanup import trimmed

COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
"""How an XLS begins, like the other files of Office 97 to 2003."""

_ZIP = b"PK\x03\x04"
_DAMAGE = (*zip_files.DAMAGE, CalamineError, ExpatError, LookupError)


def recognises(data: bytes) -> bool:
    return data.startswith((_ZIP, COMPOUND_FILE))


def grids(source: Source, files: ZipFiles | None) -> tuple[str, list[Grid]]:
    """The kind of workbook, and its visible sheets. `files` are those in it, if it is a zip."""
    try:
        kind, number_writers = _scan(source, files)
        with CalamineWorkbook.from_filelike(io.BytesIO(source.data)) as book:
            sheets = [
                Grid(sheet.name, list(_rows(source, book, sheet.name, number_writers)))
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
                and sheet.visible == SheetVisibleEnum.Visible
            ]
        if files:
            _add_pictures(source, files.zip_file, kind, sheets)
        return kind, sheets
    except BaseException as error:
        # A panic in calamine is not an Exception, and its class cannot be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise DeckError(
            "bad_workbook",
            "The file cannot be opened as a spreadsheet: it is damaged, locked with a password, "
            "or another kind of document. Save it again as XLSX or CSV, with no password.",
        ) from error


def _scan(source: Source, files: ZipFiles | None) -> tuple[str, workbook_scan.NumberWriters]:
    if source.data.startswith(COMPOUND_FILE):
        return "xls", workbook_scan.scan_xls(source.data)
    if not files:
        raise BadZipFile
    if "xl/workbook.xml" in files.names:
        return "xlsx", xlsx_scan.scan_xlsx(files.zip_file)
    if "content.xml" in files.names:
        return "ods", workbook_scan.scan_ods(files.zip_file)
    raise source.no_questions("a zip file that is neither a spreadsheet nor a document")


def _add_pictures(source: Source, archive: ZipFile, kind: str, sheets: list[Grid]) -> None:
    """Note each sheet's pictures. If they are damaged, the cards are still read."""
    from sobremesa.decks.formats.spreadsheets import ods_pictures, xlsx_pictures  # Loads lxml.

    find = xlsx_pictures.find_pictures if kind == "xlsx" else ods_pictures.find_pictures
    rows = {sheet.name: sheet.pictures for sheet in sheets}
    embedded = cache(lambda path: source.embed(archive.read(path)))
    try:
        for each in find(archive):
            if each.sheet in rows:
                name = embedded(each.path) if each.is_inside else each.path
                rows[each.sheet].setdefault(each.row, []).append(name)
    except (DeckError, *_DAMAGE):
        message = "Some of the workbook's pictures are damaged, and were left out."
        source.warn("media_dropped", message)


def _rows(
    source: Source, book: CalamineWorkbook, name: str, number_writers: workbook_scan.NumberWriters
) -> Iterator[Row]:
    values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    for number, row in enumerate(values, start=1):
        if row.count("") == len(row):
            continue
        cells = []
        for column, value in enumerate(row, start=1):
            if isinstance(value, str):
                cells.append(trimmed(value))
            elif isinstance(value, bool):
                # A spreadsheet turns a typed VERDADERO into a value with no language.
                sample = " ".join(
                    cell[:200] for cell in row[:MAX_GUESSED_FIELDS] if isinstance(cell, str)
                )
                cells.append(true_false_options(source.choices.language, sample)[not value])
            elif isinstance(value, float | int) and (name, number, column) in number_writers:
                cells.append(number_writers[name, number, column](value))
            else:
                if isinstance(value, datetime.date):
                    source.warn("date_cell", "A date was written as year-month-day.", number)
                cells.append(text(value))
        if any(cells):
            yield Row(number, cells)
