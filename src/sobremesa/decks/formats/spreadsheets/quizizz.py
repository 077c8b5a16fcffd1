"""The spreadsheet template of Quizizz, also called Wayground."""

import re

from sobremesa.decks.formats.headers import Role
from sobremesa.decks.formats.records import QuestionRecord
from sobremesa.decks.formats.spreadsheets.table import Layout
from sobremesa.decks.text_cleanup import words

_HELP = re.compile(r"text\sof\sthe\squestion", re.IGNORECASE)
_NOTHING_TO_PICK = {"fillintheblank", "openended", "poll", "draw"}


def _is_help(cells: list[str]) -> bool:
    return any(map(_HELP.match, cells))


def _unplayable_type(cells: list[str], found: QuestionRecord) -> str | None:
    spelled = found.details.get(Role.TYPE, "")
    return spelled if "".join(words(spelled)) in _NOTHING_TO_PICK else None


LAYOUT = Layout(
    "quizizz",
    r"^(?=.*question text)(?=.*question type)(?=.*option 1)",
    is_help=_is_help,
    unplayable_type=_unplayable_type,
)
