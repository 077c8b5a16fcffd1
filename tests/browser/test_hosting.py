"""The page on plain HTTP, behind a proxy, and with an owner's key."""

from playwright.async_api import expect

from tests.kit.browser import HOST, TV


async def test_n14_n18_the_page_needs_no_secure_context_and_no_other_origin(asked, new_device):
    tv = await (await new_device(TV)).visit(f"tv/{asked.code}")
    await tv.sees(".card-text")
    assert await tv.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    loaded = await tv.page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    assert {address.startswith(tv.url) for address in loaded} == {True}


async def test_n15_n16_behind_nginx_under_a_prefix(nginx, start_server, new_device):
    nginx.host = HOST
    server = await start_server(*nginx.flags, "--bot-pace", "0.01")
    await nginx.start(server, websockets=False)
    phone = await (await new_device(on=nginx, ignore_https_errors=True)).visit()
    await phone.tap("[data-game=preguntados] .primary")
    await phone.sees("[role=alert]", "blocks WebSockets")

    await nginx.start(server)
    code = await phone(".big-code").inner_text()
    await phone.sees(".address", nginx.url.removeprefix("https://") + code)
    await expect(phone("img.qr")).not_to_have_js_property("naturalWidth", 0)
    await phone.visit(f"tv/{code}")
    await phone.sees(".lobby")


async def test_an_owners_link_works_with_any_key_and_a_wrong_one_is_told(start_server, new_device):
    key = "a+key/of+base64+letters=="
    laptop = await new_device(on=await start_server("--owner-key", key, "--owner-creates-rooms"))
    await (await laptop.visit("#owner=wrong")).sees(".alert", "owner's key")
    await laptop.sees(".card", "its owner starts the games")
    await (await laptop.visit(f"tv#owner={key}")).sees("footer a", "Your own cards")
