"""Turn HTML into blocks: a saved page, or text copied from a word processor or a browser."""

import re
from collections import defaultdict

from sobremesa.decks.formats.documents import marks as mark
from sobremesa.decks.formats.documents.blocks import BULLET, UNREADABLE, Document
from sobremesa.decks.formats.documents.converters.list_labels import indented, spelled, whole_number
from sobremesa.decks.formats.documents.marks import Marks
from sobremesa.decks.formats.markup_tree import Element, local_name, parse_html
from sobremesa.decks.formats.superscripts import shifted

_MARKS = {
    **dict.fromkeys(("b", "strong"), mark.BOLD),
    **dict.fromkeys(("i", "em"), mark.ITALIC),
    **dict.fromkeys(("u", "ins"), mark.UNDERLINED),
    **dict.fromkeys(("s", "del", "strike"), mark.STRUCK),
    "mark": mark.HIGHLIGHTED,
}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_PARAGRAPHS = {
    *("p", "div", "section", "article", "main", "header", "form", "fieldset", "legend", "table"),
    *("blockquote", "details", "summary", "figure", "figcaption", "dt", "dd", "option", "button"),
}
_NOT_SHOWN = {
    *("head", "title", "script", "style", "nav", "footer", "noscript", "template", "svg"),
    "",  # A comment.
}
_LIST_STYLES = {
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
    "decimal": "1",
}
_RULE = re.compile(r"([^{}]*+)\{([^{}]*+)\}|[^{}]*+[{}]?")
_RIGHT = re.compile(r"(?:is[-_]?|answer[-_]|option[-_])?(?:correc?t[ao]?|certa|right[-_]?answer)")
_TOLD_TRUE = re.compile(r"[(,] ?true\)")
_SPACES = re.compile(r"[ \t\r\n\f]+")
_ICON = re.compile(r"icon|emoji")


def to_blocks(text: str) -> Document:
    write(document := Document(), text)
    return document


def write(document: Document, html: str) -> None:
    """Add a page, or a piece of one, to a document."""
    root = parse_html(html)
    _Reader(document, root).read_children(root, 0)
    document.end_item()


class _Reader:
    def __init__(self, document: Document, root: Element) -> None:
        self._document = document
        self._depth = 0
        self._rules: defaultdict[str, dict[str, str]] = defaultdict(dict)
        """What the page's styles say, by selector. Only a tag's or a class's is looked up."""
        for sheet in root.iter("style"):
            for selectors, css in _RULE.findall(sheet.text or ""):
                style = mark.declarations(css)
                for selector in selectors.split(",", 20) if style else ():
                    self._rules[selector.strip()].update(style)

    def read_children(self, parent: Element, marks: Marks) -> None:
        self._write(parent.text, marks)
        for child in parent:
            if (tag := local_name(child)) not in _NOT_SHOWN:
                self._read(child, tag, marks)
            self._write(child.tail, marks)

    def _write(self, text: str | None, marks: Marks) -> None:
        if text:
            self._document.write(_SPACES.sub(" ", text), marks)

    def _read(self, element: Element, tag: str, marks: Marks) -> None:
        document, style = self._document, self._style(element, tag)
        marks = mark.with_style(marks | _MARKS.get(tag, 0), style)
        if _says_right(element):
            marks |= mark.GREEN
        shift = tag if tag in ("sup", "sub") else style.get("vertical-align")
        if shift in ("sup", "super", "sub"):
            self._write(shifted(_text(element), "down" if shift == "sub" else "up"), marks)
        elif tag in _HEADINGS or tag in _PARAGRAPHS:
            document.begin("heading" if tag in _HEADINGS else "plain")
            self.read_children(element, marks)
            if tag == "p" and not document.end_line() and _text(element).isspace():
                document.after_blank = True
            document.begin()
        elif tag in ("ol", "ul"):
            self._list(element, style, marks)
        else:
            self._read_other(element, tag, marks)

    def _read_other(self, element: Element, tag: str, marks: Marks) -> None:
        document = self._document
        match tag:
            case "br" | "hr":
                document.break_line()
            case "img" if not _ICON.search(element.get("class", "")):
                document.add_picture(element.get("src") or "?")
            case "math":
                document.write(UNREADABLE)
            case "input" if element.get("type", "").lower() in ("radio", "checkbox"):
                document.end_line()
                is_right = "checked" in element.attrib or marks & mark.GREEN
                document.write("☒ " if is_right else "☐ ")
            case "pre":
                for line_break in element.iter("br"):
                    line_break.text = "\n"
                for line in _text(element).split("\n"):
                    document.begin("code")
                    document.write(line)
                document.end_item()
            case "tr":
                with document.table_row():
                    self.read_children(element, marks)
            case "td" | "th":
                document.begin_cell()
                self.read_children(element, marks)
            case "li":
                document.begin()
                self.read_children(element, marks)
            case _:
                self.read_children(element, marks)

    def _list(self, element: Element, style: dict[str, str], marks: Marks) -> None:
        count = whole_number(element.get("start"), 1)
        self._depth += 1
        for item in element:
            if (tag := local_name(item)) == "li":
                count = whole_number(item.get("value"), count)
                item_style = self._style(item, tag)
                label = _label(element, style | item_style, count)
                self._document.begin("list item", indented(label, self._depth - 1))
                count += 1
                own = mark.with_style(marks, item_style)
                self.read_children(item, own | mark.GREEN * _says_right(item))
                self._document.end_item()
            elif tag not in _NOT_SHOWN:
                self._read(item, tag, marks)
            self._write(item.tail, marks)
        self._depth -= 1

    def _style(self, element: Element, tag: str) -> dict[str, str]:
        classes = element.get("class", "").split()[:20]
        style: dict[str, str] = {}
        for selector in (tag, *(f"{on}.{name}" for name in classes for on in ("", tag))):
            style |= self._rules.get(selector, {})
        for old, name in (("color", "color"), ("bgcolor", "background")):
            if colour := element.get(old):
                style[name] = colour
        return style | mark.declarations(element.get("style", ""))


def _label(holder: Element, style: dict[str, str], count: int) -> str:
    named = style.get("list-style-type", style.get("list-style", ""))
    if holder.tag == "ul" and named not in _LIST_STYLES:
        return BULLET
    return spelled(count, _LIST_STYLES.get(named, holder.get("type", "1")))


def _says_right(element: Element) -> bool:
    """Whether a page's markup calls an element right, for its script or its styles to use."""
    is_told = _TOLD_TRUE.search(element.get("onclick", ""))
    if is_told or element.get("data-correct", "").lower() in ("true", "1"):
        return True
    names = f"{element.get('class', '')} {element.get('value', '')}".lower().split()
    return any(map(_RIGHT.fullmatch, names))


def _text(element: Element) -> str:
    return "".join(element.itertext())
