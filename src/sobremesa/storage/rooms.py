"""Rooms: a snapshot and any additions to it, which are the truth, and a log, which is history."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from sobremesa.storage.database import Database, Statement

_CODES_AT_ONCE = 500


class Snapshot(NamedTuple):
    code: str
    seq: int
    status: str
    expires: int
    body: bytes


class Stored(NamedTuple):
    """Parts of a room in order, and its `seq` at the moment when they were read."""

    seq: int
    bodies: list[bytes]


class Receipt(NamedTuple):
    """What identifies a request. A room's log holds each at most once."""

    sender: str
    request: str


class LogRow(NamedTuple):
    """One change in a room's log."""

    receipt: Receipt
    happened_at: float
    """Unix time. The column is null in rows from format 1."""
    entry: bytes


class Outcome(Enum):
    """How an attempt to write a room ended. Unless it was stored, nothing has changed."""

    STORED = auto()
    DUPLICATE = auto()
    """The log already holds one of its requests."""
    CONFLICT = auto()
    """The stored room is not the one that it was worked out from."""


_UPDATE_ROOM = (
    "UPDATE rooms SET seq = ?, status = ?, expires = ?, snapshot = ? WHERE code = ? AND seq = ?"
)
_UPDATE_SEQ = "UPDATE rooms SET seq = ?, expires = ? WHERE code = ? AND seq = ?"
_INSERT_ADDITION = "INSERT INTO additions (room, seq, body) VALUES (?, ?, ?)"
_INSERT_LOG_ROW = (
    "INSERT INTO log (room, seq, sender, request, happened_at, entry)"
    " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
)
# One statement, so that no other server's write can come between its two halves.
_READ = (
    "SELECT 0, seq, {} FROM rooms WHERE code = ?"
    " UNION ALL SELECT 1, seq, body FROM additions WHERE room = ? AND seq > ? ORDER BY 1, 2"
)
_PENDING_REPORT = "SELECT 1 FROM reports WHERE reports.room = ? AND size = 0"
_NO_REPORT_NEEDS_IT = f"NOT EXISTS ({_PENDING_REPORT} AND first_seq <= seq)"


