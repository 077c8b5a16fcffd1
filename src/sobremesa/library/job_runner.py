"""Running the library's jobs in another process, one at a time, so that no game waits."""

import asyncio
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import IO, Any, TypeVar, TypeVarTuple

from sobremesa.decks.limits import MAX_MEMORY_BYTES
from sobremesa.decks.memory_limit import too_heavy
from sobremesa.library import worker_process

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MAX_SECONDS = 120
IDLE_SECONDS = 60
"""With nothing to do for this long, the process ends and gives its memory back."""


class JobRunner:
    """Starts the worker process when there is a job, and ends it past a limit or when idle.

    A thread pickles straight into the pipes and out of them, so a large file is never copied whole.
    """

    def __init__(self, max_bytes: int = MAX_MEMORY_BYTES, max_seconds: float = MAX_SECONDS) -> None:
        self.cards_read = 0
        self._max_bytes, self._max_seconds = max_bytes, max_seconds
        self._lock = asyncio.Lock()
        self._process: Popen[bytes] | None = None
        self._pipes = ThreadPoolExecutor(1, thread_name_prefix="job-pipes")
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
                kind, value = await self._exchange((job, arguments), is_wanted)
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
        if ended := self._kill():
            await ended

    def _kill(self) -> asyncio.Future[Any] | None:
        """End the process, if there is one. The future is done when its pipes are closed."""
        process, self._process = self._process, None
        if process is None:
            return None
        process.kill()
        return self._on_thread(process.communicate)

    async def _exchange(self, job: object, is_wanted: Callable[[], bool]) -> tuple[str, Any]:
        process = self._started()
        assert process.stdin
        assert process.stdout
        # These are how a process that ran out of memory or time is noticed.
        with suppress(EOFError, pickle.UnpicklingError, TimeoutError):
            async with asyncio.timeout(self._max_seconds):
                await self._on_thread(_send, job, process.stdin)
                while True:
                    kind, value = await self._on_thread(pickle.load, process.stdout)
                    if kind != "progress":
                        return kind, value
                    if not is_wanted():
                        raise ConnectionAbortedError
                    self.cards_read = value
        raise too_heavy(f"{self._max_bytes >> 20} MB of memory or {self._max_seconds:g} seconds")

    def _started(self) -> Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self._kill()
            # -P keeps files in the working folder from being imported.
            command = (sys.executable, "-P", "-m", worker_process.__name__, str(self._max_bytes))
            self._process = Popen(command, stdin=PIPE, stdout=PIPE)
        return self._process

    def _on_thread(
        self, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._pipes, work, *arguments)


def _send(job: object, pipe: IO[bytes]) -> None:
    with suppress(OSError):  # The process has ended, which reading its answer will show.
        pickle.dump(job, pipe)
        pipe.flush()
