"""Preguntados as a `Game`: which rule answers each call."""

from collections.abc import Container, Iterable, Sequence

from sobremesa.decks.model import Card, Category, Name
from sobremesa.engine.capabilities import (
    CanVoid,
    EstimatesLength,
    FaceDown,
    HasHands,
    HasLastRound,
    HasNamedSlots,
    HasOwnBot,
    HasPolls,
    HasRecap,
    NeedsSpares,
    Poll,
    TakesGuestCards,
    UsesCards,
    Voidable,
)
from sobremesa.engine.card_sources import NO_SOURCES, CardSources
from sobremesa.engine.chance import Chance
from sobremesa.engine.game import Game, Languages, Objection
from sobremesa.engine.messages import Answer, Event
from sobremesa.engine.seats import Bot
from sobremesa.games.preguntados import (
    aids,
    all_play,
    duels,
    ending,
    interruptions,
    length,
    moves,
    named_slots,
    pace,
    questions,
    turns,
)
from sobremesa.games.preguntados.bot import choose, knows
from sobremesa.games.preguntados.box import (
    Box,
    HouseRules,
    card_objections,
    pack,
    pick_spares,
    rule_objections,
)
from sobremesa.games.preguntados.events import AnyEvent
from sobremesa.games.preguntados.moves import AnyMove
from sobremesa.games.preguntados.recap import Recap, recap
from sobremesa.games.preguntados.state import (
    AllAnswer,
    Asking,
    Context,
    Duel,
    InSecret,
    Landed,
    Over,
    Question,
    State,
    SuddenDeath,
    Terms,
    Tiebreak,
)
from sobremesa.games.preguntados.view import View, view
from sobremesa.structs import replace


