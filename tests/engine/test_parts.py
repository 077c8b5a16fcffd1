from random import Random
from types import SimpleNamespace

import pytest

from sobremesa.engine.chance import Chance
from sobremesa.engine.pile import RESHUFFLED, Pile
from sobremesa.engine.seats import leaders, left_of, others, right_of
from sobremesa.engine.text import tidy


def test_chance_is_the_sequence_that_python_promises_to_keep():
    chance, random = Chance("seed", 3), Random("seed/3")
    assert [chance.fraction(), chance.fraction()] == [random.random(), random.random()]


def test_a_stream_does_not_depend_on_what_was_drawn_from_its_parent():
    used = Chance(1)
    used.fraction()
    assert used.about("a").fraction() == Chance(1).about("a").fraction()
    assert used.about("a").fraction() != used.about("b").fraction()


def test_the_circle_passes_over_those_who_have_gone():
    players = [SimpleNamespace(gone=gone) for gone in (False, True, False, False)]
    assert others(players, 2) == [3, 0]
    assert (right_of(players, 0), left_of(players, 2), right_of(players, 1)) == (2, 0, 2)


def test_nobody_leads_with_nothing():
    assert (leaders({0: 2, 1: 1, 2: 2}), leaders({0: 0, 1: 0}), leaders({})) == ((0, 2), (), ())


def test_a_pile_deals_in_order_and_takes_a_card_back():
    pile, chance = Pile().without(0).without(1).without(9), Chance(1)
    assert (pile.left(10), pile.top(10, chance), pile.with_back(1).top(10, chance)) == (7, 2, 1)
    assert pile.top(2, chance) is None


def test_a_pile_meets_the_first_wish_that_it_can():
    wishes = [lambda place: place > 5, lambda place: place == 3]
    assert [Pile().top(size, Chance(1), wishes) for size in (9, 5, 2)] == [6, 3, 0]


def test_a_reshuffled_pile_deals_any_card_that_is_left():
    assert {RESHUFFLED.without(1).top(4, Chance(seed)) for seed in range(30)} == {0, 2, 3}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  two\n\twords ", "two words"),
        ("Jose\u200b\u0301", "José"),
        ("a\u202eb\x00\ud800", "ab"),
        ("\u200d \u3164\u2800", ""),
        ("👩\u200d🚀 <b>", "👩\u200d🚀 <b>"),
    ],
)
def test_typed_text_is_one_line_with_nothing_invisible(typed, kept):
    assert tidy(typed) == kept
