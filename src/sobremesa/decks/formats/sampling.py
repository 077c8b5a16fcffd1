"""How much of a file is looked at to learn what its fields are, and how sure is sure enough."""

SAMPLE = 200
"""Rows or records."""
MOST_FIELDS = 200
"""Of a row or a record."""
WIDEST = 16
"""Fields that are tried in a role that no name gives them."""
MOST = 0.6
"""The share of a sample that a guess has to fit."""
