"""Sending a room's connections their states, whole or as patches, at once or with a refresh."""

import time
from collections.abc import Sequence

from sobremesa.engine.messages import Event
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import side_votes
from sobremesa.rooms.live.connections import Connection, Connections
from sobremesa.rooms.live.lasting_views import LastingViews
from sobremesa.rooms.live.patches import Patches
from sobremesa.rooms.live.views import Views
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.room import Room

GUESTS_IN_A_REFRESH = 250
"""So many of the audience's sockets. The rest wait for a later one."""


class StateSender:
    def __init__(self, room: Room, connections: Connections) -> None:
        self._connections = connections
        self._lasting: LastingViews | None = None
        self._shown_seq = room.seq
        self._host_shown_away = False
        self._behind: dict[Connection, None] = {}
        """Those that a refresh has yet to reach, longest waiting first."""
        self._unpatched_events: list[Event] = []
        self._waited_for: frozenset[int] = frozenset()
        """Whom a last call was waiting for when all were last shown it."""

    def send_to_all(
        self,
        room: Room,
        dealt: DealtCards | None,
        events: Sequence[Event],
        *,
        more_follows: bool = False,
    ) -> None:
        """Show a change to everyone. If `more_follows` at once, one patch will cover both."""
        self._note_as_shown(room)
        self._behind.clear()
        if more_follows:
            self._unpatched_events += events
            whole = [each for each in self._connections.open if not each.wants_patches]
            self._send(whole, room, dealt, events)
        else:
            earlier, self._unpatched_events = self._unpatched_events, []
            self._send(list(self._connections.open), room, dealt, events, earlier)

    def send_to(self, some: Sequence[Connection], room: Room, dealt: DealtCards | None) -> None:
        for connection in some:
            self._behind.pop(connection, None)
        self._send(some, room, dealt, ())

    def refresh(self, room: Room, dealt: DealtCards | None, *, is_stale: bool) -> None:
        """Show what was held back. A large audience takes turns, so a refresh has a set cost."""
        connections = self._connections
        is_host_news = connections.host_is_away != self._host_shown_away
        if is_stale or is_host_news or self._shown_seq != room.seq:
            self._note_as_shown(room)
            self._behind.update(connections.open)
        if not self._behind:
            return
        self._behind = {each: None for each in self._behind if each in connections.open}
        guests = [each for each in self._behind if _is_a_guest(each)]
        later = set(guests[GUESTS_IN_A_REFRESH:])
        self.send_to([each for each in self._behind if each not in later], room, dealt)

    def _note_as_shown(self, room: Room) -> None:
        self._shown_seq, self._host_shown_away = room.seq, self._connections.host_is_away
        if room.play and room.play.last_call:
            self._waited_for = side_votes.waited_for(room, self._connections)

    def _send(
        self,
        connections: Sequence[Connection],
        room: Room,
        dealt: DealtCards | None,
        events: Sequence[Event],
        earlier_events: Sequence[Event] = (),
    ) -> None:
        """Send each its own state, and close those whose token is no longer valid."""
        if not connections:
            return
        lasting = self._lasting = LastingViews.of(room, self._lasting)
        views, patches = self._views(room, dealt, lasting), Patches()
        all_events = [*earlier_events, *events] if earlier_events else events
        for each in connections:
            if (own := lasting.own(each.key)) is None:
                self._connections.dismiss(each, Refusal("bad_token"))
                continue
            told = all_events if each.wants_patches else events
            state = views.state(own, each.language, told, is_far_away=each.is_far_away)
            last, each.state = each.state, state
            each.send(patches.between(last, state) if last and each.wants_patches else state)

    def _views(self, room: Room, dealt: DealtCards | None, lasting: LastingViews) -> Views:
        online, waited_for = self._connections, 0
        if room.play and room.play.last_call:
            # Counting afresh for each vote would take longer, the larger the audience.
            known = self._waited_for or side_votes.waited_for(room, online)
            waited_for = len(known.difference(room.play.votes))
        away = online.host_is_away
        return Views(
            room, dealt, lasting, time.time(), online, host_is_away=away, waited_for=waited_for
        )


def _is_a_guest(connection: Connection) -> bool:
    you = connection.state.you if connection.state else None
    return you is not None and you.role == "audience" and not you.host
