"""Past a limit the refusal is clear, and nobody else is the worse for it."""

import asyncio
import json
from contextlib import AsyncExitStack

import aiohttp
import pytest

from sobremesa.rooms.changes import claims
from sobremesa.rooms.live import connections
from sobremesa.rooms.model import free_seats
from sobremesa.web import limits
from sobremesa.web.routes import pages
from tests.kit.api import (
    OWNER,
    address,
    ask,
    closed,
    code_of,
    presence,
    refusal,
    reply_to,
    seen_afresh,
)
from tests.kit.clients import Client
from tests.kit.server import Server, seeded
from tests.kit.steering import PREGUNTADOS, SITUACION
from tests.server import small_limits


def padded(message, size):
    return json.dumps(message).ljust(size)


def nested(levels):
    return "[" * levels + "]" * levels


async def test_a_message_may_be_as_large_and_as_deep_as_stated_and_no_more(new_room):
    room = await new_room()
    share = {"type": "control", "id": "1", "control": {"type": "share"}}
    deep = '{"type": "control", "id": "2", "control": {"type": "share"}, "more": %s}'

    for too_much, most in (
        (padded(share, limits.MAX_MESSAGE_BYTES + 1), padded(share, limits.MAX_MESSAGE_BYTES)),
        (deep % nested(limits.MAX_NESTING), deep % nested(limits.MAX_NESTING - 1)),
    ):
        refused, taken = await reply_to(room.host, too_much), await reply_to(room.host, most)
        assert (code_of(refused), taken["type"], refused["id"]) == ("too_large", "ack", taken["id"])
    assert code_of(await reply_to(room.host, nested(8000))) == "too_large"


async def test_an_id_and_a_qr_code_may_be_as_long_as_stated_and_no_more(new_room, http):
    room = await new_room()
    lock = {"type": "control", "control": {"type": "lock"}}
    qr = f"{room.url}api/qr.svg?text={'x' * pages.MAX_QR_BYTES}"

    assert (
        code_of(await room.host.request({**lock, "id": "x" * (limits.MAX_ID + 1)})) == "bad_request"
    )
    await room.done(room.host.request({**lock, "id": "x" * limits.MAX_ID}))
    assert await refusal(http, "GET", f"{qr}x") == (400, "bad_request")
    async with http.get(qr) as response:
        assert response.status == 200


async def test_a_body_has_the_same_limits(http, server):
    url, room = f"{server.url}api/rooms", {"game": PREGUNTADOS}

    for body in (padded(room, limits.MAX_MESSAGE_BYTES + 1), nested(9), nested(8000)):
        assert await refusal(http, "POST", url, data=body) == (413, "too_large")
    assert (await ask(http, "POST", url, data=padded(room, limits.MAX_MESSAGE_BYTES)))[0] == 201


async def test_a_huge_frame_closes_its_own_socket_only(new_room):
    room = await new_room(players=1)
    (ana,) = room.seats

    await ana.socket.send_str(" " * (limits.MAX_FRAME_BYTES + 1))

    await ana.until(lambda: ana.socket.closed)
    assert (await room.host.control("lock"))["type"] == "ack"


async def test_a_small_frame_that_inflates_past_the_limit_closes_only_its_socket(new_room):
    room = await new_room()
    page = await room.watch(patches=True)
    assert page.socket.compress

    await page.socket.send_str(" " * (100 * limits.MAX_FRAME_BYTES))

    await page.until(lambda: page.socket.closed)
    assert (await room.host.control("lock"))["type"] == "ack"


async def test_a_flood_is_refused_past_its_burst_and_only_on_its_own_socket(new_room):
    room = await new_room()
    flooder, sent = await Client(room, room.host.token).connect(), 0

    while flooder.messages[-1].get("code") != "too_fast":
        assert sent < 20 * limits.MESSAGES[0]
        for _ in range(500):
            await flooder.socket.send_str('{"type": "ping"}')
        sent += 500
        await flooder.until(lambda sent=sent: len(flooder.messages) >= sent)

    assert sum(each["type"] == "pong" for each in flooder.messages) >= limits.MESSAGES[0]
    assert (await room.host.control("lock"))["type"] == "ack"


@pytest.mark.slow
async def test_a_program_that_plays_faster_than_the_rate_is_slowed_and_never_refused(new_room):
    room = await (await new_room(SITUACION, 2)).start()
    (reader,) = room.awaited
    for _ in range(limits.MESSAGES[0] - 50):
        await reader.socket.send_str('{"type": "ping"}')
    await reader.until(lambda: len(reader.messages) >= limits.MESSAGES[0] - 50)

    for _ in range(500):
        await room.done(reader.move({"type": "draw"}))


async def test_a_token_has_only_so_many_sockets(new_room):
    room = await new_room()
    for _ in range(connections.MAX_SOCKETS_OF_A_TOKEN - 1):
        assert (await Client(room, room.host.token).connect()).state

    assert await closed(await Client(room, room.host.token).connect()) == "room_full"


async def test_a_stream_of_claims_pushes_only_older_claims_out(new_room):
    room = await new_room(players=1)
    for number in range(claims.MAX_CLAIMS + 3):
        await room.post("audience", name=f"Guest {number}")
        await room.post("claims", name=f"Guest {number}")

    await room.settle((await seen_afresh(room))["seq"])

    assert len(room.host.offered("approve")) == claims.MAX_CLAIMS


