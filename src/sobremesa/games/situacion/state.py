"""Where a game stands. Each phase is a struct that holds just what that phase needs."""

from msgspec import Struct

from sobremesa.decks.model import TRAITS, Wording
from sobremesa.engine.context import StepContext
from sobremesa.engine.game import BaseState
from sobremesa.engine.messages import Answer, Tagged
from sobremesa.engine.pile import Pile
from sobremesa.games.situacion.box import Box
from sobremesa.structs import replace

Context = StepContext[Box]


class Player(Struct, frozen=True, omit_defaults=True):
    square: int = 0
    gone: bool = False
    offered: tuple[int, ...] = (0,) * len(TRAITS)
    """For each trait, how often it was among the options when this player read."""
    chosen: tuple[int, ...] = (0,) * len(TRAITS)


class Draw(Tagged, frozen=True):
    pass


class Write(Tagged, frozen=True):
    pass


class Choose(Tagged, frozen=True):
    card: int | Wording


class Guess(Tagged, frozen=True):
    card: int | Wording
    choice: int
    guessers: tuple[int, ...]
    guesses: tuple[Answer, ...] = ()

    @property
    def awaited(self) -> list[int]:
        down = [guess.seat for guess in self.guesses]
        return [seat for seat in self.guessers if seat not in down]


class Over(Tagged, frozen=True):
    winners: tuple[int, ...]
    walkover: bool = False


Phase = Draw | Write | Choose | Guess | Over


class Reveal(Struct, frozen=True):
    card: int | Wording
    reader: int
    choice: int
    guesses: tuple[Answer, ...]


class State(BaseState, frozen=True, kw_only=True):
    players: tuple[Player, ...]
    reader: int
    phase: Phase
    pile: Pile = Pile()
    blanks_drawn: int = 0
    cards_drawn: int = 0
    """Numbers the cards, with blanks and those set aside. A reshuffle does not reset it."""
    reveal: Reveal | None = None

    def entering(self, phase: Phase) -> "State":
        """Move on to a phase, which is a new decision."""
        return replace(self, phase=phase, decision=self.decision + 1)
