"""Read each sheet of a workbook, or the one of a CSV file, in the layout that it has."""

import re
from collections.abc import Iterator

from sobremesa.decks.categories import guess_category
from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.answer_marks import TICK_CELLS
from sobremesa.decks.formats.html_text import without_stray_html
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.spreadsheets import (
    anki,
    blackboard,
    blooket,
    csv_text,
    gimkit,
    kahoot,
    kahoot_results,
    quizizz,
    table,
    table_normalization,
)
from sobremesa.decks.formats.spreadsheets.grid import Grid, Row
from sobremesa.decks.formats.spreadsheets.placed_pictures import with_pictures
from sobremesa.decks.formats.spreadsheets.table import HOME_MADE
from sobremesa.decks.formats.spreadsheets.term_lists import term_columns
from sobremesa.decks.formats.text import text_reader
from sobremesa.decks.text_cleanup import excerpt
from sobremesa.structs import replace

_LAYOUTS = (kahoot.LAYOUT, quizizz.LAYOUT, blooket.LAYOUT, gimkit.LAYOUT)
# It ends no line for the formats that are typed line by line, and is a line break on a card.
_BREAK_IN_A_CELL = "\N{LINE SEPARATOR}"


def read_cards(source: Source, container: str, tables: list[Grid]) -> Iterator[RawCard]:
    tables = [sheet for sheet in tables if sheet.rows]
    if not tables:
        raise source.no_questions("an empty file")
    if answers := kahoot_results.answers_sheet(tables):
        source.format = f"kahoot-results-{container}"
        yield from kahoot_results.read_cards(source, answers, tables)
        return
    has_headers = any(sheet.has_header() for sheet in tables)
    found = False
    for sheet in tables:
        source.sheet = sheet.name if len(tables) > 1 else ""
        skipped, has_cards = len(source.skipped), False
        cards = _from_sheet(source, container, sheet, beside_headers=has_headers)
        for raw in with_pictures(source, sheet, cards) if sheet.pictures else cards:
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
    source: Source, container: str, sheet: Grid, beside_headers: bool
) -> Iterator[RawCard]:
    if _is_a_column(sheet.rows) and not anki.recognises(sheet):
        text = _as_lines(sheet.rows)
        if found := text_reader.read_cards(source, text):
            yield from found
            return
        sheet = csv_text.grid(text, sheet.name)  # CSV that was pasted and not split.
    if blackboard.recognises(sheet):
        source.format = f"blackboard-{container}"
        yield from blackboard.read_cards(source, sheet)
    elif anki.recognises(sheet):
        sheet = anki.as_table(source, sheet)
        yield from with_pictures(source, sheet, _from_table(source, container, sheet, False))
        source.format = f"anki-{container}"
    else:
        yield from _from_table(source, container, sheet, beside_headers)


def _from_table(
    source: Source, container: str, sheet: Grid, beside_headers: bool
) -> Iterator[RawCard]:
    """Beside a sheet with headers, one with neither header nor answers holds something else."""
    names, rows = table_normalization.header_and_rows(sheet, source.choices.language)
    if beside_headers and not names and term_columns(rows, "")[0]:
        return
    spelled = " ".join(" ".join(names).lower().split())[:2000]
    layout = next((found for found in _LAYOUTS if re.search(found.signature, spelled)), HOME_MADE)
    if container == "json":
        layout = replace(layout, counting="either way")
    if names or not source.format:
        source.format = f"{layout.name}-{container}"
    topic = sheet.name if guess_category(sheet.name) else ""
    try:
        for raw in without_stray_html(source, table.read_cards(source, sheet, names, rows, layout)):
            raw.category = raw.category or topic
            yield raw
    except DeckError as error:
        if not beside_headers or error.code != "ambiguous_kind":
            raise


def _is_a_column(rows: list[Row]) -> bool:
    """Whether the sheet has one cell to a row, apart from an X beside each right option."""
    return all(row.filled == 1 or _is_ticked(row) for row in rows)


def _is_ticked(row: Row) -> bool:
    return row.filled == 2 and [*filter(None, row.cells)][1] in TICK_CELLS


def _as_lines(rows: list[Row]) -> str:
    """The text of a sheet's one column, with each row on the line of its number."""
    parts, previous = [], 1
    for row in rows:
        line = _BREAK_IN_A_CELL.join(next(filter(None, row.cells)).splitlines())
        parts.append("\n" * (row.number - previous) + line + " ✓" * _is_ticked(row))
        previous = row.number
    return "".join(parts)
