"""Inviting friends far away, as the owner and the friends see it.

The friends' browsers go straight to the stand-in, and none ever looks up the link that is shown.
"""

import os
import signal

import pytest
from playwright.async_api import expect

from tests.browser.players import TouchPlayer, play_out
from tests.kit.browser import LAPTOP, TV
from tests.kit.clients import Room


async def pasted(device):
    """What the clipboard holds, which a page on plain http can learn only by a paste."""
    listen = "addEventListener('paste', (e) => { window.got = e.clipboardData.getData('text') })"
    await device.page.evaluate(listen)
    await device.page.keyboard.press("Control+V")
    return await device.page.evaluate("window.got")


async def test_the_owner_invites_and_a_friend_far_away_plays_with_one_on_the_wifi(
    http, cloudflared, start_sharing, new_device
):
    server = await start_sharing("--host-away-seconds", "0.2")
    rules = {"track_length": 5, "blank_cards": 0}
    room = await Room.create(http, server.url, "situacion-limite", rules=rules)
    owner = await new_device(LAPTOP, on=server)
    await owner.hold_tokens({room.code: [room.host]})
    await owner.visit_as_owner(room.code)

    await owner.tap("[name=far-away]", "Invite friends far away")
    await owner.sees("dialog", "The game will pass through Cloudflare")
    await owner.sees("dialog", "the link lasts only until Sobremesa stops")
    assert await server.tunnel() == {"status": "closed"}
    await owner.tap("[name=start]")
    await owner.tap("[name=copy]")
    assert await pasted(owner) == (await server.tunnel())["installation"]["command"]
    cloudflared.install()
    await owner.tap("[name=start]", "Try again")
    await owner.tap("[name=copy]", "Copy the link")
    [run] = cloudflared.runs
    assert await pasted(owner) == run.address + room.code
    await expect(owner("dialog .qr")).not_to_have_js_property("naturalWidth", 0)
    assert await owner.accessibility_problems() + await owner.layout_problems() == []
    await owner.tap(".dialog-top button")

    near = await (await new_device(on=server)).join(room.code, "Cerca")
    far = await (await new_device(on=run)).visit_as_owner()
    await far.sees(".card", "its owner starts the games")
    await far.join(room.code, "Lejos")
    tv = await (await new_device(TV, on=run)).visit(f"tv/{room.code}")
    await tv.sees(".address", run.address.removeprefix("https://") + room.code)
    await near.sees(".address", near.url.removeprefix("http://") + room.code)
    for device in (near, far, tv):
        await device.lacks("[name=far-away]")

    await room.start()
    await play_out(TouchPlayer(near), TouchPlayer(far))
    await tv.sees(".ending")

    other = await Room.create(http, server.url, players=1)
    await far.join(other.code, "Lejos")
    await other.host.close()
    await far.tap("[data-control=take_over]")
    await far.tap("[data-control=start]")
    await other.seats[0].until(lambda: other.seats[0].state["status"] == "playing")

    owners_tv = await (await new_device(TV, on=server)).visit_as_owner(f"tv/{room.code}")
    os.kill(run.pid, signal.SIGKILL)
    await owners_tv.sees("[data-notice=tunnel]", "has stopped working")
    await owner.sees("[data-notice=tunnel]", "has stopped working")
    await owner.tap("[data-notice=tunnel] button", "What to do")
    await owner.tap("[name=start]", "Get a new link")
    await owner.sees(".to-copy", "words-2")
    await owner.tap("[name=stop]")
    await owner.tap("[name=really-stop]")
    await server.tunnel_is("closed")
    await owner.lacks("dialog, [data-notice=tunnel]")


@pytest.mark.parametrize(("file", "errors"), [("io/http.js", 0), ("room/screen.js", 1)])
async def test_a_first_visit_that_is_turned_away_tries_again(file, errors, new_room, new_device):
    room, phone = await new_room(), await new_device()
    await phone.page.route(f"**/{file}", lambda route: route.fulfill(status=429), times=1)

    await phone.join(room.code, "Lejos")

    assert await phone.page.evaluate("performance.getEntries()[0].type") == "reload"
    assert len(phone.faults) == errors  # An import on demand that fails is an error of the page.
    phone.faults.clear()
