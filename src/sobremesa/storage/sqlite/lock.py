"""One server to a data folder. Two would not see each other's players or moves."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sobremesa.storage.database import StorageError
from sobremesa.storage.sqlite.errors import explaining, is_a
from sobremesa.storage.sqlite.file import create

FILE_NAME = "sobremesa.lock"


class AlreadyRunning(StorageError):
    pass


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Lock a data folder. The lock is SQLite's, so it works anywhere and ends with its process."""
    path = folder / FILE_NAME
    with ExitStack() as held:
        with explaining(path):
            create(path)
            lock = held.enter_context(closing(sqlite3.connect(path, timeout=1)))
            try:
                lock.execute("PRAGMA journal_mode = MEMORY")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if not is_a(error, "SQLITE_BUSY"):
                    raise
                raise AlreadyRunning(
                    f"Sobremesa is already running on the data folder {folder}, perhaps in another "
                    "window. Stop that one with Ctrl-C, or choose another folder with --data."
                ) from None
        yield


def require_no_server(folder: Path) -> None:
    """Refuse to upgrade data that a server is using, since it could not go on with it."""
    try:
        with sole_use(folder):
            pass
    except AlreadyRunning:
        raise StorageError(
            f"An older Sobremesa is running on the data folder {folder}. Stop it, and try again. "
            "Nothing was changed."
        ) from None
