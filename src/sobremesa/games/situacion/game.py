"""Situación Límite as a `Game`: which rule answers each call."""

from collections.abc import Container, Sequence

from sobremesa.decks.model import Card, Wording
from sobremesa.engine.capabilities import (
    EstimatesLength,
    FaceDown,
    HasHands,
    HasLastRound,
    HasOwnBot,
    HasPolls,
    HasRecap,
    HasSharedScore,
    HasWrittenCards,
    Poll,
    SharedScore,
    TakesGuestCards,
    UsesCards,
    WrittenCard,
)
from sobremesa.engine.card_sources import NO_SOURCES, CardSources
from sobremesa.engine.chance import Chance
from sobremesa.engine.game import Game, Languages, Objection
from sobremesa.engine.messages import Answer, Event
from sobremesa.engine.seats import Bot
from sobremesa.games.situacion import bot as bots
from sobremesa.games.situacion import interruptions, length, moves, rounds
from sobremesa.games.situacion.box import Box, HouseRules, card_objections, rule_objections
from sobremesa.games.situacion.events import AnyEvent
from sobremesa.games.situacion.moves import AnyMove
from sobremesa.games.situacion.recap import Recap, recap
from sobremesa.games.situacion.state import Choose, Context, Draw, Guess, Over, State
from sobremesa.games.situacion.view import View, view


class SituacionLimite(
    Game[HouseRules, Box, State],
    UsesCards[HouseRules, Box],
    TakesGuestCards,
    HasHands[State],
    HasPolls[State],
    HasWrittenCards[State],
    HasLastRound[Box, State],
    HasSharedScore[Box, State],
    HasOwnBot[Box, State],
    HasRecap[Box, State],
    EstimatesLength[HouseRules],
):
    name = "situacion-limite"
    deck_kind = "situations"
    rules_type = HouseRules
    state_type = State
    move_type = AnyMove
    event_type = AnyEvent
    seconds_a_card = 60  # To read, choose, guess and talk about it.

    def box(
        self,
        rules: HouseRules,
        cards: Sequence[Card],
        own: int,
        spare: int = 0,
        sources: CardSources = NO_SOURCES,
    ) -> Box:
        return Box(rules, cards, sources)

    def start(self, players: int, context: Context) -> State:
        return rounds.open_game(players, context)

    def awaited(self, state: State) -> list[int]:
        return moves.awaited(state)

    def moves(self, state: State, seat: int, box: Box) -> list[AnyMove]:
        return moves.legal(state)

    def play(self, state: State, seat: int, move: AnyMove, context: Context) -> State:
        match move, state.phase:
            case moves.GuessOption(option), Guess() as phase:
                return rounds.guess(state, phase, Answer(seat, option), context)
            case moves.ChooseOption(option), Choose() as phase:
                return rounds.choose(state, phase, option, context)
            case moves.DrawCard(), _:
                return rounds.draw(state, context)
            case moves.WriteCard() as written, _:
                return rounds.turn_up(state, written.wording(), context)
        raise AssertionError(f"{move} was not on offer")

    def view(self, state: State, box: Box, languages: Languages) -> View:
        return view(state, box, languages)

    def winners(self, state: State) -> tuple[int, ...]:
        return state.phase.winners if isinstance(state.phase, Over) else ()

    def skip(self, state: State, seat: int, context: Context) -> State:
        if isinstance(state.phase, Guess):
            return rounds.guess(state, state.phase, Answer(seat, None), context)
        return rounds.pass_on(state, context)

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
        return card_objections(rules, cards)

    def expected_cards(self, rules: HouseRules, players: int, cards: int | None = None) -> float:
        on_the_clock = self.cards_on_the_clock(rules.minutes) if rules.minutes else None
        return length.cards(rules, players, on_the_clock)

    def hand(self, state: State, seat: int) -> FaceDown | None:
        if not isinstance(phase := state.phase, Guess):
            return None
        if seat == state.reader:
            return FaceDown(phase.choice)
        return FaceDown.among(phase.guesses, seat)

    def poll(self, state: State) -> Poll | None:
        if isinstance(phase := state.phase, (Choose, Guess)):
            seats = tuple(range(len(state.players)))
            return Poll(state.cards_drawn, phase.options, seats, state.reader)
        return None

    def shared_score(self, state: State, box: Box) -> SharedScore | None:
        return state.score if box.rules.together else None

    def written(self, state: State) -> WrittenCard | None:
        reveal = state.reveal
        if reveal and isinstance(reveal.card, Wording):
            return WrittenCard(reveal.reader, reveal.card)
        return None

    def bot_move(self, state: State, seat: int, bot: Bot, box: Box, chance: Chance) -> AnyMove:
        if not isinstance(phase := state.phase, Choose | Guess):
            return moves.DrawCard()
        traits = box.cards[phase.card].traits if isinstance(phase.card, int) else ()
        chance = chance.about(state.decision)
        if isinstance(phase, Choose):
            return moves.ChooseOption(bots.choose(phase.options, traits, bot, chance))
        reader = state.players[state.reader]
        return moves.GuessOption(bots.guess(phase.options, traits, reader, bot, chance))

    def bot_seconds(self, state: State) -> float:
        if isinstance(state.phase, Draw):
            return 10.0 if state.reveal else 3.0
        return 6.0 if isinstance(state.phase, Choose) else 2.0

    def brisk_bot_seconds(self, state: State, people: Container[int]) -> float:
        if isinstance(state.phase, Draw) and (reveal := state.reveal):
            took_part = (reveal.reader, *(guess.seat for guess in reveal.guesses))
            return 4.5 if any(seat in people for seat in took_part) else 0.7
        return 0.1 if isinstance(state.phase, Guess) else 0.3

    def recap(self, state: State, events: Sequence[Event], box: Box, languages: Languages) -> Recap:
        return recap(state.players, events)
