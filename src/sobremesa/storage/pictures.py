"""Pictures, each stored once under an address made from its content.

A picture stays while something uses it, or else until its `kept_until`, which gives a new one the
time to get onto a card. Its bytes are in a table of their own, since SQLite writes a whole row
again to change any of it.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from sobremesa.storage.database import Database, Statement

User = Literal["versions", "notes", "corrections", "reports", "written_cards"]
"""A table whose rows may use pictures."""

_KEY_OF: dict[User, str] = {
    "versions": "version",
    "notes": "id",
    "corrections": "id",
    "reports": "id",
    "written_cards": "id",
}
_IS_USED = " OR ".join(
    f"(kind = '{table}' AND EXISTS (SELECT 1 FROM {table} WHERE {table}.{key} = used_by))"
    for table, key in _KEY_OF.items()
)
_UNUSED = "kept_until <= ? AND address NOT IN (SELECT address FROM picture_uses)"
_IN_A_STATEMENT = 300
"""A statement for each picture would make a long transaction. Old SQLites take 999 arguments."""


class Pictures:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, address: str) -> bytes | None:
        sql = "SELECT body FROM picture_bodies WHERE address = ?"
        rows = await self._database.query(sql, address)
        return rows[0][0] if rows else None

    async def has(self, address: str) -> bool:
        return bool(await self._database.query("SELECT 1 FROM pictures WHERE address = ?", address))

    async def sizes(self) -> dict[str, int]:
        """The bytes of every picture, by address."""
        rows = await self._database.query("SELECT address, size FROM pictures")
        return {row[0]: row[1] for row in rows}

    async def count_from_guests(self) -> int:
        sql = "SELECT count(*) FROM pictures WHERE from_guest = 1"
        return int((await self._database.query(sql))[0][0])

    async def add(
        self, pictures: Mapping[str, bytes], until: int, *, from_guest: bool = False
    ) -> None:
        add = (
            "INSERT INTO pictures (address, kept_until, from_guest, size) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (address) DO UPDATE SET kept_until = excluded.kept_until"
        )
        fill = "INSERT INTO picture_bodies (address, body) VALUES (?, ?) ON CONFLICT DO NOTHING"
        statements = []
        for address, body in pictures.items():
            statements.append(Statement(add, (address, until, int(from_guest), len(body))))
            statements.append(Statement(fill, (address, body)))
        await self._database.transact(*statements)
        await self._database.checkpoint()

    async def drop_unused(self, now: int) -> None:
        """Forget the uses whose rows are gone, and delete the pictures that are left with none."""
        stale = f"FROM picture_uses WHERE NOT ({_IS_USED})"
        if await self._database.query(f"SELECT 1 {stale} LIMIT 1"):
            await self._database.transact(Statement(f"DELETE {stale}"))
        unused = await self._database.query(f"SELECT address FROM pictures WHERE {_UNUSED}", now)
        hold = "UPDATE pictures SET size = size WHERE address = ?"
        delete = f"DELETE FROM pictures WHERE address = ? AND {_UNUSED}"
        for (address,) in unused:
            # Once it holds the row, it sees any use that has just been made of it.
            await self._database.transact(
                Statement(hold, (address,)),
                Statement(delete, (address, now), required=True),
                Statement("DELETE FROM picture_bodies WHERE address = ?", (address,)),
            )
        if unused:
            await self._database.shrink()


def use(table: User, key: str, addresses: Iterable[str]) -> list[Statement]:
    """Keep pictures for as long as a row lasts, or call the transaction off if one is gone."""
    statements = []
    for some, marks in _in_groups(addresses):
        among = f"WHERE address IN ({marks})"
        found = f"SELECT count(*) FROM pictures {among}"
        require_all = f"UPDATE pictures SET size = size WHERE address = ? AND ({found}) = ?"
        statements += [
            Statement(f"UPDATE pictures SET kept_until = 0 {among}", some),
            Statement(require_all, (some[0], *some, len(some)), required=True),
            *use_too(table, key, some),
        ]
    return statements


def use_too(table: User, key: str, addresses: Iterable[str]) -> list[Statement]:
    """Keep pictures for as long as a row lasts, where something else is known to keep them now."""
    statements = []
    for some, marks in _in_groups(addresses):
        # A stale row is replaced, since another server may be deleting it at this moment.
        delete = f"DELETE FROM picture_uses WHERE kind = ? AND used_by = ? AND address IN ({marks})"
        add = (
            "INSERT INTO picture_uses (address, kind, used_by)"
            f" VALUES {', '.join(['(?, ?, ?)'] * len(some))} ON CONFLICT DO NOTHING"
        )
        statements += [
            Statement(delete, (table, key, *some)),
            Statement(add, [value for address in some for value in (address, table, key)]),
        ]
    return statements


def _in_groups(addresses: Iterable[str]) -> Iterator[tuple[list[str], str]]:
    """Give the addresses for one statement at a time, with a `?` for each."""
    in_order = sorted(set(addresses))  # So that two transactions seldom wait for each other.
    for first in range(0, len(in_order), _IN_A_STATEMENT):
        some = in_order[first : first + _IN_A_STATEMENT]
        yield some, ", ".join("?" * len(some))
