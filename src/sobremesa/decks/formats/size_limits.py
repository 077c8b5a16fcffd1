"""The refusals that keep a small file from filling the memory."""

from collections.abc import Iterable
from typing import Any

from sobremesa.decks.errors import DeckError
from sobremesa.decks.limits import MAX_CELLS, MAX_NESTING, MAX_UNPACKED_BYTES


def too_many_cells() -> DeckError:
    return DeckError(
        "too_many_cells",
        f"The file spans more than {MAX_CELLS:,} cells or values. "
        "Delete any stray cell far from the questions, or split the file.",
        {"limit": MAX_CELLS},
    )


def validate_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise too_many_cells()


def validate_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise DeckError(
            "unpacked_too_large",
            f"The file unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB. "
            "Copy the questions to a new one.",
            {"limit": MAX_UNPACKED_BYTES},
        )


def validate_nesting(depth: int, deepest: int = MAX_NESTING) -> None:
    if depth > deepest:
        message = f"The file is nested more than {deepest} levels deep, which no quiz is."
        raise DeckError("too_deep", message, {"limit": deepest})


def validate_tree_nesting(elements: Iterable[Any], deepest: int = MAX_NESTING) -> None:
    """Check the nesting of some XML elements, which are the first level, without recursing."""
    level, depth = list(elements), 1
    while level := [child for parent in level for child in parent]:
        validate_nesting(depth := depth + 1, deepest)
