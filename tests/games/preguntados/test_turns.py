from collections import Counter

import pytest

from sobremesa.games.preguntados.events import Capped, Opened, Spun, TurnBegan
from tests.games.kit import Preguntados, Table, questions

SIX = ("art", "science", "sports", "entertainment", "geography", "history")


def test_p1_the_wheel_has_seven_equally_likely_slots():
    table = Preguntados()
    start = table.state
    for _ in range(2100):
        table.play("spin").state = start
    slots = Counter(spun.slot for spun in table.happened(Spun))
    assert set(slots) == {*SIX, "crown"}
    assert all(240 < times < 360 for times in slots.values())


@pytest.mark.parametrize("steps", [1, 3, 6])
def test_p2_pawns_start_on_square_0_and_the_crown_is_steps_to_crown_away(steps):
    table = Preguntados(steps_to_crown=steps)
    for square in range(steps):
        assert (table.squares, table.turn) == ([square, 0, 0], (0, "spin"))
        table.ask().right()
    assert (table.squares, table.turn) == ([steps, 0, 0], (0, "crown"))


def test_p3_players_spin_in_seat_order_and_the_first_crown_begins():
    first_spinners = set()
    for seed in range(40):
        table = Table("preguntados", 4, questions(1), seed)
        spins = table.happened(Opened)[0].spins
        first_spinners.add(spins[0].seat)
        assert [spin.seat for spin in spins] == [(spins[0].seat + n) % 4 for n in range(len(spins))]
        assert [spin.slot for spin in spins].index("crown") == len(spins) - 1
        assert table.turn == (spins[-1].seat, "spin")
        assert not any(player.square or player.tokens for player in table.view.players)
    assert first_spinners == {0, 1, 2, 3}


def test_p3_a_first_player_begins_with_no_opening_spin_and_must_be_at_the_table():
    table = Table("preguntados", 4, questions(1), first_player=2)

    assert (table.turn, table.state.began) == ((2, "spin"), 2)
    assert table.events == [TurnBegan(2)]
    assert table.game.rule_objections(table.rules, 3) == []
    [objection] = table.game.rule_objections(table.rules, 2)
    assert (objection.code, objection.blocks) == ("first_player_absent", True)


def test_p4_the_question_is_of_the_category_spun_and_the_player_to_the_left_reads():
    table = Preguntados().spin("history")
    assert (table.view.category, table.text, table.view.question.reader) == (
        "history",
        "history 0",
        2,
    )
    assert table.wrong().ask().view.question.reader == 0


def test_p5_a_right_answer_moves_one_square_and_spins_again():
    table = Preguntados().ask().right()
    assert (table.squares, table.turn) == ([1, 0, 0], (0, "spin"))


def test_p5_a_wrong_answer_stays_put_and_the_turn_passes_to_the_right():
    table = Preguntados().give(0, square=2).ask().wrong()
    assert (table.squares, table.turn) == ([2, 0, 0], (1, "spin"))
    assert table.ask().wrong().ask().wrong().turn == (0, "spin")


def test_the_right_option_and_the_note_show_until_the_next_spin():
    table = Preguntados().ask().wrong()
    reveal = table.view.reveal
    assert (reveal.options[reveal.right], reveal.note) == ("right", "About art 0")
    assert table.spin("crown").view.reveal is None


def test_p8_the_crown_offers_only_categories_whose_token_is_lacking():
    table = Preguntados().give(0, tokens=SIX[:4]).spin("crown")
    assert [move["category"] for move in table.offered("claim")] == ["geography", "history"]
    assert table.play("claim", category="history").text == "history 0"


def test_p9_right_on_the_crown_takes_the_token_goes_back_and_spins_again():
    table = Preguntados().give(0, square=2).ask().right().play("claim", category="sports").right()
    assert (table.tokens[0], table.squares[0], table.turn) == ({"sports"}, 0, (0, "spin"))


def test_p9_wrong_on_the_crown_goes_back_and_the_turn_passes():
    table = Preguntados().give(0, square=2).ask().right().play("claim", category="sports").wrong()
    assert (table.tokens[0], table.squares[0], table.turn) == (set(), 0, (1, "spin"))


@pytest.mark.parametrize("answer", [Preguntados.right, Preguntados.wrong])
def test_p9_after_a_crown_from_the_wheel_the_pawn_waits_for_the_answer_and_goes_back(answer):
    table = Preguntados().give(0, square=2).claim()
    assert table.squares[0] == 2
    assert answer(table).squares[0] == 0


def test_p10_every_players_first_turn_stops_at_the_cap():
    table = Preguntados()
    for seat in range(3):
        assert table.claim("art").right().turn == (seat, "spin")
        assert table.claim("sports").right().turn == ((seat + 1) % 3, "spin")
    assert table.happened(Capped) == [Capped(0), Capped(1), Capped(2)]


@pytest.mark.parametrize("cap", [1, 3])
def test_p10_the_cap_is_a_house_rule(cap):
    table = Preguntados(first_turn_cap=cap)
    assert [table.claim(each).right().view.active for each in SIX[:cap]] == [0] * (cap - 1) + [1]


def test_p10_later_turns_have_no_cap():
    table = Preguntados(players=2, first_turn_cap=1).ask().wrong().ask().wrong()
    assert table.claim("art").right().claim("sports").right().turn == (0, "spin")


def test_p11_the_sixth_token_wins_at_once():
    table = Preguntados(first_turn_cap=6).give(0, tokens=SIX[:4]).claim("geography").right()
    assert table.view.winners == ()
    table.claim("history").right()
    assert (table.view.phase, table.view.winners, table.awaited) == ("over", (0,), [])


def test_p11_a_win_comes_before_the_first_turns_cap():
    table = Preguntados(tokens_to_win=2).claim("art").right().claim("sports").right()
    assert table.view.winners == (0,)
