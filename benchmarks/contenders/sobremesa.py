"""Sobremesa, through its command and its public protocol."""

import random
import secrets
import subprocess
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from benchmarks import script
from benchmarks.contenders.contender import Contender
from benchmarks.processes import PATIENCE, Failure, Server, environment, running, scratch_folder
from benchmarks.rooms import Room
from sobremesa.decks.model import Deck
from tests.kit.patches import patched

_COMMAND = (sys.executable, "-m", "sobremesa")
_OWNER_KEY = secrets.token_hex(16)
OWNER = {"Authorization": f"Bearer {_OWNER_KEY}"}
RULES = {"track_length": script.TRACK_LENGTH, "blank_cards": 0, "first_reader": 0}


@asynccontextmanager
async def serving(
    *flags: str, deck: Deck | None = None, folder: Path | None = None
) -> AsyncIterator[Server]:
    """Run a server, on a new data folder unless one is given."""
    with nullcontext(folder) if folder else scratch_folder() as data:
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


async def use_control(server: Server, path: str, host_token: str, control: str) -> int:
    """Use a control of a room's host, and give its `seq`. No socket is left open for it."""
    async with server.http.ws_connect(f"{server.url}{path}/socket") as host:
        await host.send_json({"type": "hello", "token": host_token})
        await host.send_json({"type": "control", "id": control, "control": {"type": control}})
        while "id" not in (reply := await host.receive_json(timeout=PATIENCE)):
            pass
    if reply["type"] != "ack":
        raise Failure(f"Sobremesa refused the control {control}: {reply}")
    return int(reply["seq"])


State = dict[str, Any]


class SobremesaRoom(Room):
    """Its sockets ask for patches and compression, as the page's do, unless `whole_states`."""

    def __init__(self, *servers: Server, whole_states: bool = False, **wish: object) -> None:
        super().__init__(*servers)
        self.states: dict[int, State] = {}
        """The latest of each socket."""
        self.path = self.host_token = ""
        self._as_the_page = not whole_states
        self._wish = {"game": "situacion-limite", "rules": RULES} | wish
        self._began = self._requests = self._acks = 0

    async def open(self) -> None:
        made = await self._post_as_owner("/api/rooms", self._wish)
        self.path, self.host_token = f"/api/rooms/{made['code']}", made["host_token"]
        await self.gather_people()
        self._began = await use_control(self.servers[0], self.path, self.host_token, "start")
        await self.until_all(lambda state: state["seq"] == self._began)

    async def gather_people(self) -> None:
        for name in script.NAMES:
            await self.admit(name, "seats")

    async def admit(self, name: str, among: str) -> str:
        """Have someone join and connect, and give their token."""
        token: str = (await self._post_as_owner(f"{self.path}/{among}", {"name": name}))["token"]
        await self.greet(token)
        return token

    async def greet(self, token: str) -> None:
        socket = await self.connect(f"{self.path}/socket", compress=self._as_the_page)
        await socket.send_json({"type": "hello", "token": token, "patches": self._as_the_page})

    async def until_all(self, check: Callable[[State], object]) -> None:
        """Wait for each socket's state in turn, since a check runs after every frame."""

        def holds_for(socket: int) -> object:
            return socket in self.states and check(self.states[socket])

        for socket in range(len(self.sockets)):
            await self.until(partial(holds_for, socket))

    async def send(self, move: script.Move) -> None:
        chosen = {"type": move.kind} | ({} if move.kind == "draw" else {"option": move.option})
        prompt = self.states[move.seat]["prompt"]
        await self.request(move.seat, type="move", prompt=prompt, move=chosen)

    async def request(self, seat: int, **fields: object) -> None:
        self._requests += 1
        like_the_pages = "-".join(str(random.getrandbits(32)) for _ in range(3))
        message = msgspec.json.encode({"id": like_the_pages, **fields})
        await self.sockets[seat].send_str(message.decode())

    async def receive(self, seat: int, data: Any) -> None:
        message = msgspec.json.decode(data)
        match message["type"]:
            case "state":
                self.states[seat] = message
            case "patch":
                self.states[seat] = patched(self.states[seat], message["state"])
            case "ack":
                self._acks += 1
                return
            case "error":
                raise Failure(f"Sobremesa refused a request: {data}")
        if self._began and seat < script.SEATS:
            self.seen[seat] = self.moves_in(self.states[seat])

    def moves_in(self, state: State) -> int:
        return int(state["seq"]) - self._began

    async def has_advanced(self) -> bool:
        await self.until(lambda: self._acks == self._requests)
        players = self.states[0]["view"]["players"]
        return [player["square"] for player in players] == script.squares_after(self.steps)

    async def _post_as_owner(self, path: str, body: object) -> Any:
        """Post with the owner's key, since anyone else may open only so many rooms."""
        return await self.post(path, body, **OWNER)


AS_THE_PAGE = Contender("Sobremesa, to its page", serving, SobremesaRoom)
WITH_WHOLE_STATES = Contender(
    "Sobremesa, whole states", serving, partial(SobremesaRoom, whole_states=True)
)
