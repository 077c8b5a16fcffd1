"""A zip of QTI files and their pictures, with the manifest that a platform exports beside them."""

import posixpath
import re
from collections.abc import Iterator

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats import encoding
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.xml import xml_text
from sobremesa.decks.formats.zip_files import ZipFiles
from sobremesa.structs import replace

_MANIFEST = "imsmanifest.xml"
_ROOTS = ("questestinterop", "assessmentItem", "qti-assessment-item")
_LISTED_FILE = re.compile(r"""(?:href|file)=["']([^"'<>]*+)""")
_BLACKBOARD_FILE = re.compile(r"xid-\d++_\d++")


def recognises(files: ZipFiles) -> bool:
    return bool(files.ending_in(_MANIFEST))


def read_cards(source: Source, files: ZipFiles) -> Iterator[RawCard]:
    from sobremesa.decks.formats.xml import elements, qti  # They load lxml.

    source.format, source.unit = "qti", "record"
    by_blackboard_id = {
        found[0]: name
        for name in files.names
        if not name.endswith(".xml") and (found := _BLACKBOARD_FILE.search(name))
    }
    count = 0
    for name in _question_files(source, files):
        text = _text(source, files, name)
        if xml_text.root_name(text).rpartition(":")[2] not in _ROOTS:
            continue
        try:
            items = qti.items(elements.parse(text))
        except DeckError as error:
            if error.code != "bad_xml":
                raise
            source.skip(count := count + 1, error, name)
            continue
        for raw in qti.read_cards(source, items, count + 1):
            if path := raw.card.picture:
                if found := _BLACKBOARD_FILE.search(path[:500]):
                    path = by_blackboard_id.get(found[0], path)
                raw.card = replace(raw.card, picture=files.embed(source, path, beside=name))
            yield raw
        count += len(items)
    if not count:
        raise source.no_questions(
            "a course package that holds no question in QTI, or only draws on a bank"
        )


def _question_files(source: Source, files: ZipFiles) -> list[str]:
    """The files that may hold questions, in the order of the manifest."""
    manifest = files.ending_in(_MANIFEST)[0]
    folder = posixpath.dirname(manifest)
    paths = _LISTED_FILE.findall(_text(source, files, manifest))
    listed = [posixpath.join(folder, path) for path in paths]
    found = {name: None for name in files.names if name.endswith((".xml", ".qti", ".dat"))}
    # Canvas writes each quiz twice: whole, and as much of it as Common Cartridge allows.
    for name in [name for name in found if name.endswith(".xml.qti")]:
        quiz = posixpath.basename(name).removesuffix(".xml.qti")
        found.pop(posixpath.join(folder, quiz, "assessment_qti.xml"), None)
    return [name for name in dict.fromkeys([*listed, *found]) if name in found]


def _text(source: Source, files: ZipFiles, name: str) -> str:
    data = files.read_whole(name)
    return encoding.decode(source, data) if b"<" in data[:100] else ""
