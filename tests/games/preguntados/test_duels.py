import pytest

from sobremesa.engine.capabilities import FaceDown
from tests.games.kit import Preguntados, questions

CHALLENGER_WON = [{"sports", "art"}, set(), set()]
DEFENDER_WON = [set(), {"art"}, set()]


def duel(**setup):
    return Preguntados(duels=True, **{"first_turn_cap": 6, **setup}).challenge()


def test_p22_a_challenge_names_a_token_that_is_lacking_a_stake_and_a_third_player():
    table = Preguntados(players=4, duels=True).give(0, tokens=("art", "sports"))
    table.give(1, tokens=("art", "history")).give(2, tokens=("sports",)).spin("crown")
    assert table.offered("challenge") == [
        {
            "type": "challenge",
            "opponent": 1,
            "category": "history",
            "stake": stake,
            "reader": reader,
        }
        for stake in ("art", "sports")
        for reader in (2, 3)
    ]
    assert len(table.offered("claim")) == 4


@pytest.mark.parametrize(
    ("duels", "mine", "theirs"),
    [(True, (), ("art",)), (True, ("art",), ()), (False, ("sports",), ("art",))],
)
def test_p22_both_must_hold_a_token_and_duels_must_be_on(duels, mine, theirs):
    table = Preguntados(duels=duels).give(0, tokens=mine).give(1, tokens=theirs).spin("crown")
    assert table.offered("challenge") == []


def test_p22_the_defender_cannot_refuse_and_the_third_player_reads():
    table = duel(players=4)
    assert table.moves(1) == table.moves(0)
    assert len(table.moves(1)) == len(table.offered("answer")) == 4
    assert table.view.question.reader == 2


def test_p22_duels_for_two_keep_the_game_from_starting():
    table = Preguntados(duels=True)
    (objection,) = table.game.rule_objections(table.rules, 2)
    assert (objection.code, objection.blocks) == ("duels_need_three", True)
    assert table.game.rule_objections(table.rules, 3) == []


@pytest.mark.parametrize(("first", "second"), [(0, 1), (1, 0)])
def test_p23_both_answer_one_question_in_secret_in_either_order(first, second):
    table = duel()
    before = table.view
    assert (before.category, table.awaited) == ("art", [0, 1])
    table.right(first)
    assert (table.view, table.latest, table.awaited) == (before, [], [second])
    hands = [table.game.hand(table.state, seat) for seat in (first, second, 2)]
    assert hands == [FaceDown(before.question.options.index("right")), None, None]
    assert [answer.seat for answer in table.wrong(second).view.reveal.answers] == [0, 1]


def test_p23_it_comes_from_a_fresh_card_while_there_is_one():
    assert Preguntados(duels=True).ask("art").right().challenge().text == "art 2"
    assert Preguntados(cards=questions(2), duels=True).ask().right().challenge().text == "art 1"


def test_p23_no_aids_are_used_in_a_duel():
    table = duel(mode="normal")
    assert table.usable == set()
    assert table.right().right().usable == set()


def test_p23_the_second_question_is_the_tiebreak_or_goes_back_into_the_pile():
    assert duel().right(0).right(1).text == "art 1"
    assert duel().wrong(0).right(1).ask("art").text == "art 1"


def test_p24_if_only_the_challenger_is_right_they_take_the_token():
    assert duel().right(0).wrong(1).tokens == CHALLENGER_WON


def test_p25_if_only_the_defender_is_right_the_stake_goes_to_the_box_and_the_turn_passes():
    table = duel().wrong(0).right(1)
    assert (table.tokens, table.turn) == (DEFENDER_WON, (1, "spin"))


@pytest.mark.parametrize("both", [Preguntados.right, Preguntados.wrong])
@pytest.mark.parametrize(
    ("then", "tokens"), [(Preguntados.right, DEFENDER_WON), (Preguntados.wrong, CHALLENGER_WON)]
)
def test_p26_a_tie_is_broken_by_one_more_question_to_the_defender(both, then, tokens):
    table = both(both(duel()))
    assert (table.view.phase, table.view.category, table.awaited) == ("tiebreak", "art", [1])
    assert then(table).tokens == tokens


@pytest.mark.parametrize(("winner", "loser"), [(0, 1), (1, 0)])
def test_p27_the_challenger_goes_back_to_square_0_and_the_defender_stays(winner, loser):
    table = Preguntados(duels=True, first_turn_cap=6).give(0, square=2).give(1, square=1)
    table.ask().right().challenge().right(winner).wrong(loser)
    assert (table.squares, table.turn) == ([0, 1, 0], (winner, "spin"))


def test_p27_the_token_counts_for_the_cap_the_win_and_the_aids():
    assert duel(first_turn_cap=2).right(0).wrong(1).turn == (1, "spin")
    assert duel(tokens_to_win=2).right(0).wrong(1).view.winners == (0,)
    assert list(map(len, duel(mode="intermediate").right(0).wrong(1).aids)) == [1, 0, 0]


def test_whoever_is_not_being_asked_may_answer_on_the_side():
    def in_earnest(table):
        return table.game.poll(table.state).players

    assert in_earnest(Preguntados().ask()) == (0,)
    assert in_earnest(duel().right(0)) == (0, 1)
    assert in_earnest(duel().right(0).right(1)) == (1,)
