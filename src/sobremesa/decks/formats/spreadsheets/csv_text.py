"""Split CSV and TSV files, and rows pasted from a spreadsheet, into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from sobremesa.decks.formats.headers import Role, header
from sobremesa.decks.formats.option_lists import NAME_ENDING
from sobremesa.decks.formats.sampling import MAX_FIELDS, OPENING_CHARACTERS
from sobremesa.decks.formats.size_limits import too_many_cells, validate_cell_count
from sobremesa.decks.formats.spreadsheets import anki
from sobremesa.decks.formats.spreadsheets.grid import Grid, Row
from sobremesa.decks.spreadsheet_export import unescape_formula
from sobremesa.decks.text_cleanup import trimmed

# The earlier wins a tie, being the less likely to occur in a text.
_SEPARATORS = "\t;,|#~"
_SAMPLE_ROWS = 100
_LONGEST_ROW = 1_000_000
_SINGLE_QUOTED = re.compile(r"\s*'[^'\n]*'[,;\t] ?'[^'\n]*'[,;\t]")
# Excel pads the lines of a file that it failed to split, and some people end each line so.
_FINAL_SEMICOLONS = re.compile(r"(?<!;);++$", re.MULTILINE)
_NEARLY_ALL = 0.85
_WORD_AFTER = {mark: re.compile(rf"{mark}(?![\s\d])|(?<!\d){mark}\d") for mark in ",;#~"}
# Quizlet puts no quotes around a definition, whose own commas are known by the space after them.
_TERM_AND_DEFINITION = re.compile(r'^[^,"\n]+,[^\s,"](?>[^,\n]|, )*+$', re.MULTILINE)
_BARE_LIST = r"""'?(?:\{ ?["']?\w{1,20}["']?:[^{}]{0,2000}+\}|\[["'][^\[\]]{0,2000}+\])'?"""
_SPLIT_LIST = re.compile(r"""'?(?:\{ ?["']?\w{1,20}["']?:[^}]*|\[["'][^\]]*)""")
_ENDS_A_NAME = re.compile(rf", (?<=[^.,], ){NAME_ENDING}(?=,|$)", re.MULTILINE)


def grid(text: str, name: str = "") -> Grid:
    """The text's rows and cells, split at the separator that suits it best."""
    sample = text[:OPENING_CHARACTERS]
    separator = anki.separator(sample) or max(_SEPARATORS, key=lambda mark: _fit(sample, mark))
    if separator != ";" and text.count(";\n") * 2 > text.count("\n"):
        text = _FINAL_SEMICOLONS.sub("", text)
    lines = len(list(filter(None, sample.split("\n"))))
    is_terms = separator == "," and len(_TERM_AND_DEFINITION.findall(sample)) > _NEARLY_ALL * lines
    rows, cells = [], 0
    for row in _rows(text, separator):
        # A row weighs about as much as three cells.
        validate_cell_count(cells := cells + len(row.cells) + 3)
        if is_terms and len(row.cells) > 2:
            row.cells[1:] = [", ".join(filter(None, row.cells[1:]))]
        rows.append(row)
    return Grid(
        name, rows, separator if not is_terms and _is_punctuation(sample, separator) else ""
    )


def _is_punctuation(sample: str, mark: str) -> bool:
    """Whether nearly every such mark has a space after it, or stands within a number."""
    if mark not in _WORD_AFTER:
        return False
    unspaced = sum(1 for _ in _WORD_AFTER[mark].finditer(sample))
    return sample.count(f"{mark} ") > _NEARLY_ALL * (sample.count(f"{mark} ") + unspaced)


def _fit(sample: str, separator: str) -> tuple[int, ...]:
    """Score a separator: the headers it reveals, the rows it evens and splits, the questions.

    One that parts terms from definitions goes before the commas that are in these.
    """
    opening = Grid("", list(islice(_rows(sample, separator), _SAMPLE_ROWS)))
    names, _ = opening.header_and_rows()
    rows = [row.cells for row in opening.rows]
    widths = Counter(len(cells) for cells in rows if len(cells) > 2)
    alike = max((n + widths[w - 1] + widths[w + 1] for w, n in list(widths.items())), default=0)
    if separator in ",#~" and alike:  # These occur in sentences, so only exact widths count.
        alike = max(widths.values())
    known = sum(header(name).role is not Role.UNKNOWN for name in names)
    pairs = sum(row.filled == 2 or (row.filled > 2 and separator == "\t") for row in opening.rows)
    parts_terms = (
        separator in "\t;"
        and pairs > max(_NEARLY_ALL * len(rows) - 1, len(rows) / 2)
        and (_is_punctuation(sample, ",") or not _WORD_AFTER[","].search(sample))
    )
    is_tabbed = parts_terms and separator == "\t"
    questions = sum(any(cell.endswith("?") for cell in cells[:-1]) for cells in rows)
    return known, parts_terms + is_tabbed, alike, sum(len(cells) > 1 for cells in rows), questions


class _RewindableLines:
    """A text's lines, with a position that can be put back."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = self.row_start = 0

    def __iter__(self) -> "_RewindableLines":
        return self

    def __next__(self) -> str:
        start = self.position
        if start >= len(self.text):
            raise StopIteration
        self.position = self.text.find("\n", start) + 1 or len(self.text)
        if self.position - self.row_start > _LONGEST_ROW:
            raise too_many_cells()
        return self.text[start : self.position]


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = _RewindableLines(text)
    quote = "'" if _SINGLE_QUOTED.match(text) else '"'
    reader = csv.reader(
        lines, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )
    blank = re.compile(rf"[\s{separator}]*\n")
    number = 0
    has_lists = "{" in text or "[" in text
    has_apostrophes, has_quotes = "'" in text, quote in text
    has_names = separator == "," and _ENDS_A_NAME.search(text)
    while lines.position < len(text):
        if skipped := blank.match(text, lines.position):
            number += text.count("\n", lines.position, skipped.end())
            lines.position = skipped.end()
        number += 1
        lines.row_start = lines.position
        try:
            cells = next(reader, [])
        except csv.Error:
            # A stray quote must not swallow the rows after it.
            lines.position = lines.row_start
            cells = _split_leniently(next(lines).rstrip("\n"), separator)
        line = text[lines.row_start : lines.position].rstrip("\n") if has_lists or has_names else ""
        if has_lists and "\n" not in line and any(map(_SPLIT_LIST.fullmatch, cells)):
            cells = _split_leniently(line, separator)
        if has_names and _ENDS_A_NAME.search(line):
            cells = _names_rejoined(cells, line)
        if len(cells) == 1 and cells[0].count(separator) > 1:
            cells = _split_leniently(cells[0], separator)  # The whole line was put in quotes.
        has_lines = has_quotes and text.find("\n", lines.row_start, lines.position - 1) >= 0
        cells = list(map(trimmed if has_lines else str.strip, cells))
        if has_apostrophes and text.find("'", lines.row_start, lines.position) >= 0:
            cells = list(map(unescape_formula, cells))
        if any(cells):
            yield Row(number, cells)


def _names_rejoined(cells: list[str], line: str) -> list[str]:
    """The cells, with "Washington, D.C." in one though it had no quotes around it."""
    joined = cells[:1]
    for cell in cells[1:MAX_FIELDS]:
        name = f"{joined[-1]}, {cell}"
        if "," not in cell and _ENDS_A_NAME.match(name, len(joined[-1])) and name in line:
            joined[-1] = name
        else:
            joined.append(cell)
    return joined + cells[MAX_FIELDS:]


def _split_leniently(line: str, separator: str) -> list[str]:
    """Split a line that the `csv` module cannot.

    Quotes count only around a whole cell, and a dictionary or a list is one cell without them.
    """
    mark = re.escape(separator)
    quoted = rf'"((?>[^"]|""|"(?! *(?:{mark}|$))){{0,2000}}+)" *{mark}'
    cell = rf" *(?:{quoted}|({_BARE_LIST}) *{mark})|([^{mark}]*){mark}"
    found = re.findall(cell, (line if "{" in line else line.replace('\\"', '""')) + separator)
    return [quoted.replace('""', '"') or listed or bare for quoted, listed, bare in found]
