"""What every document becomes: a block for each line, with its marks and its pictures."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Literal

from msgspec import Struct

from sobremesa.decks.formats.answer_marks import TICK_CELLS
from sobremesa.decks.formats.documents.marks import STRUCK, UNDERLINED, Marks
from sobremesa.decks.formats.headers import Role, header
from sobremesa.decks.formats.size_limits import validate_cell_count
from sobremesa.decks.text_cleanup import as_it_looks

Style = Literal["plain", "heading", "list item", "code"]

BULLET = "•"
UNREADABLE = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands for a formula or a symbol that cannot be written as text."""

_GAP = "_____"
_CELLS_IN_A_BLOCK = 3
_LABEL_CELL = re.compile(r"\(?(?:\d{1,4}|[a-jA-J])[.):-]{0,2}|\(\s*[xX]?\s*\)|[☐☒☑✓✔]")
_SHORT_CELL = 4


class Block(Struct, gc=False):
    """One line of a document. A list's bullet or number is part of its text, as if typed."""

    number: int
    text: str
    indent: str = ""
    after_blank: bool = False
    style: Style = "plain"
    marks: bytes = b""
    """The `Marks` of each character, or nothing if none has any."""
    pictures: tuple[str, ...] = ()

    def part(self, start: int, end: int | None) -> "Block":
        """A piece of the line, as a line of its own. The first piece keeps the pictures."""
        text = self.text[start:end].rstrip(" \t,;|").removesuffix(" /")
        marks = self.marks[start:end]
        if start:
            return Block(self.number, text, self.indent, marks=marks)
        return Block(
            self.number, text, self.indent, self.after_blank, self.style, marks, self.pictures
        )

    def extend(self, text: str, marks: bytes = b"") -> None:
        self.marks = self.marks.ljust(len(self.text), b"\0") + marks.ljust(len(text), b"\0")
        self.text += text


TableRow = list[list[Block]]
"""The blocks in each of its cells."""


class Document:
    """The blocks of a document, written a piece of text at a time."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.table_rows: list[TableRow] = []
        """Its tables again, cell by cell, in case they are what holds the questions."""
        self.paragraph = 1
        self.after_blank = False
        self._style: Style = "plain"
        self._pieces: list[str] = []
        self._marks = bytearray()
        self._pictures: list[str] = []
        self._label = ""
        self._cell_starts: list[list[int]] = []

    def begin(self, style: Style = "plain", label: str = "") -> None:
        """End the present line, and say what the next is. A `label` waits for some text."""
        self.end_line()
        if label or not self._label:
            self._style, self._label = style, label

    def write(self, text: str, marks: Marks = 0) -> None:
        if marks & STRUCK:
            return
        text = as_it_looks(text)
        if marks & UNDERLINED and text.isspace() and (len(text) > 1 or text == "\t"):
            text, marks = "" if self._pieces[-1:] == [_GAP] else _GAP, 0
        self._pieces += [text] if text else []
        self._marks += bytes((marks,)) * len(text)

    def add_picture(self, name: str) -> None:
        self._pictures.append(name)

    def break_line(self) -> None:
        """End the present line, or if it is empty, count it as a blank one."""
        if not self.end_line():
            self.after_blank = True

    def end_item(self) -> None:
        """End a paragraph or a list's item, and forget its label if it had no text."""
        self.end_line()
        self._style, self._label = "plain", ""

    def end_line(self) -> bool:
        """End the present line, and say whether it held anything."""
        typed, marks = "".join(self._pieces), self._marks
        self._pieces, self._marks = [], bytearray()
        if not (self._pictures or typed.strip()):
            return False
        if self._label:
            marks = bytearray(len(self._label)) + marks[len(typed) - len(typed.lstrip()) :]
            typed = self._label + typed.lstrip()
        text = typed.strip()
        start = typed.index(text)
        block = Block(self.paragraph, text, typed[:start], self.after_blank, self._style)
        block.marks = bytes(marks[start : start + len(text)]) if any(marks) else b""
        block.pictures, self._pictures = tuple(self._pictures), []
        self.add(block)
        self.paragraph, self.after_blank, self._label = self.paragraph + 1, False, ""
        self._style = "plain" if self._style == "list item" else self._style
        return True

    def add(self, block: Block) -> None:
        self.blocks.append(block)
        validate_cell_count(len(self.blocks) * _CELLS_IN_A_BLOCK)

    def begin_cell(self) -> None:
        self.end_item()
        if self._cell_starts:
            self._cell_starts[-1].append(len(self.blocks))
            self.after_blank = False

    @contextmanager
    def table_row(self) -> Iterator[None]:
        """Write a table's row, calling `begin_cell` for each cell."""
        self.end_item()
        self._cell_starts.append([])
        yield
        self.end_item()
        starts = self._cell_starts.pop()
        self.after_blank = False
        if starts and starts[0] < len(self.blocks):
            ends = [*starts[1:], len(self.blocks)]
            cells = [self.blocks[start:end] for start, end in zip(starts, ends, strict=True)]
            self.table_rows.append([[copy(block) for block in cell] for cell in cells])
            self.blocks[starts[0] :] = _as_typed([cell for cell in cells if cell])


def _as_typed(cells: list[list[Block]]) -> list[Block]:
    """A row's blocks, with a label or a tick that has a cell of its own joined to its text."""
    is_label = [len(cell) == 1 and bool(_LABEL_CELL.fullmatch(cell[0].text)) for cell in cells]
    if len(cells) == 2 + is_label[0] and cells[-1][0].text in TICK_CELLS:
        cells.pop()
        cells[-1][-1].extend(" ✓")
    if len(cells) == 2 and len(cells[0]) == 1 and _names_a_field(name := cells[0][0]):
        name.extend(": " + cells[1][0].text, b"\0\0" + cells[1][0].marks)
        name.pictures += cells[1][0].pictures
        return [name, *cells[1][1:]]
    if all(len(cell) == 1 and len(cell[0].text) <= _SHORT_CELL for cell in cells[1:]):
        joined = range(1, len(cells))
    else:
        in_pairs = len(cells) % 2 == 0 and all(is_label[::2])
        joined = range(1, len(cells) if in_pairs else 1 + is_label[0], 2)
    blocks: list[Block] = []
    for place, (first, *rest) in enumerate(cells):
        if place in joined:
            blocks[-1].extend(f"\t{first.text}", b"\0" + first.marks)
            blocks[-1].pictures += first.pictures
        else:
            blocks.append(first)
        blocks += rest
    return blocks


def _names_a_field(block: Block) -> bool:
    """Whether a cell is such as "Question" or "Option A", beside the one that holds that."""
    is_a_name = len(block.text) > _SHORT_CELL and block.text.replace(" ", "").isalnum()
    return is_a_name and header(block.text).role is not Role.UNKNOWN
