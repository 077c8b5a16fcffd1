"""Who answered what in a game, read from its room's log."""

from collections.abc import Iterator
from typing import NamedTuple

from sobremesa.decks.model import Wording
from sobremesa.engine.game import Languages
from sobremesa.engine.messages import Event, Revealed, Voided
from sobremesa.engine.options import as_shown
from sobremesa.library.catalog import Catalog
from sobremesa.rooms.model.room import GameRecord
from sobremesa.rooms.saved import deals, room_log
from sobremesa.rooms.saved.room_log import LogEntry
from sobremesa.storage.store import Store


class Author(NamedTuple):
    """Who made a choice: a person, or a bot that played in their place."""

    person: int
    is_stand_in: bool = False


class GivenAnswer(NamedTuple):
    """One answer to one question."""

    question: Revealed
    text: str
    options: tuple[str, ...]
    """The question's options, in the order in which they were shown."""
    chooser: Author | None
    """Whose choice was the right option, if it was a player's."""
    author: Author
    option: int | None
    """Which they chose, or `None` if they were skipped."""
    is_on_the_side: bool

    @property
    def is_right(self) -> bool:
        return self.option == self.question.right


async def read(
    store: Store, catalog: Catalog, code: str, record: GameRecord, languages: Languages
) -> list[GivenAnswer]:
    """Read every answer to the questions that were revealed and not voided."""
    deal = await store.rooms.deal(code, record.first_seq)
    if deal is None:
        return []
    cards = await deals.load_cards(deal, catalog)
    entries = await room_log.read_game(store, code, record)
    voided = {each.number for entry in entries for each in entry.events if isinstance(each, Voided)}

    answers: list[GivenAnswer] = []
    for entry in entries:
        for event in entry.events:
            if isinstance(event, Revealed) and event.number not in voided:
                card = event.card
                wording = card if isinstance(card, Wording) else cards[card].wording(*languages)
                answers += _answers_to(event, wording, entry, record)
    return answers


def _answers_to(
    question: Revealed, wording: Wording, entry: LogEntry[Event], record: GameRecord
) -> Iterator[GivenAnswer]:
    def author_in(seat: int) -> Author:
        person = record.seats[seat]
        return Author(person, is_stand_in=seat in entry.bots and person not in record.bots)

    chooser = None if question.chooser is None else author_in(question.chooser)
    asked = question, wording.text, as_shown(wording, question.order), chooser
    for answer in question.answers:
        yield GivenAnswer(*asked, author_in(answer.seat), answer.option, is_on_the_side=False)
    for person, option in entry.votes.items():
        yield GivenAnswer(*asked, Author(person), option, is_on_the_side=True)
