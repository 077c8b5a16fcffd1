"""The page saves decks as private, and their owner plays them."""

from playwright.async_api import expect

from tests.kit.api import ask
from tests.kit.clients import Room
from tests.library.kit import deck_path, fresh_name, sums_file


async def is_listed_for_guests(http, server, name):
    _, decks = await ask(http, "GET", f"{server.url}api/decks")
    return name in [deck["name"] for deck in decks]


async def test_n42_a_saved_deck_is_private_until_its_switch_is_turned_off(owner, http, server):
    name, switch = fresh_name(), owner.device("input[name=private]")
    await owner.open()
    await owner.drop(f"{name}.csv", sums_file(6))
    await owner.press("Save")
    await owner.is_at(name)
    await expect(switch).to_be_checked()
    assert not await is_listed_for_guests(http, server, name)

    await owner.device.lacks(".working")
    async with owner.page.expect_response("**/overview"):
        await switch.uncheck()

    assert await is_listed_for_guests(http, server, name)


async def test_n42_a_deck_is_not_private_if_the_owner_says_so(owner, http, server):
    name = fresh_name()
    await owner.open()
    await owner.drop(f"{name}.csv", sums_file(6))
    await owner.device("input[name=private]").uncheck()
    await owner.press("Save")
    await owner.is_at(name)
    assert await is_listed_for_guests(http, server, name)


async def test_n42_a_teacher_picks_a_private_deck_in_the_lobby_and_a_guest_cannot(
    library, http, server, new_device
):
    name = fresh_name()
    await library.ask("PUT", deck_path(name), data=sums_file(30), params={"private": "true"})
    lesson, copycat = [await Room.create(http, server.url, players=2) for _ in range(2)]
    teacher = await (await new_device()).enter(lesson, lesson.host)
    pupil = await (await new_device()).enter(copycat, copycat.host)
    await teacher.visit("")
    await teacher.visit_as_owner(lesson.code)
    for device in (teacher, pupil):
        await device.tap("summary", "Cards")
        await device.sees(".toggle", "Built-in")
    await expect(pupil(".toggle").filter(has_text=name)).to_have_count(0)

    await teacher.tap(".toggle", name)

    await lesson.host.until(lambda: name in lesson.host.state["room"]["decks"])
    await teacher.tap("[data-control=start]")
    await lesson.host.until(lambda: lesson.host.state["status"] == "playing")
    await lesson.settle(lesson.host.state["seq"])
    await lesson.play_to("question")
    await teacher.sees(".card-text", "What is")
