from sobremesa.engine.chance import Chance
from sobremesa.engine.pile import RESHUFFLED, Pile


def test_a_pile_deals_in_order_and_takes_a_card_back():
    pile, chance = Pile().without(0).without(1).without(9), Chance(1)
    assert (pile.left(10), pile.top(10, chance), pile.with_back(1).top(10, chance)) == (7, 2, 1)
    assert pile.top(2, chance) is None


def test_a_pile_meets_the_first_wish_that_it_can():
    wishes = [lambda place: place > 5, lambda place: place == 3]
    assert [Pile().top(size, Chance(1), wishes) for size in (9, 5, 2)] == [6, 3, 0]


def test_a_reshuffled_pile_deals_any_card_that_is_left():
    assert {RESHUFFLED.without(1).top(4, Chance(seed)) for seed in range(30)} == {0, 2, 3}
