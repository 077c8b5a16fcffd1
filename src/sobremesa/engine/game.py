"""What a game must tell the table, and what it may."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar, get_args

from msgspec import Meta, Struct

from sobremesa.decks.model import Card, Kind, Wording
from sobremesa.engine.chance import Chance
from sobremesa.engine.context import BoxT, Dealer
from sobremesa.engine.messages import Answer, Event, Move
from sobremesa.engine.view import GameView

Languages = tuple[str, ...]
"""The languages that a viewer would like a card in, best first."""

Strength = Literal["weak", "fair", "strong"]


class BaseRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    answer_seconds: Annotated[int, Meta(ge=5, le=600)] | None = None


class BaseState(Struct, frozen=True, kw_only=True):
    decision: int = 0
    """Grows whenever those who are awaited have something new to decide."""


class Objection(Struct, frozen=True):
    """Why a game should not start like this. One that does not block is only a warning."""

    code: str
    message: str
    about: tuple[str, ...] = ()
    blocks: bool = True


class Poll(Struct, frozen=True):
    """An open question that people who are not answering it may answer on the side."""

    number: int
    options: tuple[int, ...]
    players: tuple[int, ...]
    """The seats that answer it in earnest."""


class FaceDown(Struct, frozen=True):
    """The option that a seat has chosen in secret."""

    option: int

    @classmethod
    def among(cls, answers: Sequence[Answer], seat: int) -> "FaceDown | None":
        for answer in answers:
            if answer.seat == seat and answer.option is not None:
                return cls(answer.option)
        return None


class Bot(Struct, frozen=True):
    strength: Strength = "fair"
    character: int = 0
    """Any number. Each game derives the bot's tastes from it."""

    def __post_init__(self) -> None:
        if self.strength not in get_args(Strength):
            raise ValueError(f"A bot is weak, fair or strong, not {self.strength!r}.")


class BadMove(ValueError):
    """A move that was on offer, with its blanks badly filled in."""


RulesT = TypeVar("RulesT", bound=BaseRules)
StateT = TypeVar("StateT", bound=BaseState)


class Game(ABC, Generic[RulesT, BoxT, StateT]):
    """The rules of one game, as functions of its box and its state.

    The box is what never changes during a game: the house rules and the cards. The state is
    everything else, and is what gets stored. A card is known by its place in the box.
    """

    name: ClassVar[str]
    deck_kind: ClassVar[Kind]
    rules_type: type[RulesT]
    state_type: type[StateT]
    move_type: ClassVar[Any]
    event_type: ClassVar[Any]
    seconds_a_card: ClassVar[int] = 30
    """How long people are assumed to take over a question or a situation."""

    @abstractmethod
    def box(self, rules: RulesT, cards: Sequence[Card], own: int) -> BoxT:
        """Arrange the cards. They come in dealing order, and the first `own` are the host's."""

    @abstractmethod
    def start(self, players: int, dealer: Dealer[BoxT]) -> StateT: ...

    @abstractmethod
    def awaited(self, state: StateT) -> Sequence[int]:
        """The seats that have a move to make: none exactly when the game is over."""

    @abstractmethod
    def moves(self, state: StateT, seat: int, box: BoxT) -> Sequence[Move]:
        """Every move that an awaited seat may make."""

    @abstractmethod
    def play(self, state: StateT, seat: int, move: Any, dealer: Dealer[BoxT]) -> StateT:
        """Make one of `moves`."""

    @abstractmethod
    def view(self, state: StateT, box: BoxT, languages: Languages) -> GameView:
        """What everyone may know."""

    @abstractmethod
    def winners(self, state: StateT) -> tuple[int, ...]: ...

    @abstractmethod
    def skip(self, state: StateT, seat: int, dealer: Dealer[BoxT]) -> StateT:
        """Go on without an awaited seat's move (T1, T2)."""

    @abstractmethod
    def leave(self, state: StateT, seat: int, dealer: Dealer[BoxT]) -> StateT:
        """Take a seat out of the circle (T3)."""

    @abstractmethod
    def join(self, state: StateT, seat: int, dealer: Dealer[BoxT]) -> StateT:
        """Put a seat in the circle: one that left, or a new last one."""

    @abstractmethod
    def end(self, state: StateT, dealer: Dealer[BoxT]) -> StateT:
        """Stop now; whoever is ahead wins."""

    def rule_objections(self, rules: RulesT, players: int) -> list[Objection]:
        return []

    def card_objections(self, cards: Sequence[Card]) -> list[Objection]:
        return []

    def expected_cards(self, rules: RulesT, players: int) -> float | None:
        """About how many questions or situations are answered in such a game."""
        return None

    def minutes(self, rules: RulesT, players: int) -> int | None:
        cards = self.expected_cards(rules, players)
        return None if cards is None else self.minutes_for(cards)

    def minutes_for(self, cards: float) -> int:
        return max(1, round(cards * self.seconds_a_card / 60))

    def hand(self, state: StateT, seat: int) -> Struct | None:
        """What only this seat may know."""
        return None

    def poll(self, state: StateT) -> Poll | None:
        return None

    def voidable(self, state: StateT) -> tuple[int, int] | None:
        """The number and the card of the question that the host could void now."""
        return None

    def void(self, state: StateT, dealer: Dealer[BoxT]) -> StateT:
        """Undo the `voidable` question."""
        return state

    def written(self, state: StateT) -> tuple[int, Wording] | None:
        """A card that was just written and played, and the seat that wrote it."""
        return None

    def bot_move(self, state: StateT, seat: int, bot: Bot, box: BoxT, chance: Chance) -> Move:
        """What a bot does in an awaited seat. `chance` is the same for the whole game."""
        return chance.about(state.decision).pick(self.moves(state, seat, box))

    def bot_seconds(self, state: StateT) -> float:
        """How long a bot leaves the table to follow what is going on."""
        return 2.0

    def recap(
        self, state: StateT, events: Sequence[Event], box: BoxT, languages: Languages
    ) -> Struct | None:
        """The story of a finished game, from its events."""
        return None


AnyGame = Game[Any, Any, Any]
