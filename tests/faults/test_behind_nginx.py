import asyncio
import re
from urllib.parse import urljoin

import aiohttp
import pytest

from sobremesa.web.limits import PING_SECONDS
from tests.kit.clients import Room
from tests.kit.programs import has_ipv6


@pytest.fixture
async def behind(start_server, nginx):
    server = await start_server(*nginx.flags, "--metrics")
    await nginx.start(server)
    return server


async def test_n15_a_game_is_played_over_tls_under_a_prefix(behind, nginx, https):
    room = await Room.create(https, nginx.url, "situacion-limite", 3, rules={"track_length": 5})
    await room.start()
    await room.play_to("over")

    assert room.host.view["winners"]
    log = (nginx.folder / "access.log").read_text(encoding="utf-8")
    assert room.code in log
    assert not any(client.token in log for client in (room.host, *room.seats))


async def test_n15_links_and_assets_keep_scheme_host_and_prefix(behind, nginx, https):
    async with https.get(f"{nginx.url}api/about") as response:
        assert (await response.json())["addresses"] == [nginx.url]
    assert f"type {nginx.url}" in behind.output

    for page in ("", "/", "/KXQM", "/KXQM/", "/tv/KXQM"):
        async with https.get(nginx.url.rstrip("/") + page) as response:
            links = re.findall(r'(?:src|href)="([^"#]+)', await response.text())
        assert response.status == 200
        assert links
        for link in (urljoin(str(response.url), each) for each in links):
            assert link.startswith(nginx.url)
            async with https.get(link) as asset:
                assert asset.status == 200, link


async def test_n15_other_sites_and_the_metrics_are_kept_out(behind, nginx, https, http):
    elsewhere = {"Origin": "https://elsewhere.example"}
    async with https.post(f"{nginx.url}api/rooms", json={}, headers=elsewhere) as response:
        assert (await response.json())["code"] == "bad_origin"
    async with https.get(f"{nginx.url}metrics") as outside:
        assert outside.status == 404
    async with http.get(f"{behind.url}metrics") as inside:
        assert inside.status == 200


@pytest.mark.parametrize("loopback", ["127.0.0.1", "[::1]"])
async def test_n49_an_address_typed_without_https_leads_to_the_page(behind, nginx, https, loopback):
    if loopback == "[::1]" and not has_ipv6():
        pytest.skip("This computer has no IPv6")
    path = "/juegos/tv/KXQM?from=sofa"

    typed = f"http://{loopback}:{nginx.plain_port}{path}"
    async with https.get(typed, allow_redirects=False) as response:
        assert response.status == 301
        assert response.headers["Location"] == f"https://example.com{path}"
    async with https.get(f"https://{loopback}:{nginx.port}{path}") as response:
        assert "Sobremesa" in await response.text()


async def test_n16_without_websocket_headers_only_the_socket_fails(behind, nginx, https):
    """That is how the page tells such a proxy from a server that is down."""
    room = await Room.create(https, nginx.url)
    await nginx.start(behind, websockets=False)

    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await room.host.connect()
    assert refused.value.status == 400
    async with https.get(f"{nginx.url}api/rooms/{room.code}") as response:
        assert (await response.json())["status"] == "lobby"


async def test_n16_an_idle_game_outlives_the_proxys_timeout(behind, nginx, https):
    await nginx.start(behind, idle_seconds=PING_SECONDS + 4)
    room = await (await Room.create(https, nginx.url, players=2)).start()

    await asyncio.sleep(PING_SECONDS + 6)

    assert (await room.step())["type"] == "ack"


async def test_n16_a_clients_own_pings_beat_a_very_short_timeout(behind, nginx, https):
    await nginx.start(behind, idle_seconds=2)
    room = await Room.create(https, nginx.url)
    silent = await room.watch()

    for _ in range(12):
        await room.host.socket.send_json({"type": "ping"})
        await asyncio.sleep(0.25)

    assert silent.socket.closed
    assert (await room.host.control("lock"))["type"] == "ack"
