"""All the rooms of one server: making them, finding them, and letting them go."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import lobby
from sobremesa.rooms.live.live_room import Table
from sobremesa.rooms.live.services import Premises
from sobremesa.rooms.model.room import FORMAT, Room
from sobremesa.rooms.model.tokens import key_of, new_code, new_token, read_code
from sobremesa.rooms.saved import snapshots

MAX_ROOMS = 20_000
"""A quarter of the codes, so that a free one is soon found."""


class House:
    def __init__(self, premises: Premises, max_rooms: int = MAX_ROOMS) -> None:
        self.premises = premises
        self.tables: dict[str, Table] = {}
        self.in_use_elsewhere: list[str] = []
        """The codes of the rooms that have people on other servers."""
        self._max_rooms = max_rooms
        self._loading: dict[str, asyncio.Task[Table]] = {}

    async def create(
        self,
        game: str,
        *,
        rules: Mapping[str, Any] | None = None,
        decks: Sequence[str] | None = None,
        family: bool | None = None,
        language: str = "en",
    ) -> tuple[str, str]:
        """Returns the new room's code and its host's token."""
        rooms, shelf = self.premises.store.rooms, self.premises.shelf
        setup = await lobby.amended(lobby.usual_setup(game), shelf, rules, decks, family)
        if await rooms.count() >= self._max_rooms:
            raise Refusal("server_full")
        token = new_token()
        while True:
            code = new_code()
            room = Room(
                format=FORMAT,
                code=code,
                seq=0,
                language=language,
                setup=setup,
                founder=key_of(token),
            )
            if await rooms.create(snapshots.snapshot(room, time.time())):
                return code, token

    async def table(self, typed_code: str) -> Table:
        code = read_code(typed_code)
        if code is None:
            raise Refusal("room_not_found")
        if table := self.tables.get(code):
            table.last_used = time.monotonic()
            return table
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        # Everyone who asks at once gets the same table, even if the first gives up.
        return await asyncio.shield(self._loading[code])

    async def welcoming(self, limit: int) -> list[Room]:
        """Rooms that have people in them, on any server, and are not locked."""
        rooms = {code: table.room for code, table in self.tables.items() if table.gallery.keys}
        for code in self.in_use_elsewhere[-limit:]:
            if code not in rooms and (body := await self.premises.store.rooms.read(code)):
                with suppress(Refusal):
                    rooms[code] = snapshots.restore(body)
        return [room for room in rooms.values() if not room.locked][-limit:]

    async def unfinished(self, limit: int) -> list[Room]:
        rooms = []
        for body in await self.premises.store.rooms.latest("playing", limit):
            with suppress(Refusal):
                rooms.append(snapshots.restore(body))
        return rooms

    def put_away(self, code: str, why: str = "room_not_found") -> None:
        if table := self.tables.pop(code, None):
            table.close()
            for connection in list(table.gallery.connections):
                connection.dismiss(Refusal(why))

    async def close(self) -> None:
        for table in self.tables.values():
            table.close()
        await self.premises.close()

    async def _load(self, code: str) -> Table:
        try:
            table = self.tables[code] = await Table.load(code, self.premises)
            return table
        finally:
            del self._loading[code]
