"""Moodle XML.

Each question is parsed apart, so that a broken one does not cost the rest. It also means that the
parser never sees a document type, which is the only place where entities can be declared.
"""

import re
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.html_text import card_picture, picture_html, plain_text
from sobremesa.decks.formats.option_labels import without_labels
from sobremesa.decks.formats.raw_card import RawCard, only_answer, plain_card, right_options
from sobremesa.decks.formats.size_limits import (
    validate_cell_count,
    validate_tree_nesting,
)
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.true_false import as_true_or_false, true_false_options
from sobremesa.decks.formats.xml.xml_text import mended
from sobremesa.decks.model import Card
from sobremesa.decks.text_cleanup import trimmed
from sobremesa.decks.validation import validate_card_count
from sobremesa.structs import replace

_SIGNATURE = re.compile(
    r"""<answer\s[^<>]{0,80}fraction=|<questiontext[^<>]*+>\s*+<text|<question type=.category"""
)
_BOUNDARY = re.compile(
    r"<(?:!--.*?(?:-->|\Z)|!\[CDATA\[.*?(?:\]\]>|\Z)|(?P<opens>question[\s>])|(?P<closes>/question>))",
    re.DOTALL,
)
_RAW_TEXT = re.compile(r"<text>(?=[^<]*+<(?!/text>|!\[))((?>[^<]++|<(?!/?text>))*+)</text>")


def recognises(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def read_cards(source: Source, text: str) -> Iterator[RawCard]:
    category, number = "", 0
    for count, (line, piece) in enumerate(_pieces(text)):
        validate_card_count(count // 2)  # Each may have a category before it.
        try:
            question = _parsed(piece)
        except (ParseError, UnicodeError) as error:
            number += 1
            broken = line + (error.position[0] - 1 if isinstance(error, ParseError) else 0)
            message = f"Its XML is broken at line {broken}: {str(error).partition(':')[0]}."
            source.skip(number, DeckError("bad_xml", message), plain_text(piece[:2000], "html"))
            continue
        kind = question.get("type", "untyped").strip().lower()
        if kind == "category":
            category = question.findtext("category/text", "")
            continue
        number += 1
        asked = _text(question.find("questiontext"))
        if kind not in ("multichoice", "truefalse"):
            source.skip_type(number, kind, asked)
            continue
        try:
            card = _card(question, asked, kind, source.choices.language)
            picture = _picture(source, number, question)
        except DeckError as error:
            source.skip(number, error, asked)
        else:
            yield RawCard(number, replace(card, picture=picture), category)


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """Each question's first line and its XML. One that is never closed ends at the next."""
    line, start, is_open = 1, 0, False
    for found in _BOUNDARY.finditer(text):
        if found.lastgroup:
            if is_open:
                yield line, text[start : found.end() if found["closes"] else found.start()]
            line += text.count("\n", start, found.start())
            start, is_open = found.start(), bool(found["opens"])
    if is_open:
        yield line, text[start:]


def _parsed(piece: str) -> Element:
    # An element weighs about as much as ten cells.
    validate_cell_count(piece.count("<") * 10)
    try:
        return fromstring(piece)
    except ParseError:
        # Files written by hand hold bare signs, unclosed HTML and HTML's entities.
        return fromstring(mended(_RAW_TEXT.sub(r"<text><![CDATA[\1]]></text>", piece)))


def _card(question: Element, asked: str, kind: str, language: str | None) -> Card:
    answers = question.findall("answer")
    options = [_text(answer) for answer in answers]
    if kind == "truefalse":
        true, false = true_false_options(language, asked)
        named = {True: true, False: false, None: ""}
        options = [named[as_true_or_false(option)] or option for option in options]
    try:
        marks = [float(answer.get("fraction", "0").replace(",", ".")) for answer in answers]
    except ValueError:
        raise DeckError("bad_answer", "An answer's fraction is not a number.") from None
    note = _text(question.find("generalfeedback"))
    return plain_card(asked, without_labels(options), only_answer(right_options(marks)), note)


def _picture(source: Source, number: int, question: Element) -> str | None:
    """The question's picture: a `data:` URI if the file holds it, or else its name."""
    markup = _markup(question.find("questiontext"))
    # Before version 2, Moodle kept a question's one picture beside its text.
    if held := question.findtext("image_base64", "").strip():
        markup += picture_html(f"data:;base64,{held}")
    elif beside := question.findtext("image", "").strip():
        markup += picture_html(beside)
    named = card_picture(source, number, markup, [*map(_markup, question.findall("answer"))])
    for file in question.iterfind("questiontext/file") if named else ():
        path = (file.get("path", "/") + file.get("name", "")).lstrip("/")
        if path in (named, unquote(named or "")) and file.text:
            return f"data:;base64,{file.text}"
    return named


def _text(holder: Element | None) -> str:
    return trimmed(plain_text(_markup(holder), "" if holder is None else holder.get("format", "")))


def _markup(holder: Element | None) -> str:
    if holder is None:
        return ""
    text = holder.find("text")
    if text is None or not len(text):
        return (holder if text is None else text).text or ""
    # HTML that was typed with no CDATA around it arrives as child elements.
    validate_tree_nesting(text)
    return (text.text or "") + "".join(tostring(child, encoding="unicode") for child in text)
