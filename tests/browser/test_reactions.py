"""Reactions, from a phone's row to the edges of the shared screen."""

from functools import partial

from playwright.async_api import expect

from tests.kit.browser import SMALL_PHONE, TV
from tests.kit.server import eventually

_OPTIONS = "[...document.querySelectorAll('.option')].map((each) => each.getBoundingClientRect().y)"
# A reaction is gone in a moment, so the page itself notes its name, its pawn and any scrolling.
_NOTE_REACTIONS = """() => {
  const layer = document.querySelector(".floating-reactions");
  new MutationObserver(() => {
    window.floated ??= [
      layer.firstChild.dataset.reaction,
      layer.querySelector(".hue-teapot") !== null,
      document.documentElement.scrollHeight - innerHeight,
    ];
  }).observe(layer, { childList: true });
}"""


async def test_a_reaction_reaches_the_tv_until_the_host_switches_them_off(asked, new_device):
    tv = await (await new_device(TV)).visit(f"tv/{asked.code}")
    await tv.sees(".card-text")
    await expect(tv(".floating-reactions")).to_have_css("position", "fixed")
    await tv.page.evaluate(_NOTE_REACTIONS)
    phone = await (await new_device(SMALL_PHONE)).enter(asked, asked.host, asked.seats[0])
    await phone.sees("[name=host]")
    assert await phone.layout_problems() == []
    places = await phone.page.evaluate(_OPTIONS)

    await phone.tap("[name=react]")
    await phone.tap("[data-reaction=wow]")
    assert await eventually(partial(tv.page.evaluate, "window.floated")) == ["wow", True, 0]
    assert await phone.page.evaluate(_OPTIONS) == places
    assert await phone.layout_problems() == []
    assert await phone.accessibility_problems() == []

    await phone.tap("[name=react]")
    await phone.tap("[name=host]")
    await phone.tap("label", "Reactions")
    await phone.lacks("[name=react]")
    await expect(phone("[name=reactions]")).not_to_be_checked()
