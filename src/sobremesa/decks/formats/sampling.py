"""How much of a file is looked at to learn what its fields are, and how sure is sure enough."""

from sobremesa.decks.formats.source import Source

SAMPLE = 200
"""Rows or records."""
MOST_FIELDS = 200
"""Of a row or a record."""
WIDEST = 16
"""Fields that are tried in a role that no name gives them."""
MOST = 0.6
"""The share of a sample that a guess has to fit."""


def warn_of_guessed_key(source: Source, name: str) -> None:
    message = f"The column {name[:40]!r} was taken for the right answers."
    source.warn("answer_column_guessed", message, column=name[:40])
