import pytest

from sobremesa.engine.messages import Answer
from tests.games.kit import Situacion

A, B, C, D = range(4)


@pytest.mark.parametrize("reach", [lambda table: table, Situacion.draw, Situacion.draw_a_blank])
def test_t1_a_reader_who_runs_out_of_time_loses_the_turn(reach):
    table = reach(Situacion(blank_cards=1)).skip(0)
    assert (table.turn, table.view.card, table.squares) == ((1, "draw"), None, [0, 0, 0])


def test_t2_a_skipped_guesser_misses_and_the_other_guesses_stand():
    table = Situacion().choose(A).skip(1)
    assert table.latest == []
    assert [player.locked for player in table.view.players] == [True, False, False]  # S4
    table.guess(2, A)
    assert (table.view.reveal.guesses, table.squares) == (
        (Answer(1, None), Answer(2, A)),
        [2, 0, 1],
    )


def test_t3_a_leaver_neither_reads_nor_guesses():
    table = Situacion().leave(1)
    assert table.choose(A).awaited == [2]
    assert table.guess(2, A).turn == (2, "draw")


def test_t3_a_leaving_readers_card_is_called_off_unseen():
    table = Situacion().choose(A).guess(1, A).leave(0)
    assert (table.turn, table.view.reveal, table.squares) == ((1, "draw"), None, [0, 0, 0])


def test_t3_a_leavers_guess_is_withdrawn_and_nobody_waits_for_a_leaver():
    table = Situacion(players=4).choose(A).guess(1, A).guess(2, A).leave(1).leave(3)
    assert (table.view.reveal.guesses, table.squares) == ((Answer(2, A),), [2, 0, 1, 0])


def test_t3_the_last_one_left_wins_unless_somebody_comes_back():
    table = Situacion(players=2).give(0, square=9).choose(A).leave(0)
    assert table.view.winners == (1,)
    assert (table.join(0).turn, table.squares, table.view.winners) == ((1, "draw"), [9, 0], ())


def test_t3_n8_a_latecomer_starts_on_square_0_and_guesses_from_the_next_choice():
    table = Situacion(players=2).choose(A).join(2)
    assert (table.awaited, table.squares) == ([1], [0, 0, 0])
    assert table.guess(1, A).choose(B).awaited == [2, 0]


def test_t3_a_reader_left_with_only_latecomers_draws_again():
    assert Situacion(players=2).choose(A).join(2).leave(1).turn == (0, "draw")


def test_ending_early_gives_the_win_to_whoever_is_furthest_and_still_there():
    table = Situacion().give(0, square=9).give(1, square=4).give(2, square=4)
    assert table.leave(0).end().view.winners == (1, 2)
    assert Situacion().end().view.winners == ()
