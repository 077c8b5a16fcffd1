import re
import runpy

import pytest

from sobremesa import Bot, Deck, Match, Refusal, load_deck
from tests.games.kit import questions, situations
from tests.kit.commands import ROOT


def test_the_example_plays_a_game(capsys):
    runpy.run_path(str(ROOT / "examples" / "local_game.py"))
    output = capsys.readouterr().out
    winner = re.search(r"Seat (\d) wins\.\n$", output)[1]
    assert output.count(f"Seat {winner} takes") == 3


@pytest.mark.parametrize("game", ["preguntados", "situacion-limite"])
def test_a_seed_repeats_its_game_whether_bots_play_it_out_or_move_by_move(game):
    bots = [Bot("strong", 1), Bot("fair", 2)]
    match, events = Match(game, 2, seed=5), []
    while match.awaited:
        seat = match.awaited[0]
        events += match.play(seat, match.bot_move(seat, bots[seat]))
    assert (match.view()["winners"], match.moves(0)) == (match.winners, [])
    assert Match(game, 2, seed=5).play_out(bots) == events
    assert Match(game, 2, seed=6).play_out(bots) != events
    match.restart(5)
    assert match.play_out(bots) == events


def test_s1_each_game_has_its_own_shuffle_and_cards_come_in_the_language_asked_for():
    def first_card(seed, language):
        match = Match("situacion-limite", 2, rules={"blank_cards": 0}, seed=seed)
        match.play(match.awaited[0], {"type": "draw"})
        return match.view(language)["card"]["text"]

    assert len({first_card(1, "en"), first_card(2, "en"), first_card(1, "es")}) == 3


@pytest.mark.parametrize(
    ("game", "players", "setup", "code"),
    [
        ("chess", 2, {}, "unknown_game"),
        ("preguntados", 1, {}, "cannot_start"),
        ("preguntados", 7, {}, "cannot_start"),
        ("preguntados", 2, {"rules": {"duels": True}}, "cannot_start"),
        ("preguntados", 2, {"rules": {"tokens_to_win": 7}}, "bad_rules"),
        ("preguntados", 2, {"rules": {"track_length": 9}}, "bad_rules"),
        ("preguntados", 2, {"rules": {"mode": "\udcff"}}, "bad_rules"),
        (
            "preguntados",
            2,
            {"deck": Deck(kind="trivia", name="few", cards=tuple(questions(art=0)))},
            "cannot_start",
        ),
        (
            "preguntados",
            2,
            {"deck": Deck(kind="situations", name="other", cards=tuple(situations()))},
            "wrong_deck",
        ),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(game, players, setup, code):
    with pytest.raises(Refusal) as refusal:
        Match(game, players, **setup)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        (1, {"type": "draw"}, "not_your_turn"),
        (9, {"type": "draw"}, "not_your_turn"),
        (0, {"type": "choose", "option": 0}, "illegal_move"),
        (0, {"type": "spin"}, "illegal_move"),
        (0, {"type": "draw", "cards": 2}, "illegal_move"),
    ],
)
def test_a_refused_move_changes_nothing(seat, move, code):
    match, untouched = (
        Match("situacion-limite", 2, rules={"first_reader": 0}, seed=1) for _ in range(2)
    )
    with pytest.raises(Refusal) as refusal:
        match.play(seat, move)
    assert refusal.value.code == code
    assert match.play_out([Bot(), Bot()]) == untouched.play_out([Bot(), Bot()])


def test_playing_out_needs_a_bot_for_each_seat():
    with pytest.raises(Refusal, match="3 seats"):
        Match("preguntados", 3).play_out([Bot()])


def test_a_decks_name_and_an_unknown_strength_are_explained_at_once():
    with pytest.raises(TypeError, match="load_deck"):
        Match("preguntados", 2, deck="family")
    with pytest.raises(ValueError, match="weak, fair or strong, not 'hard'"):
        Bot("hard")


def test_loading_a_deck_warns_of_what_it_leaves_out(tmp_path):
    file = tmp_path / "quiz.csv"
    file.write_text("Question,A,B,Answer\nSky?,Blue,Red,A\nSea?,Wet,Dry,Z\n", encoding="utf-8")
    with pytest.warns(UserWarning, match="Left out .*3"):
        assert len(load_deck(file).cards) == 1


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({"tokens_to_win": 7}, "tokens_to_win must be a whole number from 1 to 6"),
        ({"mode": "expert"}, "mode must be one of easy, hard, intermediate, normal"),
        ({"duels": "yes"}, "duels must be true or false"),
        ({"answer_seconds": 1}, "answer_seconds must be a whole number from 5 to 600, or not set"),
        ({"tokens": 2}, "no house rule “tokens”. It has .*tokens_to_win"),
    ],
)
def test_a_bad_house_rule_is_named_with_what_it_allows(rules, said):
    with pytest.raises(Refusal, match=said):
        Match("preguntados", 2, rules=rules)
