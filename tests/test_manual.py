"""The manual, held beside the project."""

import re
import tomllib

import pytest

from tests.kit.commands import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def read(path):
    return path.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', read(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_every_file_that_a_page_names_exists():
    files = [path.as_posix() for top in ("src", "tests") for path in (ROOT / top).rglob("*")]
    pages = read(ROOT / "CONTRIBUTING.md") + read(ROOT / "docs/architecture.md")
    named = re.findall(r"`([\w/.-]+\.(?:py|js|ts))`", pages)
    assert named
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in files)] == []


@pytest.mark.parametrize(
    ("page", "language"), [("getting-started", "en"), ("empezar", "es"), ("comecar", "pt")]
)
def test_getting_started_names_the_buttons_as_the_page_does(page, language):
    words = "".join(map(read, ROOT.glob(f"src/sobremesa/client/**/locales/{language}.js")))
    buttons = re.findall(r"\*\*(\w.*?)\*\*", read(ROOT / f"docs/{page}.md"))
    assert {each for each in buttons if f'"{each}"' not in words} == {
        "Preguntados",
        "Situación Límite",
    }


@pytest.mark.parametrize("page", ["playing", "teaching", "hosting", "your-cards", "far-away"])
def test_a_guide_names_the_buttons_as_the_page_does(page):
    """Bold words are a button's, unless they head an item of a list or are a whole sentence."""
    words = "".join(map(read, ROOT.glob("src/sobremesa/client/**/locales/en.js")))
    bold = re.findall(r"(^- )?\*\*(.+?)\*\*", read(ROOT / f"docs/{page}.md"), re.M | re.S)
    buttons = [" ".join(text.split()) for item, text in bold if not item and text[-1].isalpha()]
    assert buttons
    assert [each for each in buttons if f'"{each}"' not in words] == []


def test_the_changelog_begins_with_this_version():
    version = tomllib.loads(read(ROOT / "pyproject.toml"))["project"]["version"]
    assert re.findall(r"^## (.*)", read(ROOT / "CHANGELOG.md"), re.MULTILINE)[0] == version


def test_the_readme_lists_every_page():
    linked = re.findall(r"\]\(docs/([\w-]+\.md)", read(ROOT / "README.md"))
    assert {page.name for page in ROOT.glob("docs/*.md")} == set(linked)


def test_every_fault_has_a_test_that_names_it():
    numbers = re.findall(r"^\| N(\d+) ", read(ROOT / "docs/faults.md"), re.MULTILINE)
    tests = "".join(read(path) for path in (ROOT / "tests").rglob("test_*.py"))
    assert len(numbers) == 49
    assert [n for n in numbers if not re.search(rf"def test\w*_n{n}_", tests)] == []
