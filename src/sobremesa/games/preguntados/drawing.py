"""Which question comes next: two to a card, and none twice (P6, P7)."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from sobremesa.decks.model import Category
from sobremesa.engine.options import shuffled_order
from sobremesa.engine.pile import RESHUFFLED
from sobremesa.engine.seats import Level
from sobremesa.games.preguntados.box import Box
from sobremesa.games.preguntados.state import Asked, Dealer, Stack, State

# The difficulties to try for each level, nearest first. A question with none suits everybody.
_DIFFICULTIES: dict[Level, tuple[tuple[int | None, ...], ...]] = {
    "child": ((1, None), (2,)),
    "anyone": (),
    "expert": ((3, None), (2,)),
}
_ANY_DIFFICULTY = (1, 2, 3, None)


def for_player(state: State, category: Category, dealer: Dealer) -> tuple[State, Asked]:
    """The second question of the card that is kept for the active player, or a new card's first."""
    stack, level = state.stacks[category], dealer.levels[state.active]
    kept = dict(stack.kept)
    if state.active in kept:
        place = kept.pop(state.active)
        stack = replace(stack, kept=tuple(kept.items()))
    else:
        stack, place, second = _card(stack, category, level, dealer)
        if second is not None:
            stack = replace(stack, kept=(*stack.kept, (state.active, second)))
    loose = _loose_instead(state, stack, category, place, level, dealer)
    return loose or _put(state, stack, category, place, dealer)


def for_duel(
    state: State, category: Category, level: Level, dealer: Dealer
) -> tuple[State, Asked, int | None]:
    """A fresh card's first question, and its second to hold in reserve (P23)."""
    stack, place, second = _card(state.stacks[category], category, level, dealer)
    if loose := _loose_instead(state, stack, category, place, level, dealer):
        return *loose, None
    return *_put(state, stack, category, place, dealer), second


def for_tiebreak(
    state: State, category: Category, reserve: int | None, level: Level, dealer: Dealer
) -> tuple[State, Asked]:
    if reserve is not None:
        stack, unheld = state.stacks[category], put_back(state, category, reserve)
        loose = _loose_instead(unheld, stack, category, reserve, level, dealer)
        return loose or _put(state, stack, category, reserve, dealer)
    state, asked, second = for_duel(state, category, level, dealer)
    return put_back(state, category, second), asked


def put_back(state: State, category: Category, place: int | None) -> State:
    if place is None:
        return state
    stack = state.stacks[category]
    stack = replace(stack, pile=stack.pile.with_back(place))
    return replace(state, stacks={**state.stacks, category: stack})


def _card(
    stack: Stack, category: Category, level: Level, dealer: Dealer
) -> tuple[Stack, int, int | None]:
    row, cards = dealer.box.rows[category], dealer.box.cards

    def of(difficulties: tuple[int | None, ...]) -> Callable[[int], bool]:
        return lambda place: cards[row[place]].difficulty in difficulties

    wishes = [of(difficulties) for difficulties in _DIFFICULTIES[level]]
    pile = stack.pile
    if not pile.left(len(row)):
        if stack.kept:
            fitting = (each for wish in wishes for each in stack.kept if wish(each[1]))
            given_up = next(fitting, stack.kept[0])
            kept = tuple(each for each in stack.kept if each != given_up)
            return replace(stack, kept=kept), given_up[1], None
        pile = RESHUFFLED

    not_the_last = pile if stack.last is None else pile.without(stack.last)
    first = not_the_last.top(len(row), dealer.chance, wishes)
    if first is None:  # A category of one question.
        first = 0
    pile = pile.without(first)
    second = pile.top(len(row), dealer.chance, wishes)
    return replace(stack, pile=pile if second is None else pile.without(second)), first, second


def _loose_instead(
    state: State, stack: Stack, category: Category, place: int, level: Level, dealer: Dealer
) -> tuple[State, Asked] | None:
    """An unasked question with no category, if the one at `place` is built-in or a repeat (P7)."""
    box = dealer.box
    usual, is_repeat = box.rows[category][place], stack.pile.reshuffled
    if not box.loose or (usual < box.own and not is_repeat):
        return None
    for difficulties in (*_DIFFICULTIES[level], _ANY_DIFFICULTY):
        for home, spot in _unasked_loose(state, box):
            if box.cards[box.rows[home][spot]].difficulty in difficulties:
                lender = state.stacks[home]
                kept = tuple(each for each in lender.kept if each[1] != spot)
                lender = replace(lender, pile=lender.pile.without(spot), kept=kept)
                state, asked = _put(state, lender, home, spot, dealer)
                return state, replace(asked, category=category)
        if not is_repeat and box.cards[usual].difficulty in difficulties:
            break  # It is nearer to the player's level than any that is left.
    return None


def _unasked_loose(state: State, box: Box) -> Iterator[tuple[Category, int]]:
    """Those in the piles, and then those on kept cards."""
    stacks = {home: state.stacks[home] for home in box.loose}
    fresh = {home: stack for home, stack in stacks.items() if not stack.pile.reshuffled}
    for home, stack in fresh.items():
        yield from ((home, spot) for spot in box.loose[home] if stack.pile.holds(spot))
    for home, stack in fresh.items():
        yield from ((home, spot) for _, spot in stack.kept if spot in box.loose[home])


def _put(
    state: State, stack: Stack, category: Category, place: int, dealer: Dealer
) -> tuple[State, Asked]:
    card = dealer.box.rows[category][place]
    dealer.shown.append(card)
    number = state.questions + 1
    stacks = {**state.stacks, category: replace(stack, last=place)}
    order = shuffled_order(dealer.box.cards[card], dealer.chance)
    return replace(state, stacks=stacks, questions=number), Asked(number, category, card, order)
