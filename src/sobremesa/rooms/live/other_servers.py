"""Keeping up with the other servers on a shared database: their writes, people and stalls."""

import secrets
import time
from collections import defaultdict
from collections.abc import Sequence

import msgspec

from sobremesa.rooms.live.heartbeat import Heartbeat
from sobremesa.rooms.live.registry import Registry

SERVER_LOST_SECONDS = 5


class Report(msgspec.Struct, frozen=True):
    """What a server tells the others, about once a second. Format 1's decode as empty ones."""

    server: str = ""
    sent_at: float = 0
    """By its own clock, so it is only compared with its earlier ones."""
    online: dict[str, frozenset[str]] = {}
    """The keys that are connected to it, by room code."""


class OtherServers:
    """One server's knowledge of the others."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._services = registry.services
        self._id = secrets.token_hex(8)
        self._last_sent: dict[str, float] = {}

    def on_write(self, code: str, seq: int) -> None:
        """Reload a room in memory that another server has written."""
        if (live := self._registry.in_memory.get(code)) and seq > live.room.seq:
            self._services.spawn(live.catch_up(seq))

    async def sync(self) -> None:
        await self._poll_for_writes()
        reports = await self._swap_reports()
        self._note_presence(reports)
        self._note_heartbeats(reports)

    async def _poll_for_writes(self) -> None:
        """Find the writes whose notifications were lost."""
        registry = self._registry
        known = {code: live.room.seq for code, live in registry.in_memory.items()}
        stored = await self._services.store.rooms.seqs(list(known))
        for code, seq in known.items():
            if code not in stored:
                registry.unload(code)
            elif stored[code] < seq:
                # The database went back to a backup or a replica. Clients reconnect to that.
                registry.unload(code, "storage_unavailable")
            else:
                self.on_write(code, stored[code])

    async def _swap_reports(self) -> list[Report]:
        rooms, now = self._registry.in_memory.items(), int(time.time())
        online = {code: frozenset(keys) for code, live in rooms if (keys := live.connections.keys)}
        own = msgspec.json.encode(Report(self._id, time.time(), online))
        store = self._services.store
        bodies = await store.swap_presence(self._id, own, now, now - SERVER_LOST_SECONDS)
        return [msgspec.json.decode(body, type=Report) for body in bodies]

    def _note_presence(self, reports: Sequence[Report]) -> None:
        elsewhere: defaultdict[str, set[str]] = defaultdict(set)
        for report in reports:
            for code, keys in report.online.items():
                elsewhere[code] |= keys
        self._registry.in_use_elsewhere = list(elsewhere)
        for code, live in list(self._registry.in_memory.items()):
            if live.connections.elsewhere != elsewhere[code]:
                live.connections.elsewhere = frozenset(elsewhere[code])
                live.connections.note_coming_or_going(live.room)

    def _note_heartbeats(self, reports: Sequence[Report]) -> None:
        """Follow the servers that have people. Theirs cannot move while it stalls, or is lost."""
        services = self._services
        before = services.other_heartbeats
        if before.keys() - {report.server for report in reports}:
            services.heartbeat.note_stall()
        last_sent = {report.server: report.sent_at for report in reports if report.online}
        services.other_heartbeats = {id_: before.get(id_) or Heartbeat() for id_ in last_sent}
        for server, _ in last_sent.items() - self._last_sent.items():
            services.other_heartbeats[server].beat()
        self._last_sent = last_sent
