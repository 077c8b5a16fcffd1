"""The little that the store needs from a SQL database."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

SqlRow = Sequence[Any]


class Statement(NamedTuple):
    sql: str
    """The statement, with `?` for each argument."""
    args: Sequence[Any] = ()
    required: bool = False
    """Call the whole transaction off unless this changes a row."""


class StorageError(Exception):
    """The database cannot be used. The message is for its owner, and holds no secret."""


class DiskFull(StorageError):
    pass


class DataDamaged(StorageError):
    """What was stored is damaged or gone, so trying again will not help."""


class Database(Protocol):
    shared: bool
    """Whether other servers may be using it too."""

    async def query(self, sql: str, *args: Any) -> Sequence[SqlRow]: ...

    async def transact(self, *statements: Statement) -> bool:
        """Run all of them or none, and return once that is on disk. False if it was called off."""

    async def check(self) -> None:
        """Raise `StorageError` if the database is lost, or has been found to be damaged."""

    async def checkpoint(self) -> None:
        """Finish what a large write has left to do, before many add up to one long wait."""

    async def shrink(self) -> None:
        """Give the disk back the space of deleted decks and pictures, as far as can be now."""

    def announce(self, code: str, seq: int) -> None:
        """Notify the other servers that a room was written."""

    def listen(self, on_change: Callable[[str, int], None]) -> None:
        """Hear of the rooms that other servers write. Any notification may be lost."""

    async def close(self) -> None: ...
