"""The many ways in which JSON spells a text, and a question's options."""

from functools import lru_cache
from itertools import islice
from typing import Any

from msgspec import Struct

from sobremesa.decks.formats.headers import TEXT_ROLES, Role, header
from sobremesa.decks.formats.option_labels import LETTERS
from sobremesa.decks.formats.sampling import MAX_FIELDS
from sobremesa.decks.formats.true_false import is_yes_or_no, says_yes
from sobremesa.decks.text_cleanup import trimmed

_IDS = ("id", "key", "letter", "letra")


class JsonOption(Struct, gc=False):
    text: str
    id: str = ""
    is_right: bool | None = None


def scalar(value: Any) -> str:
    """The text of a value, or of an object such as {"text": "Lima", "correct": true}."""
    if isinstance(value, str):
        return trimmed(value)
    if isinstance(value, dict):
        return _option(value).text
    if isinstance(value, list):
        return ", ".join(map(scalar, value))
    return "" if value is None else str(value)


def cells(row: list[Any]) -> list[str]:
    """A record such as ["Question", ["a", "b"], "a"], as a table's row."""
    return [
        scalar(item) for value in row for item in (value if isinstance(value, list) else [value])
    ]


def options(listed: list[Any] | dict[str, Any]) -> list[JsonOption]:
    """The options in a list, or in an object such as {"a": "Lima"} or {"Lima": true}."""
    if isinstance(listed, list):
        return list(map(_option, listed[:MAX_FIELDS]))
    if all(isinstance(value, bool) for value in listed.values()):
        return [JsonOption(text, is_right=flag) for text, flag in listed.items()]
    keys = sorted(islice(listed, MAX_FIELDS), key=lambda key: header(key).place)
    return [_option(listed[key], key) for key in keys]


def flags(value: Any) -> list[bool] | None:
    """A yes or a no for each option in turn, if that is what the value holds."""
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list) or len(items) < 2:
        return None
    spelled = list(map(scalar, items))
    is_flags = all(map(is_yes_or_no, spelled)) and (len(items) > 2 or not spelled[0].isdigit())
    return list(map(says_yes, spelled)) if is_flags else None


def _option(value: Any, key: str = "") -> JsonOption:
    if isinstance(value, list) and len(value) == 2 and isinstance(value[1], bool):
        return JsonOption(scalar(value[0]), key, value[1])
    if not isinstance(value, dict):
        return JsonOption(scalar(value), key)
    option = JsonOption("", key)
    unnamed = ""
    for name, item in islice(value.items(), MAX_FIELDS):
        role = _role(name)
        if isinstance(item, bool):
            if role is Role.RIGHT or option.is_right is None:
                option.is_right = item
        elif isinstance(item, dict | list):
            continue
        elif role is Role.TITLE:
            option.text = option.text or scalar(item)
        elif role is Role.ID:
            option.id = scalar(item)
        elif role is Role.RIGHT and is_yes_or_no(scalar(item)):
            option.is_right = says_yes(scalar(item))
        elif role is Role.UNKNOWN:
            unnamed = max(unnamed, scalar(item), key=_wordiness)
    option.text = option.text or unnamed
    return option


@lru_cache(maxsize=256)
def _role(name: str) -> Role:
    """What a field of an option is."""
    role = header(name).role
    if name.lower() in _IDS:
        return Role.ID
    if name.endswith("Text") or role in (*TEXT_ROLES, Role.OPTIONS, Role.ANSWER):
        return Role.TITLE
    return Role.UNKNOWN if role in (Role.OPTION, Role.BARE_OPTION) else role


def _wordiness(text: str) -> float:
    """How likely a value is to be an option's text: the longer the likelier.

    A lone letter ranks low, being more likely a label.
    """
    return 0.5 if len(text) == 1 and text.lower() in LETTERS else len(text)
