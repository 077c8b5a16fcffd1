from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from sobremesa.decks.model import Wording
from sobremesa.games.preguntados.events import Answered
from tests.games.kit import Preguntados, question, questions
from tests.games.referee import PreguntadosReferee


def art_asked(table, times):
    """Players take turns to miss an art question."""
    return [table.ask().wrong().view.reveal.text for _ in range(times)]


def graded(*difficulties):
    art = [question(f"art {n}", "art", difficulty=each) for n, each in enumerate(difficulties)]
    return [*art, *questions(art=0)]


def test_p6_a_cards_second_question_goes_to_the_same_player():
    assert art_asked(Preguntados(), 7) == [f"art {n}" for n in (0, 2, 4, 1, 3, 5, 6)]


def test_p6_the_second_question_comes_by_crown_or_pass_too():
    table = Preguntados(players=2).ask("art").wrong().ask("art").wrong()
    assert table.claim("art").text == "art 1"
    assert table.give(0, aids=("pass", "pass")).use("pass").text == "art 4"
    assert table.use("pass").text == "art 5"


def test_p7_with_the_pile_empty_kept_cards_give_up_their_questions_to_anyone():
    table = Preguntados(players=4, cards=questions(art=4))
    assert art_asked(table, 4) == ["art 0", "art 2", "art 1", "art 3"]


def test_p7_an_odd_question_makes_a_card_of_its_own():
    table = Preguntados(players=2, cards=questions(art=3))
    assert art_asked(table, 3) == ["art 0", "art 2", "art 1"]


@pytest.mark.parametrize("size", [2, 3, 5, 8])
def test_p7_none_comes_twice_before_all_have_come_and_none_twice_running(size):
    asked = art_asked(Preguntados(cards=questions(art=size)), size * 12)
    passes = [tuple(asked[start : start + size]) for start in range(0, len(asked), size)]
    assert all(len(set(each)) == size for each in passes)
    assert all(one != following for one, following in pairwise(asked))
    assert size == 2 or len(set(passes)) > 2


def test_p7_questions_with_no_category_go_to_those_that_have_fewest():
    loose = [question(f"loose {n}") for n in range(5)]
    rows = Preguntados(cards=[*loose, *questions(3, art=0, sports=1)]).box.rows
    assert [len(row) for row in rows.values()] == [3] * 6


def test_p7_n24_an_empty_category_blocks_the_start_and_a_thin_one_only_warns():
    table = Preguntados()
    objections = table.game.card_objections(table.rules, questions(art=1, sports=0))
    assert [(each.code, each.about, each.blocks) for each in objections] == [
        ("empty_categories", ("sports",), True),
        ("thin_categories", ("art",), False),
    ]


def test_p7_n21_options_are_shuffled_each_time_and_spread_evenly():
    table = Preguntados(cards=questions(1))
    places = Counter(table.ask().wrong().view.reveal.right for _ in range(400))
    assert sorted(places) == [0, 1, 2, 3]
    assert all(70 < times < 130 for times in places.values())


def test_n21_an_option_has_the_same_letter_in_every_language():
    card = question("art 0", "art")
    card.texts["es"] = Wording("arte 0", ("RIGHT", "WRONG 1", "WRONG 2", "WRONG 3"))
    table = Preguntados(cards=[card, *questions(art=0)]).ask()
    spanish = table.game.view(table.state, table.box, ("es",)).question
    assert spanish.options == tuple(map(str.upper, table.view.question.options))


def test_n24_a_category_of_one_serves_wheel_crown_duel_and_tiebreak():
    table = Preguntados(cards=questions(1), duels=True)
    assert table.ask().right().claim().void().text == "art 0"
    assert table.right().challenge().right().right().text == "art 0"
    assert table.right().turn == (1, "spin")


@pytest.mark.parametrize(
    ("level", "order"),
    [("child", (1, 4, 2, 5, 0, 3)), ("anyone", (0, 1, 2, 3, 4, 5)), ("expert", (0, 3, 2, 5, 1, 4))],
)
def test_a_level_gets_both_questions_of_a_card_and_then_the_nearest_level(level, order):
    table = Preguntados(cards=graded(3, 1, 2, 3, 1, 2), levels=[level], steps_to_crown=6)
    assert [table.ask().right().view.reveal.text for _ in order] == [f"art {n}" for n in order]


