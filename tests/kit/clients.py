"""Programs that play over HTTP and the socket, as `docs/protocol.md` describes."""

import asyncio
import json
import random
import uuid
from collections.abc import Sequence

import aiohttp

from tests.kit.patches import patched
from tests.kit.server import PATIENCE

NAMES = ("Ana", "Zé", "Tom", "Inés", "Rui", "Meg")
WRITTEN = {"text": "The lift stops. What do you do?", "options": ["Sing", "Nap", "Shout", "Climb"]}


class Messages(Sequence):
    """A socket's frames, each parsed when it is read.

    Kept parsed, those of a crowd take gigabytes, and the garbage collector then stops the tests
    for longer than the server waits for the answer to a ping.
    """

    def __init__(self, frames):
        self._frames = frames

    def __len__(self):
        return len(self._frames)

    def __getitem__(self, index):
        found = self._frames[index]
        return [*map(json.loads, found)] if isinstance(index, slice) else json.loads(found)


class Client:
    """One socket. `state` is the latest, and `frames` is all the text that it ever received."""

    def __init__(self, room, token=None, **hello):
        self.room, self.token, self.hello = room, token, hello
        self.state = None
        self.frames = []
        self.messages = Messages(self.frames)
        self._arrived = asyncio.Event()

    async def connect(self, url=None):
        address = f"{url or self.room.url}api/rooms/{self.room.code}/socket"
        as_a_browser = 15 if self.hello.get("patches") else 0
        self.socket = await self.room.http.ws_connect(address, compress=as_a_browser)
        before = len(self.messages)
        self._reader = asyncio.create_task(self._read())
        await self.socket.send_json({"type": "hello", "token": self.token, **self.hello})
        await self.until(lambda: len(self.messages) > before)
        return self

    async def close(self):
        await self.socket.close()

    async def until(self, check):
        async with asyncio.timeout(PATIENCE):
            while not (found := check()):
                if self._reader.done():
                    raise ConnectionError(f"The socket closed after {self.messages[-1:]}")
                self._arrived.clear()
                await self._arrived.wait()
        return found

    async def request(self, message):
        """Send it, and return its ack or its error."""
        message = {"id": new_id(), **message}
        before = len(self.messages)
        await self.socket.send_json(message)
        return await self.until(
            lambda: next((m for m in self.messages[before:] if m.get("id") == message["id"]), None)
        )

    async def move(self, move, **more):
        prompt = self.state["prompt"]
        return await self.request({"type": "move", "prompt": prompt, "move": move, **more})

    async def control(self, kind, **fields):
        return await self.request({"type": "control", "control": {"type": kind, **fields}})

    def offered(self, kind):
        return [control for control in self.state["controls"] if control["type"] == kind]

    @property
    def view(self):
        return self.state["view"]

    @property
    def person(self):
        return self.state["you"]["person"]["id"]

    async def _read(self):
        try:
            async for frame in self.socket:
                if frame.type == aiohttp.WSMsgType.TEXT:
                    message = json.loads(frame.data)
                    self.frames.append(frame.data)
                    if message["type"] == "state":
                        self.state = message
                    elif message["type"] == "patch":
                        self.state = patched(self.state, message["state"])
                    self._arrived.set()
        finally:
            self._arrived.set()


class Room:
    def __init__(self, http, url, code, host_token):
        self.http, self.url, self.code = http, url, code
        self.host = Client(self, host_token)
        self.seats = []
        self.chance = random.Random(1)

    @classmethod
    async def create(cls, http, url, game="preguntados", players=0, **body):
        async with http.post(f"{url}api/rooms", json={"game": game, **body}) as response:
            made = await response.json()
        assert response.status == 201, made
        room = cls(http, url, made["code"], made["host_token"])
        await room.host.connect()
        for name in NAMES[:players]:
            await room.join(name)
        return room

    async def post(self, path, **body):
        async with self.http.post(f"{self.url}api/rooms/{self.code}/{path}", json=body) as response:
            return response.status, await response.json()

    async def join(self, name, path="seats", **body):
        status, joined = await self.post(path, name=name, **body)
        assert status == 201, joined
        client = await Client(self, joined["token"]).connect()
        if path == "seats":
            self.seats.append(client)
            await self.settle(client.state["seq"])
        return client

    def team(self, number):
        """The clients of a seat's members, its captain first."""
        seat = self.host.state["seats"][number]
        ids = [member["id"] for member in seat["members"]]
        members = [each for each in self.seats if each.person in ids]
        return sorted(members, key=lambda each: each.person != seat["captain"])

    async def watch(self, **hello):
        return await Client(self, **hello).connect()

    async def settle(self, seq):
        """Wait until the host and every seat has seen this step."""
        for client in (self.host, *self.seats):
            await client.until(lambda client=client: client.state["seq"] >= seq)

    async def done(self, request):
        """Wait for a request that must succeed, and for everyone to see what it did."""
        reply = await request
        assert reply["type"] == "ack", reply
        await self.settle(reply["seq"])
        return reply

    async def start(self):
        await self.done(self.host.control("start"))
        return self

    async def reconnect(self):
        for client in (self.host, *self.seats):
            await client.connect()

    @property
    def awaited(self):
        return [seat for seat in self.seats if seat.state["moves"]]

    async def step(self):
        """One seat makes one of its moves, at random."""
        seat = self.chance.choice(self.awaited)
        return await self.done(seat.move(filled_in(self.chance.choice(seat.state["moves"]))))

    async def play_until(self, check):
        while not check():
            await self.step()

    async def draw_until(self, reader, phase):
        while self.host.view["phase"] != phase:
            await self.done(reader.move({"type": "draw"}))

    async def play_to(self, phase):
        await self.play_until(lambda: self.host.view["phase"] == phase)


def filled_in(move):
    return {**move, **WRITTEN} if move["type"] == "write" else move


def new_id():
    return uuid.uuid4().hex
