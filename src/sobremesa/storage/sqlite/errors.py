"""What went wrong with a file, in words for its owner."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sobremesa.storage.database import DataDamaged, DiskFull, StorageError

_NEXT_TO_NOTHING = 64 * 1024


@contextmanager
def explaining(path: Path, advice: str = "or choose another with --data") -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise _explained(error, path, advice) from error


def is_a(error: BaseException, *codes: str) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(codes)


def is_damage(error: BaseException) -> bool:
    return is_a(error, "SQLITE_CORRUPT", "SQLITE_NOTADB")


def damaged(path: Path) -> DataDamaged:
    return DataDamaged(f"{path} is damaged. Restore a backup, or move it away to start anew.")


def replaced(path: Path) -> DataDamaged:
    return DataDamaged(
        f"{path} was replaced while Sobremesa was running, so nothing more is saved. "
        "Stop Sobremesa, and start it again to go on from the new file."
    )


def _explained(error: OSError | sqlite3.Error, path: Path, advice: str) -> StorageError:
    folder = path.parent
    if _is_full(error, folder):
        return DiskFull(f"The disk that holds {folder} is full. Free some space on it.")
    if is_damage(error):
        return damaged(path)
    if is_a(error, "SQLITE_BUSY"):
        return StorageError(f"Another program has locked {path}. Close it, and try again.")
    if is_a(error, "SQLITE_ERROR", "SQLITE_CONSTRAINT", "SQLITE_TOOBIG"):
        return StorageError(f"Cannot use {path}: {error}.")
    if isinstance(error, FileNotFoundError):
        return DataDamaged(f"{path} is not there. Was its folder moved, or its disk unplugged?")
    if isinstance(error, FileExistsError | NotADirectoryError):
        return StorageError(f"{folder} is not a folder. Move that file away, {advice}.")
    cause = error.strerror if isinstance(error, OSError) else error
    return StorageError(
        f"Cannot write in the folder {folder} ({cause}). Check that it is not read-only, {advice}."
    )


def _is_full(error: OSError | sqlite3.Error, folder: Path) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    # SQLite says "full" only of a page that it cannot write, not of a file that it cannot make.
    if is_a(error, "SQLITE_IOERR", "SQLITE_CANTOPEN"):
        with suppress(OSError):
            return shutil.disk_usage(folder).free < _NEXT_TO_NOTHING
    return is_a(error, "SQLITE_FULL")
