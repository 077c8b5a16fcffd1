"""A wheel of your own: fewer categories, a deck's names, and questions with none (C1-C3)."""

from collections import Counter

import pytest

from sobremesa import Bot, Deck, Match, Refusal
from sobremesa.decks.model import CATEGORIES
from tests.games.kit import Preguntados, from_decks, question, questions

FOUR = ["art", "science", "geography", "history"]
NAMES = {"art": "The Bastille", "science": "The Terror", "sports": "Napoleon", "history": "Causes"}
BUILT_IN = Deck(kind="trivia", name="trivia", cards=tuple(questions(30)))


def topics(names, each=6, name="Revolution"):
    cards = (question(f"{title} {n}", slot) for slot, title in names.items() for n in range(each))
    named = {slot: {"en": title, "es": f"¡{title}!"} for slot, title in names.items()}
    return Deck(kind="trivia", name=name, categories=named, cards=tuple(cards))


def about_us(count):
    return Deck(kind="trivia", name="Us", cards=tuple(question(f"us {n}") for n in range(count)))


def table_with(*decks, expected=0, **rules):
    return Preguntados(**from_decks(decks, expected), **rules)


def names_on_wheel(table):
    return {
        slot: name["en"] for slot, name in table.game.slot_names(table.state, table.box).items()
    }


def ask_and_miss(table, category="art"):
    asked = table.ask(category).view.question
    table.wrong()
    return asked.text, asked.category_name


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{}, {"all_play": True}, {"duels": True, "once_through": True}])
@pytest.mark.parametrize("wheel", [FOUR, FOUR[:2]])
def test_c1_only_its_categories_are_spun_asked_and_won_and_the_crown_is_one_in_seven(wheel, rules):
    match, spins = Match("preguntados", 3, rules={"categories": wheel, **rules}), Counter()
    for seed in range(60):
        match.restart(seed)
        events = match.play_out([Bot()] * 3)
        spins.update(event["slot"] for event in events if event["type"] == "spun")
        assert {event["category"] for event in events if "category" in event} <= set(wheel)
        assert set(match.view()["players"][match.winners[0]]["tokens"]) == set(wheel)
    shares = {slot: count / spins.total() for slot, count in spins.items()}
    even = dict.fromkeys(wheel, 6 / 7 / len(wheel))
    assert shares == pytest.approx({**even, "crown": 1 / 7}, abs=0.045)


def test_c1_no_more_tokens_are_needed_than_there_are():
    assert Preguntados(categories=FOUR[::-1]).rules.categories == tuple(FOUR)
    assert Preguntados(categories=FOUR).rules.tokens_to_win == 4
    assert Preguntados(categories=FOUR, tokens_to_win=2).rules.tokens_to_win == 2


@pytest.mark.parametrize("wheel", [[], ["art"], ["art", "art"], ["art", "cooking"], "art"])
def test_c1_a_wheel_has_two_or_more_of_the_six(wheel):
    with pytest.raises(Refusal, match="2 or more of art, entertainment"):
        Match("preguntados", 2, rules={"categories": wheel})


@pytest.mark.parametrize("each", [2, 10])
def test_c1_with_no_wheel_chosen_a_deck_of_four_topics_still_plays_on_six(each):
    match = Match("preguntados", 2, deck=topics(NAMES, each), seed=1)
    while match.awaited:
        if asked := match.view()["question"]:
            assert asked["text"].startswith(asked["category_name"])
        match.play(match.awaited[0], match.bot_move(match.awaited[0]))
    assert set(match.view()["players"][match.winners[0]]["tokens"]) == set(CATEGORIES)


@pytest.mark.parametrize("levels", [(), ["expert"] * 3])
def test_c2_a_named_slot_asks_its_decks_questions_and_then_goes_on_under_its_built_in_name(levels):
    own = Deck(
        kind="trivia",
        name="R",
        categories={"art": {"en": "The Bastille"}},
        cards=tuple(question(f"own {n}", "art", difficulty=1) for n in range(5)),
    )
    table = table_with(own, BUILT_IN, levels=levels)

    first = [ask_and_miss(table) for _ in range(5)]
    assert sorted(first) == [(f"own {n}", "The Bastille") for n in range(5)]
    assert names_on_wheel(table) == {"art": "The Bastille"}

    table.ask("art")
    assert (table.text, table.view.question.category_name) == ("art 0", None)
    assert names_on_wheel(table) == {}
    assert names_on_wheel(table.end()) == {"art": "The Bastille"}


def test_c2_with_no_built_in_deck_it_keeps_its_name_and_repeats():
    table = table_with(topics(NAMES, each=2), categories=list(NAMES))
    assert {ask_and_miss(table)[1] for _ in range(5)} == {"The Bastille"}
    assert names_on_wheel(table) == NAMES


def test_c2_a_duel_and_the_recap_use_the_name_too():
    table = table_with(topics(NAMES), BUILT_IN, duels=True).challenge()
    assert table.view.question.category_name == "The Bastille"
    recap = table.right(0).wrong(1).end().recap("es")
    assert (recap.players[0].best, recap.players[0].best_name) == ("art", "¡The Bastille!")
    assert [miss.category_name for miss in recap.missed] == ["¡The Bastille!"]


def test_c2_of_two_decks_that_name_a_slot_the_first_has_it_and_nothing_is_lost():
    decks = topics({"art": "Cells"}, 2, "Biology"), topics({"art": "Rivers"}, 2, "Maps"), BUILT_IN
    table = table_with(*decks)

    [objection] = table.game.card_objections(table.rules, table.box.cards, table.box.sources)
    assert (objection.about, objection.blocks) == (("art", "Cells", "Rivers", "Maps"), False)
    assert names_on_wheel(table) == {"art": "Cells"}
    assert [ask_and_miss(table)[1] for _ in range(5)] == ["Cells"] * 2 + ["Rivers"] * 2 + [None]


def test_c2_two_decks_with_one_name_for_a_slot_share_it():
    table = table_with(topics({"art": "Cells"}, 1), topics({"art": "CELLS"}, 1, "More"), BUILT_IN)
    assert table.box.sources.headings.disputes == ()
    assert [ask_and_miss(table)[1] for _ in range(3)] == ["Cells", "Cells", None]


def test_c3_a_question_with_no_category_shows_its_decks_name_and_is_nobodys_best_subject():
    table = table_with(about_us(3), BUILT_IN).ask("sports")
    assert table.view.question.category_name == "Us"
    assert table.right().view.reveal.category_name == "Us"
    record = table.end().recap().players[0]
    assert (record.right, record.best) == (1, None)


@pytest.mark.parametrize("rules", [{}, {"once_through": True}, {"all_play": True}])
def test_c3_own_questions_come_first_unless_they_are_spread(rules):
    def numbers_of_own(own_cards):
        table = table_with(about_us(8), BUILT_IN, expected=40, own_cards=own_cards, **rules)
        found = []
        for number in range(1, 41):
            table.ask(CATEGORIES[number % 6])
            found += [number] * table.text.startswith("us")
            table.all_answer()
        return found

    assert numbers_of_own("first") == list(range(1, 9))
    assert numbers_of_own("spread") == list(range(2, 33, 4))
