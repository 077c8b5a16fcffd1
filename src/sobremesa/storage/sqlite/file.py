"""The database file: opening it, bringing it up to date, and copying it."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from sobremesa.storage import migrations
from sobremesa.storage.sqlite.errors import is_a

FILE_NAME = "sobremesa.db"
APPLICATION_ID = int.from_bytes(b"SOBR")
_DIALECT = {"bytes": "BLOB", "clustered": "WITHOUT ROWID"}
_BUSY_SECONDS = 10


def create(path: Path) -> None:
    """Create an empty file, unless there is one. It is private, as it holds the owner's key."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def open_for_play(path: Path, before_upgrade: Callable[[], None]) -> sqlite3.Connection:
    """Open the file, in the latest format. `before_upgrade` may raise, to leave an old one be."""
    create(path)
    with open_as_it_is(path) as untouched:
        migrations.refuse_newer(format_of(untouched))
    connection = connect(path)
    try:
        _migrate(connection, path, before_upgrade)
        _write_ahead(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"file:{quote(os.fsencode(path), safe='')}?mode={mode}",
        uri=True,
        timeout=_BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    # Without this, macOS reports a commit while it is still in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def open_as_it_is(path: Path) -> "closing[sqlite3.Connection]":
    """Open a file in the mode that leaves it unchanged.

    A writer would fold a leftover log into it on closing; a reader would leave a new log behind.
    """
    return closing(connect(path, "ro" if Path(f"{path}-wal").exists() else "rw"))


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def upgrade(connection: sqlite3.Connection, to: int) -> None:
    for sql in migrations.between(format_of(connection), to, _DIALECT):
        connection.execute(sql)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {to}")


def copy(source: Path, target: Path) -> None:
    """Copy one moment of a database, even while others write, to a file that needs no log."""
    with open_as_it_is(source) as original, closing(connect(target)) as duplicate:
        original.backup(duplicate)
        duplicate.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Give an empty, private file, which replaces the target only if all goes well."""
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as folder:
        create(draft := Path(folder, FILE_NAME))
        yield draft
        draft.replace(target)


def _migrate(
    connection: sqlite3.Connection, path: Path, before_upgrade: Callable[[], None]
) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    with connection:
        # Of two processes that start at once, the second waits here and finds nothing to do.
        connection.execute("BEGIN IMMEDIATE")
        if 0 < (found := format_of(connection)) < migrations.latest():
            before_upgrade()
            with replacing(path.with_name(f"{path.stem}-format-{found}.db")) as draft:
                copy(path, draft)
        # It always writes, so a folder that cannot be written is found out at once.
        upgrade(connection, migrations.latest())


def _write_ahead(connection: sqlite3.Connection) -> None:
    """Switch to WAL mode, with retries: this statement does not always wait for a lock."""
    give_up = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.Error as error:
            if not is_a(error, "SQLITE_BUSY") or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
