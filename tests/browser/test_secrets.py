"""A choice stays hidden, on a shared device and on its owner's phone."""

import pytest

from tests.kit.browser import Device


@pytest.mark.parametrize("options", [{}, {"motion": True, "latency": 0.1}], ids=["plain", "slow"])
async def test_the_curtain_guards_every_secret_through_a_reload_and_going_back(
    options, guessing, new_device
):
    tablet = await (await new_device(**options)).enter(guessing, *guessing.seats)

    async def shows_nothing(name):
        await tablet.sees(".curtain h2", f"Pass to {name}")
        await tablet.lacks(".option, .chosen, .face-up")

    await shows_nothing("Zé")
    await tablet.tap("[name=uncover]")
    await tablet.tap('[data-move="guess 2"]')
    await shows_nothing("Tom")
    await tablet.tap("[name=uncover]")
    await tablet.sees('[data-move="guess 2"]')
    await tablet.lacks(".chosen")
    await tablet.page.reload()
    await shows_nothing("Tom")
    await tablet.tap("[name=uncover]")
    await tablet.visit()
    await tablet.page.go_back()
    await shows_nothing("Tom")


async def test_a_secret_lies_face_down_on_its_own_phone_too(guessing, new_device):
    phone = await (await new_device()).enter(guessing, guessing.seats[0])
    await phone.sees(".option")
    await phone.lacks(".chosen")
    await phone.tap("[name=peek]")
    await phone.sees(".chosen .letter-1")


async def test_n34_a_shared_phone_offers_no_peek_while_its_other_sockets_lag(guessing, new_device):
    phone = await new_device(motion=True, latency=0.3)
    sockets = []

    def connect_only_the_first(socket):
        sockets.append(socket)
        if len(sockets) == 1:
            socket.connect_to_server()

    await phone.page.route_web_socket("**/socket", connect_only_the_first)
    await phone.enter(guessing, *guessing.seats)
    await phone.sees(".option")
    await phone.lacks("[name=peek], .chosen")


@pytest.mark.parametrize("in_another_tab", [False, True])
async def test_n34_whoever_is_added_to_a_phone_cannot_peek(in_another_tab, guessing, new_device):
    phone = await (await new_device(motion=True, latency=0.1)).enter(guessing, guessing.seats[0])
    await phone.tap("[name=peek]")
    await phone.sees(".chosen")
    tab = Device(await phone.page.context.new_page(), phone.url) if in_another_tab else phone
    if in_another_tab:
        await tab.visit(guessing.code)
    await tab.tap("[name=menu]")
    await tab.tap("summary", "Add a player")
    await tab.give_name("Lou")
    await tab.sees(".aside", "Lou, pick")
    await phone.set_hidden(False)
    await phone.lacks("[name=peek], .chosen")
