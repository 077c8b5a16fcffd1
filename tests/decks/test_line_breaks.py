"""A card keeps the lines that its meaning needs, and loses those of a wrapped sentence (N44)."""

import html
import json
import random
import textwrap

import pytest

from sobremesa.decks import builtin
from sobremesa.decks.check import check
from sobremesa.decks.writing import EXTENSIONS, write
from tests.decks.samples import as_csv, as_xlsx, played, reading, skipped

CODE = "What does this print?\nfor n in range(2):\n    if n:\n        print(n)\nprint(9)"
OUTPUTS = ("one\nnine", "one nine", "nine")
HEADER = ["Question", "Option 1", "Option 2", "Option 3", "Answer"]


def csv(text, options):
    return as_csv([HEADER, [text, *options, "A"]])


def csv_from_windows(text, options):
    return as_csv([HEADER, [text, *options, options[0]]]).replace("\n", "\r\n")


def xlsx(text, options):
    return as_xlsx(Quiz=[HEADER, [text, *options, "A"]])


def xlsx_column(text, options):
    return as_xlsx(Quiz=[[text], [f"*{options[0]}"], *([option] for option in options[1:])])


def home_made_json(text, options):
    return json.dumps([{"question": text, "options": options, "answer": options[0]}])


def deck_json(text, options):
    card = {"id": "a", "answer": 0, "texts": {"en": {"text": text, "options": options}}}
    return json.dumps({"cards": [card]})


def gift(text, options):
    right, *wrong = (option.replace("\n", "\\n") for option in options)
    return text.replace(":", "\\:") + f" {{={right} ~{' ~'.join(wrong)}}}"


def moodle_xml(text, options):
    def paragraph(part):
        return html.escape(part).replace("  ", "&nbsp;&nbsp;").replace("\n", "<br>\n")

    def holder(tag, part, more=""):
        inside = f"<text><![CDATA[<p>{paragraph(part)}</p>]]></text>"
        return f'<{tag} format="html"{more}>{inside}</{tag}>'

    marks = (f' fraction="{mark}"' for mark in (100, 0, 0))
    answers = "".join(holder("answer", *pair) for pair in zip(options, marks, strict=True))
    question = holder("questiontext", text)
    return f'<quiz><question type="multichoice">{question}{answers}</question></quiz>'


def lettered(options):
    return "\n".join(f"{letter}) {option}" for letter, option in zip("ABC", options, strict=True))


def aiken(text, options):
    return f"{text}\n{lettered(options)}\nANSWER: A\n"


def typed_list(text, options):
    """The question twice, since it takes a blank line to show what parts the questions."""
    return f"{text}\n*{lettered(options)}\n\n" * 2


def one_cell(text, options):
    return as_csv([["Question", "Answer"], [f"{text}\n{lettered(options)}", "A"]])


def open_trivia_qa(text, options):
    return f"#Q {text}\n^ {options[0]}\n" + lettered(options).replace(")", "")


WITH_LINES_IN_OPTIONS = [
    *(csv, csv_from_windows, xlsx, xlsx_column, home_made_json, deck_json),
    *(gift, moodle_xml, aiken),
]
FORMATS = [*WITH_LINES_IN_OPTIONS, typed_list, one_cell, open_trivia_qa]
PLAIN = ("Lima", "Quito", "La Paz")


@pytest.mark.parametrize("save", FORMATS)
def test_n44_code_keeps_its_lines_and_indentation(save):
    assert played(save(CODE, PLAIN)) == [(CODE, PLAIN, "Lima")]


@pytest.mark.parametrize("save", WITH_LINES_IN_OPTIONS)
def test_n44_options_that_differ_only_in_line_breaks_are_distinct(save):
    data = save("Which is on two lines?", OUTPUTS)
    assert played(data) == [("Which is on two lines?", OUTPUTS, OUTPUTS[0])]
    assert check(reading(data).deck) == []


