"""What docs/writing-cards.md shows is true. `tests/test_builtin_cards.py` holds its counts."""

import re
from importlib.resources import files
from textwrap import indent

from sobremesa.decks import builtin
from tests.kit.commands import ROOT

GUIDE = (ROOT / "docs/writing-cards.md").read_text(encoding="utf-8")


def test_the_example_is_a_card_as_its_file_has_it():
    [card] = re.findall(r"```json\n(.*?)\n```", GUIDE, re.DOTALL)
    assert indent(card, "  ") in (files(builtin) / "trivia/art.json").read_text(encoding="utf-8")


def test_the_files_are_those_of_the_box():
    for kind in builtin.KINDS:
        [row] = re.findall(rf"^\| `{kind}/`: (.*?) \|", GUIDE, re.MULTILINE)
        found = {file.name for file in (files(builtin) / kind).iterdir() if file.is_file()}
        assert {f"{name}.json" for name in re.findall(r"\w+", row)} == found
