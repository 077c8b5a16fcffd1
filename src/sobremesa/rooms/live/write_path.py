"""The one way in which a room changes: check, apply, store, show."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import Protocol

import msgspec

from sobremesa.decks.errors import DeckError
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes.apply_request import apply_request
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.changes.check_request import check_request
from sobremesa.rooms.changes.requests import Request
from sobremesa.rooms.live.connections import Connections
from sobremesa.rooms.live.services import Services
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.saved import additions, retention, snapshots
from sobremesa.rooms.saved.room_log import LogEntry
from sobremesa.storage.database import StorageError
from sobremesa.storage.rooms import LogRow, Outcome, Receipt, delete_additions
from sobremesa.structs import replace

log = logging.getLogger(__name__)


class Queued(msgspec.Struct, frozen=True):
    """A request that waits for its turn."""

    request: Request
    receipt: Receipt | None
    result: asyncio.Future[int]
    """The `seq` that its sender waits for. It is cancelled if they give up."""

    def acknowledge(self, seq: int) -> None:
        if not self.result.done():
            self.result.set_result(seq)

    def fail(self, error: Exception) -> None:
        if not self.result.done():
            self.result.set_exception(error)


Applied = Sequence[tuple[Queued, Change]]


class RoomInMemory(Protocol):
    """What the write path needs of the `LiveRoom` that it serves."""

    room: Room
    dealt: DealtCards | None
    lock: asyncio.Lock
    connections: Connections

    def show_stored(self, applied: Applied) -> None: ...

    async def reload(self, at_least: int | None = None) -> bool: ...


class WritePath:
    """Takes one room's requests in the order that they come."""

    def __init__(self, live: RoomInMemory, services: Services) -> None:
        self._live = live
        self._services = services
        self._queue: list[Queued] = []

    def submit(self, request: Request, receipt: Receipt | None) -> Awaitable[int]:
        """Queue a request. Awaiting it gives the `seq` at which it is stored."""
        queued = Queued(request, receipt, asyncio.get_running_loop().create_future())
        if not self._queue:
            self._services.spawn(self._write_queue())
        self._queue.append(queued)
        return queued.result

    async def _write_queue(self) -> None:
        """Answer all that is queued: together where that works, and the rest one at a time."""
        async with self._live.lock:
            batch, self._queue = self._queue, []
            if len(batch) > 1:
                with suppress(Exception):  # Each is told its own error when it is tried alone.
                    await self._write_together(batch)
            for queued in batch:
                try:
                    await self._write_alone(queued)
                except Exception as error:
                    queued.fail(error)

    async def _write_together(self, batch: Sequence[Queued]) -> None:
        """Attempt several requests as one, and again after each conflict."""
        while await self._attempt(batch) is Outcome.CONFLICT:
            if not await self._live.reload():
                return

    async def _write_alone(self, queued: Queued) -> None:
        """Attempt a request until it is answered, reloading if another server is ahead."""
        while not queued.result.done():
            try:
                outcome = await self._attempt([queued])
            except (Refusal, DeckError, StorageError):
                # A resent move is stale by now, and a failed write may have got through.
                if await self._acknowledge_again(queued):
                    return
                if self._services.store.database.shared and await self._live.reload():
                    continue
                raise
            if outcome is Outcome.STORED:
                return
            if outcome is Outcome.CONFLICT and await self._live.reload():
                continue
            # What is left is a duplicate, unless the database has gone back in time.
            if not await self._acknowledge_again(queued):
                raise Refusal("storage_unavailable")

    async def _attempt(self, batch: Sequence[Queued]) -> Outcome:
        """Check, apply, store and show some requests, in one write.

        Those that are refused are left out. If all are, the last refusal is raised.
        """
        applied: list[tuple[Queued, Change]] = []
        for queued in batch:
            change = self._begin_change(after=applied[-1][1] if applied else None)
            try:
                checked = check_request(change, queued.request)
                await apply_request(change, checked)
            except Refusal:
                if not applied and queued is batch[-1]:
                    raise
            else:
                applied.append((queued, change))

        outcome = await self._store(applied)
        if outcome is Outcome.STORED:
            self._show(applied)
        return outcome

    def _begin_change(self, after: Change | None) -> Change:
        """Begin a change to the room as it is stored, or as the batch's last change left it."""
        live, services = self._live, self._services
        before = after or live
        # Someone who became the host in this batch has not been away for any time yet.
        has_same_host = after is None or after.room.host_key == live.room.host_key
        return Change(
            room=replace(before.room, seq=before.room.seq + 1),
            dealt=before.dealt,
            now=time.time(),
            host_is_away=has_same_host and live.connections.host_is_away,
            online=live.connections,
            stalled_at=services.stalled_at,
            store=services.store,
            catalog=services.catalog,
            unstored_cards=after.unstored_cards if after else {},
        )

    async def _store(self, applied: Applied) -> Outcome:
        """Write the room as they leave it, and a row of the log for each change: all or nothing."""
        rows, statements = [], []
        for queued, change in applied:
            receipt = queued.receipt or Receipt(sender="", request=str(change.room.seq))
            entry = LogEntry(
                events=change.events,
                votes=change.counted_votes,
                quiet=change.quiet,
                cleared=change.cleared,
                bots=change.bots,
                picks=change.counted_picks,
                chooser=change.chooser,
                sat_out=change.sat_out,
            )
            rows.append(LogRow(receipt, change.now, msgspec.json.encode(entry)))
            statements += [*change.statements, *retention.trim_log(change.room)]
        rooms, before, (_, last) = self._services.store.rooms, self._live.room, applied[-1]
        addition = additions.between(before, last.room) if before.is_large and last.quiet else None
        if before.is_large and not addition:
            statements.append(delete_additions(before.code))
        write = rooms.add if addition else rooms.write
        try:
            return await write(snapshots.encode(last.room, last.now, addition), rows, *statements)
        except StorageError:
            self._services.storage_failed_at = time.time()
            raise

    def _show(self, applied: Applied) -> None:
        """Acknowledge the requests, and send the viewers their states."""
        self._services.changes_stored += len(applied)
        for queued, change in applied:
            queued.acknowledge(change.room.seq)
        try:
            self._live.show_stored(applied)
        except Exception:  # The requests are stored, so they must not be tried again.
            log.exception("Room %s cannot be shown", self._live.room.code)

    async def _acknowledge_again(self, queued: Queued) -> bool:
        """Answer a request with the `seq` that the log has for it. False if it has none."""
        if queued.receipt is None:
            return False
        seq = await self._services.store.rooms.seq_of(self._live.room.code, queued.receipt)
        if seq is None:
            return False
        await self._live.reload(at_least=seq)
        queued.acknowledge(seq)
        return True
