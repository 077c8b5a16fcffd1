"""What `validate` refuses, and what `check` reports."""

import pytest
from msgspec.structs import replace

from sobremesa.decks.check import check
from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Card, Deck, Wording
from sobremesa.decks.validation import validate


def card(text="What is the capital of Peru?", options=("Lima", "Quito"), **fields):
    return Card(**{"id": "a", "answer": 0, "texts": {"en": Wording(text, options)}, **fields})


def deck(*cards, kind="trivia", name="mine"):
    return Deck(kind=kind, name=name, cards=cards)


def codes(*cards):
    numbered = [replace(each, id=str(number)) for number, each in enumerate(cards)]
    return [finding.code for finding in check(deck(*numbered))]


UNEVEN = {"en": Wording("Q", ("a", "b")), "es": Wording("P", ("a", "b", "c"))}
FAULTS = {
    "deck_empty": deck(),
    "bad_name": deck(card(), name="a/b"),
    "repeated_id": deck(card(), card()),
    "bad_id": deck(card(id="x" * 65)),
    "bad_answer": deck(card(answer=-1)),
    "no_answer": deck(card(answer=None)),
    "no_text": deck(card(texts={})),
    "bad_language": deck(card(texts={"English": UNEVEN["en"]})),
    "too_few_options": deck(card(options=("a",))),
    "too_many_options": deck(card(options=tuple("abcdefg"))),
    "empty_option": deck(card(options=("a", " "))),
    "option_too_long": deck(card(options=("a", "b" * 251))),
    "uneven_options": deck(card(texts=UNEVEN)),
    "bad_region": deck(card(regions=("Argentina",))),
    "uneven_traits": deck(card(traits=("bold",))),
    "not_four_options": deck(card(options=tuple("abcde"), answer=None), kind="situations"),
    "situation_with_answer": deck(card(options=tuple("abcd")), kind="situations"),
}


@pytest.mark.parametrize("code", FAULTS)
def test_validation(code):
    with pytest.raises(DeckError) as raised:
        validate(FAULTS[code])
    assert raised.value.code == code


def test_a_situation_has_two_to_four_options():
    for options in ("ab", "abc", "abcd"):
        validate(deck(card(options=tuple(options), answer=None), kind="situations"))
    with pytest.raises(DeckError, match="A situation needs 2 to 4 options") as raised:
        validate(deck(card(options=("a",), answer=None), kind="situations"))
    assert (raised.value.code, raised.value.details["count"]) == ("too_few_options", 1)


SPANISH = {"es": Wording("¿Quién?", ("Yo", "Tú")), "en": Wording("Who?", ("Me", "You"))}
SUSPECTS = {
    "repeat": [card(), card("what is the capital of Perú", ("Lima", "Cusco"))],
    "near_repeat": [card(), card("What is the capital city of Peru?")],
    "conflicting_answers": [card(), card(answer=1)],
    "missing_translation": [card(texts=SPANISH), card()],
    "duplicate_options": [card(options=("Lima", "Quito", "quito"))],
    "length_tell": [card(options=("Lima, the City of the Kings", "Quito"))],
    "answer_in_question": [card("Which city gave its name to Lima beans?")],
    "long_text": [card("Why? " * 70)],
    "text_too_long": [card("Why? " * 100)],
    "longest_wins": [card(f"Number {n}?", (f"{n} or so", "no")) for n in range(20)],
    "number_tell": [card(f"Number {n}?", ("2", "1", "3")) for n in range(20)],
    "overused_opening": [
        card(f"What is the capital of {n}?", (str(n), "other")) for n in range(11)
    ],
}


@pytest.mark.parametrize("code", SUSPECTS)
def test_check_finds(code):
    assert codes(*SUSPECTS[code]) == [code]


def test_would_you_rather_cards_are_told_apart_by_their_options():
    pairs = [(f"Fly {n} miles", f"Swim {n} miles") for n in range(12)]
    cards = [
        card("Would you rather…", options, id=str(number), answer=None)
        for number, options in enumerate([*pairs, pairs[0][::-1]])
    ]
    found = check(deck(*cards, kind="situations"))
    assert [(finding.code, finding.cards) for finding in found] == [("repeat", ("12", "0"))]


def test_honest_cards_raise_no_alarm():
    assert not codes(
        card("Which is further south, Lima or Quito?"),
        card("Which is spelled right?", ("café", "cafe")),
        card("Which is spelled right?", ("río", "rio")),
        card("What is 2 + 2?", ("4", "5")),
        card("What is 2 × 2?", ("4", "5")),
        card("On which continent is the country of Kenya?", ("Africa", "Europe")),
        card("On which continent is the country of Ghana?", ("Africa", "Europe")),
        card("How many faces does a cube have?", ("6", "8")),
        card("How many colours does a classic puzzle cube have?", ("6", "8")),
    )


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Is it true that bats fly?", ("True", "False")),
        ("¿Es cierto que los murciélagos vuelan?", ("Cierto", "Falso")),
        ("É verdadeiro que os morcegos voam?", ("Verdadeiro", "Falso")),
    ],
)
def test_asking_whether_it_is_true_gives_no_answer_away(text, options):
    assert check(deck(card(text, options))) == []
