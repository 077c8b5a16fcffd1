from sobremesa.games.situacion.recap import Award, Bond, Recap
from tests.games.kit import Situacion

BOLD, CAREFUL, LOYAL, CUNNING = range(4)


def test_the_recap_tells_who_knows_whom_and_who_was_hardest_to_read():
    recap = Situacion().round(BOLD, BOLD, BOLD).round(LOYAL, CAREFUL, CAREFUL).end().recap()
    assert recap.race == [[0, 3, 3], [0, 1, 3], [0, 1, 2]]
    assert recap.bonds == [Bond(0, 1, 0, 1), Bond(1, 0, 1, 1), Bond(2, 0, 1, 1), Bond(2, 1, 1, 1)]
    assert recap.characters == ["bold", "careful", None]
    assert recap.awards == [
        Award("mind_reader", (1, 2), 100),
        Award("open_book", (0,), 100),
        Award("enigma", (1,), 50),
    ]


def test_a_card_that_was_never_turned_over_tells_nothing():
    recap = Situacion(players=2).choose(CUNNING).end().recap()
    assert recap == Recap(
        race=[[0], [0]], bonds=[], characters=[None, None], awards=[], finishers=[0, 1]
    )


def test_n40_every_pair_that_ties_is_among_the_closest():
    table = Situacion().round(BOLD, BOLD, BOLD)
    assert table.end().recap().closest == [Bond(1, 0, 1, 1), Bond(2, 0, 1, 1)]


def test_n40_a_bond_that_held_more_often_is_the_closer():
    table = Situacion(players=2).round(BOLD, BOLD).round(BOLD, BOLD).round(BOLD, BOLD)
    assert table.end().recap().closest == [Bond(1, 0, 2, 2)]


def test_n40_nothing_is_awarded_to_a_player_who_was_removed():
    table = Situacion().round(BOLD, BOLD, BOLD).round(LOYAL, CAREFUL, CAREFUL).leave(1)
    recap = table.end().recap()
    assert recap.awards == [Award("mind_reader", (2,), 100)]
    assert recap.closest == [Bond(2, 0, 1, 1)]
