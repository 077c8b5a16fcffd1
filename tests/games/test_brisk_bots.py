"""How long a bot waits in a brisk room."""

from tests.games.kit import Preguntados, Situacion


def wait(table, person):
    """The seconds before the next move, where every seat but one is a bot's."""
    return table.game.brisk_bot_seconds(table.state, [person])


def test_a_bots_turn_is_brief_with_a_beat_after_each_answer_and_a_longer_one_after_a_token():
    table = Preguntados()

    assert wait(table, person=2) == 0.3
    assert wait(table.ask(), person=2) == 0.3
    assert wait(table.right(), person=2) == 0.7
    assert wait(table.claim(), person=2) == 0.3
    assert wait(table.right(), person=2) == 1.2
    assert wait(table.ask().wrong(), person=2) == 0.7


def test_only_the_first_move_after_a_persons_answer_waits_for_them_to_read_it():
    table = Preguntados(mode="easy").give(1, aids=()).ask().wrong()

    assert wait(table, person=0) == 4
    assert wait(table.play("pass_turn"), person=0) == 0.3


def test_a_bot_that_is_asked_along_with_a_person_answers_at_once():
    duel, at_once = Preguntados(duels=True).challenge(), Preguntados(all_play=True).spin()

    assert wait(duel, person=1) == wait(at_once, person=1) == 0.1
    assert wait(duel.right(1), person=1) == wait(at_once.right(1), person=1) == 0.1
    assert wait(at_once.all_answer(), person=0) == 4


def test_a_duel_between_bots_waits_once_for_its_challenge_to_be_shown():
    duel = Preguntados(duels=True).challenge()

    assert wait(duel, person=2) == 1.2
    assert wait(duel.right(0), person=2) == 0.1


def test_a_tiebreak_waits_for_the_person_to_read_how_their_duel_went():
    tiebreak = Preguntados(duels=True).challenge().all_answer()

    assert (tiebreak.view.phase, wait(tiebreak, person=0)) == ("tiebreak", 4)


def test_in_situacion_bots_wait_only_after_a_card_that_a_person_played():
    table = Situacion()

    assert wait(table, person=2) == wait(table.draw(), person=2) == 0.3
    assert wait(table.choose(0), person=2) == 0.1
    table.guess(1, 0).guess(2, 0)
    assert wait(table, person=0) == wait(table, person=2) == 4.5
    assert wait(table.join(3), person=3) == 0.7
