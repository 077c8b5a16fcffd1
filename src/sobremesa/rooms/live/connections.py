"""Everyone who is connected to a room, and telling them what they may know."""

import time
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from sobremesa.engine.messages import Event, Tagged
from sobremesa.refusals import Refusal
from sobremesa.rooms.live.views import Company, Views
from sobremesa.rooms.model.dealt_cards import Deal
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import host_key, viewers

MAX_CONNECTIONS = 600
MAX_WATCHERS = 300
MAX_SOCKETS_OF_A_TOKEN = 20


class Connection(Protocol):
    key: str | None
    language: str | None

    def send(self, message: Struct) -> None:
        """Never waits for the other end."""

    def dismiss(self, refusal: Refusal) -> None: ...


class Presence(Tagged, frozen=True):
    """Who is connected. It is not part of the room, so it is not stored and has no `seq`."""

    online: list[int]
    """The ids of the seated people who are."""
    host: bool


class Gallery:
    def __init__(self, host_away_seconds: float) -> None:
        self.connections: set[Connection] = set()
        self.elsewhere: frozenset[str] = frozenset()
        """The keys that are connected to other servers."""
        self._host_away_seconds = host_away_seconds
        self._host_left: float | None = time.monotonic()
        self._host_shown_away = False
        self._presence: Presence | None = None
        self._company: Company | None = None

    @property
    def keys(self) -> set[str]:
        return {connection.key for connection in self.connections if connection.key}

    @property
    def host_is_away(self) -> bool:
        left = self._host_left
        return left is not None and time.monotonic() - left >= self._host_away_seconds

    @property
    def is_out_of_date(self) -> bool:
        """Whether the host's coming or going has changed who may take over."""
        return self.host_is_away != self._host_shown_away

    def let_in(self, connection: Connection, room: Room) -> None:
        """However many others have come, they cannot keep a player or the host out."""
        viewer = viewers(room).get(connection.key)
        if viewer is None:
            raise Refusal("bad_token")
        alike = sum(each.key == connection.key for each in self.connections)
        if connection.key and alike >= MAX_SOCKETS_OF_A_TOKEN:
            raise Refusal("room_full", "This token has too many connections. Close some.")
        is_needed = viewer.role == "player" or viewer.is_founder
        if not is_needed and (alike >= MAX_WATCHERS or len(self.connections) >= MAX_CONNECTIONS):
            raise Refusal("room_full")
        self.connections.add(connection)
        self._count_heads(room)

    def show(
        self,
        room: Room,
        deal: Deal | None,
        events: Sequence[Event] = (),
        only: Sequence[Connection] | None = None,
    ) -> None:
        away = self.host_is_away
        if only is None:
            self._host_shown_away = away
        company = self._company = Company.of(room, self._company)
        views, known = Views(room, deal, company, time.time(), host_is_away=away), company.viewers
        for connection in list(self.connections) if only is None else only:
            if viewer := known.get(connection.key):
                connection.send(views.state(viewer, connection.language, events))
            else:
                self.connections.discard(connection)
                connection.dismiss(Refusal("bad_token"))

    def show_presence(self, room: Room, newcomer: Connection | None = None) -> None:
        presence = self._count_heads(room)
        if presence != self._presence:
            self._presence = presence
            for connection in list(self.connections):
                connection.send(presence)
        elif newcomer:
            newcomer.send(presence)

    def follow(self, before: Room, room: Room) -> None:
        has_new_host = host_key(room) != host_key(before)
        if has_new_host:
            self._host_left = None
        if has_new_host or room.seats is not before.seats:
            self.show_presence(room)

    def _count_heads(self, room: Room) -> Presence:
        keys = self.keys | self.elsewhere
        host_is_here = host_key(room) in keys
        if host_is_here:
            self._host_left = None
        elif self._host_left is None:
            self._host_left = time.monotonic()
        return Presence([person.id for person in room.seats if person.key in keys], host_is_here)
