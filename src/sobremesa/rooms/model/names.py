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
    """Tidy a typed name, or refuse one that is blank, too long or like one that is taken."""
    name = tidy(typed)
    if not normalised(name) or len(name) > MAX_NAME:
        raise Refusal("bad_name")
    if normalised(name) in map(normalised, taken):
        raise Refusal("name_taken")
    return name


def alike(one: str, other: str) -> bool:
    return normalised(tidy(one)) == normalised(tidy(other))


def first_free(wanted: Iterable[str], taken: Iterable[str]) -> str:
    """The first of the wanted names that nobody has, with a number after it if need be."""
    in_use, names = set(map(normalised, taken)), list(wanted)
    numbered = (f"{names[0][: MAX_NAME - 4]} {number}" for number in range(2, len(in_use) + 3))
    return next(name for name in (*names, *numbered) if normalised(name) not in in_use)


def normalised(name: str) -> str:
    """Strip a name of its case, accents and spaces, so that look-alikes compare equal."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOKS_LATIN)
    return "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf", "Zs"))
