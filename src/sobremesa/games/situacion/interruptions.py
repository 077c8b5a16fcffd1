"""What interrupts a game: leaving, joining and stopping (T3)."""

from sobremesa.engine.seats import leaders, present, seated
from sobremesa.games.situacion.events import TurnBegan
from sobremesa.games.situacion.rounds import await_guesses, pass_on
from sobremesa.games.situacion.state import Context, Draw, Guess, Over, Player, State
from sobremesa.structs import replace


def leave(state: State, seat: int, context: Context) -> State:
    players = seated(state.players, seat, replace(state.players[seat], gone=True))
    state = replace(state, players=players)
    remaining = present(players)
    if len(remaining) == 1:
        return replace(state, reader=remaining[0]).entering(Over((remaining[0],), walkover=True))
    if seat == state.reader:
        return pass_on(state, context)
    if not isinstance(phase := state.phase, Guess):
        return state
    guessers = tuple(guesser for guesser in phase.guessers if guesser != seat)
    if not guessers:  # Only latecomers are left, and they were not dealt in on this card.
        return state.entering(Draw())
    guesses = tuple(guess for guess in phase.guesses if guess.seat != seat)
    return await_guesses(state, replace(phase, guessers=guessers, guesses=guesses), context)


def join(state: State, seat: int, context: Context) -> State:
    player = replace(state.players[seat], gone=False) if seat < len(state.players) else Player()
    state = replace(state, players=seated(state.players, seat, player))
    if isinstance(state.phase, Over) and state.phase.walkover:
        context.announce(TurnBegan(state.reader))
        return state.entering(Draw())
    return state


def end(state: State) -> State:
    squares = {seat: state.players[seat].square for seat in present(state.players)}
    return state.entering(Over(leaders(squares)))
