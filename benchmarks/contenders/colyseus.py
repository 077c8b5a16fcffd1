"""Colyseus, through its matchmaker and the frames that its own client sends."""

from functools import partial
from typing import Any

from msgspec import msgpack

from benchmarks import script
from benchmarks.contenders import node
from benchmarks.contenders.contender import Contender
from benchmarks.processes import Failure, Server
from benchmarks.rooms import Room

_JOIN_ROOM, _ERROR, _ROOM_DATA, _ROOM_STATE_PATCH = b"\x0a", b"\x0b", b"\x0d", b"\x0f"


def _heading(kind: str) -> bytes:
    return _ROOM_DATA + msgpack.encode(kind)


_VIEW, _SQUARES = _heading("view"), _heading("squares")


class ColyseusRoom(Room):
    """A room on Colyseus. Its progress is a count of messages: it sends one for each move."""

    def __init__(self, server: Server) -> None:
        super().__init__(server)
        self._joined = 0
        self._squares: list[int] = []

    async def open(self) -> None:
        way_in = "create/situacion"
        for _ in range(script.SEATS):
            place = await self.post(f"/matchmake/{way_in}", {})
            process, room = place["room"]["processId"], place["room"]["roomId"]
            await self.connect(f"/{process}/{room}?sessionId={place['sessionId']}")
            await self.until(lambda: self._joined == len(self.sockets))
            way_in = f"joinById/{room}"
        # The answers show that the server has taken in every seat's joining.
        for seat in range(script.SEATS):
            await self._ask_squares(seat)

    async def send(self, move: script.Move) -> None:
        await self.sockets[move.seat].send_bytes(_heading(move.kind) + msgpack.encode(move.option))

    async def receive(self, seat: int, data: Any) -> None:
        if data.startswith((_VIEW, _ROOM_STATE_PATCH)):
            self.seen[seat] += 1
        elif data.startswith(_SQUARES):
            self._squares = msgpack.decode(data.removeprefix(_SQUARES))
        elif data.startswith(_JOIN_ROOM):
            await self.sockets[seat].send_bytes(_JOIN_ROOM)
            self._joined += 1
        elif data.startswith(_ERROR):
            raise Failure(f"Colyseus refused a request: {data!r}")

    async def has_advanced(self) -> bool:
        is_in_step = self.seen == [self.steps] * script.SEATS
        return is_in_step and await self._ask_squares(0) == script.squares_after(self.steps)

    async def _ask_squares(self, seat: int) -> list[int]:
        self._squares = []
        await self.sockets[seat].send_bytes(_SQUARES)
        await self.until(lambda: self._squares)
        return self._squares


_serving = partial(node.serving, "colyseus.js")
WITH_VIEWS = Contender("Colyseus, whole views", partial(_serving, "views"), ColyseusRoom)
WITH_PATCHES = Contender("Colyseus, state patches", partial(_serving, "patches"), ColyseusRoom)
