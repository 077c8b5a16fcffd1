"""Screen readers, focus and colour blindness."""

import base64
from itertools import combinations

from playwright.async_api import expect

from sobremesa.decks.model import CATEGORIES
from sobremesa.rooms.model.people import PAWNS
from tests.kit.browser import TV
from tests.kit.steering import miss, reach_for_seat_0

LEAST_DIFFERENCE = 0.15
"""The share of two pictures' pixels that must be clearly lighter or darker."""
_GREYS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (each) => each.charCodeAt(0));
  const context = new OffscreenCanvas(24, 24).getContext("2d");
  context.filter = "grayscale(1)";
  context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 24, 24);
  return [...context.getImageData(0, 0, 24, 24).data].filter((_, index) => index % 4 === 0);
}"""
_LINE_UP = """async (names) => {
  const main = document.querySelector("script").src;
  const { draw } = await import(new URL("ui/dom.js", main));
  const { disc } = await import(new URL("ui/art.js", main));
  draw(document.body.appendChild(document.createElement("nav")), names.map((name) => disc(name)));
}"""


async def in_grey(device, element):
    """The lightness of each pixel in a small picture of the element."""
    return await device.page.evaluate(_GREYS, base64.b64encode(await element.screenshot()).decode())


def difference(one, other):
    """The share of pixels that are clearly lighter in one picture than in the other."""
    return sum(abs(a - b) > 32 for a, b in zip(one, other, strict=True)) / len(one)


async def test_n29_turn_wheel_and_reveal_are_each_announced_once(new_room, new_device):
    room = await (await new_room(players=2, rules={"mode": "hard"})).start()
    await reach_for_seat_0(room, "spin")
    ana = room.seats[0]
    device = await (await new_device()).enter(room, room.host, *room.seats)
    await device.shows(ana.state["seq"])
    await reach_for_seat_0(room, "question")
    question = ana.view["question"]
    await room.done(ana.move(miss(ana)))
    await device.shows(ana.state["seq"])

    said = await device("#announcer").text_content()
    for news in ("The wheel says", question["text"], "Ana missed.", "It's Zé's turn."):
        assert said.count(news) == 1, said


async def test_n29_what_others_do_takes_no_focus_and_clears_no_draft(new_room, new_device):
    rules = {"first_reader": 0, "blank_cards": 288}
    room = await (await new_room("situacion-limite", 3, rules=rules)).start()
    await room.draw_until(room.seats[0], "write")
    phone = await (await new_device()).enter(room, room.seats[0])
    await phone("textarea").press_sequentially("The lift")
    await room.done(room.host.control("rename", person=room.seats[1].person, name="Bea"))
    await room.done(room.seats[2].control("remove", person=room.seats[2].person))
    await phone.shows(room.host.state["seq"])
    await phone.page.keyboard.type(" stops")
    await expect(phone("textarea:focus")).to_have_value("The lift stops")

    for control in ("pause", "resume"):
        await room.done(room.host.control(control))
    await phone.page.reload()
    await expect(phone("textarea")).to_have_value("The lift stops")


async def test_n30_categories_tokens_and_pawns_differ_in_greyscale(new_device):
    device = await (await new_device(TV)).visit()
    names = [*CATEGORIES, "crown", *PAWNS]
    await device.page.evaluate(_LINE_UP, names)
    await device.page.wait_for_load_state("networkidle")
    greys = {name: await in_grey(device, device(f"nav .hue-{name}")) for name in names}
    pairs = combinations(names, 2)
    assert [(a, b) for a, b in pairs if difference(greys[a], greys[b]) < LEAST_DIFFERENCE] == []


async def test_n30_right_and_wrong_differ_in_greyscale(new_room, new_device):
    room = await (await new_room(players=2)).start()
    await reach_for_seat_0(room, "question")
    ana = room.seats[0]
    await room.done(ana.move(miss(ana)))
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")
    await tv.page.wait_for_load_state("networkidle")
    signs = [await in_grey(tv, tv(f".option.{each} .icon")) for each in ("right", "wrong")]
    assert difference(*signs) >= LEAST_DIFFERENCE
