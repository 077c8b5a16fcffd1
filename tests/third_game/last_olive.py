"""A whole third game, and the real server with it added to the registry.

Players take one to three olives from a bowl in turn, and whoever takes the last one wins.
It declares no capability: it has no cards, no secrets, no recap and no bot of its own.
"""

from msgspec import Struct
from msgspec.structs import replace

from sobremesa.cli import main
from sobremesa.engine.game import BaseRules, BaseState, Game
from sobremesa.engine.messages import Event, Move
from sobremesa.engine.seats import present, right_of, seated
from sobremesa.engine.view import GameView
from sobremesa.games import GAMES


class HouseRules(BaseRules, frozen=True, kw_only=True):
    olives: int = 21


class Player(Struct, frozen=True):
    gone: bool = False


class State(BaseState, frozen=True, kw_only=True):
    players: tuple[Player, ...]
    olives: int
    active: int = 0
    winners: tuple[int, ...] | None = None


class View(GameView, frozen=True, kw_only=True):
    olives: int


class Take(Move, frozen=True):
    olives: int


class Took(Event, frozen=True):
    seat: int
    olives: int


class LastOlive(Game):
    name = "last-olive"
    rules_type, state_type, move_type, event_type = HouseRules, State, Take, Took

    def start(self, players, context):
        return State(players=(Player(),) * players, olives=context.box.olives)

    def awaited(self, state):
        return [state.active] if state.winners is None else []

    def moves(self, state, seat, box):
        return [Take(olives) for olives in (1, 2, 3) if olives <= state.olives]

    def play(self, state, seat, move, context):
        context.announce(Took(seat, move.olives))
        state = replace(state, olives=state.olives - move.olives)
        return self.skip(state, seat, context) if state.olives else replace(state, winners=(seat,))

    def view(self, state, box, languages):
        phase = "take" if state.winners is None else "over"
        winners = self.winners(state)
        return View(phase=phase, active=state.active, winners=winners, olives=state.olives)

    def winners(self, state):
        return state.winners or ()

    def skip(self, state, seat, context):
        return replace(state, active=right_of(state.players, seat), decision=state.decision + 1)

    def leave(self, state, seat, context):
        state = replace(state, players=seated(state.players, seat, Player(gone=True)))
        if seat == state.active:
            state = self.skip(state, seat, context)
        return state if len(present(state.players)) > 1 else replace(state, winners=(state.active,))

    def join(self, state, seat, context):
        return replace(state, players=seated(state.players, seat, Player()), winners=None)

    def end(self, state, context):
        return replace(state, winners=())


if __name__ == "__main__":
    GAMES[LastOlive.name] = LastOlive()
    main()
