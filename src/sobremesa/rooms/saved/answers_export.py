"""Who answered what, read from a room's log and laid out for a spreadsheet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sobremesa.decks.model import Card, Wording
from sobremesa.engine.game import Languages
from sobremesa.engine.messages import Event, Revealed, Voided
from sobremesa.engine.options import as_shown
from sobremesa.library.catalog import Shelf
from sobremesa.rooms.model import names
from sobremesa.rooms.model.dealt_cards import cards_of
from sobremesa.rooms.model.room import Room, Sitting
from sobremesa.rooms.saved import room_log
from sobremesa.storage.store import Store

Row = Sequence[str | int]


class Sheet(NamedTuple):
    name: str
    rows: Iterable[Row]
    """Worked out as they are read, so a CSV file does not pay for the totals."""


class _Words(NamedTuple):
    totals: str
    answers: str
    of_totals: str
    of_a_game: str
    of_answers: str


_WORDS = {
    "en": _Words(
        "Totals",
        "Answers",
        "Name|Answered|Right",
        "Game {0}: answered|Game {0}: right",
        "Game|Number|Question|Right answer|Name|Answer|Right"
        "|On the side (1 = from the audience or out of turn)",
    ),
    "es": _Words(
        "Totales",
        "Respuestas",
        "Nombre|Respondidas|Aciertos",
        "Partida {0}: respondidas|Partida {0}: aciertos",
        "Partida|Número|Pregunta|Respuesta correcta|Nombre|Respuesta|Acierto"
        "|Aparte (1 = desde el público o fuera de turno)",
    ),
    "pt": _Words(
        "Totais",
        "Respostas",
        "Nome|Respondidas|Acertos",
        "Partida {0}: respondidas|Partida {0}: acertos",
        "Partida|Número|Pergunta|Resposta certa|Nome|Resposta|Acerto"
        "|À parte (1 = da plateia ou fora da vez)",
    ),
}


class _Given(NamedTuple):
    person: int
    is_answered: bool
    is_right: bool
    row: Row


async def sheets(room: Room, store: Store, shelf: Shelf, language: str) -> tuple[Sheet, Sheet]:
    """The totals and the answers of the room's latest games, which a rematch does not lose."""
    words = _WORDS.get(language, _WORDS["en"])
    games: list[list[_Given]] = []
    latest_names: dict[int, str] = {}
    for sitting in await room_log.sittings(store, room):
        latest_names |= sitting.names
        games.append([])
        if deal := await store.rooms.deal(room.code, sitting.first_step):
            cards = await cards_of(deal, shelf)
            entries = await room_log.read_sitting(store, room.code, sitting)
            games[-1] += _answers_in(sitting, entries, cards, (language, room.language))
    latest_names |= room.names
    answers = ((number, *given.row) for number, game in enumerate(games, 1) for given in game)
    return (
        Sheet(words.totals, _totals(games, latest_names, words)),
        Sheet(words.answers, [words.of_answers.split("|"), *answers]),
    )


def _totals(
    games: Sequence[Sequence[_Given]], named: Mapping[int, str], words: _Words
) -> Iterator[Row]:
    """A row for each name, so that someone who had to join again has only one."""
    by_game = (words.of_a_game.format(number + 1) for number in range(len(games)))
    yield "|".join((words.of_totals, *by_game)).split("|")
    shapes = {person: names.shape(name) for person, name in named.items()}
    columns: list[Counter[str | None]] = []
    for game in games:
        columns.append(Counter(shapes.get(each.person) for each in game if each.is_answered))
        columns.append(Counter(shapes.get(each.person) for each in game if each.is_right))
    for shape, name in sorted({shapes[person]: name for person, name in named.items()}.items()):
        counts = [column[shape] for column in columns]
        yield (name, sum(counts[::2]), sum(counts[1::2]), *counts)


def _answers_in(
    sitting: Sitting,
    entries: Sequence[room_log.Entry[Event]],
    cards: Sequence[Card],
    languages: Languages,
) -> Iterator[_Given]:
    """Each answer to each question that was revealed and not voided."""
    events = [(event, entry.votes) for entry in entries for event in entry.events]
    voided = {event.number for event, _ in events if isinstance(event, Voided)}
    for question, votes in events:
        if not isinstance(question, Revealed) or question.number in voided:
            continue
        card = question.card
        if not isinstance(card, Wording):
            card = cards[card].wording(*languages)
        options = as_shown(card, question.order)
        asked = (question.number, card.text, options[question.right])
        given = [(sitting.seats[each.seat], each.option, 0) for each in question.answers]
        given += [(person, option, 1) for person, option in votes.items()]
        for person, option, on_the_side in given:
            name, answer = sitting.names.get(person, "?"), "" if option is None else options[option]
            is_right = option == question.right
            row = (*asked, name, answer, int(is_right), on_the_side)
            yield _Given(person, option is not None, is_right, row)
