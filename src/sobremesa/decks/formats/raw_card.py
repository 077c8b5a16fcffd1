"""What the reader of every format gives: a card as the file has it, with its right answer."""

from collections.abc import Iterable

from msgspec import Struct

from sobremesa.decks.errors import DeckError, no_answer
from sobremesa.decks.model import UNKNOWN_LANGUAGE, Card, Name, Wording


class RawCard(Struct):
    """A card as the file has it: unchecked, and with an empty id unless the file gives one."""

    row: int
    card: Card
    category: str = ""
    """Its category as the file spells it."""
    category_name: Name | None = None
    """What the file calls that category on the wheel, if it is one of our exports."""


def right_options(percentages: list[float]) -> list[int]:
    """The positions of the right options, given the share of the marks that Moodle awards each.

    They are those that earn full marks, or else those that earn any.
    """
    full = [index for index, marks in enumerate(percentages) if marks >= 100]
    return full or [index for index, marks in enumerate(percentages) if marks > 0]


def only_answer(right: list[int]) -> int:
    """The one right option among those marked. Raises `DeckError` for none, or several."""
    if not right:
        raise no_answer()
    if len(right) > 1:
        raise DeckError("several_answers", "More than one option is marked as right.")
    return right[0]


def plain_card(text: str, options: Iterable[str], answer: int | None, note: str = "") -> Card:
    """A card from a format that has no languages."""
    return Card(id="", answer=answer, texts={UNKNOWN_LANGUAGE: Wording(text, (*options,), note)})
