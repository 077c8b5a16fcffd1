"""What someone typed or chose is kept, and what was refused is not (N38)."""

from playwright.async_api import expect

from tests.kit.api import names
from tests.kit.clients import WRITTEN

_HOST_ANOTHER = """([code, token]) => {
  const stored = JSON.parse(localStorage.getItem("sobremesa /"));
  stored.rooms[code] = { tokens: [token], at: 0 };
  localStorage.setItem("sobremesa /", JSON.stringify(stored));
}"""


async def test_n38_start_seats_the_host_who_typed_a_name(new_room, new_device):
    room = await new_room(players=1)
    host = await (await new_device(motion=True, latency=0.3)).enter(room, room.host)
    await host("[name=name]").fill("Bea")
    await host.page.reload()
    await host.tap("[data-control=start]", "2 players · with Bea")
    await host.sees(".player", "Bea")
    await room.host.until(lambda: room.host.view)
    assert names(room.host) == ["Ana", "Bea"]


async def test_n38_start_waits_if_that_name_is_refused(new_room, new_device):
    room = await new_room(players=2)
    host = await (await new_device()).enter(room, room.host)
    await host("[name=name]").fill("ana")
    await host.tap("[data-control=start]")
    await host.sees(".alert", "a name like that")
    await host("[name=name]").fill("")
    await host.tap("[data-control=start]")
    await host.sees(".roster")
    await expect(host(".player .name")).to_have_text(["Ana", "Zé"])


async def test_n38_a_refused_name_is_not_the_one_that_is_remembered(new_room, new_device):
    phone = await (await new_device()).visit((await new_room()).code)
    await phone.give_name("   ")
    await phone.sees(".alert", "Type a name")
    await phone.visit((await new_room()).code)
    await expect(phone("[name=name]")).to_have_value("")


async def test_n38_bots_play_on_a_device_that_already_remembers_a_bad_name(new_device):
    phone = await (await new_device()).visit()
    await phone.page.evaluate("""localStorage.setItem("sobremesa /", '{"name": " "}')""")
    await phone.tap("button", "Play against bots")
    await phone.give_name("Lou")
    await phone.sees(".player", "Lou")


async def test_n38_back_closes_a_dialog_and_then_leaves(asked, new_device):
    phone = await (await new_device(motion=True, latency=0.1)).enter(asked, asked.seats[0])
    await phone.tap("[name=help]")
    await phone.sees("dialog")
    await phone.page.go_back()
    await phone.lacks("dialog")
    await phone.tap("[name=menu]")
    await phone.tap(".dialog-top button")
    await phone.sees("h1", "Your question")
    await phone.page.go_back()
    await phone.page.wait_for_url("**/healthz")


async def test_n38_keep_my_card_stays_until_the_card_is_kept(new_room, new_device):
    rules = {"first_reader": 0, "blank_cards": 288}
    room = await (await new_room("situacion-limite", 2, rules=rules)).start()
    ana, zé = room.seats
    await room.draw_until(ana, "write")
    await room.done(ana.move({"type": "write", **WRITTEN}))
    await room.done(ana.move({"type": "choose", "option": 0}))
    await room.done(zé.move({"type": "guess", "option": 0}))
    await room.draw_until(zé, "choose")
    phone = await (await new_device(motion=True, latency=0.1)).enter(room, ana)
    await phone.tap("[data-control=keep_card]")
    await phone.sees("[role=status]")
    await room.play_to("draw")
    await phone.page.reload()
    await phone.shows(ana.state["seq"])
    await phone.lacks("[data-control=keep_card]")


async def test_n38_start_does_not_seat_the_name_of_another_night(new_room, new_device):
    host = await (await new_device()).join((await new_room()).code, "Bea")
    room = await new_room(players=2)
    await room.done(room.host.control("lock"))
    await host.page.evaluate(_HOST_ANOTHER, [room.code, room.host.token])
    await host.visit(room.code)
    await host.sees("[data-control=start]", "2 players")
    await host.tap("button", "I'm Bea")
    await host.sees(".seat", "Bea")
