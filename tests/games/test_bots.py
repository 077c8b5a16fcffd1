"""The claims of `docs/bots.md`, quickly and over 2,000 games, and what bots do in a position.

Any change to the built-in cards deals other games from the same seed, so a test needs enough games
to pass with any seed.
"""

import pytest

from sobremesa import Bot
from sobremesa.decks.model import CATEGORIES, TRAITS
from sobremesa.games.preguntados.bot import favourites
from sobremesa.games.preguntados.moves import Challenge, Claim, GiveAnswer, UseAid
from sobremesa.games.situacion.bot import character
from sobremesa.games.situacion.moves import DrawCard
from sobremesa.local.simulation import play, summarise
from tests.games.kit import Preguntados, Situacion

BOT = Bot("strong")
LIKED, ALSO_LIKED = favourites(BOT)
DISLIKED = [category for category in CATEGORIES if category not in favourites(BOT)]


def simulated(game, strengths, games, **rules):
    return summarise(play(game, strengths, rules, games, seed=1), len(strengths))


def shares(wins):
    return [each / sum(wins) for each in wins]


@pytest.mark.parametrize("games", [20, pytest.param(2000, marks=pytest.mark.slow)])
def test_a_strong_bot_clearly_beats_a_weak_one(games):
    assert shares(simulated("preguntados", ["weak", "strong"], games).wins)[1] >= 0.9


@pytest.mark.slow
def test_a_bot_that_pays_attention_beats_those_that_do_not():
    wins = simulated("situacion-limite", ["strong", "strong", "weak", "weak"], 300).wins
    assert sum(shares(wins)[:2]) > 0.65


def test_a_learning_bot_guesses_a_character_well_above_one_time_in_four():
    summary = simulated("situacion-limite", ["strong"] * 4, 8)
    assert sum(summary.right) / sum(summary.answers) > 0.45


@pytest.mark.parametrize(
    ("game", "rules"),
    [("preguntados", {"tokens_to_win": 1}), ("situacion-limite", {"track_length": 5})],
)
def test_no_seat_is_favoured_even_in_the_shortest_game(game, rules):
    wins = simulated(game, ["fair"] * 3, 180, **rules).wins
    assert shares(wins) == pytest.approx([1 / 3] * 3, abs=0.1)


@pytest.mark.slow
def test_over_2000_games_of_preguntados_no_seat_is_favoured():
    wins = simulated("preguntados", ["fair"] * 4, 2000, tokens_to_win=3).wins
    assert shares(wins) == pytest.approx([1 / 4] * 4, abs=0.035)


@pytest.mark.slow
def test_over_2000_games_of_situacion_no_seat_is_favoured_and_bots_learn_each_other():
    summary = simulated("situacion-limite", ["fair"] * 4, 2000)
    assert shares(summary.wins) == pytest.approx([1 / 4] * 4, abs=0.035)
    assert sum(summary.right) / sum(summary.answers) > 0.5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "games", "rules", "within"),
    [(3, 1000, {"tokens_to_win": 1}, 0.08), (2, 1000, {}, 0.05)],
)
def test_a1_all_play_favours_no_seat_and_not_the_first_spinner(players, games, rules, within):
    """`test_length.py` checks four and six seats, on games that it plays anyway."""
    summary = simulated("preguntados", ["fair"] * players, games, all_play=True, **rules)
    even = pytest.approx([1 / players] * players, abs=within)
    assert (shares(summary.wins), shares(summary.wins_by_order)) == (even, even)


@pytest.mark.slow
def test_a1_a_short_game_for_six_favours_no_seat_though_spinning_first_helps():
    summary = simulated("preguntados", ["fair"] * 6, 2000, all_play=True, tokens_to_win=2)
    assert shares(summary.wins) == pytest.approx([1 / 6] * 6, abs=0.03)
    assert shares(summary.wins_by_order)[0] == pytest.approx(0.21, abs=0.03)


def test_a1_a_strong_bot_clearly_beats_a_weak_one_with_all_play():
    assert shares(simulated("preguntados", ["weak", "strong"], 20, all_play=True).wins)[1] >= 0.9


def test_a1_e3_six_bots_take_hardly_longer_over_a_question_than_one():
    def seconds(table):
        total, number = 0, table.view.question.number
        while table.view.question and table.view.question.number == number:
            total += table.game.bot_seconds(table.state)
            table.make(table.awaited[0], table.bot_move(table.awaited[0], BOT))
        return total

    at_once = Preguntados(6, all_play=True)
    assert seconds(Preguntados().ask()) == 8
    assert seconds(at_once.spin()) == 8.5
    level = Preguntados(6).call_last_round()
    for seat in range(6):
        level.skip(seat)
    assert seconds(level) == 8.5


def test_a1_bots_of_one_character_do_not_all_give_the_same_answer():
    table = Preguntados(6, all_play=True).spin()
    assert len({table.bot_move(seat, Bot("weak")) for seat in range(6)}) > 1


def test_a_bot_knows_more_of_its_favourite_categories():
    def known(category):
        table = Preguntados(players=2)
        for _ in range(300):
            table.ask(category).give(table.view.active, square=0)
            table.make(table.view.active, table.bot_move(table.view.active, Bot("weak")))
            yield table.view.reveal.answers[0].option == table.view.reveal.right

    liked = favourites(Bot("weak"))
    other = next(category for category in CATEGORIES if category not in liked)
    assert sum(known(liked[0])) > sum(known(other)) + 15


def test_a_bot_saves_its_aids_for_a_token():
    def moves(reach):
        tables = (reach(Preguntados(mode="normal", seed=seed)) for seed in range(10))
        return {type(table.bot_move(0, Bot("weak"))) for table in tables}

    assert moves(Preguntados.ask) == {GiveAnswer}
    assert moves(Preguntados.claim) == {GiveAnswer, UseAid}


def test_a_bot_challenges_only_a_leader_and_in_a_favourite_category():
    table = Preguntados(duels=True).give(0, tokens=(ALSO_LIKED,)).spin("crown")
    assert table.give(1, tokens=(LIKED,)).bot_move(0, BOT) == Claim(LIKED)
    assert table.give(1, tokens=tuple(DISLIKED)).bot_move(0, BOT) == Claim(LIKED)
    table.give(1, tokens=(LIKED, DISLIKED[0]))
    assert table.bot_move(0, BOT) == Challenge(1, LIKED, ALSO_LIKED, 2)


def test_a_bot_mostly_chooses_in_character():
    dearest = TRAITS.index(next(trait for trait in character(BOT) if trait in TRAITS[:4]))
    choices = [Situacion(seed=seed).draw().bot_move(0, BOT).option for seed in range(60)]
    assert 45 < choices.count(dearest) < 60


def test_a_bot_guesses_from_past_reveals_and_not_from_the_card_that_is_down():
    table = Situacion(players=2).round(2, 0).round(0, 1).choose(3)
    assert table.bot_move(1, BOT).option == 2


def test_a_bot_leaves_blank_cards_to_people():
    assert Situacion(blank_cards=5).draw_a_blank().bot_move(0, BOT) == DrawCard()
