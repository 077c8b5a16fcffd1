"""A room in a server's memory: its latest stored state, and those who are connected to it."""

import asyncio
import time
from collections.abc import Awaitable, Mapping
from contextlib import suppress

from sobremesa.library.catalog import is_builtin
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import allowed_moves
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.changes.requests import (
    DecksChanged,
    Request,
    RestartTimer,
    RestTimer,
    ResumeGameClock,
    WakeTimer,
)
from sobremesa.rooms.live.alarm_scheduler import AlarmScheduler
from sobremesa.rooms.live.connections import Connection, Connections
from sobremesa.rooms.live.services import Services
from sobremesa.rooms.live.state_sender import StateSender
from sobremesa.rooms.live.write_path import Applied, WritePath
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import Viewer, viewer_with
from sobremesa.rooms.saved import loading, room_log
from sobremesa.storage.database import StorageError
from sobremesa.storage.rooms import Receipt


class LiveRoom:
    """Takes a room's requests and connections, and keeps up with what is stored of it."""

    def __init__(self, room: Room, dealt: DealtCards | None, services: Services) -> None:
        self.room = room
        self.dealt = dealt
        self.lock = asyncio.Lock()
        """Held while the room is written or reloaded."""
        self.connections = Connections(services.pace)
        self.last_used = time.monotonic()
        """When a person last used it. Bots and timers do not keep a deserted room in memory."""
        self._services = services
        self._write_path = WritePath(self, services)
        self._alarms = AlarmScheduler(room, self.connections, services, self.submit)
        self._states = StateSender(room, self.connections)
        self._is_closed = False

    @classmethod
    async def load(cls, code: str, services: Services, *, is_in_use: bool) -> "LiveRoom":
        """Read a room, and start its timer again if it has run out or no server was keeping it."""
        room, dealt = await loading.load(code, services.store, services.catalog)
        live, clock = cls(room, dealt, services), room.running_clock
        requests: list[Request] = []
        if room.running_game_clock and not is_in_use:
            requests.append(ResumeGameClock())
        if clock and (
            clock.ends <= time.time() or (clock.started < services.started_at and not is_in_use)
        ):
            requests.append(RestartTimer())
        # These are queued before any alarm can be. If they cannot be stored, the alarm finds that
        # storage has failed, and times nobody out.
        for stored in [*map(live.submit, requests)]:
            with suppress(Refusal, StorageError):
                await stored
        return live

    def submit(self, request: Request, receipt: Receipt | None = None) -> Awaitable[int]:
        """Send a request down the write path. Awaiting it gives the `seq` at which it is stored.

        A request whose `receipt` is already in the log has no effect, and gets its old `seq`.
        """
        return self._write_path.submit(request, receipt)

    async def attempt(self, request: Request) -> None:
        """Submit a request that has nobody to tell if it is refused, or cannot be stored."""
        with suppress(Refusal, StorageError):
            await self.submit(request)

    async def connect(self, connection: Connection) -> None:
        await self.catch_up()
        if self._is_closed:  # Meanwhile. Coming again finds the room that was loaded in its place.
            raise Refusal("storage_unavailable")
        viewer = self.connections.add(connection, self.room)
        try:
            self.show_to(connection)
            self.connections.note_coming_or_going(self.room, connection)
        except Exception:
            self.connections.remove(connection, self.room)
            raise
        self._wake_for(viewer)
        if viewer.is_host:
            self._services.spawn(self.follow_decks({}))

    async def follow_decks(self, renamed: Mapping[str, str]) -> None:
        """Bring the room up to date with its own decks, if they may have changed."""
        setups = (self.room.setup, *self.room.other_setups)
        chosen = {name for setup in setups for name in setup.decks if not is_builtin(name)}
        if chosen & renamed.keys() or (chosen and self.room.play is None):
            await self.attempt(DecksChanged(renamed))

    def set_hidden(self, connection: Connection, *, is_hidden: bool) -> None:
        self.connections.set_hidden(connection, self.room, is_hidden=is_hidden)
        if not is_hidden:
            self._wake_for(viewer_with(self.room, connection.key))

    def disconnect(self, connection: Connection) -> None:
        self.last_used = time.monotonic()
        self.connections.remove(connection, self.room)

    def has_a_move_for(self, key: str) -> bool:
        """Whether the holder of a token could make a move now."""
        viewer, box = viewer_with(self.room, key), self.dealt.box if self.dealt else None
        return bool(viewer and allowed_moves.of_viewer(self.room, viewer, box, self.connections))

    def show_to(self, *connections: Connection) -> None:
        self._states.send_to(connections, self.room, self.dealt)

    def show_stored(self, applied: Applied) -> None:
        """Take on changes that were just stored, and show each. A quiet one goes to its sender."""
        _, last = applied[-1]
        self._set_room(last.room, last.dealt)
        senders: set[str] = set()
        for number, (queued, change) in enumerate(applied, 1):
            if not change.quiet:
                more_follows = change is not last and _can_share_a_patch(change, applied[number][1])
                self._states.send_to_all(
                    change.room, change.dealt, change.events, more_follows=more_follows
                )
                senders.clear()
            elif queued.receipt:
                senders.add(queued.receipt.sender)
        if senders:
            self.show_to(*(each for key in senders for each in self.connections.with_key(key)))

    def refresh(self) -> None:
        """Show everyone what has been held back: quiet changes, and what follows from presence."""
        room, connections, is_stale = self.room, self.connections, False
        if connections.presence_is_news:
            connections.presence_is_news = False
            connections.send_presence(room)
            self._alarms.set_for(room)
            # Going by the open picks would tell everyone whether an aid had ruled them out.
            is_stale = bool(room.play and (room.play.ballot.pickers or room.play.last_call))
        self._states.refresh(room, self.dealt, is_stale=is_stale)

    def rest_if_deserted(self) -> None:
        """Stop a timer that is running for people of whom none is connected (N33)."""
        room, absence = self.room, self.connections.players_absence
        if (
            (room.running_clock or room.running_game_clock)
            and absence.is_long
            and not all(seat.bot for seat in room.taken_seats)
        ):
            absence.count_afresh()  # Or it would be asked again while the database is slow.
            self._services.spawn(self.attempt(RestTimer()))

    async def catch_up(self, at_least: int | None = None) -> None:
        """Take in what other servers have stored, if there can be any."""
        if self._services.store.database.shared:
            async with self.lock:
                await self.reload(at_least)

    async def reload(self, at_least: int | None = None) -> bool:
        """Read the room again, and show what is new. False if nothing is. It needs the lock."""
        if at_least is not None and self.room.seq >= at_least:
            return False
        store, before = self._services.store, self.room
        known = loading.Loaded(before, self.dealt)
        room, dealt = await loading.load(before.code, store, self._services.catalog, known)
        if room.seq <= before.seq:
            return False
        entries = await room_log.read(store, room, since=before.seq)
        self._set_room(room, dealt)
        if not all(entry.quiet for entry in entries):
            events = [event for entry in entries for event in entry.events]
            self._states.send_to_all(room, dealt, events)
        return True

    def close(self) -> None:
        self._is_closed = True
        self._alarms.stop()

    def _wake_for(self, viewer: Viewer | None) -> None:
        play = self.room.play
        if viewer and viewer.role == "player" and play and (play.clock or play.game_clock):
            self._services.spawn(self.attempt(WakeTimer()))

    def _set_room(self, room: Room, dealt: DealtCards | None) -> None:
        before, self.room, self.dealt = self.room, room, dealt
        self.connections.room_changed(before, room)
        self._alarms.set_for(room)


def _can_share_a_patch(change: Change, following: Change) -> bool:
    """Whether a page loses nothing by going straight to the next: no decision, and no game."""
    play, next_play = change.room.play, following.room.play
    if following.quiet:
        return False
    if play and next_play:
        return play.began == next_play.began and play.prompt != change.room.seq
    return play is next_play
