"""Scan a workbook for its size and its number formats, before calamine opens it.

Calamine lays a sheet out as a full rectangle, and ends the process if that does not fit in memory,
so the size is measured first. It also drops number formats, which would turn an option typed as 50%
into 0.5, so those cells are noted on the way.
"""

import io
import re
import struct
from collections.abc import Callable, Iterator
from xml.parsers import expat
from zipfile import ZipFile

from sobremesa.decks.formats.size_limits import validate_cell_count, validate_unpacked_size
from sobremesa.decks.formats.spreadsheets.cell_text import NumberWriter, number_writer

NumberWriters = dict[tuple[str, int, int], NumberWriter]
"""What writes each cell whose format matters, by sheet name, row and column, counted from 1."""
Attributes = dict[str, str]

_CURRENCY_CODES = {"EUR": "0 €", "USD": "$0", "GBP": "£0", "BRL": "R$ 0"}
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(..\0\0..[\0\1]\0.\0.[\0\1])\0\0", re.DOTALL)


class WorkbookScan:
    """A running count of a workbook's cells and text, which raises `DeckError` past a limit."""

    def __init__(self) -> None:
        self.number_writers: NumberWriters = {}
        self.sheet = ""
        self.row = self.column = 0
        self._height = self._width = self._earlier = self._characters = 0

    def begin_sheet(self, name: str) -> None:
        self._earlier += self._height * self._width
        self.sheet = name
        self.row = self.column = self._height = self._width = 0

    def reach(self, row: int, column: int) -> None:
        if row > self._height or column > self._width:
            self._height, self._width = max(self._height, row), max(self._width, column)
            validate_cell_count(self._earlier + self._height * self._width)

    def add_text(self, characters: int) -> None:
        self._characters += characters
        validate_unpacked_size(self._characters)


def scan_xls(data: bytes) -> NumberWriters:
    """Check an XLS workbook's size, as its DIMENSIONS records state it, and note its formats."""
    extents = (struct.unpack("<IIHH", found) for found in _XLS_DIMENSIONS.findall(data))
    validate_cell_count(sum(rows * columns for _, rows, _, columns in extents))
    try:
        return dict(_xls_number_writers(data))
    except Exception:  # It fails in many ways on odd files, of which calamine is the judge.
        return {}


def _xls_number_writers(data: bytes) -> Iterator[tuple[tuple[str, int, int], NumberWriter]]:
    import xlrd
    from xlrd.compdoc import CompDoc

    # xlrd would follow a damaged chain of small sectors forever. A loop reaches one of them twice.
    file = CompDoc(data, io.StringIO())
    large = file.min_size_std_stream  # type: ignore[attr-defined]
    small = [part for part in file.dirlist[1:] if 0 < part.tot_size < large]
    reached = [n for n in (*(part.first_SID for part in small), *file.SSAT) if n >= 0]
    if len(set(reached)) < len(reached):
        return
    with xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    ) as book:
        styles = {
            style.xf_index: writer
            for style in book.xf_list
            if not style.is_style
            and (writer := number_writer(book.format_map[style.format_key].format_str or ""))
        }
        for sheet in book.sheets() if styles else ():
            for row in range(sheet.nrows):
                for column, cell in enumerate(sheet.row(row), start=1):
                    if cell.ctype == xlrd.XL_CELL_NUMBER and cell.xf_index in styles:
                        yield (sheet.name, row + 1, column), styles[cell.xf_index]


def scan_ods(archive: ZipFile) -> NumberWriters:
    """Check an ODS workbook's size, repeated rows and cells included, and note its formats."""
    scan = WorkbookScan()
    rows = columns = 1

    def start(name: str, attributes: Attributes) -> None:
        nonlocal rows, columns
        if name == "table:table":
            scan.begin_sheet(attributes.get("table:name", ""))
        elif name == "table:table-row":
            rows = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            scan.row, scan.column = scan.row + rows, 0
        elif name in ("table:table-cell", "table:covered-table-cell"):
            columns = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            scan.column += columns
            if any(key.startswith("office:") for key in attributes):
                scan.reach(scan.row, scan.column)
                scan.add_text(len(attributes.get("office:string-value", "")) * rows * columns)
            if writer := number_writer(_ods_code(attributes)):
                scan.number_writers.update(
                    ((scan.sheet, scan.row - up, scan.column - left), writer)
                    for up in range(rows)
                    for left in range(columns)
                )
        elif name == "text:s":
            scan.add_text(abs(int(attributes.get("text:c", 1))) * rows * columns)

    def text(data: str) -> None:
        if not data.isspace():
            scan.add_text(len(data) * rows * columns)

    parse_xml(archive, "content.xml", start, text)
    return scan.number_writers


def _ods_code(cell: Attributes) -> str:
    if currency := cell.get("office:currency"):
        return _CURRENCY_CODES.get(currency, f"0 {currency}")
    return "0%" if cell.get("office:value-type") == "percentage" else ""


def parse_xml(
    archive: ZipFile,
    path: str,
    start: Callable[[str, Attributes], None],
    text: Callable[[str], None] | None = None,
) -> None:
    """Call `start` for each element of a part of the archive, and `text` for each text."""

    def refuse_entities(*declaration: object) -> None:
        raise expat.ExpatError("a workbook declares no entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.CharacterDataHandler = start, text
    parser.EntityDeclHandler = refuse_entities
    for chunk in chunks(archive, path):
        parser.Parse(chunk)


def chunks(archive: ZipFile, path: str) -> Iterator[bytes]:
    """A part of the archive, a megabyte at a time. Nothing, if there is no such part."""
    for member in archive.infolist():
        if member.filename.lower() == path.lower():
            with archive.open(member) as part:
                while chunk := part.read(2**20):
                    yield chunk
