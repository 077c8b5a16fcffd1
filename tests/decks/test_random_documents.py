"""Random decks, typed in every way and saved in every kind of document, come back whole."""

import random
from typing import NamedTuple

import pytest

from sobremesa.decks import builtin
from sobremesa.decks.errors import DeckError
from sobremesa.decks.pictures.addresses import address_of
from sobremesa.decks.pictures.preparing import prepare
from sobremesa.decks.validation import validate
from tests.decks.documents import BLANK, WRITERS, as_html, as_markdown, as_odt, as_text, line
from tests.decks.samples import reading
from tests.kit.pictures import drawing

FORMATTING = ("bold", "red", "green", "highlight", "underline")
TYPED = ("star", "tick", "remark", "letter below", "text below", "key", "key in a line")
WORDS = {
    "en": ("Friday quiz", "Name: ______", "Choose the right answer.", "Answer", "Answer key"),
    "es": ("Examen final", "Fecha: 3 de mayo", "Lee cada pregunta.", "Respuesta", "Soluciones"),
    "pt": ("Prova de março", "Aluno: ____", "Assinale a opção correta.", "Resposta", "Gabarito"),
}
TOPICS = ("Rivers and seas", "La Bastilla", "Edad Media", "Volcanoes")


class Expected(NamedTuple):
    text: str
    options: tuple
    answer: int
    picture: str | None
    topic: str | None


class Habits:
    """How one author types a quiz."""

    def __init__(self, chance, save):
        pick, is_rich = chance.choice, save is not as_text
        self.language = pick([*WORDS])
        self.answer = pick(TYPED + FORMATTING * is_rich)
        self.labels = pick(["{a}) ", "{A}. ", "({a}) ", "{A} - ", "{n}) ", "letter", "bullet", ""])
        numbers = ["{n}. ", "{n}) ", "{n}.- ", "Pregunta {n}: ", "Q{n}. ", "number", "heading"]
        needs_numbers = self.answer.startswith("key") or (self.labels == "letter" and is_rich)
        self.numbers = pick(numbers if needs_numbers else [*numbers, "", ""])
        self.numbers = "number" if self.labels == "letter" else self.numbers
        self.in_one_line = self.labels == "{a}) " and chance.random() < 0.5
        self.is_spaced = chance.random() < 0.5
        self.asks_in_bold = is_rich and chance.random() < 0.4
        self.has_title = save is as_markdown or chance.random() < 0.7
        self.has_pictures = is_rich and chance.random() < 0.4
        self.has_topics = chance.random() < 0.3


def question_lines(habits, number, card, picture):
    text = (card.text, "bold") if habits.asks_in_bold else card.text
    if habits.numbers == "heading":
        yield line(f"{number}. ", text, style="heading")
    elif habits.numbers == "number":
        yield line(text, style="number")
    else:
        yield line(habits.numbers.format(n=number), text)
    if picture:
        yield line(picture=picture)
    options = [option_pieces(habits, card, place) for place in range(len(card.options))]
    if habits.in_one_line:
        yield line(*(piece for pieces in options for piece in (*pieces, "\t")))
    else:
        style = habits.labels if habits.labels in ("letter", "bullet") else ""
        yield from (line(*pieces, style=style) for pieces in options)
    named = {"letter below": "ABCDEF"[card.answer], "text below": card.options[card.answer]}
    if habits.answer in named:
        yield line(f"{WORDS[habits.language][3]}: {named[habits.answer]}")
    if habits.is_spaced:
        yield BLANK


def option_pieces(habits, card, place):
    typed = "{" in habits.labels
    label = habits.labels.format(a="abcdef"[place], A="ABCDEF"[place], n=place + 1) * typed
    text, how = card.options[place], habits.answer if place == card.answer else ""
    if how in FORMATTING:
        return label, (text, how)
    after = {"tick": " ✅", "remark": " (correcta)"}.get(how, "")
    return "*" * (how == "star") + label, text + after


def random_quiz(chance, save):
    """A quiz's paragraphs, and the cards that they hold."""
    habits = Habits(chance, save)
    title, blank, instruction, _, key = WORDS[habits.language]
    paragraphs = [line(title, style="heading"), line(blank), line(instruction), BLANK]
    paragraphs, cards, topic = paragraphs * habits.has_title, [], None
    topics = iter(chance.sample(TOPICS, len(TOPICS)))
    chosen = chance.sample(builtin.load("trivia").cards, chance.randint(4, 12))
    for number, card in enumerate(chosen, start=1):
        if habits.has_topics and number % 3 == 1:
            topic = next(topics)
            paragraphs.append(line(f"Tema {number // 3 + 1}: {topic}", style="heading"))
        wording = card.texts[habits.language]
        wrong = [each for place, each in enumerate(wording.options) if place != card.answer]
        options = wrong[: chance.choice([1, 2, 3, 3, 3])]
        options.insert(answer := chance.randint(0, len(options)), wording.options[card.answer])
        picture = drawing(number) if habits.has_pictures and chance.random() < 0.5 else None
        address = picture and address_of(prepare(picture))
        cards.append(Expected(wording.text, tuple(options), answer, address, topic))
        paragraphs += question_lines(habits, number, cards[-1], picture)
    entries = [f"{n}. {'abcdef'[card.answer]}" for n, card in enumerate(cards, start=1)]
    if habits.answer.startswith("key"):
        paragraphs.append(line(key, style="heading"))
        paragraphs += map(line, entries if habits.answer == "key" else [", ".join(entries)])
    return paragraphs, cards


def cards_read(found):
    return [
        Expected(card.wording().text, card.wording().options, card.answer, card.picture, card.topic)
        for card in found.deck.cards
    ]


@pytest.mark.slow
@pytest.mark.parametrize("save", WRITERS)
def test_a_random_quiz_comes_back_whole_with_no_warning(save):
    for seed in range(60):
        paragraphs, cards = random_quiz(random.Random(seed), save)
        found = reading(save(paragraphs))
        assert (cards_read(found), found.skipped, found.warnings) == (cards, (), ()), seed


@pytest.mark.slow
@pytest.mark.parametrize("save", [as_odt, as_html, as_markdown, as_text])
def test_a_quiz_with_its_lines_out_of_order_gives_a_valid_deck_or_a_deck_error(save):
    outcomes = set()
    for seed in range(100):
        chance = random.Random(seed)
        paragraphs, _ = random_quiz(chance, save)
        for _ in range(chance.choice([1, 5, 50])):
            moved = paragraphs.pop(chance.randrange(len(paragraphs)))
            paragraphs.insert(chance.randrange(len(paragraphs)), moved)
        try:
            validate(reading(save(paragraphs)).deck)
        except DeckError:
            outcomes.add("refused")
        else:
            outcomes.add("read")
    assert outcomes == {"refused", "read"}
