"""About how many questions a game takes. The constants are fitted to games between fair bots."""

from math import pow, sqrt

from sobremesa.games.preguntados.box import HouseRules

_STEP_BEFORE_A_CROWN = 0.82
"""The odds of moving a square before the wheel gives the crown."""
_RIGHT_UNAIDED = 0.63
_RIGHT_BY_AIDS = 0.32
_LONGER_WITH_DUELS = 1.07


def questions(rules: HouseRules, players: int) -> float:
    """Estimate the questions: the tokens that the table wins, times those that each takes."""
    right = _RIGHT_UNAIDED + _RIGHT_BY_AIDS * _help_from_aids(rules)
    goal = rules.tokens_to_win
    tokens = goal + (players - 1) * max(0, goal - _winners_lead(rules, right))
    # The wheel gives six questions for each crown, unless the pawn gets there first.
    an_attempt = 1 + 6 * (1 - _STEP_BEFORE_A_CROWN**rules.steps_to_crown)
    return tokens / right * an_attempt * (_LONGER_WITH_DUELS if rules.duels else 1)


def _winners_lead(rules: HouseRules, right: float) -> float:
    """How many tokens the winner leads by. It grows where one turn can win several."""
    goal = rules.tokens_to_win
    running_away = (goal - 1) * right**4 / rules.steps_to_crown
    lead = sqrt(goal) * (1.25 + 0.16 * running_away)
    return lead - 0.2 / rules.first_turn_cap if rules.first_turn_cap < goal else lead


def _help_from_aids(rules: HouseRules) -> float:
    """How much aids help on a question for a token, where 1 is a full hand of them."""
    match rules.mode:
        case "hard":
            return 0
        case "intermediate":
            return 0.47 * pow(rules.aids_per_token, 0.64) * (1 - 1 / rules.tokens_to_win)
        case _:
            return 1 / sqrt(rules.tokens_to_win)
