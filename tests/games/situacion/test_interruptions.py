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


def test_n36_a_guess_that_was_laid_stands_when_its_player_comes_back():
    table = Situacion().choose(A).guess(1, A).leave(1)
    assert [player.locked for player in table.view.players] == [True, False, False]
    assert table.join(1).awaited == [2]
    assert table.game.hand(table.state, 1).option == A
    assert table.guess(2, B).squares == [2, 1, 0]


@pytest.mark.parametrize(
    "away",
    [lambda table: table.choose(A).leave(1), lambda table: table.leave(1).choose(A)],
    ids=["after the choice", "before it"],
)
def test_n36_one_who_comes_back_before_the_reveal_may_guess(away):
    table = away(Situacion())
    decision = table.state.decision
    assert (table.join(1).awaited, table.state.decision) == ([1, 2], decision)
    assert table.guess(2, B).guess(1, A).squares == [2, 1, 0]


@pytest.mark.parametrize(
    "reach", [Situacion.draw, Situacion.draw_a_blank, lambda table: table.draw().choose(A)]
)
def test_n36_undoing_a_walkover_gives_the_reader_their_card_back(reach):
    table = reach(Situacion(players=2, blank_cards=1, seed=1))
    before = table.view, table.game.hand(table.state, 0)
    table.leave(1).join(1)
    assert (table.view, table.game.hand(table.state, 0)) == before


def test_n36_a_card_left_with_no_guesser_goes_on_unless_another_has_been_drawn():
    def without_guessers():
        return Situacion(players=2).choose(A).join(2).leave(1)

    assert without_guessers().join(1).guess(1, A).squares == [2, 1, 0]
    assert without_guessers().draw().join(1).turn == (0, "choose")


def test_n36_a_card_is_turned_over_when_the_only_one_to_come_back_has_guessed():
    table = Situacion().choose(A).guess(1, A).leave(1).leave(2).join(1)
    assert (table.turn, table.squares) == ((1, "draw"), [2, 1, 0])