@pytest.mark.parametrize("save", FORMATS)
@pytest.mark.parametrize(
    "wrapped", ["Which city is\nthe capital of\nPeru?", "Which city\n   is it?"]
)
def test_n44_a_wrapped_question_is_joined(save, wrapped):
    assert played(save(wrapped, PLAIN)) == [(" ".join(wrapped.split()), PLAIN, "Lima")]


@pytest.mark.parametrize("save", WITH_LINES_IN_OPTIONS)
def test_n44_a_wrapped_option_is_joined(save):
    assert played(save("Where?", ("Lima", "Quito", "La\nPaz"))) == [("Where?", PLAIN, "Lima")]


def test_n44_the_built_in_cards_are_joined_again_at_any_width():
    chance = random.Random(44)
    cards = (*builtin.load("trivia").cards, *builtin.load("situations").cards)
    texts = sorted({wording.text for card in cards for wording in card.texts.values()})
    rows = [
        [textwrap.fill(text, chance.randrange(30, 80), break_on_hyphens=False), *PLAIN, "A"]
        for text in texts
    ]
    assert [text for text, _, _ in played(as_csv([HEADER, *rows]))] == texts


@pytest.mark.parametrize(
    "text",
    [
        "What is x?\nx = 1\nx += 2",
        "What does it print?\nint x = 1;\nputs(x);",
        "Which rows?\nSELECT name\nFROM people",
        "¿Qué muestra?\nsi x > 3 entonces\n    escribir x\nfin si",
        "Who wrote this?\nThe sea was calm that night\nAnd nobody could sleep",
        "Solve:\n2x + y = 7\nx - y = 2",
        "def f():\n\treturn 1\n\nprint(f())",
        "  *\n ***\n*****",
    ],
)
@pytest.mark.parametrize("save", [csv, xlsx, home_made_json])
def test_n44_what_is_laid_out_stays_so(save, text):
    assert played(save(text, PLAIN)) == [(text, PLAIN, "Lima")]


def test_n44_a_wrapped_question_above_its_code_is_joined_alone():
    assert played(csv(CODE.replace("does ", "does\n"), PLAIN))[0][0] == CODE


def test_n44_stray_spaces_around_code_go():
    assert played(csv(f" {CODE} ", PLAIN))[0][0] == CODE


def test_n44_the_options_of_code_keep_their_lines():
    options = ("one\nnine", "nine\none", "nine")
    assert played(csv(CODE, options))[0][1] == options


def test_n44_code_from_a_chat_loses_its_fence_and_stays_with_its_question():
    question, code = CODE.split("\n", 1)
    data = aiken(f"1. {question}\n\n```python\n{code}\n```\n", PLAIN) + aiken("\n2. Where?", PLAIN)
    assert [text for text, _, _ in played(data)] == [CODE, "Where?"]
    assert skipped(data) == []


def test_n44_preformatted_html_keeps_its_lines():
    question, code = CODE.replace(":", "\\:").split("\n", 1)
    data = f"[html]<p>{question}</p>\n<pre><code>{code}</code></pre>{{=Lima ~Quito}}"
    assert played(data)[0][0] == CODE


def test_n44_questions_that_differ_only_in_indentation_are_no_repeats():
    rows = [[CODE, *PLAIN, "A"], [CODE.replace("\nprint", "\n    print"), *PLAIN, "B"]]
    assert check(reading(as_csv([HEADER, *rows])).deck) == []


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_n44_an_export_keeps_the_lines(extension):
    options = ("  *\n***", *OUTPUTS[:2])
    assert played(write(reading(csv(CODE, options)).deck, extension)) == [
        (CODE, options, options[0])
    ]


def test_n44_moodle_is_shown_the_lines_of_an_export():
    _comment, for_moodle = write(reading(csv(CODE, OUTPUTS)).deck, "gift").split(b"\n", 1)
    assert played(for_moodle) == [(CODE, OUTPUTS, OUTPUTS[0])]
