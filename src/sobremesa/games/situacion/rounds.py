"""One card, from the draw to the pawns' walk (S1-S9)."""

from msgspec.structs import replace

from sobremesa.decks.model import TRAITS, Trait
from sobremesa.engine.messages import Answer
from sobremesa.engine.pile import RESHUFFLED
from sobremesa.engine.seats import others, right_of, seated
from sobremesa.games.situacion import events
from sobremesa.games.situacion.box import OPTIONS
from sobremesa.games.situacion.state import (
    Choose,
    Dealer,
    Draw,
    Guess,
    Over,
    Player,
    Reveal,
    State,
    Write,
)


def open_game(players: int, dealer: Dealer) -> State:
    reader = dealer.box.rules.first_reader
    if reader is None:
        reader = dealer.chance.below(players)
    dealer.announce(events.TurnBegan(reader))
    return State(players=(Player(),) * players, reader=reader, phase=Draw())


def draw(state: State, dealer: Dealer) -> State:
    """A blank comes up as often as it would if shuffled in, so no order has to be kept."""
    size, blanks = len(dealer.box.cards), dealer.box.rules.blank_cards
    if not state.pile.left(size) and state.blanks_drawn == blanks:  # S8
        state = replace(state, pile=RESHUFFLED, blanks_drawn=0)
    state = replace(state, reveal=None, cards_drawn=state.cards_drawn + 1)

    written_left = state.pile.left(size)
    is_written = dealer.chance.below(written_left + blanks - state.blanks_drawn) < written_left
    set_aside = state.phase.card if isinstance(state.phase, Choose) else None  # S2
    another = [lambda place: place != set_aside]
    card = state.pile.top(size, dealer.chance, another) if is_written else None
    dealer.announce(events.Drew(state.reader, blank=card is None))
    if card is None:
        return replace(state, blanks_drawn=state.blanks_drawn + 1).entering(Write())
    dealer.shown.append(card)
    return replace(state, pile=state.pile.without(card)).entering(Choose(card))


def choose(state: State, phase: Choose, option: int, dealer: Dealer) -> State:
    dealer.announce(events.Laid(state.reader))
    return state.entering(Guess(phase.card, option, tuple(others(state.players, state.reader))))


def guess(state: State, phase: Guess, given: Answer, dealer: Dealer) -> State:
    if given.option is not None:
        dealer.announce(events.Laid(given.seat))
    return await_guesses(state, replace(phase, guesses=(*phase.guesses, given)), dealer)


def await_guesses(state: State, phase: Guess, dealer: Dealer) -> State:
    return replace(state, phase=phase) if phase.awaited else _turn_over(state, phase, dealer)


def pass_on(state: State, dealer: Dealer) -> State:
    reader = right_of(state.players, state.reader)  # S8
    dealer.announce(events.TurnBegan(reader))
    return replace(state, reader=reader).entering(Draw())


def _turn_over(state: State, phase: Guess, dealer: Dealer) -> State:
    rules, reader = dealer.box.rules, state.reader
    guesses = tuple(sorted(phase.guesses, key=lambda each: phase.guessers.index(each.seat)))  # S5
    dealer.announce(
        events.TurnedOver(
            number=state.cards_drawn,
            right=phase.choice,
            answers=guesses,
            card=phase.card,
            order=OPTIONS,
            reader=reader,
        )
    )
    state = replace(state, reveal=Reveal(phase.card, reader, phase.choice, guesses))
    if isinstance(phase.card, int) and (traits := dealer.box.cards[phase.card].traits):
        state = _remember(state, traits, traits[phase.choice])

    right = [each.seat for each in guesses if each.option == phase.choice]
    if right or rules.reader_always_advances:  # S6, S7
        state = _walk(state, reader, 1 + len(right), dealer)
    for seat in right:
        state = _walk(state, seat, 1, dealer)

    arrived = [s for s in (reader, *right) if state.players[s].square == rules.track_length]
    if arrived:  # S9
        return state.entering(Over((reader,) if reader in arrived else tuple(sorted(arrived))))
    return pass_on(state, dealer)


def _walk(state: State, seat: int, squares: int, dealer: Dealer) -> State:
    player = state.players[seat]
    square = min(player.square + squares, dealer.box.rules.track_length)
    dealer.announce(events.Walked(seat, square))
    return replace(state, players=seated(state.players, seat, replace(player, square=square)))


def _remember(state: State, offered: tuple[Trait, ...], chosen: Trait) -> State:
    """Keep count of what the reveals have shown of the reader, for bots and the recap."""
    player = state.players[state.reader]
    player = replace(
        player,
        offered=tuple(n + (t in offered) for t, n in zip(TRAITS, player.offered, strict=True)),
        chosen=tuple(n + (t == chosen) for t, n in zip(TRAITS, player.chosen, strict=True)),
    )
    return replace(state, players=seated(state.players, state.reader, player))
