"""The rounds that a server makes by itself."""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial

import msgspec

from sobremesa.rooms.live.registry import House
from sobremesa.storage.database import StorageError

REFRESH_SECONDS = 0.5
PEERS_SECONDS = 1.0
PEER_LOST_SECONDS = 5
SWEEP_SECONDS = 3600
_DAY = 24 * 3600

log = logging.getLogger(__name__)


def begin(house: House) -> None:
    premises = house.premises
    premises.spawn(_every(REFRESH_SECONDS, partial(_refresh, house), house))
    premises.spawn(_every(SWEEP_SECONDS, partial(sweep, house), house))
    if premises.store.database.shared:
        server = secrets.token_hex(8)
        premises.store.database.listen(partial(_hear, house))
        premises.spawn(_every(PEERS_SECONDS, partial(_follow_peers, house, server), house))


async def sweep(house: House) -> None:
    store, now = house.premises.store, int(time.time())
    for code in await store.rooms.expire(now):
        house.put_away(code)
    await store.decks.drop_unused(before=now - _DAY)
    await store.forget_servers(before=now - _DAY)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]], house: House) -> None:
    failing = False
    while True:
        try:
            await chore()
            if failing:
                log.info("The database is back.")
            failing = False
        except StorageError as error:
            house.premises.failed = time.time()
            if not failing:
                log.error("%s", error)
            failing = True
        except Exception:
            log.exception("Upkeep failed")
        await asyncio.sleep(seconds)


async def _refresh(house: House) -> None:
    idle_since = time.monotonic() - house.premises.pace.idle_seconds
    for code, table in list(house.tables.items()):
        if table.gallery.connections:
            table.refresh()
        elif table.last_used < idle_since:
            house.put_away(code)


def _hear(house: House, code: str, seq: int) -> None:
    if (table := house.tables.get(code)) and seq > table.room.seq:
        house.premises.spawn(table.catch_up(seq))


async def _follow_peers(house: House, server: str) -> None:
    await _catch_up_on_lost_hints(house)
    await _swap_presence(house, server)


async def _catch_up_on_lost_hints(house: House) -> None:
    known = {code: table.room.seq for code, table in house.tables.items()}
    stored = await house.premises.store.rooms.seqs(list(known))
    for code, seq in known.items():
        if code not in stored:
            house.put_away(code)
        elif stored[code] < seq:
            # The database went back to a backup or a replica. Clients reconnect to that.
            house.put_away(code, "storage_unavailable")
        else:
            _hear(house, code, stored[code])


async def _swap_presence(house: House, server: str) -> None:
    """Say who is connected here, and learn who is connected to the other servers."""
    store, now = house.premises.store, int(time.time())
    here = msgspec.json.encode(
        {code: keys for code, table in house.tables.items() if (keys := table.gallery.keys)}
    )
    elsewhere: defaultdict[str, set[str]] = defaultdict(set)
    for body in await store.swap_presence(server, here, now, now - PEER_LOST_SECONDS):
        for code, keys in msgspec.json.decode(body, type=dict[str, set[str]]).items():
            elsewhere[code] |= keys
    house.in_use_elsewhere = list(elsewhere)
    for code, table in list(house.tables.items()):
        if table.gallery.elsewhere != elsewhere[code]:
            table.gallery.elsewhere = frozenset(elsewhere[code])
            table.gallery.show_presence(table.room)
