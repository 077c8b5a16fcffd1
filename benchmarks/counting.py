"""Counting the bytes that clients receive, before anything is unframed or inflated."""

import asyncio
from typing import Any

import aiohttp
from aiohttp.connector import Connection


class CountingConnector(aiohttp.TCPConnector):
    bytes_received = 0

    async def connect(self, *args: Any, **options: Any) -> Connection:
        connection = await super().connect(*args, **options)
        transport, protocol = connection.transport, connection.protocol
        if transport and protocol is not None and transport.get_protocol() is protocol:
            transport.set_protocol(_Counter(self, protocol))
        return connection


class _Counter(asyncio.Protocol):
    def __init__(self, connector: CountingConnector, protocol: asyncio.Protocol) -> None:
        self._connector, self._protocol = connector, protocol

    def data_received(self, data: bytes) -> None:
        self._connector.bytes_received += len(data)
        self._protocol.data_received(data)

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()
