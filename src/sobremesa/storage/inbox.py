"""What tables leave for the server's owner to look at."""

from sobremesa.storage.database import Database, Statement


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> list[bytes]:
        rows = await self._database.query("SELECT note FROM notes ORDER BY made DESC, id")
        return [row[0] for row in rows]

    async def count(self) -> int:
        return int((await self._database.query("SELECT count(*) FROM notes"))[0][0])

    async def drop(self, note_id: str) -> None:
        await self._database.transact(Statement("DELETE FROM notes WHERE id = ?", (note_id,)))


def noting(note_id: str, note: bytes, now: int) -> Statement:
    sql = "INSERT INTO notes VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    return Statement(sql, (note_id, now, note))
