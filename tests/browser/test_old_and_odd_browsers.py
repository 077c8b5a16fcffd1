"""The page in a browser that translates it, that is old, or that cannot promise to stay awake."""

import pytest
from playwright.async_api import expect

from tests.kit.browser import TV
from tests.kit.steering import miss

# As Chrome does: each text node gives way to <font> elements, and so does each that comes later.
_TRANSLATE = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (text.parentElement.closest("font, svg, option, [translate=no]")) continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = text.data.toLowerCase();
      text.replaceWith(outer);
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""
_GRANT_WAKE_LOCK = "navigator.wakeLock = { request: async () => ({}) }"


async def test_n43_a_translated_page_says_each_thing_once(asked, new_device):
    ana = asked.seats[0]
    plain, translated = [await (await new_device()).enter(asked, ana) for _ in range(2)]
    await translated.page.evaluate(_TRANSLATE)
    await asked.done(ana.move({"type": "aid", "aid": "bomb"}))
    await asked.done(ana.move(miss(ana)))
    for phone in (plain, translated):
        await phone.shows(ana.state["seq"])

    for part in (".status h1", ".panel", ".roster"):
        await expect(translated(part)).to_have_text(
            await plain(part).text_content(), ignore_case=True
        )
    await translated.sees(".card-text font")
    await expect(translated(".room-code b")).to_have_text(asked.code)


async def test_n46_a_browser_that_lacks_what_is_polyfilled_plays(asked, new_device):
    ana = asked.seats[0]
    phone = await new_device()
    await phone.page.add_init_script("delete Array.prototype.at")
    await phone.enter(asked, ana)
    await phone.tap('[data-move="aid bomb"]')
    await expect(phone(".option.out")).to_have_count(2)
    await expect(phone("#too-old")).to_be_hidden()


@pytest.mark.parametrize("lacking", ["String.prototype.replaceAll", "window.HTMLDialogElement"])
async def test_n46_an_older_browser_is_told_what_to_do(lacking, new_device):
    tv = await new_device(TV)
    await tv.page.add_init_script(f"delete {lacking}")
    await tv.page.goto(tv.url + "tv", wait_until="networkidle")
    for advice in ("plug in a laptop", "conecta un portátil", "conecte um notebook"):
        await tv.sees("#too-old", advice)
    await tv.lacks("main")


async def test_n46_a_tv_on_plain_http_plays_a_video_and_says_it_may_sleep(new_room, new_device):
    room = await new_room(players=1)
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")
    await tv.sees(".may-sleep", "screen saver")
    await expect(tv("video")).to_have_js_property("videoWidth", 16)
    await expect(tv("video")).to_have_js_property("paused", value=False)
    await expect(tv("video")).to_be_in_viewport(ratio=1)

    await tv.page.add_init_script(_GRANT_WAKE_LOCK)
    await tv.page.reload()
    await tv.sees(".lobby")
    await tv.lacks("video, .may-sleep")
