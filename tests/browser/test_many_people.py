"""One joker cannot spoil a lesson (N41)."""

from playwright.async_api import expect

from tests.kit.browser import TV
from tests.kit.clients import NAMES
from tests.kit.steering import answer, right

COMPRESSION = """(code) => new Promise((resolve) => {
  const socket = new WebSocket(`ws://${location.host}/api/rooms/${code}/socket`);
  socket.onopen = () => resolve(socket.extensions);
})"""


async def test_n41_the_host_clears_the_junk_and_its_device_stays_out(new_room, new_device):
    room = await new_room(players=6)
    await room.join("Lou", "audience")
    joker = await (await new_device()).join(room.code, "Junk")
    for number in range(198):
        await room.post("audience", name=f"Junk {number}")
    host = await (await new_device(motion=True, latency=0.1)).enter(room, room.host)
    await host.sees(".lobby", "200 in the audience")

    await host.tap("[name=host]")
    await host.tap("[name=many]")
    await host.tap(".tick-list li:has-text('Junk') button")
    await host.tap(".toggle", "Keep removed devices out")
    host.page.on("dialog", lambda question: question.accept())
    await host.tap("[data-control=remove_many]", "Remove (199)")
    await expect(host(".tick-list b")).to_have_text([*NAMES, "Lou"])
    await joker.tap("button", "Join again")
    await joker.give_name("Angel")
    await joker.sees(".alert", "stay out")

    await host.tap(".dialog-top button")
    await host.tap("[name=host]")
    await host.tap("[data-control=forgive]")
    await host.lacks("[data-control=forgive]")
    await joker.give_name("Angel")
    await joker.sees(".waiting", "You're in the audience, Angel")


async def test_n41_new_names_stay_off_every_screen_until_they_are_let_in(new_room, new_device):
    room = await new_room(players=1)
    host = await (await new_device(motion=True, latency=0.1)).enter(room, room.host)
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")
    await host.tap("[name=host]")
    await host.tap(".toggle", "Check names first")
    await room.host.until(lambda: room.host.state["room"].get("holds_arrivals"))
    await host.tap(".dialog-top button")

    await room.post("seats", name="Rude")
    pupil = await (await new_device()).join(room.code, "Lou")
    await pupil.sees(".notice", "Nearly there, Lou")
    await host.sees(".notice", "Waiting to be let in: 2")
    await tv.shows(room.host.state["seq"])
    for device in (host, tv, pupil):
        assert "Rude" not in await device.page.content()

    await host.tap("button", "See who")
    await host.tap(".toggle", "Lou")
    await host.tap("[data-control=let_in]")
    await expect(tv(".seat .name")).to_have_text(["Ana", "Lou"])
    await pupil.sees(".waiting", "You're in, Lou")
    await host.tap(".dialog-top button")
    await host.give_name("Teacher")
    await tv.sees(".seat", "Teacher")


async def test_n41_a_guest_who_waits_can_take_a_typo_back(new_room, new_device):
    room = await new_room(players=6)
    await room.done(room.host.control("hold_arrivals"))
    pupil = await (await new_device()).join(room.code, "Luo")
    await pupil.tap("button", "Cancel")
    await pupil.sees(".join form")
    await pupil.lacks(".notice")
    await pupil.give_name("Lou")
    await pupil.sees(".notice", "Nearly there, Lou")
    await room.settle(int(await pupil("main").get_attribute("data-seq")))
    [lou] = room.host.state["you"]["desk"]["waiting"]
    await room.done(room.host.control("let_in", people=[lou["id"]]))
    await pupil.sees(".waiting", "You're in the audience, Lou")
    await pupil.lacks("[data-notice=asked]")


async def test_an_audience_of_a_thousand_arrives_answers_and_is_ranked(asked, new_device):
    room = asked
    host = await (await new_device(motion=True, latency=0.1)).enter(room, room.host)
    tv = await (await new_device(TV, motion=True)).visit(f"tv/{room.code}")
    for number in range(999):
        await room.post("audience", name=f"Guest {number}")
    phone = await (await new_device(motion=True, latency=0.3)).join(room.code, "Lou")
    await phone.sees(".option")
    offered = await phone.page.evaluate(COMPRESSION, room.code)
    assert "permessage-deflate" in offered

    truth = right(room.host)
    await phone.tap(".option", room.host.view["question"]["options"][truth])
    await room.host.until(lambda: room.host.state["room"].get("votes") == 1)
    await room.done(room.seats[0].move(answer(truth)))
    for screen in (phone, tv):
        await screen.sees(".leaderboard", "Lou")

    await host.tap("[name=host]")
    await host.tap("[name=many]")
    await expect(host(".tick-list li")).to_have_count(1000 + len(room.seats))
    await room.done(room.host.control("end"))
    await expect(phone(".whole-audience li")).to_have_count(1000)
