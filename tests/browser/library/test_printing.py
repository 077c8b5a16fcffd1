"""Print and play: the sheets of a deck and of its box."""

import re

import pytest
from playwright.async_api import expect

from sobremesa.decks import limits
from sobremesa.decks.model import CATEGORIES
from tests.library.kit import fresh_name, sums_file

_CUT_SHORT = """() => [...document.querySelectorAll(".paper-card, .sheet")]
  .filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)
  .map((each) => each.textContent.slice(0, 60))"""
_OUT_OF_FRAME = """() => [...document.querySelectorAll(".sheet .picture use")].filter((figure) => {
  const [drawn, frame] = [figure, figure.parentNode].map((each) => each.getBoundingClientRect());
  const middle = drawn.x + drawn.width / 2;
  return !drawn.width || middle < frame.left || middle > frame.right;
}).length"""
_AS_IN_OLD_SAFARI = """() => {
  const prune = (parent) => {
    for (const [index, rule] of [...[...parent.cssRules].entries()].reverse()) {
      const isForOthers = rule.conditionText?.includes("not (font: -apple-system-body)");
      if (rule instanceof CSSPageRule || isForOthers) parent.deleteRule(index);
      else if (rule instanceof CSSMediaRule) prune(rule);
    }
  };
  for (const sheet of document.styleSheets) prune(sheet);
}"""


async def printed_pages(owner):
    """Print to a PDF, and return the size of each of its pages, in millimetres."""
    pdf = await owner.page.pdf(prefer_css_page_size=True)
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [tuple(round(float(points) * 25.4 / 72) for points in size) for size in sizes]


async def test_p6_a_deck_is_printed_with_its_box_on_either_paper(owner, library):
    await owner.open(deck=await library.add(sums_file(24)))
    await owner.press("Print")
    await expect(owner.device(".paper-card:has(.half + .half)")).to_have_count(12)
    await expect(owner.device(".half .is-right")).to_have_count(24)
    for pieces, count in {".paper-token": 36, ".piece": 24, ".paper-pawn": 6}.items():
        await expect(owner.device(pieces)).to_have_count(count)
    await owner.device.sees("button", "Print 5 sheets")
    for paper, size in {"a4": (210, 297), "letter": (216, 279)}.items():
        await owner.field("Paper").select_option(paper)
        assert await printed_pages(owner) == [size] * 5
    assert await owner.page.evaluate(_OUT_OF_FRAME) == 0


async def test_a_large_deck_is_printed_in_parts_that_hold_every_card_once(owner, library):
    await owner.open(print=await library.add(sums_file(708)))
    await owner.device.sees(".half")
    first = await owner.device(".asked").all_text_contents()
    await owner.field("Sheets of cards").select_option(index=1)
    await owner.device.lacks(".drawing")
    both = first + await owner.device(".asked").all_text_contents()
    assert len(first) < len(both) == len(set(both)) == 708


@pytest.mark.parametrize("kind", ["trivia", "situations"])
async def test_nothing_is_cut_short_in_any_language(owner, library, kind):
    def card(number, share):
        def filling(limit):
            return ("Wombat muffler " * 40)[: int(limit * share)]

        options = [filling(limits.MAX_OPTION)] * (limits.MAX_OPTIONS if kind == "trivia" else 4)
        texts = {
            "text": filling(limits.MAX_TEXT),
            "options": options,
            "note": filling(limits.MAX_NOTE),
        }
        facts = {"category": CATEGORIES[number // 2], "answer": 0} if kind == "trivia" else {}
        return {"id": str(number), **facts, "texts": {"en": texts}}

    cards = [card(number, share) for number, share in enumerate((1, 1, 0.45, 0.45, 0.17, 0.17))]
    name = fresh_name()
    await library.ask("POST", "decks", json={"kind": kind, "name": name, "cards": cards})
    await owner.open(print=name)
    for language in ("es", "pt", "en"):
        await owner.device("select[name=language]").select_option(language)
        await owner.device.sees(f"html[lang|={language}] .half")
        await owner.page.emulate_media(media="print")
        assert await owner.page.evaluate(_CUT_SHORT) == []
        await owner.page.emulate_media(media="screen")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
async def test_n46_a_sheet_takes_one_page_where_the_page_rule_is_ignored(owner, library, paper):
    await owner.open(print=await library.add(sums_file(24)))
    await owner.device.sees("button", "Print 5 sheets")
    await owner.page.evaluate(_AS_IN_OLD_SAFARI)
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "1in")
    assert (await owner.page.pdf(format=paper, margin=margin)).count(b"/MediaBox") == 5
