"""PostgreSQL, through a pool of connections."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from itertools import count
from typing import Any, TypeAlias

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from sobremesa.storage.database import DataDamaged, SqlRow, Statement
from sobremesa.storage.postgres import schema
from sobremesa.storage.postgres.address import TIMEOUT_SECONDS, Address, Connection
from sobremesa.storage.postgres.notifications import Notifications

MAX_CONNECTIONS = 10
# At this level, a write that loses a race changes no row instead of failing. The timeout frees
# the room of a server that freezes, or is cut off, halfway through a write.
_SESSION = (
    "SET default_transaction_isolation = 'read committed';"
    " SET idle_in_transaction_session_timeout = '5s'"
)

Pooled: TypeAlias = "PoolConnectionProxy[asyncpg.Record]"


class Postgres:
    shared = True

    def __init__(self, address: Address, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._address = address
        self._pool = pool
        self._notifications: Notifications | None = None
        self._damage: str | None = None

    @classmethod
    async def open(cls, url: str) -> "Postgres":
        address = Address(url)
        async with address.connection() as connection:
            await schema.migrate(connection)
        pool = await asyncpg.create_pool(
            url, min_size=0, max_size=MAX_CONNECTIONS, init=_set_up, reset=_leave_as_it_is
        )
        return cls(address, pool)

    async def query(self, sql: str, *args: Any) -> Sequence[SqlRow]:
        async with self._connection() as connection:
            return [tuple(row) for row in await connection.fetch(_numbered(sql), *args)]

    async def transact(self, *statements: Statement) -> bool:
        async with self._connection() as connection:
            while True:
                try:
                    return await _attempt(connection, statements)
                except asyncpg.DeadlockDetectedError:
                    # Two rooms can count the same cards as shown, in opposite orders.
                    await connection.execute("ROLLBACK")

    async def check(self) -> None:
        await self.query("SELECT 1 FROM settings LIMIT 1")
        if self._damage:
            raise DataDamaged(self._damage)

    async def checkpoint(self) -> None:
        """Do nothing: PostgreSQL's own checkpoints keep nobody waiting."""

    async def shrink(self) -> None:
        """Vacuum at once: autovacuum waits for 50 dead rows, and each may be a large one."""
        await self.query("VACUUM (SKIP_LOCKED) versions, version_parts, picture_bodies")

    def announce(self, code: str, seq: int) -> None:
        if self._notifications:
            self._notifications.send(code, seq)

    def listen(self, on_change: Callable[[str, int], None]) -> None:
        self._notifications = Notifications(self._address, on_change)

    async def close(self) -> None:
        if self._notifications:
            await self._notifications.close()
        self._pool.terminate()

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            yield
        except DataDamaged as error:
            self._damage = str(error)
            raise

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Pooled]:
        with self._noting_damage(), self._address.explaining():
            async with asyncio.timeout(TIMEOUT_SECONDS), self._pool.acquire() as connection:
                try:
                    yield connection
                except BaseException:
                    # Rolling back, or handing it back, would wait for a database that may be mute.
                    with suppress(asyncpg.InterfaceError):
                        connection.terminate()
                    raise


async def _attempt(connection: Pooled, statements: Sequence[Statement]) -> bool:
    # The session's timeout does not run between preparing a statement and executing it, so each
    # is prepared before any row is locked. For one that already is, this sends nothing.
    for sql in {each.sql for each in statements}:
        await connection.executemany(_numbered(sql), ())
    await connection.execute("BEGIN")
    for sql, args, required in statements:
        status = await connection.execute(_numbered(sql), *args)
        if required and status.endswith(" 0"):
            await connection.execute("ROLLBACK")
            return False
    await connection.execute("COMMIT")
    return True


async def _set_up(connection: Connection) -> None:
    await connection.execute(_SESSION)


async def _leave_as_it_is(_connection: object) -> None:
    """Skip the pool's reset, which costs a round trip. A connection's settings never change."""


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
