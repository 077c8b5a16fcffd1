"""A couple who take a turn now and then."""

from functools import partial

from playwright.async_api import expect

from tests.kit.browser import SMALL_PHONE
from tests.kit.server import eventually
from tests.kit.steering import SITUACION

SIDEWAYS = (667, 331)
_ARE_OPTIONS_IN_VIEW = """[...document.querySelectorAll(".option")].every(
  (each) => each.getBoundingClientRect().bottom <= innerHeight
)"""


async def test_n35_one_of_a_couple_leaves_and_is_told_what_happened(new_room, new_device):
    rules = {"first_reader": 0, "blank_cards": 0}
    room = await (await new_room(SITUACION, 2, rules=rules)).start()
    ana, zé = room.seats
    for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
        await room.done(ana.move(move))
    card = ana.state["view"]["card"]
    await zé.close()
    phone = await (await new_device(SMALL_PHONE)).enter(room, room.host, ana)
    await phone.sees("[name=host]")
    await phone.sees("[data-notice=no-hurry]", "It's Zé's turn.")
    await phone.lacks("[data-notice=absent]")
    await phone.page.goto("about:blank")

    await zé.connect()
    for move in ({"type": "guess", "option": 1}, {"type": "draw"}, {"type": "choose", "option": 0}):
        await room.done(zé.move(move))
    await phone.visit(room.code)
    await phone.sees(".meanwhile", "Zé guessed what you chose!")
    await expect(phone.page).to_have_title(f"Your turn! · {room.code} · Sobremesa")
    assert await phone.accessibility_problems() == []
    for size in (SMALL_PHONE, SIDEWAYS):
        await phone.resize(size)
        await eventually(partial(phone.page.evaluate, _ARE_OPTIONS_IN_VIEW))

    await phone.tap(".meanwhile summary")
    await phone.sees(".meanwhile details[open]", f"You chose: {card['options'][1]}")
    await phone.tap(".option")
    await phone.lacks(".meanwhile")


async def test_what_happened_is_told_later_if_its_styles_were_lost(guessing, new_device):
    ana, zé, tom = guessing.seats
    phone = await (await new_device()).enter(guessing, ana)
    await phone.shows(ana.state["seq"])
    await phone.page.goto("about:blank")
    for seat in (zé, tom):
        await guessing.done(seat.move({"type": "guess", "option": 1}))

    await phone.page.route("**/coming-back/styles.css", lambda route: route.abort(), times=1)
    async with phone.page.expect_event("console", lambda message: message.type == "warning"):
        await phone.visit(guessing.code)
    await guessing.done(zé.move({"type": "draw"}))
    await phone.sees(".meanwhile", "Zé")
