"""Four seats that follow the script, whatever the server's protocol."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import aiohttp

from benchmarks import script
from benchmarks.processes import PATIENCE, Failure, Server

Socket = aiohttp.ClientWebSocketResponse


class Room(ABC):
    def __init__(self, *servers: Server) -> None:
        self.servers = servers
        self.sockets: list[Socket] = []
        self.steps = 0
        """How many moves have been sent."""
        self.seen = [0] * script.SEATS
        """For each seat, how many moves its latest view includes."""
        self.inflated_bytes = 0
        self._readers: list[asyncio.Task[None]] = []
        self._waiter: tuple[Callable[[], object], asyncio.Future[None]] | None = None
        self._failure: Exception | None = None

    @abstractmethod
    async def open(self) -> None:
        """Make the room, `connect` its seats in order, and begin the game."""

    @abstractmethod
    async def send(self, move: script.Move) -> None: ...

    @abstractmethod
    async def receive(self, seat: int, data: Any) -> None:
        """Take in one frame, and keep `seen` up to date."""

    @abstractmethod
    async def has_advanced(self) -> bool:
        """Whether the server's game stands where the script says that it should."""

    async def play(self, moves: int = 1) -> None:
        """Send the script's next moves at once, and wait until every seat has seen them all."""
        for _ in range(moves):
            await self.send(script.move_at(self.steps))
            self.steps += 1
        await self.until(lambda: min(self.seen) >= self.steps)

    async def play_round(self) -> None:
        for moves in (1, 1, script.SEATS - 1):
            await self.play(moves)

    async def until(self, check: Callable[[], object]) -> None:
        if not (self._failure or check()):
            self._waiter = check, asyncio.get_running_loop().create_future()
            async with asyncio.timeout(PATIENCE):
                await self._waiter[1]
        if self._failure:
            raise self._failure

    async def post(self, path: str, body: object, **headers: str) -> Any:
        server = self.servers[0]
        async with server.http.post(server.url + path, json=body, headers=headers) as response:
            if not response.ok:
                raise Failure(f"POST {path} got {response.status}: {await response.text()}")
            return await response.json(content_type=None)

    async def connect(self, path: str, *, compress: bool = False) -> Socket:
        """Open the next socket. With several servers, each takes its turn."""
        server = self.servers[len(self.sockets) % len(self.servers)]
        socket = await server.http.ws_connect(server.url + path, compress=15 * compress)
        self._readers.append(asyncio.create_task(self._read(len(self.sockets), socket)))
        self.sockets.append(socket)
        return socket

    async def leave(self, first: int = 0) -> None:
        """Close the sockets, from this one on."""
        readers, sockets = self._readers[first:], self.sockets[first:]
        del self._readers[first:], self.sockets[first:]
        for reader in readers:
            reader.cancel()
        await asyncio.gather(*readers, return_exceptions=True)
        await asyncio.gather(*(socket.close() for socket in sockets))

    async def _read(self, seat: int, socket: Socket) -> None:
        try:
            async for frame in socket:
                data = frame.data
                self.inflated_bytes += len(data.encode() if isinstance(data, str) else data)
                await self.receive(seat, data)
                self._wake()
            raise Failure(f"The server closed a socket, with code {socket.close_code}.")
        except Exception as error:
            self._failure = error
            self._wake()

    def _wake(self) -> None:
        if self._waiter:
            check, waiting = self._waiter
            if not waiting.done() and (self._failure or check()):
                waiting.set_result(None)
