import pytest

from sobremesa import Deck
from sobremesa.games import GAMES
from sobremesa.local.simulation import play, summarise
from tests.games.kit import question


def measured_and_expected(name, players, games, size=None, **rules):
    """The mean cards of games between fair bots, on `size` questions if given, and the estimate."""
    cards = tuple(question(f"question {n}") for n in range(size or 0))
    deck = Deck(kind="trivia", name="own", cards=cards) if size else None
    length = summarise(play(name, ["fair"] * players, rules, games, 1, deck), players).length
    game = GAMES[name]
    return length.mean, game.expected_cards(game.rules_type(**rules), players, size)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players", "games", "rules"),
    [
        ("preguntados", 4, 60, {}),
        ("preguntados", 2, 60, {"mode": "hard", "steps_to_crown": 5}),
        ("preguntados", 6, 60, {"mode": "easy", "tokens_to_win": 3}),
        ("preguntados", 3, 60, {"mode": "intermediate", "duels": True, "steps_to_crown": 1}),
        ("preguntados", 5, 60, {"mode": "intermediate", "aids_per_token": 4, "steps_to_crown": 1}),
        ("preguntados", 4, 60, {"tokens_to_win": 2, "first_turn_cap": 1}),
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


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize(("tokens", "steps"), [(1, 3), (2, 3), (4, 3), (6, 3), (3, 1), (3, 6)])
def test_a1_the_estimate_for_all_play_is_within_15_percent(players, tokens, steps):
    rules = {"all_play": True, "tokens_to_win": tokens, "steps_to_crown": steps}
    mean, estimate = measured_and_expected("preguntados", players, 240 // tokens, **rules)
    assert estimate == pytest.approx(mean, rel=0.15)


@pytest.mark.parametrize(
    ("name", "players", "size", "rules"),
    [
        ("preguntados", 6, 30, {"once_through": True, "all_play": True}),
        ("preguntados", 2, 30, {"once_through": True, "all_play": True, "minutes": 5}),
        ("preguntados", 4, 12, {"once_through": True}),
        ("preguntados", 3, 60, {"once_through": True}),
        ("preguntados", 4, None, {"minutes": 15}),
        ("preguntados", 5, None, {"minutes": 10, "all_play": True}),
        ("situacion-limite", 4, None, {"minutes": 15}),
    ],
)
def test_e1_e2_the_estimate_allows_for_the_clock_and_the_deck(name, players, size, rules):
    mean, estimate = measured_and_expected(name, players, 15, size, **rules)
    assert estimate == pytest.approx(mean, rel=0.15)


@pytest.mark.parametrize(
    ("players", "rules", "cards"),
    [(2, {}, 12), (5, {"rounds": 2}, 10), (3, {"rounds": 30, "minutes": 10}, 12)],
)
def test_s10_the_estimate_for_together_is_exact(players, rules, cards):
    both = measured_and_expected("situacion-limite", players, 2, together=True, **rules)
    assert both == (cards, cards)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "games", "expected"), [(4, 1000, (27, 35, 47)), (6, 2000, (26, 34, 44))]
)
def test_a1_six_tokens_take_about_35_questions_few_end_level_and_no_seat_is_favoured(
    players, games, expected
):
    results = play("preguntados", ["fair"] * players, {"all_play": True}, games, seed=1)
    summary = summarise(results, players)
    length = summary.length
    spread = length.percentile_5, length.median, length.percentile_95
    assert spread == pytest.approx(expected, abs=2)
    assert 0.02 < summary.ended_level / summary.games < 0.12
    for wins in (summary.wins, summary.wins_by_order):
        shares = [each / sum(wins) for each in wins]
        assert shares == pytest.approx([1 / players] * players, abs=0.24 / players)


def test_the_shortest_game_still_takes_a_minute():
    game = GAMES["preguntados"]
    assert game.minutes(game.rules_type(steps_to_crown=1, tokens_to_win=1), 2) == 1
