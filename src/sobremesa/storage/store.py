"""Everything that a server keeps, on either database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path

from sobremesa.storage import postgres
from sobremesa.storage.corrections import Corrections
from sobremesa.storage.database import Database, Statement, StorageError
from sobremesa.storage.decks import Decks
from sobremesa.storage.inbox import Inbox
from sobremesa.storage.pictures import Pictures
from sobremesa.storage.replaced_decks import ReplacedDecks
from sobremesa.storage.reports import Reports
from sobremesa.storage.rooms import Rooms
from sobremesa.storage.sqlite.database import SQLite
from sobremesa.storage.sqlite.lock import sole_use
from sobremesa.storage.sqlite.served import ServedSQLite
from sobremesa.storage.written_cards import WrittenCards


class Store:
    def __init__(self, database: Database, folder: Path, url: str | None) -> None:
        self.database = database
        self.folder = folder
        self.url = url
        """PostgreSQL's address. If there is one, the folder is not used."""
        self.rooms = Rooms(database)
        self.decks = Decks(database)
        self.replaced_decks = ReplacedDecks(database)
        self.corrections = Corrections(database)
        self.inbox = Inbox(database)
        self.reports = Reports(database)
        self.pictures = Pictures(database)
        self.written_cards = WrittenCards(database)

    async def check(self) -> None:
        """Raise `StorageError` if the database is lost or damaged."""
        await self.database.check()

    async def setting(self, name: str, first_value: str) -> str:
        """Read a setting. If it has no value yet, it is given this one."""
        sql = "INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT DO NOTHING"
        await self.database.transact(Statement(sql, (name, first_value)))
        rows = await self.database.query("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0])

    async def swap_presence(
        self, server: str, presence: bytes, now: int, stale_before: int
    ) -> list[bytes]:
        """Say who is connected to this server, and get the same from the other live ones."""
        sql = (
            "INSERT INTO servers (id, seen, presence) VALUES (?, ?, ?) ON CONFLICT (id)"
            " DO UPDATE SET seen = excluded.seen, presence = excluded.presence"
        )
        await self.database.transact(Statement(sql, (server, now, presence)))
        others = "SELECT presence FROM servers WHERE id <> ? AND seen >= ?"
        return [row[0] for row in await self.database.query(others, server, stale_before)]

    async def forget_servers(self, before: int) -> None:
        await self.database.transact(Statement("DELETE FROM servers WHERE seen < ?", (before,)))


@asynccontextmanager
async def open_store(
    folder: Path, url: str | None = None, *, to_serve: bool = False
) -> AsyncIterator[Store]:
    """Open PostgreSQL if there is a `url`, or else SQLite in the folder."""
    with sole_use(folder) if to_serve and not url else nullcontext():
        database = await _postgres(url) if url else _sqlite(folder, to_serve=to_serve)
        try:
            store = Store(database, folder, url)
            if to_serve:
                with suppress(StorageError):  # A whole version is only slower.
                    await store.decks.split_large()
            yield store
        finally:
            await database.close()


def _sqlite(folder: Path, *, to_serve: bool) -> Database:
    return ServedSQLite(folder) if to_serve else SQLite(folder, holds_lock=False)


async def _postgres(url: str) -> Database:
    postgres.require_extra()
    from sobremesa.storage.postgres.database import Postgres

    return await Postgres.open(url)