def with_young(cards, *places):
    return [replace(card, young=place in places) for place, card in enumerate(cards)]


def test_a_young_child_gets_the_young_questions_and_then_level_one():
    cards = with_young(graded(3, 1, 2, 1, 1, 1), 3, 5)
    table = Preguntados(cards=cards, levels=["young"], steps_to_crown=6)
    order = (3, 5, 1, 4, 2, 0)
    assert [table.ask().right().view.reveal.text for _ in order] == [f"art {n}" for n in order]


def test_a_duel_between_a_child_and_a_young_child_is_for_the_younger():
    table = Preguntados(cards=with_young(graded(1, 1, 1), 2), levels=["child", "young"], duels=True)
    assert table.challenge().text == "art 2"


def test_each_seat_is_dealt_by_its_own_level_and_an_ungraded_question_suits_all():
    table = Preguntados(players=2, cards=graded(2, 3, None, 1, 3), levels=["child", "expert"])
    assert art_asked(table, 4) == ["art 2", "art 1", "art 3", "art 4"]


@pytest.mark.parametrize("levels", [["child", "expert"], ["expert", "child"], ["anyone", "child"]])
def test_a_duel_and_its_tiebreak_use_the_lower_level(levels):
    table = Preguntados(cards=graded(3, 2, 1, 3, 1), levels=levels, duels=True).challenge()
    assert [table.text, table.right().right().text] == ["art 2", "art 4"]


def test_p7_of_the_kept_questions_a_player_is_given_the_nearest_to_their_level():
    table = Preguntados(cards=graded(3, 3, 1, 1), levels=["expert", "child", "child"])
    assert art_asked(table, 4) == ["art 0", "art 2", "art 3", "art 1"]


def loose(size, **fields):
    return [question(f"loose {n}", **fields) for n in range(size)]


@pytest.mark.slow
@pytest.mark.parametrize("filling", [[], questions()], ids=["alone", "filled in"])
@pytest.mark.parametrize("seed", range(12))
def test_p7_all_questions_with_no_category_come_before_a_built_in_one_or_a_repeat(filling, seed):
    table = Preguntados(players=4, cards=[*loose(37), *filling], own=37, seed=seed, duels=True)
    PreguntadosReferee(table).play_to_the_end()

    first = [card.id for card in table.shown[:37]]
    assert len(set(first)) == len(first)
    assert all(each.startswith("loose") for each in first)


def test_p7_a_category_asks_its_own_then_those_with_none_then_the_built_in():
    own = [question("mine", "art"), *loose(8), question("theirs", "history")]
    table = Preguntados(cards=[*own, *questions()], own=len(own))

    first, *middle, last = art_asked(table, 10)

    assert (first, sorted(middle)) == ("mine", [f"loose {n}" for n in range(8)])
    assert last.startswith("art")
    assert {event.category for event in table.happened(Answered)} == {"art"}


def test_p7_a_child_gets_an_easy_built_in_question_before_a_hard_one_with_no_category():
    cards = [*loose(6, difficulty=3), *questions()]
    table = Preguntados(players=2, cards=cards, own=6, levels=["child", "expert"])
    assert [text.split()[0] for text in art_asked(table, 6)] == ["art", "loose"] * 3


@pytest.mark.parametrize(
    ("level", "difficulties"), [("child", (3, 3, 1, 1)), ("expert", (1, 1, 3, 3))]
)
def test_n38_a_question_kept_for_another_level_goes_back_to_the_pile(level, difficulties):
    table = Preguntados(cards=graded(*difficulties), steps_to_crown=6).ask().right()
    table.levels[0] = level
    assert [table.ask().right().view.reveal.text for _ in range(3)] == ["art 2", "art 3", "art 1"]


def test_n38_a_tiebreak_follows_a_level_that_was_changed_during_the_duel():
    table = Preguntados(cards=graded(3, 3, 1), duels=True).challenge()
    table.levels[1] = "child"
    assert table.right().right().text == "art 2"
    assert table.right().ask("art").text == "art 1"
