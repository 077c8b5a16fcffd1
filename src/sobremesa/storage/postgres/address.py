"""Where the database is: connecting to it, and saying what went wrong without its password."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TypeAlias
from urllib.parse import urlsplit

import asyncpg

from sobremesa.storage.database import DataDamaged, DiskFull, StorageError

TIMEOUT_SECONDS = 10
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# Or else the locks of a machine that has lost power would be held for two hours.
_KEEPALIVE = (
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5"
)
_KINDS: dict[type[Exception], type[StorageError]] = {
    asyncpg.DiskFullError: DiskFull,
    asyncpg.DataCorruptedError: DataDamaged,
    asyncpg.IndexCorruptedError: DataDamaged,
}
_MALFORMED = (
    "--database should look like postgresql://user:password@host:5432/name, "
    "with any special character in the password percent-encoded."
)

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"


class Address:
    def __init__(self, url: str) -> None:
        self.url = url
        try:
            self._public = _without_secrets(url)
        except ValueError:
            raise StorageError(_MALFORMED) from None

    def __str__(self) -> str:
        return f"PostgreSQL at {self._public}"

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn the driver's errors into a `StorageError` that the owner can read."""
        try:
            yield
        except FAILURES as error:
            cause = " ".join(str(error).split()) or "it did not answer"
            if isinstance(error, ConnectionRefusedError):
                cause = "nothing is listening there"
            kind = _KINDS.get(type(error), StorageError)
            raise kind(f"Cannot use {self}: {cause}") from None

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """Open a connection outside the pool, for long work. What it has not committed is lost."""
        with self.explaining():
            try:
                connection = await asyncpg.connect(self.url, timeout=TIMEOUT_SECONDS)
            except (ValueError, IndexError):  # Their messages quote parts of the address.
                raise StorageError(_MALFORMED) from None
            try:
                await connection.execute(_KEEPALIVE, timeout=TIMEOUT_SECONDS)
                yield connection
            finally:
                connection.terminate()


def _without_secrets(url: str) -> str:
    parts = urlsplit(url)
    # A bare @, /, ? or # in the password would turn part of it into a host's or database's name.
    has_stray_at = url.count("@") != min(1, parts.netloc.count("@"))
    if has_stray_at or not url.startswith(("postgresql://", "postgres://")):
        raise ValueError
    hosts = parts.netloc.rpartition("@")[2]
    if any(urlsplit(f"//{host}").port == 0 for host in hosts.split(",")):
        raise ValueError
    return hosts + parts.path
