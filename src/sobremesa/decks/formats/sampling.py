"""How much of a file is looked at to learn what its fields are, and how sure is sure enough."""

SAMPLE_SIZE = 200
"""Rows or records."""
MAX_FIELDS = 200
"""Of a row or a record."""
MAX_GUESSED_FIELDS = 16
"""Fields that are tried in a role that no name gives them."""
MIN_FIT = 0.6
"""The share of a sample that a guess has to fit."""
