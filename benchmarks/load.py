"""Playing in many rooms, flat out or at a steady pace, and what it cost the server."""

import asyncio
import gc
import math
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar

from benchmarks.processes import Failure, cpu_seconds
from benchmarks.rooms import Room

_OPENED_AT_ONCE = 20
_LEAD_SECONDS = 0.1
R = TypeVar("R", bound=Room)


@dataclass
class Spell:
    """A stretch of play. Bytes are those that the clients received."""

    moves: int = 0
    bytes: int = 0
    inflated_bytes: int = 0
    """Those of the messages themselves, with no framing or compression."""
    seconds: float = 0
    server_cpu: float = 0
    latencies: list[float] = field(default_factory=list)
    """Milliseconds from each move to the last seat's view of it."""
    delays: list[float] = field(default_factory=list)
    """Milliseconds by which the load generator itself was late with each move."""

    @property
    def moves_per_cpu_second(self) -> float:
        return self.moves / self.server_cpu

    @property
    def microseconds_per_move(self) -> float:
        return 1e6 / self.moves_per_cpu_second


@asynccontextmanager
async def opened(new_room: Callable[[], R], how_many: int) -> AsyncIterator[list[R]]:
    """Rooms that have played their first round. At the end, every game is checked."""
    rooms = [new_room() for _ in range(how_many)]
    try:
        for first in range(0, how_many, _OPENED_AT_ONCE):
            await asyncio.gather(*map(_begin, rooms[first : first + _OPENED_AT_ONCE]))
        yield rooms
        for room in rooms:
            if not await room.has_advanced():
                raise Failure(f"After {room.steps} moves, a game is not where the rules put it.")
    finally:
        await asyncio.gather(*(room.leave() for room in rooms))


@contextmanager
def measured(rooms: Sequence[Room]) -> Iterator[Spell]:
    spell, processes = Spell(), [server.process for server in rooms[0].servers]

    def add(sign: int) -> None:
        spell.moves += sign * sum(room.steps for room in rooms)
        spell.bytes += sign * sum(server.connector.bytes_received for server in rooms[0].servers)
        spell.inflated_bytes += sign * sum(room.inflated_bytes for room in rooms)
        spell.server_cpu += sign * cpu_seconds(processes)
        spell.seconds += sign * time.perf_counter()

    # A collection in this process would be taken for a slow server.
    gc.disable()
    try:
        add(-1)
        yield spell
        add(+1)
    finally:
        gc.enable()


async def flat_out(
    rooms: Sequence[Room],
    *,
    seconds: float = math.inf,
    rounds: float = math.inf,
    at_once: int | None = None,
) -> Spell:
    """Play whole rounds with no pause, until the time is up or so many are played in all."""
    idle, ends = deque(rooms), time.perf_counter() + seconds

    async def keep_playing() -> None:
        nonlocal rounds
        while rounds > 0 and time.perf_counter() < ends:
            rounds -= 1
            room = idle.popleft()
            await room.play_round()
            idle.append(room)

    with measured(rooms) as spell:
        await asyncio.gather(*(keep_playing() for _ in range(at_once or len(rooms))))
    return spell


async def paced(rooms: Sequence[Room], *, every: float, during: Coroutine[Any, Any, None]) -> Spell:
    """Each room makes a move `every` so many seconds, by a timetable that never slips."""
    ended = math.inf

    async def meanwhile() -> None:
        nonlocal ended
        try:
            await asyncio.sleep(_LEAD_SECONDS)
            await during
        finally:
            ended = time.perf_counter()

    async def keep_time(room: Room, first: float) -> None:
        for due in count(first, every):
            # A move that the server has held up is timed from when it was due.
            began = due
            if (wait := due - time.perf_counter()) > 0:
                await asyncio.sleep(wait)
                began = time.perf_counter()
                spell.delays.append(1000 * max(0, began - due))
            if due > ended:
                return
            await room.play()
            spell.latencies.append(1000 * (time.perf_counter() - began))

    with measured(rooms) as spell:
        start, gap = time.perf_counter() + _LEAD_SECONDS, every / len(rooms)
        timetable = (keep_time(room, start + n * gap) for n, room in enumerate(rooms))
        await asyncio.gather(meanwhile(), *timetable)
    spell.seconds = ended - start
    return spell


async def _begin(room: Room) -> None:
    await room.open()
    await room.play_round()
