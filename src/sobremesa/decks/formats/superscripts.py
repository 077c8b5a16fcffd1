"""Superscripts and subscripts as plain text, so that ten squared does not become 102."""

import re
from typing import Literal

Shift = Literal["up", "down"]

_DIGITS = "0123456789+-"
_TO_SUPERSCRIPT = str.maketrans(_DIGITS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_TO_SUBSCRIPT = str.maketrans(_DIGITS, "₀₁₂₃₄₅₆₇₈₉₊₋")
_ORDINALS = ("st", "nd", "rd", "th", "o", "a", "er", "ro", "do", "º", "ª", "°", "®", "")
_OPERATOR = re.compile(r"\w\s*[-+−*/]\s*\w")


def shifted(text: str, way: Shift) -> str:
    """Write raised or lowered text: digits as they look, and any other power after a `^`.

    An ordinal's ending, and words that are only raised, stay as they are.
    """
    bare = text.strip()
    if not bare.strip(_DIGITS):
        return text.translate(_TO_SUPERSCRIPT if way == "up" else _TO_SUBSCRIPT)
    if way == "down" or bare in _ORDINALS:
        return text
    if _OPERATOR.search(bare):
        return f"^{text}" if bare.startswith("(") else "^" + text.replace(bare, f"({bare})")
    return text if len(bare.split()) > 1 else f"^{text}"
