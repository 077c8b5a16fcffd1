"""Languages, screen readers and colour blindness."""

import base64
from itertools import combinations

from playwright.async_api import expect

from sobremesa.decks import builtin
from sobremesa.decks.model import CATEGORIES
from sobremesa.refusals import MESSAGES
from sobremesa.rooms.model.room import PAWNS
from tests.kit.api import store_deck
from tests.kit.browser import TV
from tests.kit.steering import (
    deck,
    miss,
    reach_for_seat_0,
    wrong_option,
)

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
  const { draw } = await import(new URL("kit/dom.js", main));
  const { disc } = await import(new URL("kit/art.js", main));
  draw(document.body.appendChild(document.createElement("nav")), names.map((name) => disc(name)));
}"""
_ERRORS = """async (language) => {
  const main = document.querySelector("script").src;
  return (await import(new URL(`locales/${language}.js`, main))).default.errors;
}"""


async def in_grey(device, element):
    return await device.page.evaluate(_GREYS, base64.b64encode(await element.screenshot()).decode())


def difference(one, other):
    return sum(abs(a - b) > 32 for a, b in zip(one, other, strict=True)) / len(one)


async def test_n27_each_sees_the_same_card_in_their_own_language(new_room, new_device):
    room = await (await new_room(players=3)).start()
    await reach_for_seat_0(room, "question")
    asked = room.host.view["question"]
    card = next(c for c in builtin.load("trivia").cards if c.texts["en"].text == asked["text"])
    order = [card.texts["en"].options.index(option) for option in asked["options"]]

    async def reads(phone, language):
        wording = card.texts[language]
        await expect(phone(".card-text")).to_have_text(wording.text)
        await expect(phone(".option .text")).to_have_text([wording.options[i] for i in order])

    phones = {}
    for language, seat in zip(("en", "es", "pt"), room.seats, strict=True):
        phones[language] = await (await new_device(language=language)).enter(room, seat)
        await reads(phones[language], language)

    phone = phones["en"]
    await phone.tap("[name=menu]")
    await phone("[name=language]").select_option("pt")
    await reads(phone, "pt")
    await phone.page.reload()
    await reads(phone, "pt")
    await phone.sees("html[lang=pt-BR] h1", "Sua pergunta")
    await phone.tap(f'[data-move="answer {wrong_option(asked)}"]')
    await phones["es"].sees(".note", card.texts["es"].note)
    await (await phones["es"].visit("NONE")).sees("[role=alert]", "Ninguna sala")


async def test_n27_a_card_with_no_translation_shows_as_it_is(http, server, new_room, new_device):
    texts = {"es": {"text": "¿Playa o <i>montaña</i>?", "options": ["Sí", "No", "Ambas", "Ni"]}}
    await store_deck(http, server, deck("playa", [{"id": "one", "texts": texts}], "situations"))
    rules = {"first_reader": 0, "blank_cards": 0}
    room = await (await new_room("situacion-limite", 2, decks=["playa"], rules=rules)).start()
    phone = await (await new_device(language="pt")).enter(room, room.seats[0])
    await phone.tap("button", "Tirar uma carta")
    await phone.sees(".card-text", texts["es"]["text"])


async def test_n27_every_refusal_is_worded_in_every_language(new_device):
    phone = await (await new_device()).visit()
    worded = [await phone.page.evaluate(_ERRORS, language) for language in ("en", "es", "pt")]
    assert [code for code in MESSAGES if len({each.get(code) for each in worded}) < 3] == []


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
