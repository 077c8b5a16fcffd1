"""SQLite, on a thread of its own, with one commit for the writes that arrive together."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sobremesa.storage.database import SqlRow, Statement
from sobremesa.storage.sqlite import file, wal
from sobremesa.storage.sqlite.errors import explaining, is_a, replaced
from sobremesa.storage.sqlite.lock import require_no_server

T = TypeVar("T")
Transaction = Sequence[Statement]
CommitResult = bool | Exception


class SQLite:
    shared = False

    def __init__(self, folder: Path, *, holds_lock: bool) -> None:
        """Open a folder's data. Without its lock, that is upgraded only if no server runs on it."""

        def before_upgrade() -> None:
            if not holds_lock:
                require_no_server(folder)

        self._path = folder / file.FILE_NAME
        with explaining(self._path):
            self._connection = file.open_for_play(self._path, before_upgrade)
            self._opened = self._path.stat()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._waiting: list[tuple[Transaction, asyncio.Future[bool]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def query(self, sql: str, *args: Any) -> Sequence[SqlRow]:
        return await self._on_thread(lambda: self._connection.execute(sql, args).fetchall())

    async def transact(self, *statements: Statement) -> bool:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_waiting())
        return bool(await done)

    async def check(self) -> None:
        await self.query("SELECT 1 FROM settings LIMIT 1")

    async def checkpoint(self) -> None:
        """Do nothing: only a server writes the log into the file before closing."""

    async def shrink(self) -> None:
        """Do nothing: the file shrinks at the server's next checkpoint, or on closing."""

    def announce(self, code: str, seq: int) -> None:
        """Do nothing: there is no other server to tell."""

    def listen(self, on_change: Callable[[str, int], None]) -> None:
        """Do nothing: there is no other server to hear."""

    async def close(self) -> None:
        await self._finish_writing()
        self._close_file()

    async def _finish_writing(self) -> None:
        if self._committer:
            await self._committer
        self._thread.shutdown()

    def _close_file(self) -> None:
        wal.end(self._connection)
        self._connection.close()

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            results = await self._commit_or_split([each for each, _ in batch])
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)
        self._committer = None

    async def _commit_or_split(self, batch: list[Transaction]) -> Sequence[CommitResult]:
        """Commit a batch, or if that fails each by itself, so that one cannot fail the others."""
        try:
            return await self._on_thread(self._commit, batch)
        except Exception as error:
            if len(batch) == 1 or is_a(error.__cause__ or error, "SQLITE_BUSY"):
                return [error] * len(batch)
        return [(await self._commit_or_split([each]))[0] for each in batch]

    def _commit(self, batch: list[Transaction]) -> list[bool]:
        results = self._run_in_one_transaction(batch)
        self._after_commit()
        return results

    def _run_in_one_transaction(self, batch: list[Transaction]) -> list[bool]:
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            if all(map(self._run, batch)):
                return [True] * len(batch)
            # Calling one off is rare, so only then does each pay for a savepoint.
            connection.execute("ROLLBACK")
            connection.execute("BEGIN IMMEDIATE")
            return [self._run_or_undo(transaction) for transaction in batch]

    def _run(self, transaction: Transaction) -> bool:
        execute = self._connection.execute
        return all(execute(sql, args).rowcount or not needed for sql, args, needed in transaction)

    def _run_or_undo(self, transaction: Transaction) -> bool:
        self._connection.execute("SAVEPOINT attempt")
        if not (done := self._run(transaction)):
            self._connection.execute("ROLLBACK TO attempt")
        self._connection.execute("RELEASE attempt")
        return done

    async def _on_thread(self, work: Callable[..., T], *args: Any) -> T:
        def checked() -> T:
            with explaining(self._path):
                self._require_same_file(self._path.stat())
                try:
                    return work(*args)
                except sqlite3.Error as error:
                    self._on_error(error)
                    raise

        return await asyncio.get_running_loop().run_in_executor(self._thread, checked)

    def _require_same_file(self, found: os.stat_result) -> None:
        """SQLite would go on writing to a deleted file, where nobody could read it again."""
        if not os.path.samestat(found, self._opened):
            raise replaced(self._path)

    def _on_error(self, error: sqlite3.Error) -> None:
        """Do nothing: only a server keeps watch."""

    def _after_commit(self) -> None:
        """Do nothing: only a server writes the log into the file before closing."""
