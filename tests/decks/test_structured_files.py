"""Random decks come back whole from YAML, XML, H5P and QTI, and damage never crashes a reader."""

import io
import random
import zipfile

import pytest

from sobremesa.decks.errors import DeckError
from sobremesa.decks.validation import validate
from tests.decks.samples import as_zip, reading
from tests.decks.structured_files import SHAPES, Question
from tests.kit.pictures import drawing

WORDS = ["ñandú", "maçã", "R&B", "2 < 3", '"so"', "it's", "#1", "a: b", "50%", "{x}", "[y]", "- z"]
OPTIONS = [*WORDS, "No", "Yes", "true", "False", "null", "1.50", "12:30", "007", "1e3", "~", "Sí"]
NOISE = [*(bytes([byte]) for byte in b"<>&*:-[]{}\"'!#|\n \0\xff"), b"<a>", b"</", b"null", b"[]"]


def random_questions(chance):
    def question(number):
        options = tuple(chance.sample(OPTIONS, chance.randint(2, 6)))
        text = f"Which of {number} is {' '.join(chance.sample(WORDS, 3))}?"
        picture = drawing(chance.randrange(3)) if chance.random() < 0.2 else None
        return Question(text, options, chance.randrange(len(options)), picture)

    return [question(number) for number in range(chance.randint(1, 6))]


def damaged(data, chance):
    """The file with a piece changed, or repeated. In a zip, mostly a piece of one of its files."""
    if data.startswith(b"PK") and chance.random() < 0.8:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        name = chance.choice([name for name in parts if not name.endswith(".png")])
        return as_zip({**parts, name: damaged(parts[name], chance)})
    start, other = chance.randrange(len(data)), chance.randrange(len(data))
    noise = chance.choice([b"", chance.choice(NOISE), data[other : other + chance.randrange(60)]])
    return data[:start] + noise + data[start + chance.choice([0, 1, 5, 40]) :]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_random_deck_comes_back_whole(shape):
    chance = random.Random(shape.__name__)
    for _ in range(25):
        questions = random_questions(chance)
        found = reading(shape(questions))
        assert [
            Question(said.text, said.options, card.answer, found.pictures.get(card.picture))
            for card in found.deck.cards
            for said in [card.wording()]
        ] == questions
        assert (found.skipped, found.warnings) == ((), ())


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_a_damaged_file_gives_a_valid_deck_or_a_deck_error(shape):
    chance = random.Random(shape.__name__)
    outcomes = set()
    for _ in range(100):
        whole = shape(random_questions(chance))
        try:
            found = reading(damaged(whole.encode() if isinstance(whole, str) else whole, chance))
        except DeckError:
            outcomes.add("refused")
        else:
            validate(found.deck)
            outcomes.add("read")
    assert outcomes == {"refused", "read"}
