"""Getting into a room: by its code, late, on another device, or on another day."""

from playwright.async_api import expect

from tests.browser.players import TouchPlayer, play_out


async def test_n9_names_show_as_text_and_codes_ignore_case_and_spaces(new_room, new_device):
    room = await new_room()
    names = ["José", "🦄", "<b>x</b>"]
    for name in names:
        await room.join(name)
    phone = await (await new_device()).visit()
    await phone("[name=code]").fill(" ".join(room.code.lower()))
    await phone.tap("button", "Join")
    await phone.give_name("josé ")
    await phone.sees(".alert", "Choose another")
    await phone.give_name("Zé")
    await expect(phone(".seat .name")).to_have_text([*names, "Zé"])


async def test_n8_a_latecomer_gets_a_seat_if_the_host_agrees(asked, new_device):
    host = await (await new_device()).enter(asked, asked.host)
    late = await (await new_device()).join(asked.code, "Lou")
    await late.sees(".leaderboard", "Your score")
    await host.tap("[data-notice=latecomer] [data-control=admit]")
    await late.sees(".player", "Lou")


async def test_n4_the_host_gives_a_seat_back_with_one_tap(asked, new_device):
    host = await (await new_device()).enter(asked, asked.host)
    old = await (await new_device()).enter(asked, asked.seats[0])
    new = await (await new_device()).visit(asked.code)
    await new.give_name("Ana")
    await new.sees(".alert", "a name like that")
    await new.tap("summary", "I already have a seat")
    await new.tap("button", "I'm Ana")
    await new.sees("[data-notice=claimant]")
    await new.lacks("[data-move]")

    await host.tap("[data-control=approve]")
    await new.sees("h1", "Your question")
    await old.sees(".notice", "no longer on this device")


async def test_n4_n8_pupils_take_turns_at_a_full_table_and_change_devices(new_room, new_device):
    room = await (await new_room(players=6)).start()
    await room.join("Lou", "audience")
    host = await (await new_device()).enter(room, room.host)
    pupil = await (await new_device()).visit(room.code)
    await pupil.tap("summary", "I already have a seat")
    await pupil("[name=guest]").fill("lou")
    await pupil("[name=guest]").press("Enter")
    await host.tap("[data-notice=claim]:has-text('Lou') [data-control=approve]")
    await pupil.sees(".leaderboard", "Your score")

    for name, control in (("Meg", "bench"), ("Lou", "admit")):
        await host.tap("[name=host]")
        await host.tap("summary", "in the audience")
        await host.tap("dialog :is(.seats, details) button", name)
        await host.tap(f"dialog [data-control={control}]")
    await pupil.sees(".player", "Lou")
    await pupil.lacks(".player:has-text('Meg')")


async def test_an_unfinished_game_is_taken_up_from_the_home_page(
    start_server, new_room, new_device
):
    server = await start_server()
    rules = {"track_length": 5, "blank_cards": 0}
    room = await (await new_room("situacion-limite", 2, on=server, rules=rules)).start()
    tablet = await (await new_device(on=server)).enter(room, *room.seats)
    await tablet.page.goto("about:blank")
    await server.restart()

    laptop = await (await new_device(on=server)).visit_as_owner()
    for device in (laptop, tablet):
        await (await device.visit()).tap(".room-choice", "Ana and Zé")
        await device.sees(".track")
    await laptop.sees("[name=host]")
    await play_out(TouchPlayer(tablet))
