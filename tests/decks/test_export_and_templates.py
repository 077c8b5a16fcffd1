"""Exported decks and templates, in every format, import again as the same cards."""

import csv
import io
import zipfile

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import CATEGORIES, TRAITS, Card, Deck, Wording
from sobremesa.decks.reading import read
from sobremesa.decks.spreadsheet_export import sheet
from sobremesa.decks.text_cleanup import tidy
from sobremesa.decks.writing import EXTENSIONS, template, write
from tests.decks.samples import played, reading, warned

AWKWARD = [*"=+-@'\"#~{}:\\%,;|*<>&?ñç0AB ", "[html]", "%50%", "&amp;", "<b>", "->", "//", "A) "]
AWKWARD += ["1492", "TRUE", "Question", "\\n", "_x0041_", "🎲", "Q1", "1) ", "x"]
AWKWARD += ["<b>x</b>", "&quot;", "```", "∼", "{mlang}", "---"]
texts = (
    (st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=5).map("".join) | st.text(max_size=9))
    .map(tidy)
    .filter(lambda text: text and text == tidy(text))
)


@st.composite
def cards(draw, kind, number):
    count = draw(st.integers(2, 6 if kind == "trivia" else 4))
    options = st.lists(texts, min_size=count, max_size=count, unique=True).map(tuple)
    wordings = st.builds(Wording, texts, options, st.just("") | texts, st.just("") | texts)
    languages = st.sampled_from(["en", "es", "pt", "fr-CA", "und"])
    return Card(
        id=f"card-{number}",
        category=draw(st.sampled_from([None, *CATEGORIES])),
        topic=draw(st.none() | texts),
        difficulty=draw(st.sampled_from([None, 1, 2, 3])),
        young=draw(st.booleans()),
        regions=draw(st.sampled_from([(), ("NO",), ("AR", "UY")])),
        answer=draw(st.integers(0, count - 1)) if kind == "trivia" else None,
        family=draw(st.none() | st.booleans()),
        traits=draw(st.just(()) | st.tuples(*[st.sampled_from(TRAITS)] * count)),
        author=draw(st.none() | texts),
        texts=draw(st.dictionaries(languages, wordings, min_size=1, max_size=3)),
    )


@st.composite
def decks(draw):
    kind = draw(st.sampled_from(["trivia", "situations"]))
    drawn = tuple(draw(cards(kind, number)) for number in range(draw(st.integers(1, 3))))
    return Deck(kind=kind, name="family", cards=drawn)


@pytest.mark.slow
@settings(max_examples=60, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(decks())
def test_export_and_import_give_the_same_deck(deck):
    for extension in EXTENSIONS:
        again = read(write(deck, extension), f"family.{extension}")
        assert (again.deck, again.skipped, again.warnings) == (deck, (), ()), extension


@pytest.mark.parametrize("extension", ["json", "csv", "xlsx", "zip"])
def test_c2_the_names_on_the_wheel_come_back(extension):
    names = {"art": {"en": "The Bastille", "es": "La Bastilla"}, "sports": {"und": "=Terror"}}
    wording = Wording("When?", ("1789", "1815"))
    drawn = tuple(
        Card(id=slot, category=slot, answer=0, texts={"en": wording})
        for slot in ("art", "sports", "history")
    )
    deck = Deck(kind="trivia", name="family", categories=names, cards=drawn)
    assert read(write(deck, extension), f"family.{extension}").deck == deck


def test_a_formula_stays_text():
    rows = [["=1+1", "+1", "-1", "@a", "{=A1}", -1]]
    [written] = csv.reader(io.StringIO(sheet(rows, "csv").decode("utf-8-sig")))
    assert written == ["'=1+1", "'+1", "'-1", "'@a", "{=A1}", "-1"]
    with zipfile.ZipFile(io.BytesIO(sheet(rows, ".XLSX"))) as book:
        assert book.read("xl/worksheets/sheet1.xml").count(b't="s"') == 5


def test_an_edited_gift_question_drops_its_stale_translations():
    both = {"en": Wording("Sky?", ("Blue", "Red")), "es": Wording("¿Cielo?", ("Azul", "Rojo"))}
    deck = Deck(kind="trivia", name="n", cards=(Card(id="a", answer=0, texts=both),))
    edited = write(deck, "gift").replace(b"=Blue\n\t~Red", b"~Red\n\t=Blue")
    assert played(edited) == [("Sky?", ("Red", "Blue"), "Blue")]
    assert warned(edited) == ["translations_dropped"]


@pytest.mark.parametrize("language", ["en", "es", "pt"])
@pytest.mark.parametrize("kind", ["trivia", "situations"])
def test_templates_are_read_with_no_warning(kind, language):
    seen = set()
    for extension in EXTENSIONS:
        found = reading(template(kind, language, extension))
        [card] = found.deck.cards
        assert (found.deck.kind, found.warnings) == (kind, ())
        seen.add((card.wording(), card.answer, card.category, card.difficulty))
    assert len(seen) == 1


def test_an_unknown_extension_names_the_known_ones():
    with pytest.raises(DeckError, match=r"\.json, \.csv, \.xlsx, \.gift"):
        template("trivia", "en", "pdf")
