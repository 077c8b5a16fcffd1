"""What all the rooms of one server share: the store, the decks, settings and tasks."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any

from sobremesa.library.catalog import Catalog
from sobremesa.refusals import Refusal
from sobremesa.rooms.live.heartbeat import Heartbeat
from sobremesa.storage.database import StorageError
from sobremesa.storage.store import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Pace:
    """How long a server waits for things."""

    bots: float = 1.0
    """Multiplies the time that bots take."""
    host_away_seconds: float = 60
    deserted_seconds: float = 10
    """A timer rests once no player has been connected for this long."""
    idle_seconds: float = 900
    """A room with nobody connected leaves memory after this long."""


class Services:
    """What a room needs of its server."""

    def __init__(self, store: Store, pace: Pace) -> None:
        self.store = store
        self.catalog = Catalog(store)
        self.pace = pace
        self.started_at = time.time()
        self.storage_failed_at = 0.0
        """When the database last failed, or 0."""
        self.heartbeat = Heartbeat()
        self.other_heartbeats: dict[str, Heartbeat] = {}
        """Those of the other servers that have people connected, by id."""
        self.changes_stored = 0
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def stalled_at(self) -> float:
        """The latest moment at which this server or another may have been unable to take a move."""
        heartbeats = self.heartbeat, *self.other_heartbeats.values()
        return max(self.storage_failed_at, *(each.stalled_at for each in heartbeats))

    async def beat(self) -> None:
        """Prove that a move could be stored now."""
        try:
            await self.store.rooms.try_writing()
        except StorageError:
            self.storage_failed_at = time.time()
            raise
        self.heartbeat.beat()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run work in the background, until it ends or the server closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.catalog.close()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refusal | StorageError):
            log.error("A background task failed", exc_info=error)
