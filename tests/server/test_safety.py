"""A server on the open internet."""

import re

import aiohttp
import pytest

from tests.kit.api import OWNER, address, ask, bearing, closed, code_of, refusal
from tests.kit.clients import Client
from tests.kit.server import OWNER_KEY
from tests.kit.steering import PREGUNTADOS

NEW_ROOM = {"game": PREGUNTADOS}


async def test_no_token_is_stored_or_logged(room_in, server):
    room = await room_in("question")
    guest = await room.join("Findable guest", "audience")

    stored = b"".join(path.read_bytes() for path in server.data.iterdir() if ".db" in path.name)

    assert b"Findable guest" in stored
    for client in (room.host, *room.seats, guest):
        assert client.token.encode() not in stored
        assert client.token not in server.output


async def test_a_locked_room_lets_nobody_new_in_and_keeps_its_own(new_room):
    room = await new_room(players=2)
    await room.done(room.host.control("lock"))

    for door in ("seats", "audience"):
        status, refused = await room.post(door, name="x")
        assert (status, refused["code"]) == (403, "room_locked")
    assert (await Client(room, room.seats[1].token).connect()).state["seat"] == 1
    assert (await room.watch()).state["room"]["locked"]
    await room.done(room.host.control("unlock"))
    await room.join("x")


async def test_n4_a_seat_in_a_locked_room_can_be_claimed_back(new_room):
    room = await new_room(players=2)
    await room.done(room.host.control("lock"))
    _, claim = await room.post("claims", seat=1)
    borrowed = await Client(room, claim["token"]).connect()
    assert borrowed.state["seat"] is None

    (approve,) = await room.host.until(lambda: room.host.offered("approve"))
    await room.host.control("approve", claim=approve["claim"])

    await borrowed.until(lambda: borrowed.state["seat"] == 1)
    assert await closed(room.seats[1]) == "bad_token"


async def test_a_code_gives_a_stranger_none_of_the_controls_of_others(room_in):
    room = await room_in("question")
    guest = await room.join("Guest", "audience")
    _, claim = await room.post("claims", seat=0)
    strangers = [await room.watch(), await Client(room, claim["token"]).connect()]
    await room.settle(strangers[-1].state["seq"])

    for control in room.host.state["controls"] + guest.state["controls"]:
        for stranger in strangers:
            reply = await stranger.request({"type": "control", "control": control})
            assert code_of(reply) == "not_allowed"


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "api/rooms"),
        ("POST", "api/rooms/{code}/host"),
        ("GET", "api/library/decks/trivia"),
        ("GET", "api/library/decks/trivia/export.json"),
        ("DELETE", "api/library/decks/known"),
    ],
)
async def test_n20_neither_loopback_nor_a_host_is_the_owner(new_room, http, method, path):
    room = await new_room()
    url = room.url + path.format(code=room.code)

    for headers in ({}, bearing(""), bearing(room.host.token), bearing(OWNER_KEY[:-1])):
        assert await refusal(http, method, url, headers=headers) == (401, "owner_only")


async def test_n20_decks_are_listed_without_their_cards_and_are_not_among_the_assets(new_room):
    room = await new_room()
    _, decks = await ask(room.http, "GET", f"{room.url}api/decks")
    assert all(isinstance(deck["cards"], int) for deck in decks)
    await room.host.socket.send_json({"type": "ping"})
    build = await room.host.until(lambda: room.host.messages[-1].get("build"))

    for name in ("decks/builtin/trivia/art.json", "..%2Fdecks%2Fbuiltin%2Ftrivia%2Fart.json"):
        url = f"{room.url}assets/{build}/{name}"
        assert await refusal(room.http, "GET", url) == (404, "not_found")


@pytest.mark.parametrize("path", ["", "KXQM", "healthz", "api/nothing", "api/qr.svg?text=x"])
async def test_every_answer_carries_a_strict_content_security_policy(http, server, path):
    async with http.get(server.url + path) as response:
        policy = response.headers["Content-Security-Policy"]
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert "Access-Control-Allow-Origin" not in response.headers
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy


