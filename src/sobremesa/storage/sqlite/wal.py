"""The write-ahead log beside a database file, and whether the two belong together.

A file's header says that it has a log only while it is in use: the last to close it ends that.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sobremesa.storage.database import DataDamaged
from sobremesa.storage.sqlite.errors import is_a

KEPT_BYTES = 4 * 2**20
"""A log that has grown past this is written into its file, and cut back to it."""
_HEADER_WITH_LOG = b"\x02\x02"
_FIRST_FORMAT_THAT_ENDS_IT = 2


def path_of(database: Path) -> Path:
    return Path(f"{database}-wal")


def size_of(database: Path) -> int:
    with suppress(FileNotFoundError):
        return path_of(database).stat().st_size
    return 0


def begin(connection: sqlite3.Connection, seconds: float) -> None:
    """Switch to WAL mode, with retries: this statement does not always wait for a lock."""
    give_up = time.monotonic() + seconds
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.Error as error:
            if not is_a(error, "SQLITE_BUSY") or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
    # While a server runs, it alone writes the file. See `checkpoints.py`.
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute(f"PRAGMA journal_size_limit = {KEPT_BYTES}")


def end(connection: sqlite3.Connection) -> None:
    """Write the log into the file and leave WAL mode, unless someone else has the file open."""
    with suppress(sqlite3.Error), without_waiting(connection):
        connection.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def without_waiting(connection: sqlite3.Connection) -> Iterator[None]:
    """Have statements fail at once, if another program holds a lock that they need."""
    [usual] = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA busy_timeout = {usual}")


def refuse_stray(database: Path) -> None:
    """Refuse a log that is not its file's. SQLite would discard it, or damage the file with it.

    Call this before connecting: reading the header ends this process's locks on the file.
    """
    # It looks twice, since whoever had the file open may have ended the log in between.
    if size_of(database) and not _expects_log(_header(database)) and size_of(database):
        raise DataDamaged(
            f"{path_of(database)} holds changes to a {database.name} that has since been emptied, "
            "removed or replaced. Put that file back, restore a backup, or move the -wal file "
            "away to go on without those changes. Nothing was changed."
        )


def is_missing(database: Path, *, even_in_format_1: bool = False) -> bool:
    """Whether a file was parted from its log while in use. Call this before connecting, too.

    A file of format 1 looks like that after a clean stop as well.
    """
    header = _header(database)
    is_telling = even_in_format_1 or int.from_bytes(header[60:64]) >= _FIRST_FORMAT_THAT_ENDS_IT
    return is_telling and _expects_log(header) and not size_of(database)


def _expects_log(header: bytes) -> bool:
    return header[18:20] == _HEADER_WITH_LOG


def _header(database: Path) -> bytes:
    """The first bytes of a file, as https://sqlite.org/fileformat2.html lays them out."""
    with suppress(FileNotFoundError), database.open("rb") as file:
        return file.read(100)
    return b""
