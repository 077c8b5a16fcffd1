"""How many seconds a bot waits before its move."""

from collections.abc import Container

from sobremesa.games.preguntados.moves import deciding
from sobremesa.games.preguntados.state import AllAnswer, Asking, Duel, Question, State, SuddenDeath


def usual_seconds(state: State) -> float:
    if isinstance(state.phase, Question) and state.phase.aids:
        return 3.0
    if isinstance(state.phase, AllAnswer | SuddenDeath):
        # Bots move one after another, so only the first takes time to read.
        return 0.5 if state.phase.answers else 6.0
    return 8.0 if isinstance(state.phase, Asking) else 5.0


def brisk_seconds(state: State, people: Container[int]) -> float:
    """Wait only while the page shows the last step: a person's reveal in full, a bot's briefly."""
    if any(seat in people for seat in deciding(state)):
        return 0.1
    if isinstance(state.phase, Duel | AllAnswer | SuddenDeath) and state.phase.answers:
        return 0.1
    if state.reveal is None or state.before is None:
        return 1.2 if isinstance(state.phase, Duel) else 0.3
    if any(answer.seat in people for answer in state.reveal.answers):
        return 4.0
    tokens_moved = any(
        was.tokens != now.tokens
        for was, now in zip(state.before.players, state.players, strict=False)
    )
    return 1.2 if tokens_moved else 0.7
