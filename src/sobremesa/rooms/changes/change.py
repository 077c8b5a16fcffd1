"""A change to a room while it is being worked out. Nobody sees it until it is stored."""

from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sobremesa.engine.messages import Event
from sobremesa.library.catalog import Shelf
from sobremesa.rooms.model.dealt_cards import Deal
from sobremesa.rooms.model.room import Person, Play, Room, Sitting
from sobremesa.storage.database import Statement
from sobremesa.storage.store import Store


class Draft(Struct):
    room: Room
    """It already has its next `seq`."""
    deal: Deal | None
    now: float
    store: Store
    shelf: Shelf
    host_is_away: bool
    events: list[Event] = []
    along: list[Statement] = []
    """What must be stored in the same transaction."""
    counted_votes: dict[int, int] = {}
    cleared: Sitting | None = None
    quiet: bool = False
    """Whether it is of so little interest to the others that it can wait for company."""

    @property
    def play(self) -> Play:
        assert self.room.play
        return self.room.play

    @property
    def dealt(self) -> Deal:
        assert self.deal
        return self.deal

    def change(self, **changes: Any) -> None:
        self.room = replace(self.room, **changes)

    def change_play(self, **changes: Any) -> None:
        self.room = replace(self.room, play=replace(self.play, **changes))

    def change_person(self, person_id: int, **changes: Any) -> None:
        self.change_people(lambda each: replace(each, **changes) if each.id == person_id else each)

    def change_people(self, change: Callable[[Person], Person]) -> None:
        room = self.room
        self.change(
            seats=tuple(map(change, room.seats)),
            audience=tuple(map(change, room.audience)),
            removed=tuple(map(change, room.removed)),
        )


Action = Callable[[Draft], Awaitable[None]]
"""Changes the draft, or raises `Refusal`. It is run again if another change is stored first."""
