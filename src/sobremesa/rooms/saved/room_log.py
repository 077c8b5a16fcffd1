"""A room's log: what happened at each step. It is read for recaps, and never replayed."""

from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

from sobremesa.engine.messages import Event
from sobremesa.games import GAMES
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes.change import Draft
from sobremesa.rooms.model.room import Room, Sitting
from sobremesa.storage.store import Store

EventT = TypeVar("EventT")


class Skipped(Event, frozen=True):
    """The table went on without this seat's move."""

    seat: int
    timed_out: bool


class Entry(msgspec.Struct, Generic[EventT], frozen=True, omit_defaults=True):
    events: list[EventT] = []
    votes: dict[int, int] = {}
    """The side answers, by person, to the question that these events reveal."""
    quiet: bool = False
    cleared: Sitting | None = None


def entry_of(draft: Draft) -> bytes:
    return msgspec.json.encode(Entry(draft.events, draft.counted_votes, draft.quiet, draft.cleared))


async def read(store: Store, room: Room, since: int = 0) -> list[Entry[Event]]:
    """The steps of the room's present game, after the step `since`."""
    if room.play is None:
        return []
    entries = await store.rooms.history(room.code, max(since + 1, room.play.began), room.seq)
    return _decoded(entries, room.setup.game)


async def read_sitting(store: Store, code: str, sitting: Sitting) -> list[Entry[Event]]:
    entries = await store.rooms.history(code, sitting.first_step, sitting.last_step)
    return _decoded(entries, sitting.game)


async def sittings(store: Store, room: Room) -> list[Sitting]:
    """The room's latest games, in the order that they were played."""
    found: list[Sitting] = []
    for step in room.cleared_at:
        entries = _decoded(await store.rooms.history(room.code, step, step), game=None)
        found += (entry.cleared for entry in entries if entry.cleared)
    return [*found, room.sitting(room.seq)] if room.play else found


def _decoded(entries: list[bytes], game: str | None) -> list[Entry[Any]]:
    try:
        return [*map(_decoder(game).decode, entries)]
    except msgspec.MsgspecError as error:
        raise Refusal("room_unreadable", "This room's history cannot be read.") from error


@cache
def _decoder(game: str | None) -> msgspec.json.Decoder[Entry[Any]]:
    """With no game, events are left as they were written."""
    generic: Any = Entry
    return msgspec.json.Decoder(generic[GAMES[game].event_type | Skipped if game else msgspec.Raw])
