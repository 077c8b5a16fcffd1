"""Keeping up with the other servers on a shared database: their writes, and who is connected."""

import time
from collections import defaultdict

import msgspec

from sobremesa.rooms.live.registry import Registry

SERVER_LOST_SECONDS = 5


def on_write(registry: Registry, code: str, seq: int) -> None:
    """Reload a room in memory that another server has written."""
    if (live := registry.in_memory.get(code)) and seq > live.room.seq:
        registry.services.spawn(live.catch_up(seq))


async def sync(registry: Registry, server: str) -> None:
    await _poll_for_writes(registry)
    await _swap_presence(registry, server)


async def _poll_for_writes(registry: Registry) -> None:
    """Find the writes whose notifications were lost."""
    known = {code: live.room.seq for code, live in registry.in_memory.items()}
    stored = await registry.services.store.rooms.seqs(list(known))
    for code, seq in known.items():
        if code not in stored:
            registry.unload(code)
        elif stored[code] < seq:
            # The database went back to a backup or a replica. Clients reconnect to that.
            registry.unload(code, "storage_unavailable")
        else:
            on_write(registry, code, stored[code])


async def _swap_presence(registry: Registry, server: str) -> None:
    """Say who is connected here, and learn who is connected to the other servers."""
    store, now = registry.services.store, int(time.time())
    here = msgspec.json.encode(
        {code: keys for code, live in registry.in_memory.items() if (keys := live.connections.keys)}
    )
    elsewhere: defaultdict[str, set[str]] = defaultdict(set)
    for body in await store.swap_presence(server, here, now, now - SERVER_LOST_SECONDS):
        for code, keys in msgspec.json.decode(body, type=dict[str, set[str]]).items():
            elsewhere[code] |= keys
    registry.in_use_elsewhere = list(elsewhere)
    for code, live in list(registry.in_memory.items()):
        if live.connections.elsewhere != elsewhere[code]:
            live.connections.elsewhere = frozenset(elsewhere[code])
            live.connections.send_presence(live.room)
