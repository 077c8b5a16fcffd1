"""Tell a file's format from its content, and hand it to that format's reader."""

import re
from collections.abc import Iterator

from sobremesa.decks.formats import encoding, unsupported_files, yaml_text, zip_files
from sobremesa.decks.formats.json import h5p, json_reader, lenient_json
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.sampling import OPENING_CHARACTERS
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.spreadsheets import csv_text, sheets, workbook
from sobremesa.decks.formats.text import text_reader
from sobremesa.decks.formats.xml import qti_package, xml_text

_HTML = re.compile(
    r"(?>\s|<\?xml[^>]*+>|<!--.{0,5000}?-->)*+<(?:!DOCTYPE html|(?:html|head|body|meta)\b"
    r"|(?P<piece>p|div|h[1-6]|[ou]l|table|section|article|main|form|b|span|style|link)\b[^<>]*+>)",
    re.IGNORECASE | re.DOTALL,
)
_OPTION = re.compile(r"\W{0,4}[bB][.)] ")
_BARE_LINE = re.compile(r"^[^<>\n]*\w[^<>\n]*$", re.MULTILINE)


def read_cards(source: Source) -> Iterator[RawCard]:
    """The raw cards of a file in any format. Sets `source.format` on the way."""
    files = zip_files.opened(source.data)
    unsupported_files.refuse(source.data, files)
    if files and h5p.is_package(files):
        return h5p.read_package(source, files)
    if files and qti_package.recognises(files):
        return qti_package.read_cards(source, files)
    if files and "xl/workbook.xml" not in files.names:
        from sobremesa.decks.formats.documents import document_reader  # It loads lxml.

        if found := document_reader.read_package(source, files):
            return found
    if workbook.recognises(source.data):
        return sheets.read_cards(source, *workbook.grids(source, files))
    return _read_text(source, encoding.decode(source))


def _read_text(source: Source, text: str) -> Iterator[RawCard]:
    if lenient_json.recognises(text):
        return json_reader.read_cards(source, text)
    if _is_html(text[:OPENING_CHARACTERS]):
        from sobremesa.decks.formats.documents import document_reader  # It loads lxml.

        return document_reader.read_page(source, text)
    if xml_text.recognises(text):
        from sobremesa.decks.formats.xml import xml_reader  # It loads lxml.

        return xml_reader.read_cards(source, text)
    if documents := yaml_text.documents(text):
        return json_reader.read_values(source, documents, "yaml")
    found = None if _is_a_table(text[:OPENING_CHARACTERS]) else text_reader.read_cards(source, text)
    return found or sheets.read_cards(source, "csv", [csv_text.grid(text)])


def _is_a_table(opening: str) -> bool:
    """Whether the text has a header with rows of cells below it.

    A line of another format may pass for a header, but the lines below it are not split.
    """
    grid = csv_text.grid(opening)
    names, rows = grid.header_and_rows()
    if not names or any(_OPTION.match(row.cells[0]) for row in grid.rows[: -len(rows) - 1]):
        return False  # Below options, it is the table of their answers.
    return sum(len(row.cells) >= len(names) for row in rows) * 2 > len(rows)


def _is_html(opening: str) -> bool:
    """Whether a text is HTML. Markdown may begin with a tag too, but few of its lines have one."""
    found = _HTML.match(opening)
    if found and found["piece"]:
        return opening.count("<") > 2 * len(_BARE_LINE.findall(opening))
    return bool(found)
