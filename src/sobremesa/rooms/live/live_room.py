"""A room that is in memory, and the one path by which it changes."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress

from sobremesa.decks.errors import DeckError
from sobremesa.engine.messages import Event
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import alarms
from sobremesa.rooms.changes.change import Action
from sobremesa.rooms.live import write_path
from sobremesa.rooms.live.alarm_timer import Timekeeper
from sobremesa.rooms.live.connections import Connection, Gallery
from sobremesa.rooms.live.services import Premises
from sobremesa.rooms.live.write_path import Batch, Request
from sobremesa.rooms.model.dealt_cards import Deal
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.saved import loading, room_log
from sobremesa.storage.database import StorageError
from sobremesa.storage.rooms import Receipt

log = logging.getLogger(__name__)


class Table:
    def __init__(self, room: Room, deal: Deal | None, premises: Premises) -> None:
        self.room = room
        self.deal = deal
        self.gallery = Gallery(premises.pace.host_away_seconds)
        self.last_used = time.monotonic()
        """By a person: bots and clocks do not keep a deserted room in memory."""
        self._premises = premises
        self._lock = asyncio.Lock()
        self._waiting: list[Request] = []
        self._shown_seq = room.seq
        self._is_closed = False
        self._timekeeper = Timekeeper(room, premises, self.submit)

    @classmethod
    async def load(cls, code: str, premises: Premises) -> "Table":
        table = cls(*await loading.load(code, premises), premises)
        clock = table.room.play.clock if table.room.play else None
        if clock and (
            clock.started < premises.opened or clock.started + clock.seconds < time.time()
        ):
            # This takes the lock before any alarm can. If it cannot be stored, the alarm
            # finds that the table could not move, and times nobody out.
            with suppress(Refusal, StorageError):
                await table.submit(alarms.start_clock_afresh)
        return table

    async def submit(self, action: Action, receipt: Receipt | None = None) -> int:
        """Work a change out, store it, and only then show it. Returns the `seq` it got.

        A request whose `receipt` is already in the log has no effect, and gets its old `seq`.
        """
        request = Request(action, receipt, asyncio.get_running_loop().create_future())
        if not self._waiting:
            self._premises.spawn(self._take_requests())
        self._waiting.append(request)
        return await request.seq

    async def catch_up(self, at_least: int | None = None) -> None:
        """Take in what other servers have stored, if there can be any."""
        if self._premises.store.database.shared:
            async with self._lock:
                await self._catch_up(at_least)

    async def connect(self, connection: Connection) -> None:
        await self.catch_up()
        if self._is_closed:  # Meanwhile. Coming again finds the table that took its place.
            raise Refusal("storage_unavailable")
        self.gallery.let_in(connection, self.room)
        self.show_to(connection)
        self.gallery.show_presence(self.room, connection)

    def disconnect(self, connection: Connection) -> None:
        self.last_used = time.monotonic()
        self.gallery.connections.discard(connection)
        self.gallery.show_presence(self.room)

    def show_to(self, *connections: Connection) -> None:
        self.gallery.show(self.room, self.deal, only=connections)

    def refresh(self) -> None:
        """Show what has been saved up: quiet changes, and the host's coming and going."""
        if self._shown_seq != self.room.seq or self.gallery.is_out_of_date:
            self._show_all(self.room, self.deal, ())

    def close(self) -> None:
        self._is_closed = True
        self._timekeeper.stop()

    async def _take_requests(self) -> None:
        """Those that arrive together share a write. Any that it leaves out is tried by itself."""
        async with self._lock:
            requests, self._waiting = self._waiting, []
            if len(requests) > 1:
                with suppress(Exception):
                    await self._attempt(requests)
            for request in requests:
                try:
                    await self._insist(request)
                except Exception as error:
                    request.fail(error)

    async def _insist(self, request: Request) -> None:
        store, receipt = self._premises.store, request.receipt
        while not request.seq.done():
            failure = None
            try:
                if await self._attempt([request]):
                    return
            except (Refusal, DeckError, StorageError) as raised:
                failure = raised
            if receipt and (seq := await store.rooms.seq_of(self.room.code, receipt)):
                await self._catch_up(at_least=seq)
                request.grant(seq)
                return
            # Another server may have changed the room: then try again on what is there now.
            if failure and not store.database.shared:
                raise failure
            if not await self._catch_up():
                raise failure or Refusal("storage_unavailable")

    async def _attempt(self, requests: Sequence[Request]) -> bool:
        """False if one of them was stored before."""
        premises = self._premises
        while True:
            away = self.gallery.host_is_away
            changes = await write_path.work_out(requests, self.room, self.deal, premises, away)
            if await write_path.store(changes, premises):
                break
            if not await self._catch_up():
                return False
        premises.changes += len(changes)
        for request, draft in changes:
            request.grant(draft.room.seq)
        try:
            self._follow(changes)
        except Exception:
            log.exception("Room %s cannot be shown", self.room.code)
        return True

    def _follow(self, changes: Batch) -> None:
        """A quiet change is shown only to its sender. The others see it at the next `refresh`."""
        _, last = changes[-1]
        self._become(last.room, last.deal)
        senders: set[str] = set()
        for request, draft in changes:
            if not draft.quiet:
                self._show_all(draft.room, draft.deal, draft.events)
                senders.clear()
            elif request.receipt:
                senders.add(request.receipt.sender)
        if senders:
            self.show_to(*(each for each in self.gallery.connections if each.key in senders))

    async def _catch_up(self, at_least: int | None = None) -> bool:
        """False if there was nothing new."""
        if at_least is not None and self.room.seq >= at_least:
            return False
        before = self.room
        room, deal = await loading.load(before.code, self._premises, (before, self.deal))
        if room.seq <= before.seq:
            return False
        entries = await room_log.read(self._premises.store, room, since=before.seq)
        self._become(room, deal)
        if not entries or not all(entry.quiet for entry in entries):
            self._show_all(room, deal, [event for entry in entries for event in entry.events])
        return True

    def _become(self, room: Room, deal: Deal | None) -> None:
        before, self.room, self.deal = self.room, room, deal
        self.gallery.follow(before, room)
        self._timekeeper.follow(room)

    def _show_all(self, room: Room, deal: Deal | None, events: Sequence[Event]) -> None:
        self._shown_seq = room.seq
        self.gallery.show(room, deal, events)
