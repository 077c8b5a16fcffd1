"""Turn HTML into plain text, both as Moodle writes it and as it is left in other files."""

import html
import re
from collections.abc import Iterator, Sequence

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.superscripts import shifted
from sobremesa.decks.model import Wording
from sobremesa.structs import replace

_PIECE = re.compile(
    r"<(?:(?P<shift>su[pb])>(?P<shifted>[^<]+)</su[pb]>|(?:style|script)\b[^<]*</\w+>"
    r"|!--(?s:.*?)(?:-->|\Z)"
    r"|(?:(?P<block>/?(?:p|div|li|[uo]l|tr|h[1-6r]|pre|blockquote))|(?P<gap>/?(?:t[dh]|img)))"
    r"(?:\s[^<>]*+)?/?>"
    r"|(?P<break>/?br)(?:\s[^<>]*+)?/?>(?:\n[ \t]*+)?"
    r"|/?[a-z][\w:]*+(?:\s[^<>]*+)?/?>)",
    re.IGNORECASE,
)
_BLOCK_EDGE = "\v"
_SPACES = {"block": _BLOCK_EDGE, "break": "\n", "gap": " "}
_BLOCK_EDGES = re.compile(rf"\n?{_BLOCK_EDGE}(?:\s*{_BLOCK_EDGE})?\n?")
_SURELY_HTML = re.compile(r"</[a-z]+>|<br ?/?>|<img\s|&#?\w+;", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,31};")
_MEDIA = re.compile(r"<(?:img|audio|video|iframe|embed|object|math|svg)[\s>]", re.IGNORECASE)
_PICTURE = re.compile(r"<img\s[^<>]*+>", re.IGNORECASE)
_ADDRESS = re.compile(r"""\ssrc\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s>]++))""", re.IGNORECASE)
# What Moodle, Canvas and Common Cartridge write in place of the folder that a file is in.
_FOLDER_MARK = re.compile(r"^(?:@@PLUGINFILE@@|(?:\$|%24)IMS[-_]CC[-_]FILE_?BASE(?:\$|%24))/?")
_LABEL_ONLY = re.compile(r"\W*+\w?\W*+")
_LATER_LANGUAGES = re.compile(
    r"(?<=</span>)\s*+<span[^<>]{0,40}multilang[^<>]*+>[^<]*+</span>"
    r"|(?<=\{mlang\})\s*+\{mlang [^{}]*+\}[^{]*+\{mlang\}|\{mlang[^{}]*+\}"
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|`)(?=\S)([^*`]++)\1(?![\w*])")
_STRAY_TAGS = re.compile(r"<(p|div|b|i|u|em|strong|su[pb]|span)\b[^<>]*+>[^<]++</|\S ?<br ?/?>")
_STRAY_ENTITY = re.compile(r"&(?:quot|#0?39|[lr][sd]quo|nbsp|\w(?:acute|tilde|cedil|circ|uml));")
_ABOUT_HTML = re.compile(r"html|xml|\btags?\b|etiqueta|\belement|\bentit|entidad", re.IGNORECASE)


def plain_text(text: str, markup: str) -> str:
    """The text without its HTML or Markdown.

    `markup` is Moodle's name for how it is written. Unless that settles it, the text itself does.
    """
    if markup.startswith("plain"):
        return text
    if "multilang" in text or "{mlang" in text:
        text = _LATER_LANGUAGES.sub("", text)
    if markup == "markdown":
        text = _EMPHASIS.sub(r"\2", text)
    if "<" not in text and "&" not in text:
        return text
    if markup != "html" and not _SURELY_HTML.search(text):
        return text
    return unescape(_BLOCK_EDGES.sub("\n", _PIECE.sub(_replacement, text)))


