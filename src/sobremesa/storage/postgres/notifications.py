"""Servers tell each other which rooms they have written. A notification may be lost.

They are sent after the commit, and together. Inside a move's own transaction, NOTIFY would hold a
lock for the whole cluster until the disk had answered, and all rooms would commit one at a time.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from sobremesa.storage.database import StorageError
from sobremesa.storage.postgres.address import TIMEOUT_SECONDS, Address, Connection

_SERVING_LOCK = "hashtext('sobremesa serves')"
"""An advisory lock that every running server has a share of."""
_CHANNEL = "sobremesa_rooms"
_SEND = f"SELECT pg_notify('{_CHANNEL}', payload) FROM unnest($1::text[]) AS payload"
_RETRY_SECONDS = 1
_QUIET_SECONDS = 5


async def keep_servers_out(connection: Connection) -> bool:
    """Keep servers from starting until this transaction ends. False if one is running."""
    return bool(await connection.fetchval(f"SELECT pg_try_advisory_xact_lock({_SERVING_LOCK})"))


class Notifications:
    def __init__(self, address: Address, on_change: Callable[[str, int], None]) -> None:
        self._address = address
        self._on_change = on_change
        self._unsent: dict[str, int] = {}
        self._has_news = asyncio.Event()
        self._task = asyncio.create_task(self._stay_connected())

    def send(self, code: str, seq: int) -> None:
        self._unsent[code] = seq
        self._has_news.set()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_connected(self) -> None:
        while True:
            with suppress(StorageError):
                async with self._address.connection() as connection:
                    await self._exchange(connection)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _exchange(self, connection: Connection) -> None:
        def heard(_connection: object, sender: int, _channel: str, payload: object) -> None:
            if sender != own:
                code, seq = str(payload).split()
                self._on_change(code, int(seq))

        own = connection.get_server_pid()
        connection.add_termination_listener(lambda _: self._has_news.set())
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await connection.execute("SET synchronous_commit = off")
            await connection.execute(f"SELECT pg_advisory_lock_shared({_SERVING_LOCK})")
            await connection.add_listener(_CHANNEL, heard)
        while True:
            # With no news it sends none, which finds out a connection that has died in silence.
            with suppress(TimeoutError):
                async with asyncio.timeout(_QUIET_SECONDS):
                    await self._has_news.wait()
            self._has_news.clear()
            news, self._unsent = self._unsent, {}
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await connection.execute(_SEND, [f"{code} {seq}" for code, seq in news.items()])
