"""A server inside the test, where its clock, its chance and its memory can be reached."""

from contextlib import asynccontextmanager

import msgspec

from sobremesa.decks.model import Deck
from sobremesa.rooms.changes import lobby, teams
from sobremesa.rooms.live import registry
from sobremesa.storage.store import open_store
from sobremesa.web.server import serving
from sobremesa.web.settings import Settings
from tests.kit.server import eventually
from tests.kit.steering import known_deck


@asynccontextmanager
async def site_in(folder, deck=None):
    async with (
        open_store(folder) as store,
        serving(store, Settings(host="127.0.0.1", port=0)) as site,
    ):
        await site.catalog.put(msgspec.convert(deck or known_deck(), Deck), replace=True)
        yield site


def url_of(site):
    return f"http://127.0.0.1:{site.port}/"


def fix_chance(monkeypatch, seed):
    """Every game gets this seed, and every room one code, so a server can hold just one."""
    for module in (lobby, teams):
        monkeypatch.setattr(module, "new_seed", lambda: seed)
    monkeypatch.setattr(registry, "new_code", lambda: "KXQM")


async def go_offline(live, client):
    """Close a client's socket, and have its room set its alarms for that at once."""
    sockets = len(live.connections.open)
    await client.close()
    await eventually(lambda: len(live.connections.open) < sockets)
    live.refresh()


async def drain(*clients):
    """Wait until each has received all that the server has sent to it so far."""
    for client in clients:
        before = len(client.messages)
        await client.socket.send_json({"type": "ping"})
        await client.until(lambda c=client, n=before: any("build" in m for m in c.messages[n:]))
