"""Guests write cards on their phones, and each is asked of somebody else (W1-W4)."""

from playwright.async_api import expect

from tests.kit import pictures
from tests.kit.api import OWNER, ask
from tests.kit.browser import LAPTOP, TV
from tests.kit.clients import NAMES, Client
from tests.kit.guests import play_to_a_written_card, write
from tests.kit.steering import RIGHT, all_wrong, steer

PHOTO = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": pictures.sideways_photo()}


async def type_card(phone, text, *options):
    await phone("dialog [name=text]").fill(text)
    for place, option in enumerate(options):
        await phone(f"dialog [name=option-{place}]").fill(option)


async def send_card(phone):
    await phone.tap("dialog button.primary")
    await phone.sees("dialog [role=status]")


async def follow(room, phone):
    """Make a program of the guest on a phone, so that the test can move the game on."""
    token = await phone.page.evaluate(
        "(code) => JSON.parse(localStorage['sobremesa /']).rooms[code].tokens[0]", room.code
    )
    room.seats.append(await Client(room, token).connect())


async def test_three_guests_write_in_the_lobby_and_each_question_is_asked_of_somebody_else(
    new_room, new_device, http
):
    room = await new_room(rules={"tokens_to_win": 2, "mode": "hard"})
    host, tv = await new_device(LAPTOP), await (await new_device(TV)).visit(f"tv/{room.code}")
    await host.visit_as_owner()
    await (await host.enter(room, room.host)).visit_as_owner(room.code)
    await host.tap("summary", "Cards")
    await host.tap("[name=guests_write]")
    phones = {}
    for name in NAMES[:3]:
        phone = phones[name] = await (await new_device(latency=0.1)).join(room.code, name)
        await phone.tap("[name=write-card]")
        await type_card(phone, f"What does {name} fear?", RIGHT, "Geese")
        if name == "Ana":
            await phone("[name=picture]").set_input_files(PHOTO)
            await phone.sees(".picture-chooser img")
        await send_card(phone)
        await follow(room, phone)
    await tv.sees(".written-count", "3 questions")
    await expect(host(".writers li")).to_have_count(3)
    assert "fear" not in await host.page.content() + await tv.page.content()

    await room.start()
    asked_of = {}

    def is_new(view):
        author = view["question"] and view["question"]["author"]
        return author and author not in asked_of

    while len(asked_of) < 3:
        await steer(room, all_wrong, until=is_new)
        author = room.host.view["question"]["author"]
        asked_of[author] = player = NAMES[room.host.view["active"]]
        await tv.sees(".card-heading", f"A question from {author}")
        await phones[author].sees(".card-text", f"What does {author} fear?")
        await phones[author].lacks("button.option")
        if author == "Ana":
            async with http.get(room.url + room.host.view["question"]["picture"]) as response:
                pictures.assert_upright_and_bare(await response.read())
            await tv.sees(".beside-card img")
        await phones[player].tap("button.option", "Geese")
        await room.host.until(lambda: not room.host.view["question"])
        await room.settle(room.host.state["seq"])
    assert all(author != player for author, player in asked_of.items())

    await room.done(room.host.control("end"))
    await host.tap("[name=keep-guest-cards]")
    await host.sees(".ending [role=status]", "Guests, ")
    _, decks = await ask(http, "GET", f"{room.url}api/decks", headers=OWNER)
    assert [(d["cards"], d["pictures"]) for d in decks if d["name"].startswith("Guests")] == [
        (3, 1)
    ]


async def test_w1_a_half_written_card_outlasts_a_reload_and_a_game(new_room, new_device):
    room = await new_room(players=2, guests_write=True)
    phone = await (await new_device()).enter(room, room.seats[0])
    await phone.tap("[name=write-card]")
    await type_card(phone, "Where was I born?", "Porto")

    await room.start()
    await phone.lacks("dialog")
    await phone.page.reload()
    for control in ("end", "reopen"):
        await room.done(room.host.control(control))

    await phone.tap("[name=write-card]")
    await expect(phone("dialog [name=text]")).to_have_value("Where was I born?")
    await expect(phone("dialog [name=option-0]")).to_have_value("Porto")


async def test_w1_a_guest_mends_changes_and_withdraws_a_card(new_room, new_device):
    room = await new_room(players=2, guests_write=True)
    phone = await (await new_device()).enter(room, room.seats[0])
    await phone.tap("[name=write-card]")
    await type_card(phone, "<b>Where</b>?", "Porto", " porto")
    await expect(phone("dialog input:invalid")).to_have_attribute("name", "option-1")
    await phone("[name=picture]").set_input_files({**PHOTO, "buffer": b"my notes"})
    await phone.sees(".picture-chooser [role=alert]", "not a picture")
    await type_card(phone, "<b>Where</b>?", "Porto", "Leeds")
    await send_card(phone)
    await phone.lacks(".picture-chooser [role=alert]")

    await phone("dialog [name=text]").fill("Another, half written")
    await phone.tap("dialog summary")
    await phone.sees(".written-cards", "<b>Where</b>?")
    await phone.tap("[name=change-card]")
    await type_card(phone, "Where was I born?")
    await send_card(phone)
    await expect(phone("dialog [name=text]")).to_have_value("Another, half written")

    await phone.tap("dialog summary")
    await expect(phone(".written-cards > li > b")).to_have_text(["Where was I born?"])
    phone.page.on("dialog", lambda asking: asking.accept())
    await phone.tap("[data-control=withdraw_card]")
    await phone.lacks("dialog summary")


async def test_w2_a_teacher_reads_them_first_and_drops_one_and_the_class_is_told(
    new_room, new_device
):
    room = await new_room(players=2, guests_write=True)
    for text in ("Rude?", "Fine?"):
        await write(room.seats[0], text)
    teacher = await (await new_device(LAPTOP)).enter(room, room.host)
    pupil = await (await new_device()).enter(room, room.seats[1])

    await teacher.tap("[data-control=read_cards]")
    await pupil.sees(".guest-cards .notice", "can read")
    await teacher.tap(".written-cards li:has-text('Rude?') [data-control=drop_cards]")
    await teacher.sees(".written-cards .dropped", "Rude?")

    await room.settle(room.host.state["seq"])
    assert (await play_to_a_written_card(await room.start()))["text"] == "Fine?"
