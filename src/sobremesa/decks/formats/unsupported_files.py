"""Recognise the files that people try and no reader takes, and say what to do instead."""

import re

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.spreadsheets.workbook import COMPOUND_FILE
from sobremesa.decks.formats.zip_files import ZipFiles

_ADVICE = {
    "rtf": "This is an RTF document. Open it and save it as .docx, or copy and paste its text.",
    "doc": "This is a Word document of the old kind (.doc). Open it and save it as .docx.",
    "slides": "This is a slide show, such as PowerPoint's. Copy its questions and paste them.",
    "apple": "This is a file of Apple's Pages, Numbers or Keynote. Open it, and export it to Word "
    "or Excel from the File menu, or copy and paste its text.",
    "picture": "This is a picture, and the words in a picture cannot be read. Type or paste the "
    "questions. If it belongs to a card, bring it with the file of cards that names it.",
}
_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s*+%PDF")
_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|\0\0\0.ftyp(?:hei|mif1|avif)|II\*\0|MM\0\*"
    rb"|BM....\0\0\0\0",
    re.DOTALL,
)
_STREAMS = {"WordDocument": "doc", "PowerPoint Document": "slides", "Workbook": None, "Book": None}
_PARTS = {"ppt/presentation.xml": "slides", "Document.iwa": "apple", "Index.zip": "apple"}


def refuse(data: bytes, files: ZipFiles | None) -> None:
    """Raise `DeckError` if the file is of such a kind. `files` are those in it, if it is a zip."""
    if _PDF.match(data):
        message = "A PDF cannot be read as it is. Open it, select all, copy, and paste the text."
        raise DeckError("pdf_file", message)
    if kind := kind_of_zip(files) if files else _kind(data):
        raise DeckError("unsupported_file", _ADVICE[kind], {"kind": kind})


def kind_of_zip(files: ZipFiles) -> str | None:
    if "mimetype" in files.names and b".presentation" in files.read("mimetype", 100):
        return "slides"
    return next((kind for part, kind in _PARTS.items() if files.ending_in(part)), None)


def _kind(data: bytes) -> str | None:
    if data.startswith(COMPOUND_FILE):
        # A document may have a workbook set in it, or the reverse. Its own stream is listed first.
        places = {data.find(f"{name}\0".encode("utf-16-le")): name for name in _STREAMS}
        places.pop(-1, None)
        return _STREAMS[places[min(places)]] if places else None
    if data.startswith(b"{\\rtf"):
        return "rtf"
    return "picture" if _PICTURE.match(data) else None
