from types import SimpleNamespace

from sobremesa.engine.seats import leaders, left_of, others, right_of


def test_the_circle_passes_over_those_who_have_gone():
    players = [SimpleNamespace(gone=gone) for gone in (False, True, False, False)]
    assert others(players, 2) == [3, 0]
    assert (right_of(players, 0), left_of(players, 2), right_of(players, 1)) == (2, 0, 2)


def test_nobody_leads_with_nothing():
    assert (leaders({0: 2, 1: 1, 2: 2}), leaders({0: 0, 1: 0}), leaders({})) == ((0, 2), (), ())
