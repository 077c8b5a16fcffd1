"""Tables that play by themselves through any fault, and then account for every move."""

import asyncio
import random
import uuid
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.kit.clients import Room, filled_in
from tests.kit.server import eventually

RETRIED = ("storage_unavailable", "disk_full")
GAMES = [
    ("situacion-limite", {"track_length": 8, "blank_cards": 10}),
    ("preguntados", {"tokens_to_win": 3, "steps_to_crown": 1, "duels": True}),
]
_A_MOMENT = 0.03


class Phone:
    """A client that, like the page, reconnects and repeats a request until it is answered."""

    def __init__(self, party, client):
        self.state, self.waiting = client.state, None
        self.acks, self.errors, self.interrupted = {}, [], 0
        self._party, self._room, self._token = party, client.room, client.token
        self._chance = random.Random(client.state["seat"])
        self._last = None

    async def play(self):
        while True:
            with suppress(ConnectionError, aiohttp.ClientError):
                address = f"{self._room.url}api/rooms/{self._room.code}/socket"
                async with self._room.http.ws_connect(address) as socket:
                    await self._sit(socket)
            await asyncio.sleep(_A_MOMENT)

    async def _sit(self, socket):
        await socket.send_json({"type": "hello", "token": self._token})
        is_back = False
        async for frame in socket:
            if frame.type != aiohttp.WSMsgType.TEXT:
                return
            message = frame.json()
            if message["type"] == "state" and not is_back:
                is_back = True
                await self._come_back(socket, message)
            await self._hear(socket, message)
            if is_back and not self.waiting and self.state["seq"] >= self._acknowledged:
                await self._tap(socket)

    async def _come_back(self, socket, state):
        assert state["seq"] >= self._acknowledged, "An acknowledged move is gone"
        self.interrupted += self.waiting is not None
        # The last one again too, as if its answer had been lost on the way.
        for request in filter(None, (self._last, self.waiting)):
            await socket.send_json(request)

    async def _hear(self, socket, message):
        is_awaited = self.waiting and message.get("id") == self.waiting["id"]
        match message:
            case {"type": "state", "seq": seq}:
                assert seq >= self.state["seq"], "The room went back"
                self.state = message
            case {"type": "ack", "id": request, "seq": seq}:
                assert self.acks.setdefault(request, seq) == seq, "A move counted twice"
                if is_awaited:
                    self._last, self.waiting = self.waiting, None
            case {"type": "error", "code": code}:
                assert code in RETRIED, message
                self.errors.append(code)
                if is_awaited:
                    await asyncio.sleep(_A_MOMENT)
                    await socket.send_json(self.waiting)

    async def _tap(self, socket):
        state, rematch = self.state, {"type": "rematch", "game": self.state["room"]["game"]}
        if state["moves"]:
            move = filled_in(self._chance.choice(state["moves"]))
            request = {"type": "move", "prompt": state["prompt"], "move": move}
        elif self._party.rematches and rematch in state["controls"]:
            request = {"type": "control", "control": rematch}
        else:
            return
        await self._party.is_on.wait()
        self.waiting = {"id": uuid.uuid4().hex, **request}
        await socket.send_json(self.waiting)

    @property
    def _acknowledged(self):
        return self.acks[self._last["id"]] if self._last else 0


class Party:
    """Rooms whose every change, once they have started, is a request of one of its phones."""

    def __init__(self, rooms, rematches):
        self.rematches = rematches
        self.is_on = asyncio.Event()
        self.is_on.set()
        self.tables = {room: [Phone(self, c) for c in (room.host, *room.seats)] for room in rooms}
        self.phones = [phone for table in self.tables.values() for phone in table]
        self.tasks = [asyncio.create_task(phone.play()) for phone in self.phones]

    @property
    def errors(self):
        return {code for phone in self.phones for code in phone.errors}

    def acknowledged(self, room):
        return sorted(seq for phone in self.tables[room] for seq in phone.acks.values())

    async def until(self, check):
        await eventually(
            lambda: any(task.done() and task.result() for task in self.tasks) or check()
        )

    async def plays_on(self, moves=1):
        """Wait until every room has had so many more moves acknowledged."""
        self.is_on.set()
        goals = {room: len(self.acknowledged(room)) + moves for room in self.tables}
        await self.until(lambda: all(len(self.acknowledged(r)) >= n for r, n in goals.items()))

    async def rest(self):
        self.is_on.clear()
        await self.until(lambda: not any(phone.waiting for phone in self.phones))

    async def audit(self):
        """Check that each `seq` is exactly one acknowledged request's: none lost, none doubled."""
        await self.rest()
        for room in self.tables:
            watcher = await room.watch()
            steps = range(room.host.state["seq"] + 1, watcher.state["seq"] + 1)
            assert self.acknowledged(room) == list(steps)
            await watcher.close()


@asynccontextmanager
async def party_at(http, url, games=GAMES, *, rematches=True):
    rooms = []
    for game, rules in games:
        rooms.append(room := await (await Room.create(http, url, game, 4, rules=rules)).start())
        for client in (room.host, *room.seats):
            await client.close()
    party = Party(rooms, rematches)
    try:
        yield party
        await party.audit()
    finally:
        for task in party.tasks:
            task.cancel()
        await asyncio.wait(party.tasks)
