"""A room's log: what happened at each `seq`. It is read for recaps, and never replayed."""

from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

from sobremesa.engine.messages import Event, Skipped
from sobremesa.games import GAMES
from sobremesa.refusals import Refusal
from sobremesa.rooms.model.ballot import Pick
from sobremesa.rooms.model.room import GameRecord, Room
from sobremesa.storage.store import Store

EventT = TypeVar("EventT")

_ROWS_AT_ONCE = 500


class LogEntry(msgspec.Struct, Generic[EventT], frozen=True, omit_defaults=True):
    """What one change did, besides changing the room."""

    events: list[EventT] = []
    votes: dict[int, int] = {}
    """The side answers, by person, to the question that these events reveal."""
    quiet: bool = False
    cleared: GameRecord | None = None
    """The finished game that was cleared away, on going back to the lobby."""
    bots: tuple[int, ...] = ()
    """If these events reveal a card, the seats whose last answer or choice was a bot's."""
    picks: dict[int, Pick] = {}
    """What the members of teams picked, by person, on the card that these events reveal."""
    chooser: int | None = None
    """The member of a team whose choice was that card's right option."""
    sat_out: tuple[int, ...] = ()
    """That card's author and their teammates, who could not answer it."""


async def read(store: Store, room: Room, since: int = 0) -> list[LogEntry[Event]]:
    """Read the entries of the room's present game, or of its lobby, after the `seq` `since`."""
    began = room.play.began if room.play else max(room.cleared_at, default=0)
    entries = await store.rooms.log(room.code, max(since + 1, began), room.seq)
    return _decode(entries, room.setup.game)


async def latest_events(store: Store, room: Room, after: int, most: int) -> list[Event]:
    """Read the last events of the present game that came after a `seq`, oldest first.

    It reads from the end, and only as far back as it must.
    """
    if room.play is None:
        return []
    first, last = max(after + 1, room.play.began), room.seq
    events: list[Event] = []
    while first <= last and len(events) < most:
        rows = await store.rooms.log(room.code, max(first, last - _ROWS_AT_ONCE + 1), last)
        events[:0] = (event for entry in _decode(rows, room.setup.game) for event in entry.events)
        last -= _ROWS_AT_ONCE
    return events[-most:]


async def read_game(store: Store, code: str, record: GameRecord) -> list[LogEntry[Event]]:
    entries = await store.rooms.log(code, record.first_seq, record.last_seq)
    return _decode(entries, record.game)


async def game_records(store: Store, room: Room) -> list[GameRecord]:
    """Find the room's latest games, in the order that they were played."""
    found: list[GameRecord] = []
    for seq in room.cleared_at:
        entries = _decode(await store.rooms.log(room.code, seq, seq), game=None)
        found += (entry.cleared for entry in entries if entry.cleared)
    return [*found, room.game_record(room.seq)] if room.play else found


def _decode(entries: list[bytes], game: str | None) -> list[LogEntry[Any]]:
    try:
        return [*map(_decoder(game).decode, entries)]
    except msgspec.MsgspecError as error:
        raise Refusal("room_unreadable", "This room's history cannot be read.") from error


@cache
def _decoder(game: str | None) -> msgspec.json.Decoder[LogEntry[Any]]:
    """Build a decoder for a game's events. With no game, it leaves them as they were written."""
    generic: Any = LogEntry
    return msgspec.json.Decoder(generic[GAMES[game].event_type | Skipped if game else msgspec.Raw])
