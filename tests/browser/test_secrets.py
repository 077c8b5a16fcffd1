"""A choice stays hidden, on a shared device and on its owner's phone."""

import pytest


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
