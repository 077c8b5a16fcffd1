"""Turn a Word document into blocks.

Its XML is walked here because the libraries lose what shows an answer: mammoth drops colours, and
python-docx works out neither a list's labels nor the marks that a style gives.
"""

import posixpath
from collections.abc import Iterator
from itertools import islice

from sobremesa.decks.formats.documents import marks as mark
from sobremesa.decks.formats.documents.blocks import Document, Style
from sobremesa.decks.formats.documents.converters.list_labels import whole_number
from sobremesa.decks.formats.documents.converters.package import Package
from sobremesa.decks.formats.documents.converters.word_formulas import formula, symbol
from sobremesa.decks.formats.documents.converters.word_numbering import Numbering
from sobremesa.decks.formats.documents.converters.word_xml import attribute, is_on, value
from sobremesa.decks.formats.documents.marks import Marks
from sobremesa.decks.formats.markup_tree import Element, local_name
from sobremesa.decks.formats.superscripts import Shift, shifted

_SWITCHES = {"b": mark.BOLD, "i": mark.ITALIC, "u": mark.UNDERLINED, "strike": mark.STRUCK}
_CHARACTERS = {"tab": "\t", "noBreakHyphen": "-"}
_NOT_SHOWN = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "tblPr", "tcPr", "sectPr"}
_LONGEST_INHERITANCE = 10
_LEAST_SHIFT = 2  # In half points.


def main_part(package: Package) -> str | None:
    """The path of a Word document's text, or `None` if the package is something else."""
    names = ("word/document.xml", "word/document2.xml")
    return next((name for name in names if name in package.files.names), None)


def to_blocks(package: Package, path: str) -> Document:
    reader = _Reader(package, path)
    reader.read_children(package.xml(path), 0)
    return reader.document


class _Reader:
    def __init__(self, package: Package, path: str) -> None:
        self.document = Document()
        self._package = package
        self._numbering = Numbering(package.xml("word/numbering.xml"))
        styles = package.xml("word/styles.xml").iterfind("{*}style")
        self._styles = {attribute(style, "styleId"): style for style in styles}
        links = package.xml(f"word/_rels/{posixpath.basename(path)}.rels")
        self._targets = {link.get("Id"): link.get("Target", "") for link in links}
        self._text_boxes: list[Element] = []

    def read_children(self, parent: Element, marks: Marks) -> None:
        for child in parent:
            self._read(child, marks)

    def _read(self, element: Element, marks: Marks) -> None:
        document = self.document
        match name := local_name(element):
            case "p":
                self._paragraph(element, marks)
            case "r":
                self._run(element, marks)
            case "t":
                document.write(element.text or "", marks)
            case "tab" | "noBreakHyphen":
                document.write(_CHARACTERS[name], marks)
            case "br" | "cr":
                document.break_line()
            case "sym":
                document.write(symbol(element), marks)
            case "checkBox":
                state = value(element, "checked")
                document.write(
                    "☒" if is_on(value(element, "default") if state is None else state) else "☐"
                )
            case "oMath":
                first_run = element.find(".//{*}rPr[{*}color]")
                document.write(formula(element), _with_properties(marks, first_run))
            case "blip" | "imagedata":
                self._picture(element)
            case "txbxContent":
                self._text_boxes.append(element)
            case "tr":
                with document.table_row():
                    self.read_children(element, marks)
            case "tc":
                document.begin_cell()
                self.read_children(element, _with_properties(marks, element.find("{*}tcPr")))
            case _ if name not in _NOT_SHOWN:
                self.read_children(element, marks)

    def _paragraph(self, paragraph: Element, marks: Marks) -> None:
        own = paragraph.find("{*}pPr")
        styles = list(self._inherited(value(own, "pStyle")))
        for style in reversed(styles):
            marks = _with_properties(marks, style.find("{*}rPr"))
        label = self._label([own, *(style.find("{*}pPr") for style in styles)])
        names = [(value(style, "name") or "").lower() for style in styles[:1]]
        is_heading = any(name.startswith(("heading", "title", "subtitle")) for name in names)
        kind: Style = "heading" if is_heading else "list item" if label else "plain"
        written = len(self.document.blocks)
        self.document.begin(kind, label)
        self.read_children(paragraph, _with_properties(marks, own))
        self.document.end_item()
        self.document.after_blank |= len(self.document.blocks) == written
        boxes, self._text_boxes = self._text_boxes, []
        for box in boxes:
            self.read_children(box, 0)

    def _label(self, properties: list[Element | None]) -> str:
        """The label of a paragraph, given its own properties and then those of its styles."""

        def first(name: str) -> str | None:
            return next(filter(None, (value(each, "numPr", name) for each in properties)), None)

        list_id = first("numId")
        return (
            self._numbering.next_label(list_id, whole_number(first("ilvl"), 0)) if list_id else ""
        )

    def _run(self, run: Element, marks: Marks) -> None:
        own = run.find("{*}rPr")
        styles = [] if own is None else list(self._inherited(value(own, "rStyle")))
        shown = [each.find("{*}rPr") for each in styles if value(each, "name") != "Hyperlink"]
        for properties in () if own is None else (*reversed(shown), own):
            marks = _with_properties(marks, properties)
        if own is not None and (way := next(filter(None, map(_shift, (own, *shown))), None)):
            for text in run.iterfind("{*}t"):
                text.text = shifted(text.text or "", way)
        self.read_children(run, marks)

    def _inherited(self, style_id: str | None) -> Iterator[Element]:
        """A style, and those that it is based on. A damaged file may have them in a circle."""

        def chain(name: str | None) -> Iterator[Element]:
            while name and (style := self._styles.get(name)) is not None:
                yield style
                name = value(style, "basedOn")

        return islice(chain(style_id), _LONGEST_INHERITANCE)

    def _picture(self, element: Element) -> None:
        link = attribute(element, "embed") or attribute(element, "id") or attribute(element, "link")
        if target := self._targets.get(link):
            self.document.add_picture(self._package.picture(target, beside="word/"))


def _with_properties(marks: Marks, properties: Element | None) -> Marks:
    for each in () if properties is None else properties:
        name = local_name(each)
        if name in _SWITCHES:
            marks = mark.switched(marks, _SWITCHES[name], is_on(attribute(each, "val")))
        elif name == "color":
            marks = mark.with_colour(marks, f"#{attribute(each, 'val')}")
        elif name == "highlight":
            marks = mark.with_background(marks, attribute(each, "val").replace("darkY", "y"))
        elif name == "shd":
            marks = mark.with_background(marks, f"#{attribute(each, 'fill')}")
    return marks


def _shift(properties: Element | None) -> Shift | None:
    """Whether a run is a superscript or a subscript. LibreOffice only moves it, and shrinks it."""
    if (aligned := value(properties, "vertAlign")) in ("superscript", "subscript"):
        return "up" if aligned == "superscript" else "down"
    position = value(properties, "position") or ""
    if whole_number(position.removeprefix("-"), 0) < _LEAST_SHIFT or not value(properties, "sz"):
        return None
    return "down" if position.startswith("-") else "up"
