"""Asking a server, and checking what it says."""

import io
from contextlib import suppress

import aiohttp

from tests.kit.server import OWNER_KEY, eventually


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


OWNER = bearing(OWNER_KEY)


def http_session():
    """A session with no limit on its connections, since each person in a room holds one."""
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def ask(http, method, url, **more):
    async with http.request(method, url, **more) as response:
        return response.status, await response.json()


async def refusal(http, method, url, **more):
    status, body = await ask(http, method, url, **more)
    assert body["message"]
    return status, body["code"]


async def store_deck(http, server, deck):
    url = f"{server.url}api/library/decks"
    status, body = await ask(http, "POST", url, json=deck, headers=OWNER)
    assert status == 201, body


async def restore(http, server, backup, headers=OWNER):
    """Returns what the server says of itself once it has started again."""
    url = f"{server.url}api/server"
    status, took = await ask(
        http, "POST", f"{url}/restore", data=io.BytesIO(backup), headers=headers
    )
    assert status == 202, took

    async def started_again():
        with suppress(aiohttp.ClientError):
            _, info = await ask(http, "GET", url, headers=headers)
            return info["started_at"] != took["started_at"] and info

    return await eventually(started_again)


def address(room, path=""):
    return f"{room.url}api/rooms/{room.code}/{path}".rstrip("/")


def code_of(reply):
    assert reply["type"] == "error", reply
    assert reply["message"]
    return reply["code"]


def names(client):
    return [seat["name"] for seat in client.state["seats"]]


def standing(client):
    """A state without what just happened, which a client that comes later does not get."""
    return {**client.state, "events": []}


async def seen_afresh(room):
    watcher = await room.watch()
    await watcher.close()
    return standing(watcher)


async def reply_to(client, frame):
    """Send a frame as it is, and return the ack or the error that it gets."""
    before = len(client.messages)
    await (client.socket.send_bytes if isinstance(frame, bytes) else client.socket.send_str)(frame)
    return await client.until(
        lambda: next((m for m in client.messages[before:] if m["type"] in ("ack", "error")), None)
    )


async def closed(client):
    """Wait until the server closes the socket, and return the code of its last error."""
    await client.until(lambda: client.socket.closed)
    return code_of(client.messages[-1])


def presence(client):
    return next((m for m in reversed(client.messages) if m["type"] == "presence"), {})


def skips(client):
    events = [event for message in client.messages for event in message.get("events", [])]
    return [(event["seat"], event["timed_out"]) for event in events if event["type"] == "skipped"]