async def test_only_scripts_and_styles_leave_the_policies_to_their_document(http, server):
    async with http.get(server.url) as page:
        assert "worker-src 'none'" in page.headers["Content-Security-Policy"]
        [assets] = set(re.findall(r"assets/\w+", await page.text()))
    for name in ("main.js", "styles/all.css", "art/sprites.svg", "index.html"):
        async with http.get(f"{server.url}{assets}/{name}") as response:
            assert (response.status, response.headers["X-Content-Type-Options"]) == (200, "nosniff")
            for policy in ("Content-Security-Policy", "Referrer-Policy"):
                assert (policy in response.headers) == name.endswith((".svg", ".html"))


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "", "http://127.0.0.1:1"])
async def test_another_site_can_neither_write_nor_open_a_socket(new_room, http, origin):
    room = await new_room()
    headers = {"Origin": origin, "X-Forwarded-Host": "elsewhere.example"}

    refused = await refusal(
        http, "POST", address(room, "seats"), json={"name": "x"}, headers=headers
    )

    assert refused == (403, "bad_origin")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect(address(room, "socket"), headers=headers)


async def test_the_servers_own_page_can_do_both(new_room, http):
    room = await new_room()
    own = {"Origin": room.url.rstrip("/")}

    status, _ = await ask(http, "POST", address(room, "seats"), json={"name": "x"}, headers=own)

    assert status == 201
    await (await http.ws_connect(address(room, "socket"), headers=own)).close()


@pytest.mark.slow
async def test_flags_keep_room_creation_to_the_owner_and_cap_rooms_and_sockets(start_server, http):
    server = await start_server("--owner-creates-rooms", "--max-rooms", "1", "--max-sockets", "2")
    rooms = f"{server.url}api/rooms"
    assert await refusal(http, "POST", rooms, json=NEW_ROOM) == (401, "owner_only")
    assert not (await ask(http, "GET", f"{server.url}api/about"))[1]["may_create"]

    _, made = await ask(http, "POST", rooms, json=NEW_ROOM, headers=OWNER)

    room = f"{rooms}/{made['code']}"
    assert (await ask(http, "POST", f"{room}/seats", json={"name": "Ana"}))[0] == 201
    assert await refusal(http, "POST", rooms, json=NEW_ROOM, headers=OWNER) == (429, "server_full")
    async with http.ws_connect(f"{room}/socket"), http.ws_connect(f"{room}/socket"):
        assert await refusal(http, "GET", f"{room}/socket") == (429, "server_full")


@pytest.mark.slow
async def test_n17_wrong_codes_slow_strangers_down_but_never_keep_a_token_out(
    start_server, new_room, http
):
    server = await start_server()
    room = await (await new_room(players=2, on=server)).start()
    wrong = f"{server.url}api/rooms/AAAA"

    async def guess_until_stopped():
        """Nobody has named this server's proxy, so the header must not be believed."""
        for guess in range(1000):
            headers = {"X-Forwarded-For": f"192.0.2.{guess % 250}"}
            if await refusal(http, "GET", wrong, headers=headers) == (429, "too_fast"):
                return guess
        raise AssertionError("It never was.")

    assert await guess_until_stopped() >= 200
    await room.reconnect()
    await room.step()
    async with http.get(address(room, "answers.csv"), headers=bearing(room.host.token)) as sheet:
        assert sheet.status == 200
    await guess_until_stopped()
    added = {"json": {"name": "Baby"}, "headers": bearing(room.host.token)}
    async with http.post(address(room, "audience"), **added) as joined:
        assert joined.status == 201
    # The allowance comes back by itself, so a slow machine may need another try.
    for _ in range(10):
        await guess_until_stopped()
        if (watcher := await room.watch()).state is None:
            break
    assert await closed(watcher) == "too_fast"
