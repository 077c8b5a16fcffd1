"""The sockets that are connected to a room, and who is online through them."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from sobremesa.engine.messages import Tagged
from sobremesa.refusals import Refusal
from sobremesa.rooms.live.absence import Absence
from sobremesa.rooms.live.reactions import Reaction
from sobremesa.rooms.live.services import Pace
from sobremesa.rooms.live.state_message import RoomState
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import Viewer, viewer_with

MAX_CONNECTIONS = 2500
"""Enough for full teams and a full audience to come back before their old sockets are closed."""
MAX_WATCHERS = 300
MAX_SOCKETS_OF_A_TOKEN = 20


class Connection(Protocol):
    key: str | None
    language: str | None
    is_hidden: bool
    """Whether its page has said that nobody can see it. It then counts as offline."""
    is_far_away: bool
    """Whether it comes through the tunnel, and so is told none of this computer's addresses."""
    wants_reactions: bool
    wants_patches: bool
    state: RoomState | None
    """The last that it was sent, whole or as a patch."""

    def send(self, message: Struct) -> None:
        """Send a message, without waiting for the other end."""

    def dismiss(self, refusal: Refusal) -> None:
        """Say why, and close."""


class Presence(Tagged, frozen=True):
    """Who is connected. It is not part of the room, so it is not stored and has no `seq`."""

    online: list[int]
    """The ids of the seated people who are connected."""
    host: bool


class Connections:
    """One room's connections on this server, and whether its host and players are among them."""

    def __init__(self, pace: Pace) -> None:
        self.open: dict[Connection, None] = {}
        """Oldest first."""
        self.keys: set[str] = set()
        """The keys that are online on this server."""
        self.elsewhere: frozenset[str] = frozenset()
        """The keys that are connected to other servers."""
        self.players_absence = Absence(pace.deserted_seconds)
        self.presence_is_news = False
        """Whether someone may have come or gone since this was last cleared."""
        self._by_key: dict[str | None, list[Connection]] = {}
        self._host_absence = Absence(pace.host_away_seconds)
        self._presence: Presence | None = None

    def __contains__(self, key: object) -> bool:
        """Whether the token with this key is online: connected to any server, and not hidden."""
        return key in self.keys or key in self.elsewhere

    @property
    def host_is_away(self) -> bool:
        return self._host_absence.is_long

    def with_key(self, key: str | None) -> Sequence[Connection]:
        return self._by_key.get(key, ())

    def add(self, connection: Connection, room: Room) -> Viewer:
        """Take a connection, or refuse it. No crowd can keep a player or the host out."""
        viewer = viewer_with(room, connection.key)
        if viewer is None:
            raise Refusal("bad_token")
        alike = len(self.with_key(connection.key))
        if connection.key and alike >= MAX_SOCKETS_OF_A_TOKEN:
            raise Refusal("room_full", "This token has too many connections. Close some.")
        if not connection.key and alike >= MAX_WATCHERS:
            raise Refusal("room_full")
        if len(self.open) >= MAX_CONNECTIONS and not _is_needed(viewer):
            self._make_way_for(connection, room)
        self.open[connection] = None
        self._by_key.setdefault(connection.key, []).append(connection)
        self._update_key(connection.key)
        self._update_presence(room)
        return viewer

    def remove(self, connection: Connection, room: Room) -> None:
        self._forget(connection)
        self.note_coming_or_going(room)

    def dismiss(self, connection: Connection, refusal: Refusal) -> None:
        if connection in self.open:
            self._forget(connection)
            connection.dismiss(refusal)

    def set_hidden(self, connection: Connection, room: Room, *, is_hidden: bool) -> None:
        connection.is_hidden = is_hidden
        self._update_key(connection.key)
        self.note_coming_or_going(room)

    def note_coming_or_going(self, room: Room, newcomer: Connection | None = None) -> None:
        """Tell everyone who is online. A crowd is told with the next refresh, and so less often."""
        self.presence_is_news = True
        if not room.is_crowded:
            self.send_presence(room, newcomer)
        elif newcomer:
            newcomer.send(self._update_presence(room))

    def send_presence(self, room: Room, newcomer: Connection | None = None) -> None:
        """Tell everyone who is connected, if that has changed, or else just a newcomer."""
        presence = self._update_presence(room)
        if presence != self._presence:
            self._presence = presence
            for connection in list(self.open):
                connection.send(presence)
        elif newcomer:
            newcomer.send(presence)

    def send_reaction(self, reaction: Reaction) -> None:
        for connection in self.open:
            if connection.wants_reactions:
                connection.send(reaction)

    def room_changed(self, before: Room, room: Room) -> None:
        has_new_host = room.host_key != before.host_key
        if has_new_host:
            self._host_absence.note(is_here=True)
        if has_new_host or room.seats is not before.seats or room.people is not before.people:
            self.note_coming_or_going(room)

    def _make_way_for(self, newcomer: Connection, room: Room) -> None:
        """Close the oldest socket of a guest who has several, since it is probably dead (N36).

        If there is none, a watcher is refused. Anyone with a token gets one socket.
        """
        for each in self.open:
            has_several = each.key == newcomer.key or len(self.with_key(each.key)) > 1
            if each.key and has_several and not _is_needed(viewer_with(room, each.key)):
                self.dismiss(each, Refusal("room_full"))
                return
        if not newcomer.key:
            raise Refusal("room_full")

    def _forget(self, connection: Connection) -> None:
        if connection in self.open:
            del self.open[connection]
            self._by_key[connection.key].remove(connection)
            if not self._by_key[connection.key]:
                del self._by_key[connection.key]
            self._update_key(connection.key)

    def _update_key(self, key: str | None) -> None:
        if key and any(not each.is_hidden for each in self.with_key(key)):
            self.keys.add(key)
        elif key:
            self.keys.discard(key)

    def _update_presence(self, room: Room) -> Presence:
        host_is_here = room.host_key in self
        self._host_absence.note(is_here=host_is_here)
        self.players_absence.note(is_here=any(person.key in self for person in room.players))
        players = (person for seat in room.seats for person in room.members(seat))
        return Presence([person.id for person in players if person.key in self], host_is_here)


def _is_needed(viewer: Viewer | None) -> bool:
    return viewer is not None and (viewer.role == "player" or viewer.is_founder)
