"""`docs/your-cards.md` agrees with the importer, and with the page's labels."""

import re

from sobremesa.web.assets import CLIENT
from tests.decks.samples import as_csv, played
from tests.kit.commands import ROOT

GUIDE = (ROOT / "docs/your-cards.md").read_text(encoding="utf-8")


def test_the_guides_spreadsheet_is_read_as_it_says():
    header, _, *rows = re.search(r"^\| Question .*?\n\n", GUIDE, re.M | re.S)[0].strip().split("\n")
    cells = [line.strip("| ").split(" | ") for line in (header, *rows)]
    assert [right for _, _, right in played(as_csv(cells))] == ["Rosario", "Miso"]


def test_the_guide_names_things_as_the_page_does():
    english = (CLIENT / "library/locales/en.js").read_text(encoding="utf-8")
    named = re.findall(r"\*\*(.+?)\*\*", GUIDE)
    assert named
    assert [name for name in named if f'"{name}"' not in english] == []
