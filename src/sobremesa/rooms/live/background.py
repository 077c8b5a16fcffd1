"""The tasks that a server repeats by itself."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from functools import partial

from sobremesa.rooms.live import other_servers
from sobremesa.rooms.live.registry import Registry
from sobremesa.rooms.live.services import Services
from sobremesa.storage.database import StorageError

REFRESH_SECONDS = 0.5
SYNC_SECONDS = 1.0
EXPIRY_SECONDS = 3600
_DAY = 24 * 3600

log = logging.getLogger(__name__)


def start(registry: Registry) -> None:
    services = registry.services
    services.spawn(_repeat(REFRESH_SECONDS, partial(_refresh, registry), services))
    services.spawn(_repeat(EXPIRY_SECONDS, partial(delete_expired, registry), services))
    if services.store.database.shared:
        server = secrets.token_hex(8)
        services.store.database.listen(partial(other_servers.on_write, registry))
        sync = partial(other_servers.sync, registry, server)
        services.spawn(_repeat(SYNC_SECONDS, sync, services))


async def delete_expired(registry: Registry) -> None:
    """Delete old rooms, deck versions that nothing uses, and servers that have gone."""
    store, now = registry.services.store, int(time.time())
    for code in await store.rooms.expire(now):
        registry.unload(code)
    await store.decks.drop_unused(before=now - _DAY)
    await store.forget_servers(before=now - _DAY)


async def _refresh(registry: Registry) -> None:
    """Show what rooms have held back, and unload those that have been idle."""
    idle_since = time.monotonic() - registry.services.pace.idle_seconds
    for code, live in list(registry.in_memory.items()):
        if live.connections.open:
            live.refresh()
        elif live.last_used < idle_since:
            registry.unload(code)


async def _repeat(seconds: float, task: Callable[[], Awaitable[None]], services: Services) -> None:
    """Run a task for ever, whatever it raises. A lost database is logged once."""
    failing = False
    while True:
        try:
            await task()
            if failing:
                log.info("The database is back.")
            failing = False
        except StorageError as error:
            services.storage_failed_at = time.time()
            if not failing:
                log.error("%s", error)
            failing = True
        except Exception:
            log.exception("A background task failed")
        await asyncio.sleep(seconds)
