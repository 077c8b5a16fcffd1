import pytest

from tests.games.kit import Preguntados


def duel(players=4):
    return Preguntados(players, duels=True, first_turn_cap=6).challenge()


def can_void(table):
    return table.game.voidable(table.state) is not None


def test_t1_running_out_of_time_is_a_wrong_answer_with_no_second_try():
    table = Preguntados(mode="normal").give(0, square=1).ask().use("double_chance").skip(0)
    assert (table.squares[0], table.turn) == (1, (1, "spin"))
    assert table.view.reveal.answers[0].option is None
    assert Preguntados().give(0, square=1).claim().skip(0).squares[0] == 0


@pytest.mark.parametrize("slot", [None, "art", "crown"])
def test_t1_a_player_who_does_not_spin_or_pick_loses_only_the_turn(slot):
    table = Preguntados(mode="normal").give(0, square=2)
    if slot:
        table.spin(slot)
    table.skip(0)
    assert (table.squares[0], len(table.aids[0]), table.turn) == (2, 4, (1, "spin"))


def test_t2_a_player_skipped_on_the_crown_square_goes_back_to_square_0():
    table = Preguntados().give(0, square=2).ask().right().skip(0)
    assert (table.squares[0], table.turn) == (0, (1, "spin"))


def test_t2_a_skipped_duellist_is_wrong():
    assert duel().skip(0).right(1).tokens[:2] == [set(), {"art"}]
    assert duel().skip(0).skip(1).view.phase == "tiebreak"
    assert duel().skip(0).skip(1).skip(1).tokens[:2] == [{"sports", "art"}, set()]


def test_t3_a_leaver_is_out_of_the_circle_and_holds_nothing():
    table = Preguntados(mode="normal").give(1, tokens=("art",)).leave(1)
    assert (table.tokens[1], table.aids[1]) == (set(), [])
    assert table.ask().wrong().turn == (2, "spin")
    assert table.ask().view.question.reader == 0


def test_t3_the_active_player_leaves_and_the_turn_passes():
    table = Preguntados().ask().leave(0)
    assert (table.turn, table.view.question, can_void(table)) == ((1, "spin"), None, False)


def test_t3_a_duel_is_called_off_with_nothing_lost_by_anyone_else():
    without_defender, without_challenger = duel().wrong(0).leave(1), duel().wrong(1).leave(0)
    assert (without_defender.turn, without_defender.tokens[0]) == ((0, "crown"), {"sports"})
    assert (without_challenger.turn, without_challenger.tokens[1]) == ((1, "spin"), {"art"})
    assert without_defender.play("claim", category="art").text == "art 1"
    assert without_challenger.ask("art").text == "art 1"


def test_t3_a_duel_whose_reader_leaves_goes_on_with_another():
    table = duel().right(0).leave(2)
    assert (table.view.question.reader, table.awaited) == (3, [1])
    assert table.void().view.question.reader == 3


def test_t3_with_fewer_than_three_left_there_are_no_duels():
    table = duel(players=3).leave(2)
    assert (table.turn, table.offered("challenge")) == ((0, "crown"), [])


def test_t3_the_last_one_left_wins():
    assert Preguntados().ask().leave(0).leave(2).view.winners == (1,)


def test_t3_n7_one_who_comes_back_has_what_they_left_with_and_a_walkover_goes_on():
    table = Preguntados(players=2).give(1, square=2, tokens=("art",), aids=("bomb",))
    before = table.view
    assert table.leave(1).join(1).view == before


def test_t3_p10_one_who_left_during_their_first_turn_does_not_get_another_first_turn():
    table = Preguntados().claim("art").right().leave(0).join(0).skip(1).skip(2)
    assert table.claim("sports").right().turn == (0, "spin")


def test_t3_n7_aids_that_others_have_drawn_meanwhile_do_not_come_back():
    table = Preguntados().give(1, aids=("bomb", "pass")).leave(1).give(2, aids=("bomb",) * 6)
    assert table.join(1).aids[1] == ["pass"]


def test_t3_n8_a_latecomer_starts_as_the_others_did():
    table = Preguntados(players=2, mode="normal").ask().join(2)
    assert (table.view.players[2], table.turn) == (table.view.players[1], (0, "question"))
    assert table.wrong().ask().wrong().turn == (2, "spin")


def test_ending_early_gives_the_win_to_whoever_holds_most_tokens():
    assert Preguntados().give(1, tokens=("art",)).give(2, tokens=("art",)).end().view.winners == (
        1,
        2,
    )
    assert Preguntados().give(0, square=2).end().view.winners == ()