class Preguntados(
    Game[HouseRules, Box, State],
    UsesCards[HouseRules, Box],
    NeedsSpares,
    HasNamedSlots[Box, State],
    TakesGuestCards,
    HasHands[State],
    HasPolls[State],
    CanVoid[Box, State],
    HasLastRound[Box, State],
    HasOwnBot[Box, State],
    HasRecap[Box, State],
    EstimatesLength[HouseRules],
):
    name = "preguntados"
    deck_kind = "trivia"
    rules_type = HouseRules
    state_type = State
    move_type = AnyMove
    event_type = AnyEvent
    seconds_a_card = 25  # To spin, read, answer and hear the right answer.

    def box(
        self,
        rules: HouseRules,
        cards: Sequence[Card],
        own: int,
        spare: int = 0,
        sources: CardSources = NO_SOURCES,
    ) -> Box:
        return pack(rules, cards, own, spare, sources)

    def leaves_out(self, rules: HouseRules, card: Card) -> bool:
        return card.category is not None and card.category not in rules.wheel

    def slot_names(self, state: State, box: Box) -> dict[Category, Name]:
        return named_slots.names(state, box)

    def spares(self, cards: Sequence[Card], built_in: Iterable[Card]) -> list[Card]:
        return pick_spares(cards, built_in)

    def start(self, players: int, context: Context) -> State:
        return turns.open_game(players, context)

    def awaited(self, state: State) -> list[int]:
        return moves.awaited(state)

    def moves(self, state: State, seat: int, box: Box) -> list[AnyMove]:
        return moves.legal(state, box)

    def play(self, state: State, seat: int, move: AnyMove, context: Context) -> State:
        match move, state.phase:
            case moves.SpinWheel(), _:
                return turns.spin(state, context)
            case moves.PassTurn(), _:
                return turns.forfeit(aids.give_random(state, 1, context), context)
            case moves.Ask(), Landed(category):
                return questions.ask(state, category, context)
            case moves.UseAid(aid), Landed():
                return turns.spin(aids.spend(state, aid, context), context)
            case moves.UseAid(aid), Question() as question:
                return aids.use_on_question(state, question, aid, context)
            case moves.GiveAnswer(option), _:
                return _answer(state, Answer(seat, option), context)
            case moves.Claim(category), _:
                return questions.ask(state, category, context, for_token=True)
            case moves.Challenge(opponent, category, stake, reader), _:
                return duels.begin(state, Terms(opponent, category, stake, reader), context)
        raise AssertionError(f"{move} was not on offer")

    def view(self, state: State, box: Box, languages: Languages) -> View:
        return view(state, box, languages)

    def winners(self, state: State) -> tuple[int, ...]:
        return state.phase.winners if isinstance(state.phase, Over) else ()

    def skip(self, state: State, seat: int, context: Context) -> State:
        return _answer(state, Answer(seat, None), context)

    def leave(self, state: State, seat: int, context: Context) -> State:
        return interruptions.leave(state, seat, context)

    def join(self, state: State, seat: int, context: Context) -> State:
        return interruptions.join(state, seat, context)

    def end(self, state: State, context: Context) -> State:
        return interruptions.end(state)

    def call_last_round(self, state: State, context: Context) -> State:
        return interruptions.call_last_round(state, context)

    def is_last_round(self, state: State) -> bool:
        return state.last_round

    def rule_objections(self, rules: HouseRules, players: int) -> list[Objection]:
        return rule_objections(rules, players)

    def card_objections(
        self, rules: HouseRules, cards: Sequence[Card], sources: CardSources = NO_SOURCES
    ) -> list[Objection]:
        return card_objections(rules, cards, sources.headings)

    def expected_cards(self, rules: HouseRules, players: int, cards: int | None = None) -> float:
        on_the_clock = self.cards_on_the_clock(rules.minutes) if rules.minutes else None
        return length.questions(rules, players, cards, on_the_clock)

    def hand(self, state: State, seat: int) -> FaceDown | None:
        phase = state.phase
        return FaceDown.among(phase.answers, seat) if isinstance(phase, InSecret) else None

    def poll(self, state: State) -> Poll | None:
        if not isinstance(phase := state.phase, Asking):
            return None
        options, asked = moves.open_options(phase), phase.asked
        return Poll(asked.number, options, moves.deciding(state), author=asked.author)

    def voidable(self, state: State) -> Voidable | None:
        if state.before is None or state.is_walkover:
            return None
        return Voidable(state.before.phase.asked.number, state.before.phase.asked.card)

    def void(self, state: State, context: Context) -> State:
        return interruptions.void(state, state.before, context) if state.before else state

    def bot_move(self, state: State, seat: int, bot: Bot, box: Box, chance: Chance) -> AnyMove:
        if isinstance(state.phase, Asking):
            asked = state.phase.asked
            difficulty = box.cards[asked.card].difficulty
            if knows(bot, asked.category, difficulty, chance.about("knows", asked.number)):
                return moves.GiveAnswer(questions.right_option(asked, box))
        legal = moves.legal(state, box)
        return choose(view(state, box, ()), legal, bot, chance.about(state.decision))

    def bot_seconds(self, state: State) -> float:
        return pace.usual_seconds(state)

    def brisk_bot_seconds(self, state: State, people: Container[int]) -> float:
        return pace.brisk_seconds(state, people)

    def recap(self, state: State, events: Sequence[Event], box: Box, languages: Languages) -> Recap:
        return recap(state.players, events, box, languages)


def _answer(state: State, given: Answer, context: Context) -> State:
    """Answer whatever is open. With no question open, a skip costs the turn (T1)."""
    match phase := state.phase:
        case Question():
            return turns.answer(state, phase, given.option, context)
        case Duel():
            return duels.answer(state, phase, given, context)
        case Tiebreak():
            return duels.answer_tiebreak(state, phase, given, context)
        case AllAnswer():
            answered = replace(phase, answers=(*phase.answers, given))
            return all_play.await_answers(state, answered, context)
        case SuddenDeath():
            contested = replace(phase, answers=(*phase.answers, given))
            return ending.await_answers(state, contested, context)
        case _:
            return turns.forfeit(state, context)
