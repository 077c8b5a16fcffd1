"""Blackboard's tab file: a type, a text, then each option and whether it is correct."""

import re
from collections.abc import Iterator

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.html_text import card_picture, plain_text
from sobremesa.decks.formats.raw_card import RawCard, only_answer, plain_card
from sobremesa.decks.formats.sampling import SAMPLE_SIZE
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.spreadsheets.column_contents import at_least_half
from sobremesa.decks.formats.spreadsheets.grid import Grid
from sobremesa.decks.formats.true_false import as_true_or_false, true_false_options
from sobremesa.structs import replace

_PLAYABLE = ("MC", "MA", "TF")
_TYPES = {*_PLAYABLE, "ESS", "FIB", "FIB_PLUS", "MAT", "ORD", "NUM", "SR", "FIL", "OP"}
_TYPES |= {"JUMBLED_SENTENCE", "QUIZ_BOWL"}
_VERDICT = re.compile(r"(in)?corre(?:ct|c?t[ao])", re.IGNORECASE)


def recognises(sheet: Grid) -> bool:
    """Whether its rows begin with types. A column of those beside an answer key is not enough."""
    rows = [row.cells for row in sheet.rows[:SAMPLE_SIZE] if row.filled > 1]
    typed = [cells for cells in rows if cells[0].upper() in _TYPES]
    if not typed or len(typed) * 2 < len(rows):
        return False
    if choices := [cells for cells in typed if cells[0].upper() in ("MC", "MA")]:
        return at_least_half(any(map(_VERDICT.fullmatch, cells[3:4])) for cells in choices)
    # MAT may be a subject.
    return any(cells[0] in ("TF", "ESS", "FIB", "NUM", "ORD") for cells in typed)


def read_cards(source: Source, sheet: Grid) -> Iterator[RawCard]:
    for row in sheet.rows:
        kind, text, *rest = row.padded(2)
        if row is sheet.rows[0] and kind.upper() not in _TYPES and "?" not in kind + text:
            continue  # A title or a header.
        if kind.upper() in _TYPES and kind.upper() not in _PLAYABLE:
            source.skip_type(row.number, kind, plain_text(text, ""))
            continue
        try:
            options, answer = _options(kind.upper(), text, rest, source.choices.language)
            card = plain_card(plain_text(text, ""), (plain_text(x, "") for x in options), answer)
            picture = card_picture(source, row.number, text, options)
            yield RawCard(row.number, replace(card, picture=picture))
        except DeckError as error:
            source.skip(row.number, error, text or kind)


def _options(kind: str, text: str, cells: list[str], language: str | None) -> tuple[list[str], int]:
    cells = [cell for cell in cells if cell]
    if kind == "TF" and len(cells) == 1 and (truth := as_true_or_false(cells[0])) is not None:
        return list(true_false_options(language, text)), int(not truth)
    verdicts = [found for cell in cells[1::2] if (found := _VERDICT.fullmatch(cell))]
    if kind not in ("MC", "MA") or len(verdicts) * 2 != len(cells):
        raise DeckError(
            "bad_row",
            "It should have MC, a text, and each option with correct or incorrect after it; "
            "or TF, a text, and true or false.",
        )
    return cells[::2], only_answer([place for place, each in enumerate(verdicts) if not each[1]])
