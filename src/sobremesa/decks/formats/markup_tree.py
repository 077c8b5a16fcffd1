"""Parse XML or HTML into a tree, within the limits. No entity is expanded, and nothing fetched."""

import re

from lxml import etree

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.size_limits import (
    validate_cell_count,
    validate_nesting,
    validate_tree_nesting,
)
from sobremesa.decks.limits import MAX_DOCUMENT_NESTING, MAX_NESTING

Element = etree._Element

_END_OF_THE_PAGE = re.compile(r"</(?:body|html)\s*+>", re.IGNORECASE)


def parse_xml(data: bytes, deepest: int = MAX_NESTING, encoding: str | None = None) -> Element:
    """The root element. `encoding` overrides the one that the file declares."""
    _validate_size(data)
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities=False,
        remove_comments=True,
        remove_pis=True,
        huge_tree=True,  # An embedded picture is one long text.
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            validate_nesting(deepest + 1, deepest)
        cause = error.msg.partition(", line")[0].partition("\n")[0]
        message = f"The XML is broken at line {error.lineno}: {cause}."
        raise DeckError("bad_xml", message, {"line": error.lineno}) from None
    validate_tree_nesting([root], deepest)
    return root


def parse_html(text: str) -> Element:
    """The `html` element of a page, or of a piece of one, however badly it is written."""
    # A browser shows what follows the end of the page too, and lxml would drop it.
    data = _END_OF_THE_PAGE.sub("", text).encode(errors="replace")
    _validate_size(data)
    parser = etree.HTMLParser(encoding="utf-8", remove_pis=True, huge_tree=True)
    root: Element | None = etree.fromstring(data or b" ", parser)
    root = etree.Element("html") if root is None else root
    validate_tree_nesting([root], MAX_DOCUMENT_NESTING)
    return root


def local_name(element: Element) -> str:
    """An element's name without its namespace. That of a comment or an entity is empty."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _validate_size(data: bytes) -> None:
    # A tag or an attribute weighs about as much as a cell.
    validate_cell_count(data.count(b"<") - data.count(b"</") + data.count(b"="))
