"""Stepping a room's game, and keeping its prompt, timer and side votes in step with it."""

from sobremesa.engine import steps
from sobremesa.rooms.changes import answer_timer, side_votes
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.room import Play
from sobremesa.storage.decks import count_as_shown
from sobremesa.structs import replace


def start(change: Change, seed: str) -> None:
    """Start a game with the room's seats, and the cards that have been dealt."""
    room = change.room
    levels = [seat.level for seat in room.seats]
    first = steps.first_step(room.game, seed, change.dealt_cards.box, levels)
    change.play = Play(seed=seed, state=first.position.state, began=room.seq, prompt=room.seq)
    _record(change, first)
    answer_timer.restart(change)


def step(change: Change, cause: steps.GameInput) -> None:
    """Take one step of the game: a move, or what the host or the timer does in its place."""
    room, before = change.room, change.play
    levels = [seat.level for seat in room.seats]
    taken = steps.next_step(room.game, before, change.dealt_cards.box, levels, cause)
    state = taken.position.state
    change.play = replace(before, state=state, steps=taken.position.steps)
    _record(change, taken)
    if state.decision != before.state.decision:
        change.play = replace(change.play, prompt=room.seq, card_kept=False)
        answer_timer.restart(change)
    if before.paused and not room.game.awaited(state):
        change.play = replace(change.play, paused=False)
    side_votes.after_step(change, before.state, taken.events)


def _record(change: Change, taken: steps.Step) -> None:
    change.events += taken.events
    for card in taken.shown:
        deck, card_id = change.dealt_cards.deck_of(card), change.dealt_cards.cards[card].id
        change.statements.append(count_as_shown(deck, card_id))
