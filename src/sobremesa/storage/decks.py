"""Decks. A name points to a version, and a version never changes.

A version stays while a name or a room needs it, or its replacing can be undone, and otherwise for a
while after its `used` time. Its body is in its row, or if that is large in `version_parts`.
"""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sobremesa.storage.database import Database, Statement, StorageError
from sobremesa.storage.pictures import use
from sobremesa.storage.version_parts import PART_BYTES, VersionParts, interrupted

_KEEP = (
    "INSERT INTO versions (version, used, deck, parts) VALUES (?, ?, ?, ?) ON CONFLICT (version)"
    " DO UPDATE SET used = excluded.used, deck = excluded.deck, parts = excluded.parts"
)
_UNUSED = (
    "used < ? AND version NOT IN"
    " (SELECT version FROM decks UNION SELECT version FROM room_versions"
    " UNION SELECT version FROM replaced_decks)"
)


class Listing(NamedTuple):
    """What a name stands for now."""

    version: str
    summary: bytes
    private: bool


class Decks:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._parts = VersionParts(database)

    async def listings(self) -> list[Listing]:
        rows = await self._database.query("SELECT name, version, summary, private FROM decks")
        # Sorted here, since PostgreSQL's order depends on the locale that it was set up in.
        return [_listing(*row) for _, *row in sorted(map(tuple, rows))]

    async def listing(self, name: str) -> Listing | None:
        sql = "SELECT version, summary, private FROM decks WHERE name = ?"
        rows = await self._database.query(sql, name)
        return _listing(*rows[0]) if rows else None

    async def version_of(self, name: str) -> str | None:
        listing = await self.listing(name)
        return listing.version if listing else None

    async def read(self, version: str) -> bytes | None:
        sql = "SELECT deck, parts FROM versions WHERE version = ?"
        while rows := await self._database.query(sql, version):
            whole, key = rows[0]
            if key is None:
                return bytes(whole)
            body = await self._parts.read(key)
            # Parts may go while they are read, if the version is dropped or written again.
            if await self._database.query("SELECT 1 FROM versions WHERE parts = ?", key):
                return body
        return None

    async def put(
        self,
        name: str,
        version: str,
        deck: bytes,
        summary: bytes,
        used: int,
        *,
        replace: bool,
        private: bool | None = None,
        pictures: Sequence[str] = (),
        first: Sequence[Statement] = (),
    ) -> bool:
        """Store a deck under a name. False if the name is taken and may not be replaced.

        Unless `private` is given, a new deck is not private and a replaced one stays as it was.
        The statements in `first` run before it, in the same transaction.
        """
        otherwise = "UPDATE SET version = excluded.version, summary = excluded.summary"
        naming = (
            "INSERT INTO decks (name, version, summary) VALUES (?, ?, ?) ON CONFLICT (name) DO "
        )
        naming += otherwise if replace else "NOTHING"
        leading = [*first, Statement(naming, (name, version, summary), required=True)]
        if private is not None:
            leading.append(_set_private(name, private))
        return await self._store(version, deck, used, leading, use("versions", version, pictures))

    async def swap(
        self,
        name: str,
        before: str,
        version: str,
        deck: bytes,
        summary: bytes,
        used: int,
        pictures: Sequence[str] = (),
        along: Sequence[Statement] = (),
    ) -> bool:
        """Point a name to a new version. False unless it still points to the version `before`."""
        naming = "UPDATE decks SET version = ?, summary = ? WHERE name = ? AND version = ?"
        leading = [Statement(naming, (version, summary, name, before), required=True)]
        trailing = [*use("versions", version, pictures), *along]
        return await self._store(version, deck, used, leading, trailing)

    async def set_private(self, name: str, private: bool) -> bool:
        return await self._database.transact(_set_private(name, private))

    async def keep(
        self, version: str, deck: bytes, used: int, pictures: Sequence[str] = ()
    ) -> None:
        """Store a version that has no name."""
        if not await self._store(version, deck, used, (), use("versions", version, pictures)):
            raise interrupted()

    async def delete(self, name: str, *along: Statement) -> bool:
        return await self._database.transact(
            Statement("DELETE FROM decks WHERE name = ?", (name,), required=True),
            Statement("DELETE FROM shown WHERE deck = ?", (name,)),
            *along,
        )

    async def drop_unused(self, before: int) -> None:
        """Delete the versions that nothing needs, unless they were used or replaced since then."""
        expired = "FROM replaced_decks WHERE replaced < ?"
        if await self._database.query(f"SELECT 1 {expired}", before):
            await self._database.transact(Statement(f"DELETE {expired}", (before,)))
        unused = await self._database.query(f"SELECT version FROM versions WHERE {_UNUSED}", before)
        delete = f"DELETE FROM versions WHERE version = ? AND {_UNUSED}"
        for (version,) in unused:
            # Once it holds the row, it sees any name or room that has just come to need it.
            await self._database.transact(hold(version), Statement(delete, (version, before)))
        if await self._parts.drop_unused() or unused:
            await self._database.shrink()

    async def split_large(self) -> None:
        """Store in parts the large versions that format 1 stored whole."""
        large = "SELECT version, used FROM versions WHERE length(deck) > ?"
        still_whole = "UPDATE versions SET used = used WHERE version = ? AND parts IS NULL"
        for version, used in await self._database.query(large, PART_BYTES):
            if deck := await self.read(version):
                unchanged = Statement(still_whole, (version,), required=True)
                await self._store(version, deck, used, [unchanged], ())

    async def times_shown(self, name: str) -> dict[str, int]:
        rows = await self._database.query("SELECT card, times FROM shown WHERE deck = ?", name)
        return {card: times for card, times in rows}  # noqa: C416 - rows are not typed as pairs

    async def _store(
        self,
        version: str,
        deck: bytes,
        used: int,
        leading: Sequence[Statement],
        trailing: Sequence[Statement],
    ) -> bool:
        """Store a version in one transaction with other statements. False if that is called off.

        A large one's parts are written first, and belong until then to a draft: a version that
        nothing names, and that is dropped like any other if the process is killed.
        """
        transact = self._database.transact
        if len(deck) <= PART_BYTES:
            return await transact(
                *leading, Statement(_KEEP, (version, used, deck, None)), *trailing
            )
        key = secrets.token_hex(16)
        end_draft = Statement("DELETE FROM versions WHERE version = ?", (key,), required=True)
        try:
            await transact(Statement(_KEEP, (key, int(time.time()), b"", key)))
            await self._parts.write(key, deck)
            keep = Statement(_KEEP, (version, used, b"", key))
            if await transact(*leading, end_draft, keep, *trailing):
                return True
        except StorageError:
            await self._discard(end_draft)
            raise
        await self._discard(end_draft)
        return False

    async def _discard(self, end_draft: Statement) -> None:
        """Drop a draft and its parts now. If that fails, a later `drop_unused` does it."""
        with suppress(StorageError):
            await self._database.transact(end_draft)
            await self._parts.drop_unused()


