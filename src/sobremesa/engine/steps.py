"""Checking a move and stepping a game. The server and the Python API both do it here."""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from typing import Any, assert_never

import msgspec
from msgspec import Struct

from sobremesa.decks.model import Card
from sobremesa.engine.capabilities import CanVoid, HasLastRound, HasOwnBot, UsesCards
from sobremesa.engine.card_sources import NO_SOURCES, CardSources
from sobremesa.engine.chance import Chance
from sobremesa.engine.context import BoxT, StepContext
from sobremesa.engine.game import AnyGame, BaseRules, BaseState, Game, StateT
from sobremesa.engine.guest_cards import NO_AUTHORS, Authors
from sobremesa.engine.messages import Event, Move, Skipped
from sobremesa.engine.seats import Bot, Level
from sobremesa.refusals import Refusal

USUAL_BOT_SECONDS = 2.0
BRISK_BOT_SECONDS = 0.3


class MakeMove(Struct, frozen=True):
    seat: int
    move: Move


class SkipSeats(Struct, frozen=True):
    seats: Sequence[int]
    timed_out: bool = False


class SeatLeaves(Struct, frozen=True):
    seat: int


class SeatJoins(Struct, frozen=True):
    seat: int


class VoidQuestion(Struct, frozen=True):
    pass


class CallLastRound(Struct, frozen=True):
    pass


class EndGame(Struct, frozen=True):
    pass


GameInput = MakeMove | SkipSeats | SeatLeaves | SeatJoins | VoidQuestion | CallLastRound | EndGame
"""All that can make a game take a step."""


class Position(Struct, frozen=True, kw_only=True):
    """Where a game stands. The chance of its next step follows from `seed` and `steps`."""

    seed: str
    steps: int = 0
    state: BaseState


class Step(Struct, frozen=True):
    """Where one step left a game, and what happened in it."""

    position: Position
    events: list[Event]
    shown: list[int]
    """The cards that were turned face up."""


def pack_box(
    game: AnyGame,
    rules: BaseRules,
    cards: Sequence[Card],
    own: int,
    spare: int = 0,
    sources: CardSources = NO_SOURCES,
) -> object:
    """Make the game's box. For a game with no cards, that is just its house rules."""
    return game.box(rules, cards, own, spare, sources) if isinstance(game, UsesCards) else rules


def read_move(game: AnyGame, sent: Mapping[str, object]) -> Move:
    """Decode a move as it was sent, or refuse one that the game does not have."""
    try:
        return _move_decoder(game).decode(msgspec.json.encode(sent))
    except msgspec.ValidationError as error:
        raise Refusal("illegal_move", f"That is not a move of this game: {error}") from None


def check_turn(game: AnyGame, state: BaseState, seat: int) -> None:
    """Refuse a seat that the game is not waiting for."""
    if seat not in game.awaited(state):
        raise Refusal("not_your_turn")


def check_move(game: AnyGame, state: BaseState, box: object, seat: int, move: Move) -> MakeMove:
    """Refuse a move that an awaited seat is not offered, or else give the input that makes it."""
    if move.as_offered() not in game.moves(state, seat, box):
        raise Refusal("illegal_move")
    return MakeMove(seat, move)


def bot_move(game: AnyGame, position: Position, box: object, seat: int, bot: Bot) -> Move:
    """What a bot would play in an awaited seat."""
    state, chance = position.state, Chance(position.seed, "bot", seat)
    if isinstance(game, HasOwnBot):
        return game.bot_move(state, seat, bot, box, chance)
    return chance.about(state.decision).pick(game.moves(state, seat, box))


def bot_seconds(game: AnyGame, state: BaseState) -> float:
    """How long a bot waits before its move."""
    return game.bot_seconds(state) if isinstance(game, HasOwnBot) else USUAL_BOT_SECONDS


def brisk_bot_seconds(game: AnyGame, state: BaseState, people: Container[int]) -> float:
    """How long a bot waits in a brisk room. `people` are the seats that no bot is playing."""
    if isinstance(game, HasOwnBot):
        return game.brisk_bot_seconds(state, people)
    return BRISK_BOT_SECONDS


def first_step(game: AnyGame, seed: str, box: object, levels: Sequence[Level]) -> Step:
    """Start a game, with a seat for each of the levels."""
    context = StepContext(box, Chance(seed, 0), levels)
    state = game.start(len(levels), context)
    return Step(Position(seed=seed, state=state), context.events, context.shown)


def next_step(
    game: AnyGame,
    position: Position,
    box: object,
    levels: Sequence[Level],
    cause: GameInput,
    authors: Authors = NO_AUTHORS,
) -> Step:
    """Step a game on. A move must have passed `check_move`."""
    seed, steps = position.seed, position.steps + 1
    context = StepContext(box, Chance(seed, steps), levels, authors)
    state = _apply_rule(game, position.state, cause, context)
    return Step(Position(seed=seed, steps=steps, state=state), context.events, context.shown)


def _apply_rule(
    game: Game[Any, BoxT, StateT], state: StateT, cause: GameInput, context: StepContext[BoxT]
) -> StateT:
    match cause:
        case MakeMove(seat, move):
            return game.play(state, seat, move, context)
        case SkipSeats(seats, timed_out):
            for seat in seats:
                context.announce(Skipped(seat, timed_out))
                state = game.skip(state, seat, context)
            return state
        case SeatLeaves(seat):
            return game.leave(state, seat, context)
        case SeatJoins(seat):
            return game.join(state, seat, context)
        case VoidQuestion():
            assert isinstance(game, CanVoid)
            voided: StateT = game.void(state, context)
            return voided
        case CallLastRound():
            assert isinstance(game, HasLastRound)
            called: StateT = game.call_last_round(state, context)
            return called
        case EndGame():
            return game.end(state, context)
        case _:
            assert_never(cause)


@cache
def _move_decoder(game: AnyGame) -> msgspec.json.Decoder[Move]:
    """Build the decoder once. `msgspec.convert` would work the union out anew for each move."""
    return msgspec.json.Decoder(game.move_type)