class Rooms:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, room: Snapshot) -> bool:
        """Store a new room. False if its code is taken."""
        sql = (
            "INSERT INTO rooms (code, seq, status, expires, snapshot)"
            " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        )
        return await self._database.transact(Statement(sql, room, required=True))

    async def write(self, room: Snapshot, rows: Sequence[LogRow], *more: Statement) -> Outcome:
        """Store a snapshot, the log rows that lead to it and any more statements, or nothing."""
        update = (room.seq, room.status, room.expires, room.body, room.code, room.seq - len(rows))
        return await self._write(room, Statement(_UPDATE_ROOM, update, required=True), rows, more)

    async def add(self, addition: Snapshot, rows: Sequence[LogRow], *more: Statement) -> Outcome:
        """Write as above, but keep the stored snapshot, and store this body as an addition."""
        code, seq, _, expires, body = addition
        update = Statement(_UPDATE_SEQ, (seq, expires, code, seq - len(rows)), required=True)
        insert = Statement(_INSERT_ADDITION, (code, seq, body))
        return await self._write(addition, update, rows, (insert, *more))

    async def _write(
        self, room: Snapshot, update: Statement, rows: Sequence[LogRow], more: Sequence[Statement]
    ) -> Outcome:
        before, statements = room.seq - len(rows), [update]
        for seq, (receipt, happened_at, entry) in enumerate(rows, before + 1):
            row = (room.code, seq, receipt.sender, receipt.request, happened_at, entry)
            statements.append(Statement(_INSERT_LOG_ROW, row, required=True))
        if await self._database.transact(*statements, *more):
            self._database.announce(room.code, room.seq)
            return Outcome.STORED
        is_unchanged = await self.seqs([room.code]) == {room.code: before}
        return Outcome.DUPLICATE if is_unchanged else Outcome.CONFLICT

    async def try_writing(self) -> None:
        """Wait for the locks that a write needs, and write nothing."""
        await self._database.transact(Statement("UPDATE rooms SET seq = seq WHERE code = ''"))

    async def read(self, code: str) -> bytes | None:
        """Read a room's snapshot alone, which may lack the latest of its audience and votes."""
        rows = await self._database.query("SELECT snapshot FROM rooms WHERE code = ?", code)
        return rows[0][0] if rows else None

    async def read_whole(self, code: str) -> Stored | None:
        """Read a room's snapshot, and then its additions."""
        rows = await self._database.query(_READ.format("snapshot"), code, code, 0)
        return Stored(rows[0][1], [row[2] for row in rows]) if rows else None

    async def additions_after(self, code: str, seq: int) -> Stored | None:
        rows = await self._database.query(_READ.format("NULL"), code, code, seq)
        return Stored(rows[0][1], [row[2] for row in rows[1:]]) if rows else None

    async def seq_of(self, code: str, receipt: Receipt) -> int | None:
        """Find the `seq` at which a request was stored, if it was."""
        sql = "SELECT seq FROM log WHERE room = ? AND sender = ? AND request = ?"
        rows = await self._database.query(sql, code, *receipt)
        return rows[0][0] if rows else None

    async def log(self, code: str, first: int, last: int) -> list[bytes]:
        sql = "SELECT entry FROM log WHERE room = ? AND seq BETWEEN ? AND ? ORDER BY seq"
        return [row[0] for row in await self._database.query(sql, code, first, last)]

    async def deal(self, code: str, seq: int) -> bytes | None:
        sql = "SELECT deal FROM deals WHERE room = ? AND seq = ?"
        rows = await self._database.query(sql, code, seq)
        return rows[0][0] if rows else None

    async def seqs(self, codes: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        remaining = iter(codes)
        while some := list(islice(remaining, _CODES_AT_ONCE)):
            sql = f"SELECT code, seq FROM rooms WHERE code IN ({', '.join('?' * len(some))})"
            found.update((code, seq) for code, seq in await self._database.query(sql, *some))
        return found

    async def count(self) -> int:
        return int((await self._database.query("SELECT count(*) FROM rooms"))[0][0])

    async def latest(self, status: str, limit: int) -> list[bytes]:
        sql = "SELECT snapshot FROM rooms WHERE status = ? ORDER BY expires DESC LIMIT ?"
        return [row[0] for row in await self._database.query(sql, status, limit)]

    async def expire(self, now: int) -> list[str]:
        """Delete the rooms whose time is up, each with all that is its own.

        One that a pending report has yet to read is left for the next time.
        """
        delete = (
            f"DELETE FROM rooms WHERE code = ? AND expires < ? AND NOT EXISTS ({_PENDING_REPORT})"
        )
        expired = []
        for (code,) in await self._database.query("SELECT code FROM rooms WHERE expires < ?", now):
            if await self._database.transact(
                Statement(delete, (code, now, code), required=True),
                Statement("DELETE FROM log WHERE room = ?", (code,)),
                delete_additions(code),
                Statement("DELETE FROM deals WHERE room = ?", (code,)),
                Statement("DELETE FROM room_versions WHERE room = ?", (code,)),
                Statement("DELETE FROM written_cards WHERE room = ?", (code,)),
            ):
                expired.append(code)
        return expired


def delete_additions(code: str) -> Statement:
    return Statement("DELETE FROM additions WHERE room = ?", (code,))


def insert_deal(code: str, seq: int, deal: bytes, versions: Sequence[str]) -> list[Statement]:
    """Keep the cards of the game that begins at this `seq`, and the deck versions they are from."""
    pin = (
        "INSERT INTO room_versions (room, version, seq) VALUES (?, ?, ?)"
        " ON CONFLICT (room, version) DO UPDATE SET seq = excluded.seq"
    )
    return [
        Statement("INSERT INTO deals (room, seq, deal) VALUES (?, ?, ?)", (code, seq, deal)),
        *(Statement(pin, (code, version, seq)) for version in versions),
    ]


def delete_deals(code: str, before: int) -> Statement:
    sql = f"DELETE FROM deals WHERE room = ? AND seq < ? AND {_NO_REPORT_NEEDS_IT}"
    return Statement(sql, (code, before, code))


def unpin_versions(code: str, before: int) -> Statement:
    """Let go of the deck versions that the room has not dealt since this `seq`."""
    sql = f"DELETE FROM room_versions WHERE room = ? AND seq < ? AND {_NO_REPORT_NEEDS_IT}"
    return Statement(sql, (code, before, code))


def delete_log(code: str, before: int, only: Sequence[bytes] = ()) -> Statement:
    """Delete the log's rows before a `seq`, or `only` those of them with one of these entries."""
    sql = "DELETE FROM log WHERE room = ? AND seq < ? AND"
    if only:
        return Statement(f"{sql} entry IN ({', '.join('?' * len(only))})", (code, before, *only))
    return Statement(f"{sql} {_NO_REPORT_NEEDS_IT}", (code, before, code))


def cap_log(code: str, rows: int) -> Statement:
    """Delete all but the log's latest rows."""
    newest_extra = "SELECT seq FROM log WHERE room = ? ORDER BY seq DESC LIMIT 1 OFFSET ?"
    sql = f"DELETE FROM log WHERE room = ? AND seq <= ({newest_extra})"
    return Statement(sql, (code, code, rows))
