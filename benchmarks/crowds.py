"""Rooms with an audience, who arrive, answer on the side and come back together."""

import asyncio
import os
import time
from collections.abc import Callable, Coroutine, Iterable, Sequence
from functools import partial
from typing import Any

import aiohttp
import uvloop

from benchmarks import script
from benchmarks.contenders import sobremesa
from benchmarks.contenders.sobremesa import State
from benchmarks.processes import PATIENCE, Failure, Server

_LAST_CALL_SECONDS = 20

Action = Callable[[], Coroutine[Any, Any, None]]


class RoomWithAudience(sobremesa.SobremesaRoom):
    """Four players, their host, and then guests, for whom each card has a last call."""

    FIRST_GUEST = script.SEATS + 1

    def __init__(self, server: Server) -> None:
        super().__init__(server, rules=sobremesa.RULES | {"last_call_seconds": _LAST_CALL_SECONDS})
        self.tokens: list[str] = []
        self._other_changes = 0

    async def gather_people(self) -> None:
        await super().gather_people()
        await self.greet(self.host_token)

    def moves_in(self, state: State) -> int:
        return super().moves_in(state) - self._other_changes

    async def arrive(self, number: int) -> None:
        self._other_changes += 1
        self.tokens.append(await self.admit(f"Guest {number}", "audience"))

    async def vote(self, number: int) -> None:
        self._other_changes += 1
        guest = self.FIRST_GUEST + number
        votes = [each for each in self.states[guest]["controls"] if each["type"] == "vote"]
        await self.request(guest, type="control", control=votes[number % len(votes)])

    async def show(self, moves: int) -> None:
        for _ in range(moves):
            await self.play()
        await self.until_all_are_up_to_date()

    async def until_all_are_up_to_date(self) -> None:
        await self.until_all(lambda state: self.moves_in(state) == self.steps)


async def evenly(seconds: float, actions: Sequence[Action]) -> None:
    """Begin the actions at even intervals, whether or not the earlier ones have ended."""
    began = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for number, action in enumerate(actions):
            await asyncio.sleep(began + seconds * number / len(actions) - time.perf_counter())
            group.create_task(action())


def each_guest(
    rooms: Iterable[RoomWithAudience],
    guests: int,
    action: Callable[[RoomWithAudience, int], Coroutine[Any, Any, None]],
) -> list[Action]:
    return [partial(action, room, number) for room in rooms for number in range(guests)]


def reconnect(address: str, tokens: Sequence[str]) -> float:
    """Open a socket for each token at once, and give the seconds until all have their state.

    It is meant for a process of its own, so that the players' client is not held up by it.
    """
    os.nice(10)
    return uvloop.run(_reconnect(address, tokens))


async def _reconnect(address: str, tokens: Sequence[str]) -> float:
    async def come_back(token: str) -> aiohttp.ClientWebSocketResponse:
        socket = await http.ws_connect(address, compress=15)
        await socket.send_json({"type": "hello", "token": token, "patches": True})
        if (first := await socket.receive_json(timeout=PATIENCE))["type"] != "state":
            raise Failure(f"A guest could not come back: {first}")
        return socket

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        began = time.perf_counter()
        sockets = await asyncio.gather(*map(come_back, tokens))
        seconds = time.perf_counter() - began
        await asyncio.gather(*(socket.close() for socket in sockets))
    return seconds
