"""A turn: the wheel, the answer, the crown and its tokens (P1-P5, P8-P11)."""

from sobremesa.decks.model import Category
from sobremesa.engine.messages import Answer
from sobremesa.engine.seats import ends_lap, right_of
from sobremesa.games.preguntados import aids, ending, events, questions, unheard
from sobremesa.games.preguntados.state import (
    WHEEL,
    Context,
    Crown,
    Landed,
    Over,
    Phase,
    Player,
    Question,
    Slot,
    Spin,
    Stack,
    State,
)
from sobremesa.structs import replace


def open_game(players: int, context: Context) -> State:
    rules = context.box.rules
    state = State(
        players=(Player(aids=aids.starting(rules)),) * players,
        active=0,
        phase=Spin(first_of_turn=True),
        stacks=dict.fromkeys(rules.wheel, Stack()),
    )
    seat = _spin_to_begin(state, context) if rules.first_player is None else rules.first_player
    context.announce(events.TurnBegan(seat))
    return replace(state, active=seat, began=seat)


def _spin_to_begin(state: State, context: Context) -> int:
    """Spin round the table until a seat lands on the crown (P3)."""
    players = len(state.players)
    seat = context.chance.below(players)
    spins = [events.OpeningSpin(seat, _stop_wheel(state, context))]
    while spins[-1].slot != "crown":
        seat = (seat + 1) % players
        spins.append(events.OpeningSpin(seat, _stop_wheel(state, context)))
    context.announce(events.Opened(tuple(spins)))
    return seat


def spin(state: State, context: Context) -> State:
    slot = _stop_wheel(state, context)
    context.announce(events.Spun(state.active, slot))
    state = replace(state, reveal=None, before=None)
    if slot == "crown":
        return state.entering(Crown())
    if "extra_spin" in state.player.aids:  # P13
        return state.entering(Landed(slot))
    return questions.ask(state, slot, context)


def answer(state: State, question: Question, option: int | None, context: Context) -> State:
    """Answer the open question. `None`, for a skip, is wrong and gets no second try (T1)."""
    is_right = option == questions.right_option(question.asked, context.box)
    has_another_try = "double_chance" in question.aids and not question.second_try
    if option is not None and not is_right and has_another_try:  # P15
        context.announce(events.Missed(state.active, option))
        ruled_out = (*question.ruled_out, option)
        return state.entering(replace(question, ruled_out=ruled_out, second_try=True))

    state = questions.reveal(state, question.asked, (Answer(state.active, option),), context)
    if question.for_token:  # P9
        state = step_to(state, 0, context)
    if not is_right:
        return end_turn(state, context)
    if question.for_token:
        return win_token(state, question.asked.token, context)
    state = step_to(state, state.player.square + 1, context)  # P5
    on_crown = state.player.square == context.box.rules.steps_to_crown
    return go_on(state, Crown() if on_crown else Spin(first_of_turn=False), context)


def step_to(state: State, square: int, context: Context, *, seat: int | None = None) -> State:
    """Move a seat's pawn, by default the active one's."""
    seat = state.active if seat is None else seat
    if square != state.players[seat].square:
        context.announce(events.Stepped(seat, square))
    return state.with_player(seat, replace(state.players[seat], square=square))


def win_token(state: State, category: Category, context: Context) -> State:
    rules, seat = context.box.rules, state.active
    context.announce(events.TokenWon(seat, category))
    state = state.with_player(seat, replace(state.player, tokens=(*state.player.tokens, category)))
    if rules.mode == "intermediate":  # P20
        state = aids.give_random(state, rules.aids_per_token, context)
    tokens = len(state.player.tokens)
    if tokens >= rules.tokens_to_win:  # P11
        return state.entering(Over((seat,)))
    if state.player.first_turn and tokens >= rules.first_turn_cap:  # P10
        context.announce(events.Capped(seat))
        return end_turn(state, context)
    return go_on(state, Spin(first_of_turn=False), context)


def go_on(state: State, phase: Phase, context: Context) -> State:
    """Go on to the wheel or the crown, unless no question is left to ask there (E2)."""
    if unheard.is_out_of_questions(state, context.box):
        return ending.finish(state, context)
    return state.entering(phase)


def forfeit(state: State, context: Context) -> State:
    """Give up a turn with no question open. Only `all_play` lets a pawn stay on the crown."""
    rules = context.box.rules
    if state.player.square == rules.steps_to_crown and not rules.all_play:
        state = step_to(state, 0, context)
    return end_turn(replace(state, before=None), context)


def end_turn(state: State, context: Context) -> State:
    state = state.with_player(state.active, replace(state.player, first_turn=False))
    is_last_turn = state.last_round and ends_lap(state.players, state.active, state.began)  # E1
    if is_last_turn or unheard.is_out_of_questions(state, context.box):
        return ending.finish(state, context)
    seat = right_of(state.players, state.active)
    context.announce(events.TurnBegan(seat))
    return replace(state, active=seat).entering(Spin(first_of_turn=True))


def _stop_wheel(state: State, context: Context) -> Slot:
    """Spin. The other categories share the odds of any that is off the wheel (C1, E2)."""
    slot, wheel = context.chance.pick(WHEEL), unheard.wheel(state, context.box)
    if slot in wheel:
        return slot
    return context.chance.pick([each for each in wheel if each != "crown"])
