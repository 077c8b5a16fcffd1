"""Writing a server's log into its file, and noticing when another file is copied over that one.

The file changes only at a checkpoint, and each checkpoint leaves a new random mark in it. So if it
changes at any other time and has lost the mark, it is no longer the file that the log belongs to.
"""

import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sobremesa.storage.sqlite import file, wal
from sobremesa.storage.sqlite.errors import is_a, replaced


class Checkpoints:
    """The checkpoints of one connection, whose thread they must run on."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self._path = path
        self._connection = connection
        self._marks: set[str | None] = set()
        """Those that the file may hold: more than one after a checkpoint that did not finish."""
        with suppress(sqlite3.Error):  # After a crash, the file may make no sense without its log.
            self._marks.add(self._mark_in_file())
        self._file_stamp = _stamp(path)
        self._log_stamp: tuple[int, int] | None = None
        self._is_replaced = False

    def run(self) -> None:
        """Write what is new in the log into the file. If that fails, the log still has it all."""
        log = wal.path_of(self._path)
        if self._log_stamp and self._log_stamp == _stamp(log):
            return
        self._marks.add(mark := secrets.token_hex(8))
        with suppress(sqlite3.Error), wal.without_waiting(self._connection):
            self._connection.execute(f"CREATE TABLE IF NOT EXISTS {file.MARK_TABLE} (mark TEXT)")
            sql = f"REPLACE INTO {file.MARK_TABLE} (rowid, mark) VALUES (1, ?)"
            self._connection.execute(sql, (mark,))
            is_busy, pages, written = self._connection.execute("PRAGMA wal_checkpoint").fetchone()
            if not is_busy and written == pages:
                self._marks, self._log_stamp = {mark}, _stamp(log)
        self._file_stamp = _stamp(self._path)

    def has_another_written(self, found: os.stat_result) -> bool:
        """Whether another program has changed the file since this was last asked.

        Raises `DataDamaged` if it has been replaced, and moves the log away from it.
        """
        if not self._is_replaced:
            if (stamp := _stamp_of(found)) == self._file_stamp:
                return False
            if self._mark_in_file() in self._marks:
                self._file_stamp = stamp
                return True
            self._is_replaced = True
            self.set_stray_log_aside()
        raise replaced(self._path)

    def set_stray_log_aside(self) -> None:
        """Keep the log from a file that replaced its own. Windows allows it only once closed."""
        if self._is_replaced:
            with suppress(OSError):
                file.set_aside(self._path, ("-wal", "-shm"))

    def _mark_in_file(self) -> str | None:
        """Read the mark from the file alone, without its log."""
        with closing(file.connect(self._path, "ro&immutable=1")) as alone:
            # An unfinished checkpoint leaves a file shorter than it says, which this lets pass.
            alone.execute("PRAGMA writable_schema = ON")
            try:
                row = alone.execute(f"SELECT mark FROM {file.MARK_TABLE}").fetchone()
            except sqlite3.Error as error:
                if not is_a(error, "SQLITE_ERROR"):
                    raise
                return None
        return row[0] if row else None


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(FileNotFoundError):
        return _stamp_of(path.stat())
    return None


def _stamp_of(found: os.stat_result) -> tuple[int, int]:
    return found.st_size, found.st_mtime_ns
