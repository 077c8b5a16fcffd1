import pytest

from sobremesa.decks.formats.html_text import plain_text
from sobremesa.decks.formats.superscripts import shifted

RAISED = [
    ("2", "²"),
    ("-3", "⁻³"),
    ("º", "º"),
    ("nd", "nd"),
    ("n", "^n"),
    ("n+1", "^(n+1)"),
    ("n + 1", "^(n + 1)"),
    ("(n + 1)", "^(n + 1)"),
    ("see below", "see below"),
]


@pytest.mark.parametrize(("raised", "written"), RAISED)
def test_raised_text_reads_the_same_in_a_document_and_in_a_quiz_programs_html(raised, written):
    assert shifted(raised, "up") == written
    assert shifted(raised.replace(" ", "\xa0"), "up") == written.replace(" ", "\xa0")
    assert plain_text(f"<p>2<sup>{raised}</sup></p>", "html").strip() == f"2{written}"