def unescape(text: str) -> str:
    """The text with its HTML entities decoded.

    Only whole ones count: `html.unescape` would also find one in "cut&copy".
    """
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def without_stray_html(source: Source, cards: Iterator[RawCard]) -> Iterator[RawCard]:
    """The cards of a plain-text format, with any HTML left in them turned into text and a picture.

    Cards about HTML, and those of our own exports, keep theirs.
    """
    for raw in cards:
        try:
            for language, wording in raw.card.texts.items():
                if not raw.card.id and (markup := _stray_markup(wording)):
                    _remove_markup(source, raw, language, markup)
        except DeckError as error:
            text = plain_text(raw.card.wording().text, "html")
            source.skip(raw.row, error, text)
        else:
            yield raw


def _remove_markup(source: Source, raw: RawCard, language: str, markup: str) -> None:
    wording = raw.card.texts[language]
    if markup != "entities":
        picture = card_picture(source, raw.row, wording.text, wording.options)
        if picture and raw.card.picture not in (None, picture):
            warn_of_dropped_media(source, raw.row)
        raw.card = replace(raw.card, picture=raw.card.picture or picture)
    text, note, *options = (
        _without(markup, part) for part in (wording.text, wording.note, *wording.options)
    )
    raw.card.texts[language] = Wording(text, tuple(options), note, wording.alt)
    if markup != "pictures":
        source.warn("html_removed", "HTML was turned into plain text.", raw.row)


def _without(markup: str, text: str) -> str:
    if markup == "tags":
        return plain_text(text, "html")
    return unescape(_PICTURE.sub(" ", text) if markup == "pictures" else text)


def _stray_markup(wording: Wording) -> str | None:
    options = " ".join(wording.options)
    whole = f"{wording.text} {options}"
    may_have_markup = "<" in whole or "&" in whole
    if not may_have_markup or _ABOUT_HTML.search(_PICTURE.sub("", wording.text)):
        return None
    tags_are_paired = "<" not in options or _STRAY_TAGS.search(options)
    if _STRAY_TAGS.search(wording.text) and tags_are_paired:
        return "tags"
    # Options that show different ways to write the tag are about HTML, though they never say so.
    if named_pictures(wording.text) or all(map(named_pictures, wording.options)):
        return "pictures"
    return "entities" if _STRAY_ENTITY.search(whole) else None


def named_pictures(text: str) -> list[str]:
    """The pictures that some HTML names, each once: a path, an address or a `data:` URI."""
    names = []
    for tag in _PICTURE.findall(text):
        if found := _ADDRESS.search(tag):
            name = unescape(found[found.lastindex or 0]).strip().encode(errors="replace").decode()
            names.append(_FOLDER_MARK.sub("", name).partition("?")[0])
    return list(filter(None, dict.fromkeys(names)))


def card_picture(source: Source, row: int, text: str, options: Sequence[str] = ()) -> str | None:
    """The first picture that a question's HTML names. It warns of any other, or a recording.

    Raises `DeckError` if an option's HTML is a picture with no words.
    """
    illustrated = [option for option in options if _PICTURE.search(option)]
    if any(_LABEL_ONLY.fullmatch(plain_text(option, "html")) for option in illustrated):
        raise picture_options()
    pictures = named_pictures(text)
    has_recording = _MEDIA.search(_PICTURE.sub("", text))
    if len(pictures) > 1 or has_recording or any(map(_MEDIA.search, options)):
        warn_of_dropped_media(source, row)
    return pictures[0] if pictures else None


def picture_html(address: str) -> str:
    return f'<img src="{html.escape(address)}">'


def picture_options() -> DeckError:
    return DeckError("picture_options", "Its options are pictures, and a card's have to be words.")


def warn_of_dropped_media(source: Source, row: int) -> None:
    message = "A picture or recording was left out. See that the question works without it."
    source.warn("media_dropped", message, row)


def _replacement(piece: re.Match[str]) -> str:
    if not piece["shift"]:
        return _SPACES.get(piece.lastgroup or "", "")
    return shifted(piece["shifted"], "up" if piece["shift"].lower() == "sup" else "down")
