"""Blooket's spreadsheet template."""

from sobremesa.decks.formats.records import QuestionRecord
from sobremesa.decks.formats.spreadsheets.table import Layout

_NAMED_COLUMNS = 8


def _unplayable_type(cells: list[str], found: QuestionRecord) -> str | None:
    """A typed answer is flagged in a column that has no header."""
    return "typing" if "typing" in map(str.lower, cells[_NAMED_COLUMNS:]) else None


LAYOUT = Layout(
    "blooket",
    r"^(?=.*question #)(?=.*question text)(?=.*answer 1)",
    unplayable_type=_unplayable_type,
)
