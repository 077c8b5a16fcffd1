"""Who answered what in a game, read from its room's log."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sobremesa.decks.model import Wording
from sobremesa.engine.game import Languages
from sobremesa.engine.messages import Revealed, Voided
from sobremesa.engine.options import as_shown
from sobremesa.library.catalog import Catalog
from sobremesa.rooms.model.room import GameRecord
from sobremesa.rooms.saved import deals, room_log
from sobremesa.storage.store import Store


class GivenAnswer(NamedTuple):
    """One person's answer to one question."""

    question: Revealed
    text: str
    options: tuple[str, ...]
    """The question's options, in the order in which they were shown."""
    person: int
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
                answers += _answers_to(event, wording, entry.votes, record)
    return answers


def _answers_to(
    question: Revealed, wording: Wording, side_votes: Mapping[int, int], record: GameRecord
) -> Iterator[GivenAnswer]:
    text, options = wording.text, as_shown(wording, question.order)
    for answer in question.answers:
        person = record.seats[answer.seat]
        yield GivenAnswer(question, text, options, person, answer.option, is_on_the_side=False)
    for person, option in side_votes.items():
        yield GivenAnswer(question, text, options, person, option, is_on_the_side=True)
