"""Reading all of a server's file in the background, to find damage before a game does."""

import asyncio
import time
from pathlib import Path

from sobremesa.storage.database import DataDamaged, StorageError
from sobremesa.storage.sqlite import file
from sobremesa.storage.sqlite.errors import damaged, explaining

_EVERY_SECONDS = 24 * 3600
_WAIT_SECONDS = 2


class Inspector:
    """Checks the file at the start, each day, and when asked, on a connection of its own."""

    def __init__(self, path: Path) -> None:
        self.damage: DataDamaged | None = None
        self._path = path
        self._reader = file.connect(path, "ro")
        file.format_of(self._reader)  # From its first read until it closes, it shares the file.
        self._due = time.monotonic()
        self._running: asyncio.Task[None] | None = None

    def make_due(self) -> None:
        self._due = time.monotonic()

    async def inspect_if_due(self) -> None:
        """Begin a check if one is due, and wait a little for it. A long one goes on by itself."""
        if self._running is None and time.monotonic() >= self._due:
            self._due = time.monotonic() + _EVERY_SECONDS
            self._running = asyncio.create_task(self._inspect())
        if self._running:
            await asyncio.wait([self._running], timeout=_WAIT_SECONDS)

    async def stop(self) -> None:
        while self._running:
            self._reader.interrupt()
            await asyncio.wait([self._running], timeout=0.05)

    def close(self) -> None:
        self._reader.close()

    async def _inspect(self) -> None:
        try:
            await asyncio.to_thread(self._read_all)
        except DataDamaged as damage:
            self.damage = damage
        except StorageError:
            pass  # It was interrupted, or the next query will say what is wrong.
        finally:
            self._running = None

    def _read_all(self) -> None:
        with explaining(self._path):
            self._reader.execute("PRAGMA shrink_memory")  # Or it would check what it has cached.
            if self._reader.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise damaged(self._path)
