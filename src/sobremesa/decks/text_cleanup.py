"""Make text fit to show, and fit to compare."""

import re
import unicodedata
from textwrap import dedent

# Joiners are not here: emoji and several scripts need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff\ufffe\uffff]"
)
_GARBLED = re.compile("[ÃÂ][\x80-\xbf‘-›ŒœŠšŸŽžƒˆ˜€™–—]|â€|ðŸ|√[°©≠≥∫±ß£]")
_CODE_FENCE = re.compile(r"\n?^ *+```\w*+$", re.MULTILINE)
_LETTERS_IN_FIRST_LINE = re.compile(r".*?[^\W\d_]{2}")
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


def tidy(text: str) -> str:
    """The text on one line, with accents mended and nothing invisible."""
    return text if all_tidy(text) else " ".join(_mended(text).split())


def tidy_lines(text: str) -> str:
    """Like `tidy`, but a text of several lines keeps them, with their indentation."""
    if len(text.strip().splitlines()) < 2:
        return tidy(text)
    lines = "\n".join(line.rstrip() for line in _mended(text).replace("\xa0", " ").splitlines())
    kept = dedent(_CODE_FENCE.sub("", lines)).strip("\n")
    if "\n" not in kept:
        return tidy(text)
    # Only a figure begins further right than it goes on. Before words, the space is a stray one.
    return kept.lstrip() if _LETTERS_IN_FIRST_LINE.match(kept) else kept


def trimmed(text: str) -> str:
    """The text without blank space around it. The first of several lines keeps its indentation."""
    stripped = text.strip()
    if "\n" not in stripped:
        return stripped
    return text[text.rfind("\n", 0, text.index(stripped[0])) + 1 :].rstrip()


def as_it_looks(text: str) -> str:
    """The text with nothing invisible, and plain spaces for those that do not break."""
    return _INVISIBLE.sub("", text).replace("\xa0", " ")


def _mended(text: str) -> str:
    if _GARBLED.search(text):
        from ftfy import fix_encoding  # Slow to import, and seldom needed.

        text = fix_encoding(text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def all_tidy(*texts: str) -> bool:
    """Whether `tidy` would change none of the texts. Being quick, it may say no in error."""
    joined = f" {' '.join(texts)} "
    if "  " in joined or not joined.isprintable():
        return False
    if joined.isascii():
        return True
    suspect = "Ã" in joined or "Â" in joined or "€" in joined or "Ÿ" in joined or "√" in joined
    return not suspect and unicodedata.is_normalized("NFC", joined)


def fold(text: str) -> str:
    """The text without case or accents, for comparing."""
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold()


def fold_path(path: str) -> str:
    """A file's name or path as Windows and macOS compare it: in any case, but with its accents."""
    return unicodedata.normalize("NFC", path).casefold()


def words(text: str) -> list[str]:
    """The text's words, without case or accents."""
    return _WORD.findall(fold(text))


def excerpt(text: str, length: int = 80) -> str:
    """The text tidied, and cut with an ellipsis if it is longer than `length`."""
    text = tidy(text[: length * 4])
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"
