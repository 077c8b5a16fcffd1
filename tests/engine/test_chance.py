from random import Random

from sobremesa.engine.chance import Chance


def test_chance_is_the_sequence_that_python_promises_to_keep():
    chance, random = Chance("seed", 3), Random("seed/3")
    assert [chance.fraction(), chance.fraction()] == [random.random(), random.random()]


def test_a_stream_does_not_depend_on_what_was_drawn_from_its_parent():
    used = Chance(1)
    used.fraction()
    assert used.about("a").fraction() == Chance(1).about("a").fraction()
    assert used.about("a").fraction() != used.about("b").fraction()


def test_a_long_row_is_shuffled_as_a_short_one_is_by_a_fraction_for_each_item():
    for length in (10, 20_000):
        items, fractions = [f"card {n}" for n in range(length)], Chance("seed")
        fraction_of = {item: fractions.fraction() for item in items}

        assert Chance("seed").shuffled(iter(items)) == sorted(items, key=fraction_of.get)