def hold(version: str) -> Statement:
    """Keep a version from being dropped during a transaction, or call that off if it is gone."""
    return Statement("UPDATE versions SET used = used WHERE version = ?", (version,), required=True)


def rename(name: str, new_name: str) -> list[Statement]:
    """Give a deck and its counts another name, or call the transaction off if that is taken."""
    naming = (
        "UPDATE decks SET name = ? WHERE name = ?"
        " AND NOT EXISTS (SELECT 1 FROM decks WHERE name = ?)"
    )
    return [
        Statement(naming, (new_name, name, new_name), required=True),
        Statement("DELETE FROM shown WHERE deck = ?", (new_name,)),
        Statement("UPDATE shown SET deck = ? WHERE deck = ?", (new_name, name)),
    ]


def count_as_shown(deck: str, card: str) -> Statement:
    sql = (
        "INSERT INTO shown (deck, card, times) VALUES (?, ?, 1)"
        " ON CONFLICT (deck, card) DO UPDATE SET times = shown.times + 1"
    )
    return Statement(sql, (deck, card))


def _listing(version: str, summary: bytes, private: int) -> Listing:
    return Listing(version, summary, bool(private))


def _set_private(name: str, private: bool) -> Statement:
    sql = "UPDATE decks SET private = ? WHERE name = ?"
    return Statement(sql, (int(private), name), required=True)
