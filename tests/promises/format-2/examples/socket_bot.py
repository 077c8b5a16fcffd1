"""Take a seat and play either game at random."""

import asyncio
import random
import sys
import uuid

import aiohttp

USAGE = "Usage: socket_bot.py SERVER CODE [NAME], as in socket_bot.py http://localhost:8600 KXQM"


async def play(server: str, code: str, name: str = "Dice") -> None:
    room = f"{server.rstrip('/')}/api/rooms/{code}"
    async with aiohttp.ClientSession() as http:
        seat = await (await http.post(f"{room}/seats", json={"name": name})).json()
        if "token" not in seat:
            sys.exit(seat["message"])
        socket = await http.ws_connect(f"{room}/socket")
        await socket.send_json({"type": "hello", "token": seat["token"]})
        answered = None
        async for frame in socket:
            message = frame.json()
            if message["type"] != "state":
                continue
            if message["status"] == "over":
                print("I won." if message["seat"] in message["view"]["winners"] else "I lost.")
                return
            # A prompt stays the same while other seats answer, so each is answered once.
            if message["prompt"] not in (None, answered):
                move = random.choice([each for each in message["moves"] if each["type"] != "write"])
                request = {"id": uuid.uuid4().hex, "prompt": message["prompt"], "move": move}
                await socket.send_json({"type": "move", **request})
            answered = message["prompt"]


if len(sys.argv) not in (3, 4):
    sys.exit(USAGE)
try:
    asyncio.run(play(*sys.argv[1:]))
except aiohttp.ClientError as error:
    sys.exit(f"Cannot play at {sys.argv[1]}: {error}")
