"""The server frames and compresses its messages itself, so a real client reads them here.

The tests that name aiohttp hold it to what that relies on, and fail on a version that breaks it.
"""

import asyncio
import json
import zlib
from contextlib import asynccontextmanager, closing, suppress
from random import Random
from socket import SO_SNDBUF, SOL_SOCKET, create_connection

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from sobremesa.web import limits
from sobremesa.web.messages import Pong
from sobremesa.web.outbox import Outbox
from tests.kit.server import eventually

WRAPPING = len('{"type":"pong","build":""}')
COMPRESSED_TEXT, CLOSE, PING = 0xC1, 0x88, 0x89
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def saying(texts):
    async def speak(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        outbox = Outbox(socket, request.transport)
        for text in texts:
            outbox.send(Pong(text))
        await socket.receive()
        return socket

    return speak


@pytest.mark.parametrize("compress", [0, 15])
@pytest.mark.parametrize("size", [40, 125, 126, 2**16 - 1, 2**16])
async def test_messages_arrive_whole_and_in_order_at_each_size_of_header(size, compress):
    sent = [letter + "x" * (size - WRAPPING - 2) for letter in "áéí"]

    app = web.Application()
    app.router.add_get("/", saying(sent))
    async with (
        TestClient(TestServer(app)) as client,
        client.ws_connect("/", compress=compress) as socket,
    ):
        frames = [await socket.receive() for _ in sent]

    assert [len(frame.data.encode()) for frame in frames] == [size] * len(sent)
    assert [frame.json()["build"] for frame in frames] == sent


@pytest.mark.parametrize(
    ("terms", "bits", "remembers"),
    [
        ("client_max_window_bits", 15, True),
        ("server_max_window_bits=9", 9, True),
        ("server_no_context_takeover", 15, False),
    ],
)
async def test_it_compresses_on_the_terms_that_the_client_offered(terms, bits, remembers):
    far_apart = Random(1).randbytes(400).hex()
    sent = [far_apart * 2, far_apart[-200:]]

    offer = f"Sec-WebSocket-Extensions: permessage-deflate; {terms}\r\n\r\n".encode()
    async with raw_client(saying(sent), HANDSHAKE[:-2] + offer) as reader:
        frames = [await read_frame(reader) for _ in sent]

    inflater = zlib.decompressobj(-bits)
    for (kind, payload), text in zip(frames, sent, strict=True):
        inflater = inflater if remembers else zlib.decompressobj(-bits)
        assert kind == COMPRESSED_TEXT
        assert json.loads(inflated(inflater, payload))["build"] == text
    assert (len(frames[1][1]) < 60) == remembers


def inflated(inflater, payload):
    """Inflate a byte at a time, or zlib would look further back than its window."""
    text, payload = b"", payload + b"\x00\x00\xff\xff"
    while more := inflater.decompress(payload, 1):
        text, payload = text + more, inflater.unconsumed_tail
    return text


@asynccontextmanager
async def raw_client(handler, handshake=HANDSHAKE):
    app = web.Application()
    app.router.add_get("/", handler)
    async with TestServer(app) as server:
        reader, writer = await asyncio.open_connection(server.host, server.port)
        with closing(writer):
            writer.write(handshake)
            await reader.readuntil(b"\r\n\r\n")
            yield reader


async def read_frame(reader):
    kind, length = await reader.readexactly(2)
    if length >= 126:
        length = int.from_bytes(await reader.readexactly(2 if length == 126 else 8))
    return kind, await reader.readexactly(length)


@pytest.mark.parametrize("offer", [b"", b"Sec-WebSocket-Extensions: permessage-deflate\r\n"])
async def test_aiohttp_writes_its_own_frames_whole_at_once_and_in_order_with_ours(offer):
    pings = [b"%d" % number for number in range(50)]
    sent = [Random(ping).randbytes(5000).hex() for ping in pings]
    waits, backlog = [], asyncio.Future()

    async def speak(request):
        socket, transport = web.WebSocketResponse(timeout=0.01), request.transport
        await socket.prepare(request)
        transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, 4096)
        outbox = Outbox(socket, transport)
        for ping, text in zip(pings, sent, strict=True):
            outbox.send(Pong(text))
            outbox.flush()
            with suppress(StopIteration):  # Which is how a coroutine ends without ever waiting.
                waits.append(socket.ping(ping).send(None))
        backlog.set_result(transport.get_write_buffer_size())
        await socket.close()
        return socket

    async with raw_client(speak, HANDSHAKE[:-2] + offer + b"\r\n") as reader:
        frames = [await read_frame(reader) for _ in range(2 * len(pings) + 1)]

    assert await backlog > 2**16
    assert waits == []
    assert frames[1:-1:2] == [(PING, ping) for ping in pings]
    inflater, ours = zlib.decompressobj(-15), [payload for _, payload in frames[:-1:2]]
    texts = [inflater.decompress(each + b"\x00\x00\xff\xff") for each in ours] if offer else ours
    assert [json.loads(text)["build"] for text in texts] == sent
    assert frames[-1][0] == CLOSE


async def test_a_connection_ends_with_its_socket_though_its_client_reads_nothing():
    ended = asyncio.Future()

    async def speak(request):
        socket, transport = web.WebSocketResponse(timeout=0.01), request.transport
        await socket.prepare(request)
        connection = transport.get_extra_info("socket")
        connection.setsockopt(SOL_SOCKET, SO_SNDBUF, 4096)
        with closing(Outbox(socket, transport)) as outbox:
            while transport.get_write_buffer_size() < limits.MAX_UNREAD_BYTES / 2:
                outbox.send(Pong("x" * 10_000))
                await asyncio.sleep(0)
            await socket.close()
        ended.set_result(connection)
        return socket

    app = web.Application()
    app.router.add_get("/", speak)
    async with TestServer(app) as server:
        with create_connection((server.host, server.port)) as deaf:
            deaf.sendall(HANDSHAKE)
            connection = await ended
            await eventually(lambda: connection.fileno() == -1)
