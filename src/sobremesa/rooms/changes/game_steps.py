"""Steps of a game: moves, and what the host or the clock does in their place."""

from collections.abc import Callable, Sequence
from typing import Any

from sobremesa.decks.model import UNKNOWN_LANGUAGE, Card
from sobremesa.engine import steps
from sobremesa.engine.chance import Chance
from sobremesa.engine.context import Dealer
from sobremesa.engine.messages import Move
from sobremesa.library import inbox
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import side_votes
from sobremesa.rooms.changes.change import Draft
from sobremesa.rooms.model.room import Clock, Person
from sobremesa.rooms.saved.room_log import Skipped
from sobremesa.storage.decks import showing

Rule = Callable[[Any, Dealer[Any]], Any]


def step(draft: Draft, rule: Rule) -> None:
    """Apply a rule to the game's state, and keep the room's prompt, clock and votes in step."""
    game, play, deal = draft.room.game, draft.play, draft.dealt
    dealer = dealer_for(draft, play.seed, play.steps + 1)
    state = rule(play.state, dealer)

    draft.change_play(state=state, steps=play.steps + 1)
    draft.events += dealer.events
    draft.along += (showing(deal.deck_of(card), deal.cards[card].id) for card in dealer.shown)
    if state.decision != play.state.decision:
        draft.change_play(prompt=draft.room.seq, card_kept=False)
        restart_clock(draft)
    if play.paused and not game.awaited(state):
        draft.change_play(paused=False)
    side_votes.follow(draft, game.poll(play.state), dealer.events)


def dealer_for(draft: Draft, seed: str, number: int) -> Dealer[Any]:
    levels = [person.level for person in draft.room.seats]
    return Dealer(draft.dealt.box, Chance(seed, number), levels)


def move(draft: Draft, seat: int | None, prompt: int | None, chosen: Move) -> None:
    game, play = draft.room.game, draft.room.play
    if seat is None or play is None:
        raise Refusal("not_your_turn")
    if seat not in game.awaited(play.state):
        raise Refusal("not_your_turn" if prompt in (None, play.prompt) else "stale_prompt")
    if prompt != play.prompt:
        raise Refusal("stale_prompt")
    if play.paused:
        raise Refusal("paused")
    step(draft, lambda state, dealer: steps.make(game, state, seat, chosen, dealer))


def skip(draft: Draft, seats: Sequence[int], *, timed_out: bool = False) -> None:
    game = draft.room.game

    def without_them(state: Any, dealer: Dealer[Any]) -> Any:
        for seat in seats:
            dealer.announce(Skipped(seat, timed_out))
            state = game.skip(state, seat, dealer)
        return state

    step(draft, without_them)


def void(draft: Draft) -> None:
    game, deal = draft.room.game, draft.dealt
    question = game.voidable(draft.play.state)
    assert question
    _, card = question
    draft.along.append(inbox.flagged(deal.deck_of(card), deal.cards[card], draft.now))
    step(draft, game.void)


async def keep_card(draft: Draft, writer: Person) -> None:
    written = draft.room.game.written(draft.play.state)
    assert written
    if await draft.store.notes.count() >= inbox.MAX_NOTES:
        raise Refusal("inbox_full")
    card = Card(id="written", texts={writer.language or UNKNOWN_LANGUAGE: written[1]})
    draft.along.append(inbox.written(card, draft.now))
    draft.change_play(card_kept=True)


def restart_clock(draft: Draft) -> None:
    seconds = draft.room.setup.rules.answer_seconds
    if seconds:
        running = draft.room.status == "playing"
        draft.change_play(clock=Clock(draft.now, seconds) if running else None)


def pause(draft: Draft) -> None:
    if clock := draft.play.clock:
        draft.change_play(clock=Clock(draft.now, seconds_left(clock, draft.now)))
    draft.change_play(paused=True)


def resume(draft: Draft) -> None:
    if clock := draft.play.clock:
        draft.change_play(clock=Clock(draft.now, clock.seconds))
    draft.change_play(paused=False)


def seconds_left(clock: Clock, now: float) -> float:
    return max(0.0, clock.started + clock.seconds - now)
