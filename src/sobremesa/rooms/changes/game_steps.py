"""Stepping a room's game, and keeping its prompt, timer and side votes in step with it."""

from sobremesa.engine import steps
from sobremesa.engine.messages import Revealed
from sobremesa.rooms.changes import answer_timer, side_votes, to_inbox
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
    answer_timer.after_step(change, is_new_prompt=True)


def step(change: Change, cause: steps.GameInput) -> None:
    """Take one step of the game: a move, or what the host or the timer does in its place."""
    room, before = change.room, change.play
    levels = [seat.level for seat in room.seats]
    taken = steps.next_step(room.game, before, change.dealt_cards.box, levels, cause)
    state = taken.position.state
    change.play = replace(before, state=state, steps=taken.position.steps)
    _record(change, taken)
    if is_new_prompt := state.decision != before.state.decision:
        change.play = replace(change.play, prompt=room.seq)
    answer_timer.after_step(change, is_new_prompt=is_new_prompt)
    if before.paused and not room.game.awaited(state):
        change.play = replace(change.play, paused=False)
    _note_who_moved(change, cause)
    if any(isinstance(event, Revealed) for event in taken.events):
        change.bots = change.play.moved_by_bots
        to_inbox.offer_written_card(change)
    side_votes.after_step(change, before.state, taken.events)


def _note_who_moved(change: Change, cause: steps.GameInput) -> None:
    """A seat can pass to or from a bot between its answer and the reveal, so note it now (N40)."""
    if not isinstance(cause, steps.MakeMove | steps.SkipSeats):
        return
    moved = {cause.seat} if isinstance(cause, steps.MakeMove) else set(cause.seats)
    before = set(change.play.moved_by_bots)
    after = (before - moved) | {seat for seat in moved if change.room.seats[seat].bot}
    if after != before:
        change.play = replace(change.play, moved_by_bots=tuple(sorted(after)))


def _record(change: Change, taken: steps.Step) -> None:
    change.events += taken.events
    for card in taken.shown:
        deck, card_id = change.dealt_cards.deck_of(card), change.dealt_cards.cards[card].id
        change.statements.append(count_as_shown(deck, card_id))
