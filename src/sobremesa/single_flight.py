"""Doing a piece of work once for all who ask for it at the same time."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class SingleFlight(Generic[T]):
    """Runs one task for each key. The latest results are `remembered`, but no failure is."""

    def __init__(self, remembered: int = 0) -> None:
        self._remembered = remembered
        self._running: dict[Hashable, asyncio.Task[T]] = {}
        self._results: dict[Hashable, T] = {}

    async def run(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        """Give the work's result. It goes on for the others even if its first caller gives up."""
        if key in self._results:
            return self._results[key]
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._do(key, work))
        return await asyncio.shield(self._running[key])

    async def close(self) -> None:
        """Cancel what is still running, or it would outlast the database that it reads."""
        tasks = [*self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _do(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        try:
            result = self._results[key] = await work()
        finally:
            del self._running[key]
        if len(self._results) > self._remembered:
            del self._results[next(iter(self._results))]
        return result
