"""How much work a run does."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Plan:
    repeats: int = 3
    rooms: int = 100
    """The scaling, memory and town parts also open ten times as many."""
    seconds: float = 3
    """The length of each warm-up, and of each spell of playing flat out."""
    paced_seconds: float = 2
    town_seconds: float = 10
    game_rounds: int = 30
    """An ordinary game."""
    audience: int = 1000
    team_members: int = 200
    questions: int = 50_000
    rivals: bool = True
    large_deck: int = 100_000
    """The cards of the decks that are uploaded, edited and dealt during play."""
    pictures: int = 200


QUICK = Plan(
    repeats=1,
    rooms=20,
    seconds=0.5,
    paced_seconds=0.5,
    town_seconds=4,
    game_rounds=5,
    audience=200,
    team_members=40,
    questions=2000,
    large_deck=6000,
    pictures=10,
)
