"""Tell a file's format from its content, and hand it to that format's reader."""

import re
from collections.abc import Iterator
from typing import Any

from sobremesa.decks.categories import guess_category
from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats import encoding
from sobremesa.decks.formats.html_text import without_stray_html
from sobremesa.decks.formats.json import (
    deck_json,
    json_records,
    json_values,
    lenient_json,
    open_trivia_db,
    trivia_api,
)
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.spreadsheets import (
    blooket,
    csv_text,
    gimkit,
    kahoot,
    quizizz,
    table,
    table_normalization,
    workbook,
)
from sobremesa.decks.formats.spreadsheets.grid import Grid, Row
from sobremesa.decks.formats.spreadsheets.table import HOME_MADE
from sobremesa.decks.formats.text import aiken, gift, marked_list, moodle_xml, open_trivia_qa
from sobremesa.decks.text_cleanup import excerpt
from sobremesa.structs import replace

_LAYOUTS = (kahoot.LAYOUT, quizizz.LAYOUT, blooket.LAYOUT, gimkit.LAYOUT)
_LINE_FORMATS = (
    ("opentriviaqa-text", open_trivia_qa.recognises, open_trivia_qa.read_cards),
    ("gift", gift.recognises, gift.read_cards),
    ("aiken", aiken.recognises, aiken.read_cards),
    ("marked-list", marked_list.recognises, marked_list.read_cards),
)
_JSON_FORMATS = (
    ("opentdb-json", open_trivia_db.recognises, open_trivia_db.read_cards),
    ("trivia-api-json", trivia_api.recognises, trivia_api.read_cards),
)
# It ends no line for the formats that are typed line by line, and is a line break on a card.
_BREAK_IN_A_CELL = "\N{LINE SEPARATOR}"
_OPENING_CHARACTERS = 100_000


def read_cards(source: Source) -> Iterator[RawCard]:
    """The raw cards of a file in any format. Sets `source.format` on the way."""
    if workbook.recognises(source.data):
        return _from_tables(source, *workbook.grids(source))
    if source.data.startswith((b"%PDF", b"{\\rtf")):
        raise source.no_questions("a PDF or RTF document, whose text has to be copied out first")
    text = encoding.decode(source)
    if lenient_json.recognises(text):
        return _from_json(source, lenient_json.parse(text))
    if moodle_xml.recognises(text):
        source.format, source.unit = "moodle-xml", "record"
        return moodle_xml.read_cards(source, text)
    found = None if _is_a_table(text[:_OPENING_CHARACTERS]) else _from_lines(source, text)
    return found or _from_tables(source, "csv", [csv_text.grid(text)])


def _is_a_table(opening: str) -> bool:
    """Whether the text has a header with rows of cells below it.

    A line of another format may pass for a header, but the lines below it are not split.
    """
    names, rows = csv_text.grid(opening).header_and_rows()
    return bool(names) and sum(len(row.cells) >= len(names) for row in rows) * 2 > len(rows)


def _from_lines(source: Source, text: str) -> Iterator[RawCard] | None:
    """The cards of a text in a format that is typed line by line, or `None` if it is in none."""
    for name, recognises, read in _LINE_FORMATS:
        if recognises(text[:_OPENING_CHARACTERS]):
            source.format, source.unit = name, "line"
            return read(source, text)
    return None


def _from_json(source: Source, document: Any) -> Iterator[RawCard]:
    source.unit = "record"
    if deck_json.recognises(document):
        source.format = "deck-json"
        return deck_json.read_cards(source, document)
    questions = list(json_records.find_questions(document))
    for name, recognises, read in _JSON_FORMATS:
        if recognises(questions):
            source.format = name
            return read(source, questions)
    if questions:
        source.format = "homemade-json"
        return without_stray_html(source, json_records.read_cards(source, questions))
    first = document[0] if isinstance(document, list) and document else document
    if isinstance(first, list) and all(isinstance(row, list) for row in document):
        rows = [Row(n, json_values.cells(row)) for n, row in enumerate(document, start=1)]
        return _from_tables(source, "json", [Grid("", [row for row in rows if row.filled])])
    if isinstance(first, dict) and first:
        raise source.no_questions(f"JSON with the keys {excerpt(', '.join(first))}")
    raise source.no_questions("JSON with no object that holds a question")


def _from_tables(source: Source, container: str, tables: list[Grid]) -> Iterator[RawCard]:
    tables = [sheet for sheet in tables if sheet.rows]
    if not tables:
        raise source.no_questions("an empty file")
    has_headers = any(sheet.has_header() for sheet in tables)
    found = False
    for sheet in tables:
        source.sheet = sheet.name if len(tables) > 1 else ""
        skipped, has_cards = len(source.skipped), False
        for raw in _from_sheet(source, container, sheet, may_be_ambiguous=not has_headers):
            has_cards = True
            yield raw
        if has_cards or len(source.skipped) > skipped:
            found = True
        else:
            message = f"The sheet {sheet.name!r} was left out: no questions were found in it."
            source.warn("sheet_ignored", message, sheet=sheet.name)
    if not found:
        rows = tables[0].rows
        opening = excerpt(" | ".join(filter(None, rows[0].cells)))
        raise source.no_questions(f"{len(rows)} row(s) of text, beginning {opening!r}")


def _from_sheet(
    source: Source, container: str, sheet: Grid, may_be_ambiguous: bool
) -> Iterator[RawCard]:
    if _is_a_column(sheet.rows):
        text = _as_lines(sheet.rows)
        if found := _from_lines(source, text):
            yield from found
            return
        sheet = Grid(sheet.name, csv_text.grid(text).rows)  # CSV that was pasted and not split.
    names, rows = table_normalization.header_and_rows(sheet)
    spelled = " ".join(" ".join(names).lower().split())[:2000]
    layout = next((found for found in _LAYOUTS if re.search(found.signature, spelled)), HOME_MADE)
    if container == "json":
        layout = replace(layout, counting="either way")
    if names or not source.format:
        source.format = f"{layout.name}-{container}"
    topic = sheet.name if guess_category(sheet.name) else ""
    try:
        for raw in without_stray_html(source, table.read_cards(source, names, rows, layout)):
            raw.category = raw.category or topic
            yield raw
    except DeckError as error:
        # Beside a sheet with headers, one with neither header nor answers holds something else.
        if may_be_ambiguous or error.code != "ambiguous_kind":
            raise


def _is_a_column(rows: list[Row]) -> bool:
    """Whether the sheet has one cell to a row, apart from an X beside each right option."""
    return all(row.filled == 1 or _is_ticked(row) for row in rows)


def _is_ticked(row: Row) -> bool:
    return row.filled == 2 and [*filter(None, row.cells)][1] in ("x", "X", "*", "✓", "✔")


def _as_lines(rows: list[Row]) -> str:
    """The text of a sheet's one column, with each row on the line of its number."""
    parts, previous = [], 1
    for row in rows:
        line = _BREAK_IN_A_CELL.join(next(filter(None, row.cells)).splitlines())
        parts.append("\n" * (row.number - previous) + line + " ✓" * _is_ticked(row))
        previous = row.number
    return "".join(parts)
