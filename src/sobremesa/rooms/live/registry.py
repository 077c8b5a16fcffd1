"""All the rooms of one server: creating them, finding them, and unloading them."""

import asyncio
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

import msgspec

from sobremesa.refusals import Refusal, RefusalCode
from sobremesa.rooms.changes import game_setup, team_setup
from sobremesa.rooms.changes.card_filter import NO_CHANGES, FilterChanges
from sobremesa.rooms.live.live_room import LiveRoom
from sobremesa.rooms.live.services import Services
from sobremesa.rooms.model.room import FORMAT, Room
from sobremesa.rooms.model.tokens import key_of, new_code, new_token, read_code
from sobremesa.rooms.saved import recap, snapshots
from sobremesa.single_flight import SingleFlight

MAX_ROOMS = 20_000
"""The default limit: a quarter of the codes, so that a free one is soon found."""
_ROOMS_SEARCHED = 500
_RECAPS_REMEMBERED = 32


class Registry:
    """Holds the `LiveRoom` for each code, and loads one when it is first asked for."""

    def __init__(self, services: Services, max_rooms: int = MAX_ROOMS) -> None:
        self.services = services
        self.in_memory: dict[str, LiveRoom] = {}
        self.in_use_elsewhere: list[str] = []
        """The codes of the rooms that have people on other servers."""
        self._max_rooms = max_rooms
        self._loading = SingleFlight[LiveRoom]()
        self._recaps = SingleFlight[bytes](_RECAPS_REMEMBERED)

    async def create(
        self,
        game: str,
        *,
        rules: Mapping[str, object] | None = None,
        decks: Sequence[str] | None = None,
        card_filter: FilterChanges = NO_CHANGES,
        language: str = "en",
        teams: int | None = None,
        guests_write: bool = False,
        brisk: bool = False,
        by_owner: bool = False,
    ) -> tuple[str, str]:
        """Store a new room. Returns its code and its host's token."""
        rooms, catalog = self.services.store.rooms, self.services.catalog
        default = game_setup.default_setup(game)
        setup = await game_setup.amended(
            default, catalog, rules, decks, card_filter, by_owner=by_owner
        )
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
                guests_write=guests_write,
                brisk=brisk,
            )
            room = team_setup.in_a_new_room(room, teams)
            if await rooms.create(snapshots.encode(room, time.time())):
                return code, token

    async def find(self, typed_code: str) -> LiveRoom:
        """Find a room by its code, in memory or else in the store."""
        code = read_code(typed_code)
        if code is None:
            raise Refusal("room_not_found")
        if live := self.in_memory.get(code):
            live.last_used = time.monotonic()
            return live
        return await self._loading.run(code, lambda: self._load(code))

    async def recap_of(self, live: LiveRoom, language: str) -> bytes:
        """Give a room's recap as JSON. It is worked out once, since every phone asks together."""
        room, dealt, services = live.room, live.dealt, self.services
        return await self._recaps.run(
            (room.code, room.play and room.play.seed, room.seq, language),
            lambda: recap.encoded(room, dealt, services.store, services.catalog, language),
        )

    async def open_rooms(self, limit: int) -> list[Room]:
        """List the rooms that have people in them, on any server, and are not locked."""
        rooms = {code: live.room for code, live in self.in_memory.items() if live.connections.keys}
        for code in self.in_use_elsewhere[-limit:]:
            if code not in rooms and (body := await self.services.store.rooms.read(code)):
                with suppress(Refusal):
                    rooms[code] = snapshots.decode(body)
        return [room for room in rooms.values() if not room.locked][-limit:]

    async def unfinished(self, limit: int) -> list[Room]:
        rooms = []
        for body in await self.services.store.rooms.latest("playing", limit):
            with suppress(Refusal):
                rooms.append(snapshots.decode(body))
        return rooms

    async def tell_of_decks(self, renamed: Mapping[str, str]) -> None:
        """Have rooms follow a change to the library. Those not in memory do as their host comes."""
        await self._load_those_with(renamed)
        await asyncio.gather(*(live.follow_decks(renamed) for live in self.in_memory.values()))

    def unload(self, code: str, why: RefusalCode = "room_not_found") -> None:
        """Drop a room from memory, and close its connections."""
        if live := self.in_memory.pop(code, None):
            live.close()
            for connection in list(live.connections.open):
                connection.dismiss(Refusal(why))

    async def close(self) -> None:
        await self._loading.close()
        await self._recaps.close()
        for live in self.in_memory.values():
            live.close()
        await self.services.close()

    async def _load_those_with(self, decks: Collection[str]) -> None:
        """Bring in the waiting rooms that may have chosen these decks, whose names are changing."""
        spelled = [msgspec.json.encode(name) for name in decks]
        for status in ("lobby", "over") if decks else ():
            for body in await self.services.store.rooms.latest(status, _ROOMS_SEARCHED):
                if any(name in body for name in spelled):
                    with suppress(Refusal):
                        await self.find(snapshots.decode(body).code)

    async def _load(self, code: str) -> LiveRoom:
        is_in_use = code in self.in_use_elsewhere
        live = self.in_memory[code] = await LiveRoom.load(code, self.services, is_in_use=is_in_use)
        return live
