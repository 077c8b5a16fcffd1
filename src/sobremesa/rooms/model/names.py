"""Names that everyone at a table can tell apart (N9)."""

import unicodedata
from collections.abc import Iterable

from sobremesa.engine.text import tidy
from sobremesa.refusals import Refusal

MAX_NAME = 24
BOT_NAMES = ("Robotina", "Chip", "Pixel", "Turbo", "Ada", "Bip", "Nano", "Volta", "Zeta")

# Cyrillic, then Greek: letters that look Latin when small, or as capitals.
_LOOKS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def checked(typed: str, taken: Iterable[str]) -> str:
    name = tidy(typed)
    if not shape(name) or len(name) > MAX_NAME:
        raise Refusal("bad_name")
    if shape(name) in map(shape, taken):
        raise Refusal("name_taken")
    return name


def alike(one: str, other: str) -> bool:
    return shape(tidy(one)) == shape(tidy(other))


def first_free(wanted: Iterable[str], taken: Iterable[str]) -> str:
    """The first of the wanted names that nobody has, with a number after it if need be."""
    shapes, names = set(map(shape, taken)), list(wanted)
    numbered = (f"{names[0][: MAX_NAME - 4]} {number}" for number in range(2, len(shapes) + 3))
    return next(name for name in (*names, *numbered) if shape(name) not in shapes)


def shape(name: str) -> str:
    """What is left of a name without its case, accents and spaces."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOKS_LATIN)
    return "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf", "Zs"))
