"""The workbook that Kahoot makes of a game: a row for each player and question, and summaries."""

import re
from collections.abc import Iterator

from msgspec import Struct

from sobremesa.decks.errors import no_answer, several_answers
from sobremesa.decks.formats.headers import Role, header
from sobremesa.decks.formats.html_text import plain_text
from sobremesa.decks.formats.raw_card import RawCard, plain_card
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.spreadsheets.grid import Grid

_PLAYER = re.compile(r"player|jugador|jogador|participante?", re.IGNORECASE)
_QUESTION_NUMBER = re.compile(r"question number|n[uú]mero d[ea] (?:la )?p\w+", re.IGNORECASE)
_NUMBER_AND_TYPE = re.compile(r"(\d{1,4})\s*(.*)", re.DOTALL)
_NO_OPTION = {"", "-", *"▲♦◆●■⬟▼"}


class _Question(Struct):
    row: int
    sheet: str
    type: str
    text: str
    options: list[str]
    right: str
    """The texts of its right options, joined by commas."""


def answers_sheet(sheets: list[Grid]) -> Grid | None:
    """The sheet of every player's answers, if these are the results of a game."""
    return next((sheet for sheet in sheets if _columns(sheet.header_and_rows()[0])), None)


def read_cards(source: Source, answers: Grid, sheets: list[Grid]) -> Iterator[RawCard]:
    """Each question once. One that nobody answered is only on a sheet of its own."""
    found = dict(_from_own_sheets(sheets))
    for number, question in _from_answers(answers).items():
        question.type = question.type or (found[number].type if number in found else "")
        found[number] = question
    for _, question in sorted(found.items()):
        source.sheet = question.sheet if len(sheets) > 1 else ""
        text, right = (plain_text(each, "").strip() for each in (question.text, question.right))
        cells = (cell for cell in question.options if cell not in _NO_OPTION or cell == right)
        options = [plain_text(cell, "").strip() for cell in cells if cell]
        if len(options) > 1 and right in options:
            yield RawCard(question.row, plain_card(text, options, options.index(right)))
        elif question.type.lower() not in ("", "quiz"):
            source.skip_type(question.row, question.type, text)
        elif sum(option in right for option in options) > 1:
            source.skip(question.row, several_answers(), text)
        else:
            source.skip(question.row, no_answer(), text)


def _columns(names: list[str]) -> list[int]:
    """Where a question's number, text, right answers and options are, if players are listed too."""
    if not any(map(_PLAYER.fullmatch, names)):
        return []
    headers = list(enumerate(map(header, names)))
    numbers = [index for index, name in enumerate(names) if _QUESTION_NUMBER.fullmatch(name)]
    texts = [index for index, each in headers if each.role is Role.QUESTION]
    rights = [index for index, each in headers if each.role is Role.RIGHT and each.is_plural]
    options = sorted((each.place, index) for index, each in headers if each.role is Role.OPTION)
    if not (numbers and texts and rights and options):
        return []
    return [numbers[0], texts[0], rights[0], *(index for _, index in options)]


def _from_answers(sheet: Grid) -> dict[tuple[int, str], _Question]:
    names, rows = sheet.header_and_rows()
    columns = _columns(names)
    found: dict[tuple[int, str], _Question] = {}
    for row in rows:
        label, text, key, *options = map(row.padded(len(names)).__getitem__, columns)
        number, kind = _number_and_type(label)
        if row.cells != names and (number or text):
            found.setdefault(
                (number, text), _Question(row.number, sheet.name, kind, text, options, key)
            )
    return found


def _from_own_sheets(sheets: list[Grid]) -> Iterator[tuple[tuple[int, str], _Question]]:
    for sheet in sheets:
        number, kind = _number_and_type(sheet.name)
        rows = {row.cells[0].lower(): row for row in sheet.rows[:20]}
        asked = next((row for name, row in rows.items() if name == sheet.name.lower()), None)
        if number and asked and asked.filled > 1:
            text = next(filter(None, asked.cells[1:]))
            options, right = (
                rows[name].cells[1:] if name in rows else []
                for name in ("answer options", "correct answers")
            )
            key = ", ".join(filter(None, right))
            yield (number, text), _Question(asked.number, sheet.name, kind, text, options, key)


def _number_and_type(label: str) -> tuple[int, str]:
    """The parts of a label such as "3 Quiz"."""
    found = _NUMBER_AND_TYPE.fullmatch(label)
    return (int(found[1]), found[2]) if found else (0, "")