@pytest.mark.slow
async def test_watchers_cannot_keep_a_player_or_the_host_out(new_room):
    room = await new_room(players=2)
    watchers = await asyncio.gather(*(room.watch() for _ in range(connections.MAX_WATCHERS)))
    assert all(watcher.state for watcher in watchers)

    assert await closed(await room.watch()) == "room_full"

    await room.reconnect()
    await room.join("Guest", "audience")
    await room.start()


@pytest.mark.slow
async def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(new_room, http):
    room = await new_room(players=1)
    (ana,) = room.seats
    for guest in range(free_seats.MAX_AUDIENCE):  # They make the host's states large.
        await room.post("audience", name=f"Guest {guest}")
    await room.host.close()
    await ana.until(lambda: not presence(ana)["host"])
    stalled = await http.ws_connect(address(room, "socket"))
    await stalled.send_json({"type": "hello", "token": room.host.token})
    await ana.until(lambda: presence(ana)["host"])

    for change in range(3000):
        assert (await ana.control("rename", person=ana.person, name=str(change)))["type"] == "ack"
        if not presence(ana)["host"]:
            break

    assert not presence(ana)["host"]


@pytest.fixture(scope="module")
async def small(tmp_path_factory):
    flags = ("--trusted-proxy", "127.0.0.1", "--host-away-seconds", "0.2")
    command = seeded(small_limits)
    server = await Server(tmp_path_factory.mktemp("small"), *flags, command=command).start()
    yield server
    server.kill()


@pytest.mark.slow
async def test_n16_a_client_that_only_answers_pings_stays_and_a_dead_one_goes(
    small, new_room, http
):
    room = await new_room(on=small)
    url = address(room, "socket")
    async with http.ws_connect(url, autoping=False) as dead, http.ws_connect(url) as mute:
        await dead.send_json({"type": "hello"})
        assert [code_of(frame.json()) async for frame in mute] == ["hello_first"]
        assert aiohttp.WSMsgType.PING in [frame.type async for frame in dead]

    assert (await room.host.control("lock"))["type"] == "ack"


@pytest.mark.slow
async def test_n6_a_player_takes_over_from_a_host_who_has_gone(small, new_room):
    room = await new_room(players=2, on=small)
    guest, (ana, ze) = await room.join("Guest", "audience"), room.seats
    await room.host.close()
    await ana.until(lambda: ana.offered("take_over"))
    assert code_of(await guest.control("take_over")) == "not_allowed"

    assert (await ana.control("take_over"))["type"] == "ack"

    assert code_of(await ze.control("take_over")) == "not_allowed"
    assert (await room.host.connect()).state["controls"] == [{"type": "take_over"}]
    await room.done(ana.control("start"))
    await ana.close()
    await room.host.until(lambda: room.host.offered("take_over"))
    assert (await room.host.control("take_over"))["type"] == "ack"


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "api/rooms/AAAA", None),
        ("POST", "api/rooms", {"game": PREGUNTADOS}),
        ("POST", "api/rooms/{code}/seats", {"name": ""}),
        ("GET", "api/qr.svg?text=x", None),
    ],
)
@pytest.mark.slow
async def test_each_address_behind_a_named_proxy_has_its_own_allowance(
    small, http, method, path, body
):
    _, made = await ask(
        http, "POST", f"{small.url}api/rooms", json={"game": PREGUNTADOS}, headers=OWNER
    )
    home = f"2001:db8:{len(path)}"

    async def is_refused(hops, **headers):
        url, headers = small.url + path.format(**made), {"X-Forwarded-For": hops, **headers}
        async with http.request(method, url, json=body, headers=headers) as response:
            return response.status == 429

    tries = range(small_limits.BURST + 1)
    # What a client puts before the proxy's own entry is not believed, and a /64 is one home.
    refused = [await is_refused(f"192.0.2.{each}, {home}::{each}") for each in tries]

    assert refused == [False] * small_limits.BURST + [True]
    assert not await is_refused(f"{home}:1::1")
    assert not await is_refused(f"{home}::1", **OWNER)


@pytest.mark.slow
async def test_a_named_proxy_is_believed_about_the_host(small, http):
    headers = {**OWNER, "Origin": "https://games.example", "X-Forwarded-Host": "games.example"}
    url = f"{small.url}api/rooms"
    status, _ = await ask(http, "POST", url, json={"game": PREGUNTADOS}, headers=headers)
    assert status == 201


@pytest.mark.slow
async def test_one_address_cannot_take_every_socket(start_server, http):
    flags = ("--trusted-proxy", "127.0.0.1", "--max-sockets", "8")
    server = await start_server(*flags, command=seeded(small_limits))
    async with AsyncExitStack() as held:
        _, made = await ask(http, "POST", f"{server.url}api/rooms", json={"game": PREGUNTADOS})
        url = f"{server.url}api/rooms/{made['code']}/socket"

        async def gets_in(visitor):
            try:
                socket = await http.ws_connect(url, headers={"X-Forwarded-For": visitor})
            except aiohttp.WSServerHandshakeError:
                return False
            await held.enter_async_context(socket)
            await socket.send_json({"type": "hello"})
            return True

        async def let_in(visitor):
            return sum(await asyncio.gather(*(gets_in(visitor) for _ in range(10))))

        assert [await let_in(f"192.0.2.{each}") for each in range(4)] == [4, 2, 2, 0]
