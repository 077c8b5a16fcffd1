"""What a game may add to `Game`. It declares a capability by inheriting from it."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from typing import ClassVar, Generic, NamedTuple

from msgspec import Struct

from sobremesa.decks.model import Card, Category, Kind, Name, Wording
from sobremesa.engine.card_sources import NO_SOURCES, CardSources
from sobremesa.engine.chance import Chance
from sobremesa.engine.context import BoxT, StepContext
from sobremesa.engine.game import Languages, Objection, RulesT, StateT
from sobremesa.engine.messages import Answer, Event, Move
from sobremesa.engine.seats import Bot


class UsesCards(ABC, Generic[RulesT, BoxT]):
    """The game is played with decks, and knows each card by its place in the box."""

    deck_kind: ClassVar[Kind]

    @abstractmethod
    def box(
        self,
        rules: RulesT,
        cards: Sequence[Card],
        own: int,
        spare: int = 0,
        sources: CardSources = NO_SOURCES,
    ) -> BoxT:
        """Arrange the cards, which come in dealing order.

        The first `own` are the host's. After the decks' come the `spare` ones of `NeedsSpares`,
        and last those of `TakesGuestCards`.
        """

    @abstractmethod
    def card_objections(
        self, rules: RulesT, cards: Sequence[Card], sources: CardSources = NO_SOURCES
    ) -> list[Objection]:
        """What is wrong with playing with these cards, by these house rules."""

    def leaves_out(self, rules: RulesT, card: Card) -> bool:
        """Whether the house rules keep a card in the box."""
        return False


class HasNamedSlots(ABC, Generic[BoxT, StateT]):
    """Decks may give the game's categories names of their own (C2)."""

    @abstractmethod
    def slot_names(self, state: StateT, box: BoxT) -> dict[Category, Name]:
        """The names that are in use now."""


class TakesGuestCards(ABC):  # noqa: B024
    """Guests may write cards in the lobby, which it plays as `engine/guest_cards.py` has them."""


class NeedsSpares(ABC):
    """A table that plays with only its own cards has built-in ones set aside for a tie (E3)."""

    @abstractmethod
    def spares(self, cards: Sequence[Card], built_in: Iterable[Card]) -> list[Card]:
        """Pick them from the built-in cards, which come in dealing order."""


class FaceDown(Struct, frozen=True):
    """The option that a seat has chosen in secret."""

    option: int

    @classmethod
    def among(cls, answers: Sequence[Answer], seat: int) -> "FaceDown | None":
        for answer in answers:
            if answer.seat == seat and answer.option is not None:
                return cls(answer.option)
        return None


class HasHands(ABC, Generic[StateT]):
    """A seat can hold a secret."""

    @abstractmethod
    def hand(self, state: StateT, seat: int) -> FaceDown | None:
        """What only this seat may know."""


class Poll(Struct, frozen=True):
    """An open question that people who are not answering it may answer on the side."""

    number: int
    options: tuple[int, ...]
    players: tuple[int, ...]
    """The seats that answer it in earnest."""
    chooser: int | None = None
    """The seat whose choice is the right option, in a game where the card does not say."""
    author: int | None = None
    """Which of the game's authors wrote it, and so knows its right option (W3)."""


class HasPolls(ABC, Generic[StateT]):
    """Others may vote on the side. Their votes are counted at the game's `Revealed` event."""

    @abstractmethod
    def poll(self, state: StateT) -> Poll | None: ...


class Voidable(NamedTuple):
    """A question that the host could void."""

    number: int
    card: int


class CanVoid(ABC, Generic[BoxT, StateT]):
    """The host may undo a faulty question, whose card is then flagged in the library (N22)."""

    @abstractmethod
    def voidable(self, state: StateT) -> Voidable | None: ...

    @abstractmethod
    def void(self, state: StateT, context: StepContext[BoxT]) -> StateT:
        """Undo the `voidable` question."""


class WrittenCard(NamedTuple):
    seat: int
    wording: Wording


class HasWrittenCards(ABC, Generic[StateT]):
    """Players write cards of their own, and may send them to the library (S8)."""

    @abstractmethod
    def written(self, state: StateT) -> WrittenCard | None:
        """The card that was just played, if a player wrote it."""


class HasLastRound(ABC, Generic[BoxT, StateT]):
    """The game can be brought to a fair end, with as many turns for each seat (E1)."""

    @abstractmethod
    def call_last_round(self, state: StateT, context: StepContext[BoxT]) -> StateT:
        """Announce `LastRoundCalled`, unless it has been. What is being decided stays as it is."""

    @abstractmethod
    def is_last_round(self, state: StateT) -> bool: ...


class SharedScore(Struct, frozen=True):
    """How many of a table's guesses were right."""

    right: int
    guesses: int


class HasSharedScore(ABC, Generic[BoxT, StateT]):
    """The table can play as one, for a score to beat in its next game (S10)."""

    @abstractmethod
    def shared_score(self, state: StateT, box: BoxT) -> SharedScore | None:
        """The score so far, or `None` in a game that is not played that way."""


class HasOwnBot(ABC, Generic[BoxT, StateT]):
    """Bots have a strategy in this game. In any other, they move at random."""

    @abstractmethod
    def bot_move(self, state: StateT, seat: int, bot: Bot, box: BoxT, chance: Chance) -> Move:
        """What a bot does in an awaited seat. `chance` is the same for the whole game."""

    @abstractmethod
    def bot_seconds(self, state: StateT) -> float:
        """How long a bot waits, so that the table can follow what is going on."""

    @abstractmethod
    def brisk_bot_seconds(self, state: StateT, people: Container[int]) -> float:
        """How long it waits in a brisk room. `people` are the seats that no bot is playing."""


class HasRecap(ABC, Generic[BoxT, StateT]):
    """The ending shows how the game went."""

    @abstractmethod
    def recap(
        self, state: StateT, events: Sequence[Event], box: BoxT, languages: Languages
    ) -> Struct: ...


class EstimatesLength(ABC, Generic[RulesT]):
    """The lobby says how long the game should take."""

    seconds_a_card: ClassVar[int]
    """How long people are assumed to take over a question or a situation."""

    @abstractmethod
    def expected_cards(self, rules: RulesT, players: int, cards: int | None = None) -> float:
        """About how many questions or situations are answered, with `cards` in play if known."""

    def minutes(self, rules: RulesT, players: int, cards: int | None = None) -> int:
        return self.minutes_for(self.expected_cards(rules, players, cards))

    def cards_on_the_clock(self, minutes: int) -> int:
        """How many are answered before a game clock runs out."""
        return minutes * 60 // self.seconds_a_card

    def minutes_for(self, cards: float) -> int:
        return max(1, round(cards * self.seconds_a_card / 60))
