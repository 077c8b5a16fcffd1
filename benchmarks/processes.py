"""A server's process: starting it, and what it has used."""

import asyncio
import os
import socket
import subprocess
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import aiohttp
import psutil

from benchmarks.counting import CountingConnector

ROOT = Path(__file__).parent.parent
PATIENCE = 60
"""Seconds after which a server that has not answered fails the run."""


class Failure(Exception):
    """The run cannot go on, or its figures would mean nothing."""


@dataclass(frozen=True)
class Server:
    url: str
    http: aiohttp.ClientSession
    process: psutil.Process
    first_page_seconds: float
    connector: CountingConnector

    @property
    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in _family(self.process)) / 1e6


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    """Add up the user and system time of the processes, with their threads and children."""
    total = 0.0
    for process in processes:
        for each in _family(process):
            with suppress(psutil.NoSuchProcess):
                used = each.cpu_times()
                total += used.user + used.system + used.children_user + used.children_system
    return total


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Make a temporary folder beside the project, since the system's may be in memory."""
    with TemporaryDirectory(prefix=".data-", dir=ROOT / "benchmarks") as folder:
        yield Path(folder)


def environment(**more: str) -> dict[str, str]:
    return {k: v for k, v in os.environ.items() if not k.startswith("SOBREMESA_")} | more


@asynccontextmanager
async def running(*command: str | Path, **variables: str) -> AsyncIterator[Server]:
    """Start `command`, with a free port as its last argument, and wait for its first page."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    url, connector = f"http://127.0.0.1:{port}", CountingConnector(limit=0)
    with TemporaryFile() as log:
        began = time.perf_counter()
        child = await asyncio.create_subprocess_exec(
            *command,
            str(port),
            cwd=ROOT,
            env=environment(**variables),
            stdout=log,
            stderr=subprocess.STDOUT,
        )
        try:
            async with aiohttp.ClientSession(connector=connector) as http:
                await _first_page(http, url, child)
                seconds = time.perf_counter() - began
                yield Server(url, http, psutil.Process(child.pid), seconds, connector)
        except Exception as error:
            log.seek(0)
            printed = log.read().decode(errors="replace")[-2000:]
            error.add_note(f"{' '.join(map(str, command[:4]))} had printed:\n{printed}")
            raise
        finally:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()


async def _first_page(
    http: aiohttp.ClientSession, url: str, child: asyncio.subprocess.Process
) -> None:
    async with asyncio.timeout(PATIENCE):
        while child.returncode is None:
            with suppress(aiohttp.ClientConnectionError):
                async with http.get(url, raise_for_status=True) as response:
                    await response.read()
                    return
            await asyncio.sleep(0.01)
    raise Failure("The server stopped before it served a page.")


def _family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]
