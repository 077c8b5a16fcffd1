"""The body of a large deck version, in parts that are written, read and deleted one at a time.

SQLite does one thing at once, so a move would have to wait for a whole body. Parts stay while a row
of `versions` has their key. Each writing has a new key, so no two servers ever write the same part,
and parts that have lost their row are never needed again.
"""

import asyncio

from sobremesa.storage.database import Database, Statement, StorageError

PART_BYTES = 2**19

_UNUSED = "parts NOT IN (SELECT parts FROM versions WHERE parts IS NOT NULL)"


class VersionParts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def write(self, key: str, body: bytes) -> None:
        """Store a body under a key that a row of `versions` already has."""
        hold = Statement("UPDATE versions SET used = used WHERE parts = ?", (key,), required=True)
        sql = "INSERT INTO version_parts (parts, number, body) VALUES (?, ?, ?)"
        for number, start in enumerate(range(0, len(body), PART_BYTES)):
            part = Statement(sql, (key, number, body[start : start + PART_BYTES]))
            if not await self._database.transact(hold, part):
                raise interrupted()
            await self._database.checkpoint()

    async def read(self, key: str) -> bytes:
        """Read a body, up to the first part that is missing."""
        sql = "SELECT body FROM version_parts WHERE parts = ? AND number = ?"
        parts: list[bytes] = []
        while rows := await self._database.query(sql, key, len(parts)):
            parts.append(rows[0][0])
        return await asyncio.to_thread(b"".join, parts)

    async def drop_unused(self) -> bool:
        """Delete the parts that have lost their row. False if there are none."""
        # From the last, since SQLite fills the gaps in its file with what is at the end.
        sql = f"SELECT parts, number FROM version_parts WHERE {_UNUSED} ORDER BY number DESC"
        delete = "DELETE FROM version_parts WHERE parts = ? AND number = ?"
        for part in (unused := await self._database.query(sql)):
            await self._database.transact(Statement(delete, part))
            await self._database.checkpoint()
        return bool(unused)


def interrupted() -> StorageError:
    return StorageError("A deck was dropped while it was being stored. Try again.")
