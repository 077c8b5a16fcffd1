import pytest

from sobremesa.games import GAMES
from sobremesa.local.simulation import play, summarise


@pytest.mark.parametrize(
    ("name", "players", "games", "rules"),
    [
        ("preguntados", 4, 10, {}),
        ("preguntados", 2, 10, {"mode": "hard", "steps_to_crown": 5}),
        ("preguntados", 6, 20, {"mode": "easy", "tokens_to_win": 3}),
        ("preguntados", 3, 12, {"mode": "intermediate", "duels": True, "steps_to_crown": 1}),
        ("preguntados", 5, 30, {"mode": "intermediate", "aids_per_token": 4, "steps_to_crown": 1}),
        ("preguntados", 4, 40, {"tokens_to_win": 2, "first_turn_cap": 1}),
        ("situacion-limite", 4, 4, {}),
        ("situacion-limite", 2, 4, {"track_length": 80}),
        ("situacion-limite", 6, 8, {"track_length": 10}),
        ("situacion-limite", 2, 8, {"track_length": 15, "reader_always_advances": True}),
    ],
)
def test_the_lobbys_estimate_is_near_what_bots_take(name, players, games, rules):
    length = summarise(play(name, ["fair"] * players, rules, games, seed=1), players).length
    game = GAMES[name]
    estimate = game.minutes(game.rules_type(**rules), players)
    assert estimate == pytest.approx(length.mean * game.seconds_a_card / 60, rel=0.25)


def test_the_shortest_game_still_takes_a_minute():
    game = GAMES["preguntados"]
    assert game.minutes(game.rules_type(steps_to_crown=1, tokens_to_win=1), 2) == 1
