"""Blooket's spreadsheet template."""

from sobremesa.decks.formats.records import QuestionRecord
from sobremesa.decks.formats.spreadsheets.table import Layout

_NAMED_COLUMNS = 8


def _unplayable_type(cells: list[str], found: QuestionRecord) -> str | None:
    """The type of a question whose answer is typed, which a column with no header flags."""
    return "typing" if "typing" in map(str.lower, cells[_NAMED_COLUMNS:]) else None


LAYOUT = Layout(
    "blooket",
    r"^(?=.*question #)(?=.*question text)(?=.*answer 1)",
    unplayable_type=_unplayable_type,
)