@pytest.mark.parametrize("reach", [Preguntados.ask, Preguntados.claim])
@pytest.mark.parametrize("answer", [Preguntados.right, Preguntados.wrong, lambda table: table])
def test_n22_voiding_puts_back_pawn_token_aids_and_turn_and_asks_another(reach, answer):
    table = Preguntados(mode="intermediate").give(0, square=1, aids=("bomb",))
    before = reach(table).view
    answer(table.use("bomb")).void()
    assert (table.view.players, table.turn, table.text) == (
        before.players,
        (0, "question"),
        "art 1",
    )
    assert table.view.question.for_token == before.question.for_token
    assert (table.view.question.ruled_out, table.view.reveal) == ((), None)


def test_n22_only_until_the_next_spin():
    table = Preguntados()
    assert not can_void(table)
    assert can_void(table.ask().wrong())
    assert not can_void(table.spin("crown"))


def test_n22_voiding_the_winning_answer_reopens_the_game():
    table = Preguntados(tokens_to_win=1).claim().right().void()
    assert (table.view.winners, table.tokens[0], table.turn) == ((), set(), (0, "question"))


def test_n22_a_duel_voided_while_open_puts_its_tiebreak_back_and_forgets_its_answers():
    table = duel().right(0).void()
    assert (table.text, table.awaited) == ("art 1", [0, 1])


def test_n22_a_voided_duel_or_tiebreak_is_played_again():
    table = duel().right(0).wrong(1).void()
    assert (table.tokens[:2], table.awaited, table.text) == ([{"sports"}, {"art"}], [0, 1], "art 1")
    table.right(0).right(1).right(1).void()
    assert (table.tokens[:2], table.turn, table.awaited) == (
        [{"sports"}, {"art"}],
        (0, "tiebreak"),
        [1],
    )


@pytest.mark.parametrize("answer", [Preguntados.wrong, lambda table: table])
def test_n22_voiding_works_across_comings_and_goings_and_does_not_undo_them(answer):
    table = answer(Preguntados(mode="normal").ask().use("bomb")).leave(1).join(3).void()
    assert (list(map(len, table.aids)), table.turn) == ([4, 0, 4, 4], (0, "question"))
    assert table.wrong().turn == (2, "spin")


def test_n22_voiding_cannot_make_a_seventh_bomb():
    table = Preguntados().give(1, aids=("bomb",)).leave(1).give(0, aids=("bomb",) * 6)
    assert table.ask().use("bomb").join(1).void().aids == [["bomb"] * 6, [], []]


@pytest.mark.parametrize(
    ("players", "leavers"),
    [(4, [1]), (3, [2]), (3, [1, 2])],
    ids=["the defender", "the only reader", "both, in a walkover"],
)
def test_n36_a_duel_goes_on_with_its_answer_when_the_leavers_come_back(players, leavers):
    table = duel(players).right(1)
    before = table.view
    for act in (table.leave, table.join):
        for seat in leavers:
            act(seat)
    assert (table.view, table.awaited, can_void(table)) == (before, [0], True)
    assert table.wrong(0).tokens[:2] == [set(), {"art"}]


def test_n36_a_tiebreak_goes_on_when_the_defender_comes_back():
    table = duel().right(0).right(1).leave(1).join(1)
    assert (table.turn, table.text, table.awaited) == ((0, "tiebreak"), "art 1", [1])


def test_n36_a_duel_that_is_taken_up_again_asks_its_second_question_only_once():
    table = duel().leave(1).join(1).right(0).right(1).right(1).ask("art")
    assert [card.id for card in table.shown] == ["art-0", "art-1", "art-2"]


def test_n36_a_duel_stays_called_off_once_the_challenger_has_chosen_again():
    table = duel().leave(1).play("claim", category="history").join(1)
    assert (table.turn, table.text) == ((0, "question"), "history 0")


@pytest.mark.parametrize(
    "reach",
    [
        lambda table: table.spin("art"),
        lambda table: table.spin("crown"),
        lambda table: table.ask().use("bomb").use("double_chance").wrong(),
    ],
)
def test_n36_undoing_a_walkover_gives_the_other_player_their_turn_as_it_was(reach):
    table = reach(Preguntados(players=2, mode="normal"))
    before = table.view, table.voidable
    assert not can_void(table.leave(1))
    assert (table.join(1).view, table.voidable) == before
