"""Turn an OpenDocument text, as LibreOffice saves it, into blocks."""

from collections import defaultdict

from sobremesa.decks.formats.documents.blocks import BULLET, UNREADABLE, Document, Style
from sobremesa.decks.formats.documents.converters.list_labels import (
    indented,
    set_count,
    spelled,
    whole_number,
)
from sobremesa.decks.formats.documents.converters.package import Package
from sobremesa.decks.formats.documents.marks import Marks, with_style
from sobremesa.decks.formats.markup_tree import Element, local_name
from sobremesa.decks.formats.superscripts import shifted

Properties = dict[str, str]

_MEDIA_TYPE = b"application/vnd.oasis.opendocument.text"
_NOT_SHOWN = {"annotation", "note", "tracked-changes", "forms", "title", "desc", "number"}
_LONGEST_INHERITANCE = 10
_WIDEST_SPACE = 40


def recognises(package: Package) -> bool:
    files = package.files
    return "mimetype" in files.names and files.read("mimetype", len(_MEDIA_TYPE)) == _MEDIA_TYPE


def to_blocks(package: Package) -> Document:
    content = package.xml("content.xml")
    reader = _Reader(package, [package.xml("styles.xml"), content])
    for body in content.iterfind("{*}body"):
        reader.read_children(body, 0)
    return reader.document


class _Reader:
    def __init__(self, package: Package, parts: list[Element]) -> None:
        self.document = Document()
        self._package = package
        self._styles = _by_name(parts, "style")
        self._list_styles = _by_name(parts, "list-style")
        self._counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        """The last count at each level, by the id of a list and by the name of its style."""
        self._open_lists: list[tuple[str, dict[int, int]]] = []
        self._text_boxes: list[Element] = []

    def read_children(self, parent: Element, marks: Marks) -> None:
        self._write(parent.text, marks)
        for child in parent:
            self._read(child, marks)
            self._write(child.tail, marks)

    def _write(self, text: str | None, marks: Marks) -> None:
        if text:
            self.document.write(text.replace("\n", " "), marks)

    def _read(self, element: Element, marks: Marks) -> None:
        document, attributes = self.document, _attributes(element)
        style = self._properties(attributes.get("style-name", ""))
        marks = with_style(marks, style)
        match name := local_name(element):
            case "p" | "h":
                self._paragraph(element, marks, name == "h" or style.get("name") == "Title")
            case "span" if not style.get("text-position", "0").startswith("0"):
                is_low = style["text-position"].startswith(("sub", "-"))
                self._write(shifted("".join(element.itertext()), "down" if is_low else "up"), marks)
            case "s":
                document.write(
                    " " * min(whole_number(attributes.get("c"), 1), _WIDEST_SPACE), marks
                )
            case "tab":
                document.write("\t", marks)
            case "line-break":
                document.break_line()
            case "list":
                self._list(element, attributes, marks)
            case "frame" if element.find("{*}object") is not None:
                document.write(UNREADABLE)
            case "frame" if (image := element.find("{*}image")) is not None:
                document.add_picture(self._package.picture(_attributes(image).get("href", ""), ""))
            case "text-box":
                self._text_boxes.append(element)
            case "table-row":
                with document.table_row():
                    self.read_children(element, marks)
            case "table-cell":
                document.begin_cell()
                self.read_children(element, marks)
            case _ if name not in _NOT_SHOWN:
                self.read_children(element, marks)

    def _paragraph(self, paragraph: Element, marks: Marks, is_heading: bool) -> None:
        written = len(self.document.blocks)
        style: Style = "heading" if is_heading else "plain"
        self.document.begin(style)
        self.read_children(paragraph, marks)
        self.document.end_item()
        self.document.after_blank |= len(self.document.blocks) == written
        boxes, self._text_boxes = self._text_boxes, []
        for box in boxes:
            self.read_children(box, 0)

    def _list(self, element: Element, attributes: Properties, marks: Marks) -> None:
        depth = len(self._open_lists)
        style, counts = self._open_lists[-1] if depth else self._outermost_list(attributes)
        self._open_lists.append((style, counts))
        level = self._level(style, depth)
        for item in element:
            # An item that holds only a deeper list shows no label, and is not counted.
            if local_name(item) == "list-item" and len(item) and local_name(item[0]) != "list":
                following = counts.get(depth, whole_number(level.get("start-value"), 1) - 1) + 1
                count = whole_number(_attributes(item).get("start-value"), following)
                set_count(counts, depth, count)
                self.document.begin("list item", _label(level, count, depth))
            self.read_children(item, marks)
        self._open_lists.pop()

    def _outermost_list(self, attributes: Properties) -> tuple[str, dict[int, int]]:
        """A list's style, and its counts so far, which are another's if it goes on from that."""
        style = attributes.get("style-name", "")
        goes_on = attributes.get("continue-numbering") == "true"
        earlier = attributes.get("continue-list", style if goes_on else None)
        counts = {} if earlier is None else self._counts[earlier]
        self._counts[style] = self._counts[attributes.get("id", style)] = counts
        return style, counts

    def _level(self, style: str, depth: int) -> Properties:
        levels = map(_attributes, self._list_styles.get(style, ()))
        return next((each for each in levels if each.get("level") == str(depth + 1)), {})

    def _properties(self, name: str) -> Properties:
        """What a style says of its text, with what it inherits. `name` is that of its base."""
        found: Properties = {}
        for _ in range(_LONGEST_INHERITANCE):
            if (style := self._styles.get(name)) is None:
                break
            for group in style[:_LONGEST_INHERITANCE]:
                found = _attributes(group) | found
            if name == "Title":
                found["name"] = name
            name = _attributes(style).get("parent-style-name", "")
        return found


def _label(level: Properties, count: int, depth: int) -> str:
    if "num-format" not in level:
        return indented(BULLET, depth)
    if not (style := level["num-format"]):
        return ""
    prefix, suffix = (level.get(name, "")[:20] for name in ("num-prefix", "num-suffix"))
    return indented(f"{prefix}{spelled(count, style)}{suffix}".strip(), depth)


def _by_name(parts: list[Element], tag: str) -> dict[str | None, Element]:
    return {
        _attributes(each).get("name"): each for part in parts for each in part.iter("{*}" + tag)
    }


def _attributes(element: Element) -> Properties:
    return {name.rpartition("}")[2]: value for name, value in element.items()}
