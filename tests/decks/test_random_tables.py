"""A random deck, saved as a table of a random shape, comes back whole or is refused."""

import json
import random

import pytest

from sobremesa.decks.errors import DeckError
from tests.decks.samples import as_csv, played, reading
from tests.decks.test_tables_without_options import pairs
from tests.decks.test_workbook_pictures import COLOURS, colours, floating, in_a_cell, workbook

OPTIONS = [
    *("Lima", "Washington, D.C.", "A. Lincoln", "B. Obama", "1. FC Köln", "alta", "media", "1492"),
    *("3,14", 'The "Rock"', "It's red", "ñandú", "R&B", "Music", "yes; no", "{x}", "50%", "Text"),
    *(
        f"{size} {thing}"
        for size in ("big", "old", "wet")
        for thing in ("owl", "map", "sea", "hat")
    ),
]
TEXTS = ["Which is number {}?", "¿Cuál es, al fin, el {}?", 'Qual é o "{}"; sabe?', "Name no. {}:"]
TITLES = [[], [["Friday quiz"]], [["Quiz, by Ana"], [], ["Name:", "Date:"]]]
SEEDS = range(150)


def random_cards(chance, width):
    lists = [tuple(chance.sample(OPTIONS, width)) for _ in range(chance.randint(4, 12))]
    form = chance.choice(TEXTS)
    return [(form.format(n), each, chance.choice(each)) for n, each in enumerate(lists)]


def in_columns(chance, cards, topics):
    """A header, which may be absent, and rows, in which the parts of a card take random places."""
    width = len(cards[0][1])
    has_header, key = chance.random() < 0.6, chance.choice(["ABCDE", None])
    label = chance.choice(["{1}", "{1}", "{0}) {1}", "{0}. {1}"])
    parts = [
        (["Pregunta"], [[text] for text, _, _ in cards]),
        (
            [f"Opción {n + 1}" for n in range(width)],
            [list(map(label.format, "ABCDE", options)) for _, options, _ in cards],
        ),
        (["Correcta"], [[key[o.index(right)] if key else right] for _, o, right in cards]),
    ]
    if has_header and chance.random() < 0.4:
        spell = chance.choice([json.dumps, repr])
        lists = [[spell(dict(zip("ABCDE", options, strict=False)))] for _, options, _ in cards]
        parts[1] = (["Opciones"], lists)
    if chance.random() < 0.3:
        parts = parts[1:] + parts[:1]
    name = chance.choice(["Temas", "Sección", ""])
    parts.insert(chance.randint(0, 3), ([name], [[topic] for topic in topics]))
    if chance.random() < 0.3:
        parts.insert(0, (["#"], [[n + 1] for n in range(len(cards))]))
    header = [name for names, _ in parts for name in names]
    rows = [[cell for _, cells in parts for cell in cells[n]] for n in range(len(cards))]
    return [header] * has_header, rows


def as_blackboard(cards):
    def verdicts(options, right):
        return (x for option in options for x in (option, "in" * (option != right) + "correct"))

    return [["MC", text, *verdicts(options, right)] for text, options, right in cards]


def as_kahoot_results(chance, cards):
    names = [f"Answer {n + 1}" for n in range(len(cards[0][1]))]
    return [["Question Number", "Question", *names, "Correct Answers", "Player", "Answer"]] + [
        [f"{n} Quiz", text, *options, right, player, chance.choice(options)]
        for n, (text, options, right) in enumerate(cards, 1)
        for player in ("Ana", "Luis")
    ]


def is_read_whole(seed):
    chance = random.Random(seed)
    cards = random_cards(chance, chance.randint(3, 5))
    topics = sorted(("Our trips", "La abuela")[n % 2] for n in range(len(cards)))
    header, rows = in_columns(chance, cards, topics)
    above = chance.choice(TITLES) + header
    pictures = [None] * len(cards)
    if chance.random() < 0.25:
        pictures = [chance.choice([None, *COLOURS]) for _ in cards]
        put = chance.choice([floating, in_a_cell])

        def place(sheet):
            for row, colour in enumerate(pictures, len(above)):
                if colour:
                    put(sheet, row, colour, column=10)

        data = workbook(place, above + rows)
    else:
        rows.insert(chance.randrange(len(rows)), [])
        data = as_csv(above + rows, chance.choice(",;\t"))
    try:
        found = reading(data)
    except DeckError:
        return False
    assert (played(data), found.skipped, found.warnings) == (cards, (), ()), seed
    assert [each.name for each in found.categories] == list(dict.fromkeys(topics)), seed
    assert colours(data) == pictures, seed
    return True


@pytest.mark.slow
def test_tables_come_back_whole_and_few_are_refused():
    assert sum(map(is_read_whole, SEEDS)) > 0.95 * len(SEEDS)


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_programs_files_and_lists_come_back_whole(seed):
    chance = random.Random(seed)
    cards = random_cards(chance, chance.randint(2, 6))
    assert played(as_csv(as_blackboard(cards), "\t")) == cards
    assert played(workbook(lambda sheet: None, as_kahoot_results(chance, cards))) == cards
    entries = [(text, right) for text, _, right in cards]
    above = chance.choice([[], [["Unit 4"]], [["Term", "Definition"]], [["#separator:tab"]]])
    assert pairs(as_csv(above + entries, "\t")) == entries
    dilemmas = [options[:2] for _, options, _ in cards]
    read_back = played(as_csv([["Option A", "Option B"], *dilemmas], chance.choice(",;\t")))
    assert [options for _, options, _ in read_back] == list(dict.fromkeys(dilemmas))
