"""From a move as it was sent to the game's next state, or to a refusal."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec

from sobremesa.engine.context import Dealer
from sobremesa.engine.game import AnyGame, BadMove
from sobremesa.engine.messages import Move
from sobremesa.refusals import Refusal


def read(game: AnyGame, sent: Mapping[str, Any]) -> Move:
    try:
        move: Move = _decoder(game).decode(msgspec.json.encode(sent))
    except msgspec.ValidationError as error:
        raise Refusal("illegal_move", f"That is not a move of this game: {error}") from None
    return move


def make(game: AnyGame, state: Any, seat: int, move: Move, dealer: Dealer[Any]) -> Any:
    if move.as_offered() not in game.moves(state, seat, dealer.box):
        raise Refusal("illegal_move")
    try:
        return game.play(state, seat, move, dealer)
    except BadMove as error:
        raise Refusal("bad_card", str(error)) from None


@cache
def _decoder(game: AnyGame) -> msgspec.json.Decoder[Any]:
    """`msgspec.convert` would work out the union of moves anew for each one."""
    return msgspec.json.Decoder(game.move_type)
