"""A phone that sleeps, reloads, loses its network, or outlasts its server's version."""

import shutil
from pathlib import Path

from playwright.async_api import expect

import sobremesa
from tests.kit.server import SOBREMESA
from tests.kit.steering import wrong

TROUBLE = "[data-notice=connection]"


async def test_n1_a_phone_that_slept_catches_up_in_three_seconds(asked, new_device):
    ana = asked.seats[0]
    phone = await (await new_device(latency=0)).enter_with_stopped_clock(asked, ana)
    phone.network.lose_connections()
    await asked.done(ana.move({"type": "aid", "aid": "pass"}))

    await phone.page.clock.fast_forward("10:00")
    await phone.page.clock.run_for(3000)
    await phone.sees(".card-text", ana.view["question"]["text"])
    await phone.sees("h1", "Your question")


async def test_n2_a_reload_shows_the_same_question_and_gives_nothing_back(asked, new_device):
    ana = asked.seats[0]
    phone = await (await new_device()).enter(asked, ana)
    for aid in ("bomb", "double_chance"):
        await phone.tap(f'[data-move="aid {aid}"]')
        await phone.lacks(f'[data-move="aid {aid}"]')
    await ana.until(lambda: len(ana.view["question"]["aids"]) == 2)
    await phone.tap(f'[data-move="answer {wrong(ana)}"]')
    await phone.sees(".tag", "Second try")
    before = await phone(".play-card").text_content()

    await phone.page.reload()
    await expect(phone(".option.out")).to_have_count(3)
    await expect(phone("[data-move]")).to_have_count(1)
    assert await phone(".play-card").text_content() == before


async def test_n3_a_silent_network_is_noticed_and_a_tap_lands_once(asked, new_device):
    ana = asked.seats[0]
    phone = await (await new_device(latency=0)).enter_with_stopped_clock(asked, ana)
    seq = ana.state["seq"]
    phone.network.lose_connections()
    phone.network.is_down = True

    await phone.tap('[data-move="aid bomb"]')
    await phone.sees('[data-move="aid bomb"][aria-busy=true]')
    await phone.page.clock.run_for(15_000)
    await phone.sees(TROUBLE, "The connection is lost")

    phone.network.is_down = False
    await phone.page.clock.resume()
    await expect(phone(".option.out")).to_have_count(2)
    await phone.lacks(TROUBLE)
    await asked.settle(seq + 1)
    assert ana.state["seq"] == seq + 1


async def test_an_upgrade_leaves_no_phone_with_stale_scripts(start_server, new_room, new_device):
    server = await start_server(command=SOBREMESA)
    room = await new_room(players=2, on=server)
    phone = await (await new_device(on=server)).enter(room, room.seats[0])
    # The server's own folder comes first on its import path.
    newer = shutil.copytree(Path(sobremesa.__file__).parent, server.data.parent / "sobremesa")
    words = newer / "client/locales/en.js"
    words.write_bytes(words.read_bytes().replace(b"Waiting for the host", b"Newer words"))
    await server.restart()
    await phone.sees(".waiting", "Newer words")
