"""The three guides, held beside their pictures and the bundles."""

import re

import pytest

from scripts import guide_drawings
from tests.kit.commands import ROOT
from tests.kit.manual import page

GUIDES = {"en": "getting-started.md", "es": "empezar.md", "pt": "comecar.md"}


def guide(language):
    return page(GUIDES[language])


def test_the_drawings_are_those_that_the_script_makes():
    kept = {file: file.read_text(encoding="utf-8") for file in guide_drawings.FOLDER.rglob("*.svg")}

    assert kept == dict(guide_drawings.drawings())


@pytest.mark.parametrize("language", GUIDES)
def test_a_guide_shows_and_describes_every_picture_of_its_language(language):
    # The translated guides also sum up the hosting page, which is only in English.
    text = guide(language) + (page("hosting.md") if language == "en" else "")
    drawn = re.findall(r"!\[[^]]+\]\((\S+)\)", text)
    taken = re.findall(r'<img src="(\S+)"[^>]* alt="[^"]', text)

    shown = {ROOT / "docs" / path for path in drawn + taken}
    assert shown == set((guide_drawings.FOLDER / language).iterdir())


@pytest.mark.parametrize("language", GUIDES)
def test_a_guide_names_every_bundle(language, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from bundling.targets import TARGETS

    named = re.findall(r"`Sobremesa-(\S+)\.zip`", guide(language))
    assert named == [target.name for target in TARGETS]
