"""The owner's page, and the owner's help in a lobby."""

from importlib.metadata import version
from urllib.parse import quote

import pytest
from playwright.async_api import expect

from tests.browser.screen_checks import check_access, check_fit
from tests.kit import changing_network
from tests.kit.api import address, ask
from tests.kit.browser import HOST, LAPTOP
from tests.kit.server import eventually, seeded


@pytest.fixture
async def server_at_home(start_server):
    server = await start_server(command=seeded(changing_network))
    changing_network.connect(server, "192.168.1.20", "100.64.0.7")
    return server


async def choose_backup(laptop, file):
    async with laptop.page.expect_file_chooser() as choosing:
        await laptop.tap("[name=restore]:enabled")
    await (await choosing.value).set_files(file)
    await laptop.sees("dialog", file.name)
    await laptop.tap("dialog .danger")


async def test_the_owner_backs_up_restores_and_quits(
    http, start_server, new_device, new_room, tmp_path
):
    server = await start_server(forked=False)
    game = await (await new_room(players=2, on=server)).start()
    phone = await (await new_device(on=server)).enter(game, game.seats[0])
    laptop = await (await new_device(LAPTOP, on=server)).visit_as_owner()
    await laptop.tap("footer a", "Backup and quit")
    await laptop.sees("h2", f"Version {version('sobremesa')}")

    async with laptop.page.expect_download() as downloading:
        await laptop.tap("[name=download]")
    download = await downloading.value
    await download.save_as(backup := tmp_path / download.suggested_filename)
    await laptop.sees(".outcome", backup.name)
    await game.done(game.host.control("end"))
    await phone.lacks("main.playing")

    (photo := tmp_path / "<b>beach.jpg").write_bytes(b"not a backup" * 100)
    await choose_backup(laptop, photo)
    await laptop.sees(".alert", "not a Sobremesa backup")
    await choose_backup(laptop, backup)
    await laptop.sees(".outcome", "The backup is restored. What was here before is in the folder")
    assert (await ask(http, "GET", address(game)))[1]["status"] == "playing"
    await phone.sees("main.playing")

    await laptop.tap("[name=quit]")
    await laptop.tap("dialog .danger")
    await laptop.sees(".stopped", "every game is saved")
    await eventually(lambda: server.process.poll() == 0)
    await server.start()
    await laptop.sees("[name=quit]")


async def test_a_guest_is_told_whose_page_it_is(new_device):
    guest = await (await new_device(language="es")).visit("owner")

    await guest.sees(".notice", "Esta página es para quien abrió Sobremesa")
    await guest.lacks("main button")


async def test_the_page_fits_and_is_accessible(server_at_home, new_device):
    phone = await (await new_device(language="pt", on=server_at_home)).visit_as_owner("owner")
    await phone.tap("summary")
    await phone.sees("details", "100.64.0.7")
    found = []

    await check_access(found, "The owner's page", phone)
    await check_fit(found, "The owner's page", phone)

    assert found == []


async def test_n13_the_qr_codes_follow_the_network(server_at_home, new_device):
    server, screens = server_at_home, []
    for path in ("owner", ""):
        laptop = await new_device(LAPTOP, on=server)
        laptop.url = laptop.url.replace(HOST, "localhost")
        screens.append(await laptop.visit_as_owner(path))
    await screens[1].tap("[data-game=preguntados] .primary")

    for host in ("192.168.1.20", None, "192.168.43.7"):
        changing_network.connect(server, *filter(None, [host]))
        for laptop in screens:
            if host:
                url = quote(f"http://{host}:{server.port}/", safe="")
                await laptop.sees(f"img.qr[src*='{url}']")
                await expect(laptop("img.qr")).not_to_have_js_property("naturalWidth", 0)
            else:
                await laptop.lacks("img.qr")


async def test_n13_when_no_phone_gets_through_the_lobby_says_why(server_at_home, new_device):
    server = server_at_home
    laptop = await new_device(LAPTOP, on=server)
    await laptop.page.clock.install()
    await laptop.visit_as_owner()
    async with laptop.page.expect_response("**/api/server"):
        await laptop.tap("[data-game=preguntados] .primary")
    await laptop.sees("[data-control=add_bot]")
    await laptop.lacks(".no-phone")

    async def is_offered():
        await laptop.page.clock.fast_forward(50_000)
        return await laptop(".no-phone").count()

    await eventually(is_offered)
    await expect(laptop(".no-phone li").first).to_contain_text("firewall")
    await laptop.tap(".no-phone button")
    await laptop.lacks(".no-phone")
