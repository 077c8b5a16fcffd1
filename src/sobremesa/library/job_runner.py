"""Running the library's jobs in another process, one at a time, so that no game waits."""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from sobremesa.decks.limits import MAX_MEMORY_BYTES
from sobremesa.decks.memory_limit import too_heavy
from sobremesa.library import worker_process

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MAX_SECONDS = 120
IDLE_SECONDS = 60
"""With nothing to do for this long, the process ends and gives its memory back."""


class JobRunner:
    """Starts the worker process when there is a job, and ends it past a limit or when idle."""

    def __init__(self, max_bytes: int = MAX_MEMORY_BYTES, max_seconds: float = MAX_SECONDS) -> None:
        self.cards_read = 0
        self._max_bytes, self._max_seconds = max_bytes, max_seconds
        self._lock = asyncio.Lock()
        self._process: Process | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def run(
        self,
        job: Callable[[*Arguments], T],
        *arguments: *Arguments,
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> T:
        """Run a job. It is dropped, with `ConnectionError`, once it is no longer wanted."""
        async with self._lock:
            if not is_wanted():
                raise ConnectionAbortedError
            if self._idle:
                self._idle.cancel()
            try:
                kind, value = await self._exchange(pickle.dumps((job, arguments)), is_wanted)
            except BaseException:
                await self.close()
                raise
            finally:
                self.cards_read = 0
            self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._kill)
        if kind == "raised":
            raise value
        result: T = value
        return result

    async def close(self) -> None:
        if process := self._kill():
            # A pipe that is left full keeps the process from being seen to end.
            await process.communicate()

    def _kill(self) -> Process | None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
        return process

    async def _exchange(self, job: bytes, is_wanted: Callable[[], bool]) -> tuple[str, Any]:
        process = await self._started()
        assert process.stdin
        assert process.stdout
        # These are how a process that ran out of memory or time is noticed.
        with suppress(
            asyncio.IncompleteReadError, BrokenPipeError, ConnectionResetError, TimeoutError
        ):
            async with asyncio.timeout(self._max_seconds):
                process.stdin.write(worker_process.LENGTH.pack(len(job)))
                process.stdin.write(job)
                while True:
                    head = await process.stdout.readexactly(worker_process.LENGTH.size)
                    message = await process.stdout.readexactly(*worker_process.LENGTH.unpack(head))
                    kind, value = pickle.loads(message)
                    if kind != "progress":
                        return kind, value
                    if not is_wanted():
                        raise ConnectionAbortedError
                    self.cards_read = value
        raise too_heavy(f"{self._max_bytes >> 20} MB of memory or {self._max_seconds:g} seconds")

    async def _started(self) -> Process:
        if self._process is None or self._process.returncode is not None:
            # -P keeps files in the working folder from being imported.
            command = (sys.executable, "-P", "-m", worker_process.__name__, str(self._max_bytes))
            self._process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        return self._process
