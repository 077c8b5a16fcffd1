"""About how many cards a game takes. The constants are fitted to games between fair bots."""

from math import pow

from sobremesa.games.situacion.box import HouseRules

_GUESSED = 0.57
# Guesses get better as a game goes on, so a track twice as long takes less than twice the cards.
_SCALE, _POWER = 1.37, 0.9


def cards(rules: HouseRules, players: int) -> float:
    """Estimate the cards: the track, over the squares that a pawn moves for each (S6, S7)."""
    guessers = players - 1
    for_reading = 1 if rules.reader_always_advances else 1 - (1 - _GUESSED) ** guessers
    pace = (for_reading + 2 * guessers * _GUESSED) / players
    return _SCALE * pow(rules.track_length, _POWER) / pace
