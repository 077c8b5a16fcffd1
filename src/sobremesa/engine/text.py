"""Text that a player types for everyone to see."""

import re
import unicodedata

# Control characters, halves of a surrogate pair, and the invisible ones that hide or reorder text.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u00ad\u061c\u115f\u1160\u180e\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060-\u2069\u2800\u3164\ufeff\uffa0]"
)
# These stay inside a word, since emoji and some scripts are written with them.
_JOINERS = "\u200c\u200d"


def tidy(text: str) -> str:
    """Reduce typed text to one line, with single spaces and nothing invisible."""
    words = (_UNSEEN.sub("", word).strip(_JOINERS) for word in text.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))
