"""A bot that plays from the view, and from what chance says that it knows."""

from collections.abc import Sequence
from functools import lru_cache

from sobremesa.decks.model import CATEGORIES, Category
from sobremesa.engine.chance import Chance
from sobremesa.engine.seats import Bot, Strength
from sobremesa.games.preguntados.moves import (
    AnyMove,
    Ask,
    Challenge,
    Claim,
    GiveAnswer,
    SpinWheel,
    UseAid,
)
from sobremesa.games.preguntados.view import QuestionView, View

_KNOWLEDGE: dict[Strength, float] = {"weak": 0.2, "fair": 0.45, "strong": 0.72}
_FAVOURITE_BONUS = 0.18
_PER_DIFFICULTY = 0.15


@lru_cache
def favourites(bot: Bot) -> Sequence[Category]:
    return Chance(bot.character, "categories").shuffled(CATEGORIES)[:2]


def knows(bot: Bot, category: Category, difficulty: int | None, chance: Chance) -> bool:
    odds = _KNOWLEDGE[bot.strength] + _PER_DIFFICULTY * (2 - (difficulty or 2))
    if category in favourites(bot):
        odds += _FAVOURITE_BONUS
    return chance.fraction() < odds


def choose(view: View, moves: Sequence[AnyMove], bot: Bot, chance: Chance) -> AnyMove:
    """Choose a bot's move from what everyone sees. An open question is one that it doesn't know."""
    if view.question:
        return _guess(view.question, moves, chance)
    if view.phase == "landed":
        # The Extra Spin is worth most as a shot at the crown from far away.
        worth_it = view.category not in favourites(bot) and view.players[view.active].square == 0
        return UseAid("extra_spin") if worth_it else Ask()
    if view.phase == "crown":
        return _at_the_crown(view, moves, bot, chance)
    return SpinWheel()


def _guess(question: QuestionView, moves: Sequence[AnyMove], chance: Chance) -> AnyMove:
    """Guess at a question, or use an aid. Aids are saved for tokens, one to a question."""
    if question.for_token and not question.aids:
        for aid in (UseAid("pass"), UseAid("bomb"), UseAid("double_chance")):
            if aid in moves:
                return aid
    return chance.pick([move for move in moves if isinstance(move, GiveAnswer)])


def _at_the_crown(view: View, moves: Sequence[AnyMove], bot: Bot, chance: Chance) -> AnyMove:
    """Challenge whoever is ahead, on home ground; or else claim, on home ground if it can."""
    liked = favourites(bot)
    held = [len(player.tokens) for player in view.players]
    challenges = [
        move
        for move in moves
        if isinstance(move, Challenge)
        and held[move.opponent] == max(held) > held[view.active]
        and move.category in liked
    ]
    claims = [move for move in moves if isinstance(move, Claim)]
    best: Sequence[AnyMove] = challenges or [claim for claim in claims if claim.category in liked]
    return chance.pick(best or claims)
