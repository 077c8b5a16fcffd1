"""A cap on the memory that work on a deck may take, whatever the limits on a file let through."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from sobremesa.decks.errors import DeckError


@contextmanager
def capped(max_bytes: int) -> Iterator[None]:
    """Limit the whole process's memory while the block runs, and raise `DeckError` past the cap.

    Only Linux enforces it.
    """
    try:
        with ExitStack() as undo:
            if sys.platform != "win32":
                import resource

                _, hard = before = resource.getrlimit(resource.RLIMIT_DATA)
                with suppress(ValueError, OSError):  # The system's own cap is lower.
                    resource.setrlimit(resource.RLIMIT_DATA, (max_bytes, hard))
                    undo.callback(resource.setrlimit, resource.RLIMIT_DATA, before)
            yield
    except MemoryError:
        raise too_heavy(f"{max_bytes >> 20} MB of memory") from None


def too_heavy(allowance: str) -> DeckError:
    """The error for work that takes more than its `allowance` of memory or time."""
    message = f"That takes more than {allowance}. Split the cards into several files."
    return DeckError("too_heavy", message)
