"""The one error that decks raise, and the faults of a card that several readers find."""

from typing import Any

_ID_SHOWN = 64


class DeckError(Exception):
    """Why a deck or a file was refused.

    It has a stable `code` for the page to word, a `message` in English, and the facts in `details`.
    """

    def __init__(self, code: str, message: str, details: dict[str, Any] | None = None) -> None:
        # All three go to the base class so that the error survives a trip between processes.
        super().__init__(code, message, details)
        self.code = code
        self.message = message
        self.details = details or {}

    def about_card(self, card_id: str) -> "DeckError":
        """This error, naming the card that is at fault."""
        message = f"Card {card_id[:_ID_SHOWN]!r}: {self.message}"
        return DeckError(self.code, message, {"card": card_id, **self.details})

    def __str__(self) -> str:
        return self.message


def no_text() -> DeckError:
    return DeckError("no_text", "The text is missing.")


def no_answer() -> DeckError:
    return DeckError("no_answer", "No option is marked as right.")


def too_few_options() -> DeckError:
    return DeckError("too_few_options", "A question needs at least two options to pick from.")


def several_answers() -> DeckError:
    return DeckError("several_answers", "It has more than one right answer.")
