"""A server's owner, who changes the library and hosts rooms that nobody plays in."""

import asyncio
import io
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from benchmarks import script
from benchmarks.contenders.sobremesa import OWNER, use_control
from benchmarks.processes import Failure, Server

_BYTES_KEPT = 4096


class HostedRoom(NamedTuple):
    path: str
    host_token: str


class Owner:
    """Sends large bodies in pieces and drops large answers, so as to delay no other client."""

    def __init__(self, server: Server) -> None:
        self._server = server

    async def send(self, method: str, path: str, body: bytes = b"") -> bytes:
        """Make a request, read all of its answer, and give the beginning of that."""
        address, data = self._server.url + path, io.BytesIO(body) if body else None
        async with self._server.http.request(method, address, data=data, headers=OWNER) as response:
            beginning = b""
            async for piece in response.content.iter_any():
                beginning += piece[: _BYTES_KEPT - len(beginning)]
        if not response.ok:
            raise Failure(f"{method} {path} got {response.status}: {beginning!r}")
        return beginning

    async def ask(self, method: str, path: str, value: object) -> Any:
        """Send a value as JSON, and decode a short answer."""
        return msgspec.json.decode(await self.send(method, path, msgspec.json.encode(value)))

    async def add_picture(self, picture: bytes) -> str:
        """Upload a picture, and give its address."""
        stored = await self.send("POST", "/api/library/pictures", picture)
        return msgspec.json.decode(stored, type=dict[str, str])["picture"]

    async def make_room(self, game: str, decks: Sequence[str]) -> HostedRoom:
        made = await self.ask("POST", "/api/rooms", {"game": game, "decks": decks})
        room = HostedRoom(f"/api/rooms/{made['code']}", made["host_token"])
        for name in script.NAMES:
            await self.ask("POST", f"{room.path}/seats", {"name": name})
        return room

    async def control(self, rooms: Sequence[HostedRoom], control: str) -> None:
        """Use one of the host's controls in all of some rooms at once."""
        uses = (use_control(self._server, room.path, room.host_token, control) for room in rooms)
        await asyncio.gather(*uses)
