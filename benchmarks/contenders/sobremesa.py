"""Sobremesa, through its command and its public protocol."""

import secrets
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import msgspec

from benchmarks import script
from benchmarks.contenders.contender import Contender
from benchmarks.processes import PATIENCE, Failure, Server, environment, running, scratch_folder
from benchmarks.rooms import Room
from sobremesa.decks.model import Deck

_COMMAND = (sys.executable, "-m", "sobremesa")
_OWNER_KEY = secrets.token_hex(16)
OWNER = {"Authorization": f"Bearer {_OWNER_KEY}"}
_RULES = {"track_length": script.TRACK_LENGTH, "blank_cards": 0, "first_reader": 0}


@asynccontextmanager
async def serving(*flags: str, deck: Deck | None = None) -> AsyncIterator[Server]:
    with scratch_folder() as data:
        if deck:
            _import(deck, data)
        where = ("--data", str(data), "--host", "127.0.0.1", "--port")
        command = (*_COMMAND, "serve", "--no-browser", *flags, *where)
        async with running(*command, SOBREMESA_OWNER_KEY=_OWNER_KEY) as server:
            yield server


def _import(deck: Deck, data: Path) -> None:
    file = data / "deck.json"
    file.write_bytes(msgspec.json.encode(deck))
    command = (*_COMMAND, "deck", "import", str(file), "--name", deck.name, "--data", str(data))
    done = subprocess.run(command, env=environment(), capture_output=True, check=False)
    if done.returncode:
        raise Failure(done.stderr.decode(errors="replace"))


class Message(msgspec.Struct):
    """The fields of a message that the script needs. Decoding no more keeps it light."""

    type: str
    seq: int = 0
    prompt: int | None = None
    view: msgspec.Raw = msgspec.Raw()
    controls: msgspec.Raw = msgspec.Raw()


_decode = msgspec.json.Decoder(Message).decode


class SobremesaRoom(Room):
    def __init__(self, *servers: Server, **wish: object) -> None:
        super().__init__(*servers)
        self.states: dict[int, Message] = {}
        """The latest of each socket."""
        self.acks = 0
        self._wish = {"game": "situacion-limite", "rules": _RULES} | wish
        self._path = ""
        self._began = 0
        self._requests = 0

    async def open(self) -> None:
        made = await self._post_as_owner("/api/rooms", self._wish)
        self._path = f"/api/rooms/{made['code']}"
        await self.gather_people()
        self._began = await self._start(made["host_token"])
        await self.until(lambda: all(state.seq == self._began for state in self.states.values()))

    async def gather_people(self) -> None:
        for name in script.NAMES:
            await self.admit(name, "seats")

    async def admit(self, name: str, among: str) -> None:
        joined = await self._post_as_owner(f"{self._path}/{among}", {"name": name})
        socket = await self.connect(f"{self._path}/socket")
        await socket.send_json({"type": "hello", "token": joined["token"]})
        await self.until(lambda: len(self.states) == len(self.sockets))

    async def send(self, move: script.Move) -> None:
        chosen = {"type": move.kind} | ({} if move.kind == "draw" else {"option": move.option})
        await self.request(
            move.seat, type="move", prompt=self.states[move.seat].prompt, move=chosen
        )

    async def request(self, seat: int, **fields: object) -> None:
        self._requests += 1
        message = msgspec.json.encode({"id": f"{self._requests:032}", **fields})
        await self.sockets[seat].send_str(message.decode())

    async def receive(self, seat: int, data: Any) -> None:
        message = _decode(data)
        if message.type == "state":
            self.states[seat] = message
            if self._began and seat < script.SEATS:
                self.seen[seat] = self.moves_in(message)
        elif message.type == "ack":
            self.acks += 1
        elif message.type == "error":
            raise Failure(f"Sobremesa refused a request: {data}")

    def moves_in(self, state: Message) -> int:
        return state.seq - self._began

    async def has_advanced(self) -> bool:
        await self.until(lambda: self.acks == self._requests)
        players = msgspec.json.decode(self.states[0].view)["players"]
        return [player["square"] for player in players] == script.squares_after(self.steps)

    async def _post_as_owner(self, path: str, body: object) -> Any:
        """Post with the owner's key, since anyone else may open only so many rooms."""
        return await self.post(path, body, **OWNER)

    async def _start(self, host_token: str) -> int:
        """Start the game, and disconnect the host, so that four sockets are left as elsewhere."""
        server = self.servers[0]
        async with server.http.ws_connect(f"{server.url}{self._path}/socket") as host:
            await host.send_json({"type": "hello", "token": host_token})
            await host.send_json({"type": "control", "id": "start", "control": {"type": "start"}})
            while "id" not in (reply := await host.receive_json(timeout=PATIENCE)):
                pass
        if reply["type"] != "ack":
            raise Failure(f"Sobremesa did not start a game: {reply}")
        return int(reply["seq"])


AS_SHIPPED = Contender("Sobremesa", serving, SobremesaRoom)
