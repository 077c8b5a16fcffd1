"""Sending a game's cards to the library's inbox: voided questions (N22), and written ones (S8)."""

from sobremesa.decks.model import UNKNOWN_LANGUAGE, Card
from sobremesa.engine.capabilities import CanVoid, HasWrittenCards
from sobremesa.library import inbox
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.people import Person
from sobremesa.structs import replace


def flag_voidable_card(change: Change) -> None:
    game = change.room.game
    assert isinstance(game, CanVoid)
    question = game.voidable(change.play.state)
    assert question
    deck, card = change.dealt_cards.deck_of(question.card), change.dealt_cards.cards[question.card]
    change.statements.append(inbox.add_flagged(deck, card, change.now))


async def keep_written_card(change: Change, writer: Person) -> None:
    game = change.room.game
    assert isinstance(game, HasWrittenCards)
    written = game.written(change.play.state)
    assert written
    if await change.store.inbox.count() >= inbox.MAX_ITEMS:
        raise Refusal("inbox_full")
    card = Card(id="written", texts={writer.language or UNKNOWN_LANGUAGE: written.wording})
    change.statements.append(inbox.add_written(card, change.now))
    change.play = replace(change.play, card_kept=True)
