"""SQLite as a server uses it: for a long time, looking after the file meanwhile."""

import asyncio
import logging
import os
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from sobremesa.storage.database import StorageError
from sobremesa.storage.sqlite import file, wal
from sobremesa.storage.sqlite.checkpoints import Checkpoints
from sobremesa.storage.sqlite.database import SQLite
from sobremesa.storage.sqlite.errors import damaged, explaining, is_damage
from sobremesa.storage.sqlite.inspector import Inspector

UPKEEP_SECONDS = 3
_COMMITS_BETWEEN_LOOKS = 32

log = logging.getLogger(__name__)


class ServedSQLite(SQLite):
    """Keeps the file nearly up to date with its log, and watches it for damage."""

    def __init__(self, folder: Path) -> None:
        path = folder / file.FILE_NAME
        with explaining(path):
            if wal.is_missing(path):
                log.warning("%s has lost its -wal file. Its latest changes may be missing.", path)
            super().__init__(folder, holds_lock=True)
            file.make_shrinkable(self._connection)
            self._checkpoints = Checkpoints(path, self._connection)
            self._checkpoints.run()
            self._inspector = Inspector(path)
        self._commits = count()
        self._upkeep = asyncio.create_task(self._keep_up())

    async def check(self) -> None:
        await super().check()
        await self._inspector.inspect_if_due()
        self._raise_known_damage()

    async def checkpoint(self) -> None:
        await self._on_thread(self._checkpoints.run)

    async def shrink(self) -> None:
        await self.checkpoint()

    async def close(self) -> None:
        """Close the file, and raise `StorageError` if it does not hold all that was saved."""
        self._upkeep.cancel()
        await self._inspector.stop()
        await self._finish_writing()
        try:
            with explaining(self._path):
                self._require_same_file(self._path.stat())
        except StorageError:
            # The last writer to close would write the log into the file. A reader cannot.
            with closing(self._inspector):
                self._connection.close()
            self._checkpoints.set_stray_log_aside()
            raise
        self._inspector.close()
        self._close_file()
        self._raise_known_damage()

    async def _keep_up(self) -> None:
        while True:
            try:
                await self.shrink()
                await self.check()
            except StorageError as error:
                log.error("%s", error)
            await asyncio.sleep(UPKEEP_SECONDS)

    def _raise_known_damage(self) -> None:
        if damage := self._inspector.damage:
            raise damage.with_traceback(None)

    def _require_same_file(self, found: os.stat_result) -> None:
        super()._require_same_file(found)
        if self._checkpoints.has_another_written(found):
            self._inspector.make_due()

    def _on_error(self, error: sqlite3.Error) -> None:
        if is_damage(error):
            self._inspector.damage = damaged(self._path)

    def _after_commit(self) -> None:
        is_time_to_look = next(self._commits) % _COMMITS_BETWEEN_LOOKS == 0
        if is_time_to_look and wal.size_of(self._path) > wal.KEPT_BYTES:
            self._checkpoints.run()
