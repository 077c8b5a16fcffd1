"""Which question comes next, for a turn, a duel or a tie-break (P6, P7, P23)."""

from sobremesa.decks.model import Category
from sobremesa.engine.options import shuffled_order
from sobremesa.engine.seats import Level
from sobremesa.games.preguntados import stacks, uncategorised
from sobremesa.games.preguntados.stacks import Drawn
from sobremesa.games.preguntados.state import Asked, Context, State
from sobremesa.structs import replace


def for_player(state: State, category: Category, context: Context) -> tuple[State, Asked]:
    """Draw the question that is kept for the active player, or else a new card's first."""
    seat, stack = state.active, state.stacks[category]
    level = context.levels[seat]
    drawn = stacks.take_held(stack, category, dict(stack.kept).get(seat), level, context)
    drawn = stacks.keep_second(drawn, seat)
    drawn = uncategorised.borrow_if_better(drawn, state, level, context.box)
    return _ask(state, category, drawn, context)


def for_duel(
    state: State, category: Category, level: Level, context: Context
) -> tuple[State, Asked, int | None]:
    """Draw a new card's first question, and give its second to be held in reserve."""
    drawn = stacks.take_card(state.stacks[category], category, level, context)
    drawn = uncategorised.borrow_if_better(drawn, state, level, context.box)
    state, asked = _ask(state, category, drawn, context)
    return state, asked, drawn.second


def for_tiebreak(
    state: State, category: Category, reserve: int | None, level: Level, context: Context
) -> tuple[State, Asked]:
    """Draw the question that the duel held in reserve, or else a new card's first."""
    drawn = stacks.take_held(state.stacks[category], category, reserve, level, context)
    state = put_back(state, category, reserve)  # It stays there only if another is asked.
    drawn = uncategorised.borrow_if_better(drawn, state, level, context.box)
    state, asked = _ask(state, category, drawn, context)
    return put_back(state, category, drawn.second), asked


def put_back(state: State, category: Category, place: int | None) -> State:
    """Return an unasked question, if there is one, to its pile."""
    if place is None:
        return state
    return state.with_stack(category, stacks.with_back(state.stacks[category], place))


def _ask(state: State, category: Category, drawn: Drawn, context: Context) -> tuple[State, Asked]:
    """Take a drawn question out of the game's stacks, number it, and shuffle its options."""
    card = context.box.rows[drawn.category][drawn.place]
    context.shown.append(card)
    number = state.questions + 1
    state = state.with_stack(drawn.category, replace(drawn.stack, last=drawn.place))
    order = shuffled_order(context.box.cards[card], context.chance)
    return replace(state, questions=number), Asked(number, category, card, order)
