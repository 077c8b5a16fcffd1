"""A file that can be read two ways is never read one way in silence."""

import json

import pytest

from tests.decks.samples import HEADER, as_csv, played, reading, refusal, skipped, warned

OPTIONS = ["red", "green", "blue", "pink"]


def sheet(*answers):
    return as_csv([HEADER] + [[f"Q{n}?", *OPTIONS, key] for n, key in enumerate(answers)])


def records(*answers):
    return json.dumps(
        [{"q": f"Q{n}?", "options": OPTIONS, "answer": a} for n, a in enumerate(answers)]
    )


def rights(data, **choices):
    return [right for _, _, right in played(data, **choices)]


@pytest.mark.parametrize("file", [sheet, records])
def test_a_zero_or_a_four_proves_where_the_count_starts(file):
    assert rights(file(0, 2)) == ["red", "blue"]
    assert rights(file(4, 2)) == ["pink", "green"]
    assert warned(file(4, 2)) == []
    assert refusal(file(0, 4, 2)).code == "ambiguous_answers"


def test_one_stray_zero_does_not_shift_every_answer():
    assert rights(sheet(4, 4, 4, 1, 0)) == ["pink", "pink", "pink", "red"]
    assert skipped(sheet(4, 4, 4, 1, 0)) == [(6, "bad_answer")]
    assert warned(sheet(1, 2, 0)) == ["answers_from_0"]


def test_a_spreadsheet_that_proves_neither_counts_from_one_and_offers_the_other():
    assert rights(sheet(1, 2)) == ["red", "green"]
    [warning] = reading(sheet(1, 2)).warnings
    [other] = warning.details["alternatives"]
    assert rights(sheet(1, 2), **other["choices"]) == ["green", "blue"]


@pytest.mark.parametrize(
    ("data", "readings"),
    [
        (records(1, 2), [["red", "green"], ["green", "blue"]]),
        ("question,a,b,answer\nOne and one?,2,1,2\n", [["1"], ["2"]]),
        ("How many legs has a spider?,8,6,4,2\n", [["8"], ["6"]]),
        ("Which vitamin is in oranges?,C,D,B,A\n", [["C"], ["D"]]),
        ("What colour is blood?,red,green,blue,pink\n", [["red"], [None]]),
    ],
)
def test_each_alternative_previews_what_its_choice_gives(data, readings):
    ways = refusal(data).details["alternatives"]
    assert [[card["answer"] for card in way["preview"]] for way in ways] == readings
    assert [rights(data, **way["choices"]) for way in ways] == readings


def test_digits_are_understood_for_the_whole_column():
    assert rights("question,a,b,c,answer\n1+1?,3,1,2,2\n5+5?,10,11,12,10\n") == ["2", "10"]
    assert rights("question,a,b,c,answer\n1+1?,3,2,1,2\n5+5?,11,12,10,3\n") == ["2", "10"]


def test_a_bare_number_may_name_a_price():
    assert rights("question,a,b,answer\nHow much?,$5,$20,20\nAnd this?,7 €,9 €,7\n") == [
        "$20",
        "7 €",
    ]


def test_a_column_may_mix_letters_and_texts():
    assert rights(sheet("b", "C)", "Pink.", "a) red")) == ["green", "blue", "pink", "red"]


def test_questions_with_no_answers_are_not_silently_situations():
    assert warned("Question,A,B,C,D\nSky?,red,green,blue,pink\n") == ["read_as_situations"]


@pytest.mark.parametrize("options", ["8,6,4,2", "3,4,1,5", "2,10,30,40"])
def test_with_no_header_a_small_number_among_numbers_may_be_an_option(options):
    data = f"How many are there?,{options}\n"
    assert refusal(data).code == "ambiguous_answers"
    assert played(data, answers="first")[0][1] == tuple(options.split(","))


def test_sums_whose_answers_may_be_themselves_are_not_silently_places():
    rows = "1+1?,2,3,4,5\n2+1?,3,6,7,8\n2+2?,4,5,6,7\n"
    assert warned(f"Question,Answer,Option 1,Option 2,Option 3\n{rows}") == ["answers_as_places"]
    assert rights(f"Question,Answer,Wrong 1,Wrong 2,Wrong 3\n{rows}") == ["2", "3", "4"]
