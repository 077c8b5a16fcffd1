"""The spreadsheet of answers: a row for each answer, and totals for each person."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sobremesa.library.catalog import Catalog
from sobremesa.rooms.model import names
from sobremesa.rooms.model.room import GameRecord, Room
from sobremesa.rooms.saved import given_answers, room_log
from sobremesa.rooms.saved.answers_headings import HEADINGS, Headings
from sobremesa.rooms.saved.given_answers import Author, GivenAnswer
from sobremesa.storage.store import Store

SheetRow = Sequence[str | int]


class Sheet(NamedTuple):
    name: str
    rows: Iterable[SheetRow]
    """Its rows, worked out as they are read, so that a CSV file does not pay for the totals."""


class _PlayedGame(NamedTuple):
    record: GameRecord
    answers: list[GivenAnswer]


async def sheets(room: Room, store: Store, catalog: Catalog, language: str) -> tuple[Sheet, Sheet]:
    """Lay out the totals and the answers of the room's present game and those before it."""
    headings, languages = HEADINGS.get(language, HEADINGS["en"]), (language, room.language)
    games, latest_names = [], dict[int, str]()
    for record in await room_log.game_records(store, room):
        answers = await given_answers.read(store, catalog, room.code, record, languages)
        games.append(_PlayedGame(record, answers))
        latest_names |= record.names
    latest_names |= room.names()
    return (
        Sheet(headings.totals_sheet, _total_rows(games, latest_names, headings)),
        Sheet(headings.answers_sheet, _answer_rows(games, headings)),
    )


def _answer_rows(games: Sequence[_PlayedGame], headings: Headings) -> Iterator[SheetRow]:
    yield headings.answers
    for game_number, game in enumerate(games, 1):
        name_of = game.record.names
        for answer in game.answers:
            author, chooser = answer.author, answer.chooser
            yield (
                game_number,
                answer.question.number,
                answer.text,
                answer.options[answer.question.right],
                _name(author, name_of, headings),
                "" if answer.option is None else answer.options[answer.option],
                int(answer.is_right),
                int(answer.is_on_the_side),
                "" if chooser is None else _name(chooser, name_of, headings),
                int(author.is_stand_in or author.person in game.record.bots),
            )


def _total_rows(
    games: Sequence[_PlayedGame], name_of: Mapping[int, str], headings: Headings
) -> Iterator[SheetRow]:
    """Give a row for each name, not each id, so that someone who joined again has only one.

    A bot that played in their place has a row of its own, after theirs.
    """
    numbers = range(1, len(games) + 1)
    yield [*headings.totals, *(each.format(n) for n in numbers for each in headings.of_a_game)]

    stand_ins = {each.author for game in games for each in game.answers if each.author.is_stand_in}
    row_of = {
        author: (names.normalised(name_of[author.person]), author.is_stand_in)
        for author in (*map(Author, name_of), *stand_ins)
        if author.person in name_of
    }
    answered: Counter[tuple[object, int]] = Counter()
    right: Counter[tuple[object, int]] = Counter()
    for number, game in enumerate(games, 1):
        for answer in game.answers:
            cell = row_of.get(answer.author), number
            answered[cell] += answer.option is not None
            right[cell] += answer.is_right

    spelling = {row: _name(author, name_of, headings) for author, row in row_of.items()}
    for row, name in sorted(spelling.items()):
        in_all = [sum(counts[row, n] for n in numbers) for counts in (answered, right)]
        by_game = [counts[row, n] for n in numbers for counts in (answered, right)]
        yield [name, *in_all, *by_game]


def _name(author: Author, name_of: Mapping[int, str], headings: Headings) -> str:
    name = name_of.get(author.person, "?")
    return headings.stand_in.format(name) if author.is_stand_in else name
