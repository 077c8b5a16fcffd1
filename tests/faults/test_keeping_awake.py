"""The computer stays awake while a game is on. A real D-Bus leads to a stand-in for the desktop."""

import asyncio
import subprocess
import sys
from types import SimpleNamespace

import pytest

from sobremesa.cli import keep_awake
from sobremesa.storage.store import open_store
from sobremesa.web.server import serving
from sobremesa.web.settings import Settings
from sobremesa.web.tunnel.state import TunnelState
from tests.kit.clients import Room
from tests.kit.programs import program
from tests.kit.server import eventually

AS_AT_HOME = "--host", "127.0.0.1", "--port", "0", "--no-browser"


@pytest.fixture
def bus(tmp_path_factory):
    address = f"unix:path={tmp_path_factory.mktemp('bus') / 'socket'}"
    command = program("dbus-daemon"), "--session", "--print-address", "--address", address
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as daemon:
        daemon.stdout.readline()
        yield address
        daemon.kill()


@pytest.fixture
async def requests(bus):
    """What programs have asked of the desktop's session manager."""
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.asyncio import open_dbus_connection

    asked, connection = [], await open_dbus_connection(bus)
    await connection.send(message_bus.RequestName("org.gnome.SessionManager"))
    while (await connection.receive()).body != ("org.gnome.SessionManager",):
        pass

    async def answer():
        while True:
            call = await connection.receive()
            if call.header.message_type == MessageType.method_call:
                asked.append(name := call.header.fields[HeaderFields.member])
                cookie = ("u", (7,)) if name == "Inhibit" else ()
                await connection.send(new_method_return(call, *cookie))

    answering = asyncio.create_task(answer())
    yield asked
    answering.cancel()
    await connection.close()


@pytest.mark.skipif(sys.platform != "linux", reason="It uses D-Bus")
async def test_sleep_is_held_off_while_anyone_is_in_a_game(bus, requests, start_as_typed, new_room):
    server = await start_as_typed(*AS_AT_HOME, DBUS_SESSION_BUS_ADDRESS=bus)
    assert requests == []

    room = await (await new_room(players=2, on=server)).start()
    await eventually(lambda: requests == ["Inhibit"])
    for client in (room.host, *room.seats):
        await client.close()
    await eventually(lambda: requests == ["Inhibit", "Uninhibit"])
    await room.reconnect()
    await eventually(lambda: requests == ["Inhibit", "Uninhibit", "Inhibit"])

    assert server.output.endswith("Press Ctrl-C to stop.\n")


async def test_a_room_counts_until_it_is_left_idle_and_a_tunnel_while_it_is_open(
    http, tmp_path, monkeypatch
):
    clock = SimpleNamespace(minutes=0)
    monkeypatch.setattr(keep_awake, "time", SimpleNamespace(monotonic=lambda: 60 * clock.minutes))

    def after(*waits):
        found = []
        for minutes in waits:
            clock.minutes += minutes
            found.append(activity.is_in_use())
        return found

    settings = Settings(host="127.0.0.1", port=0)
    async with open_store(tmp_path, to_serve=True) as store, serving(store, settings) as site:
        activity = keep_awake.Activity(site)
        assert after(0) == [False]
        room = await Room.create(http, f"http://127.0.0.1:{site.port}/", players=2)
        assert after(0, 119, 2) == [True, True, False]
        await room.start()
        assert after(0, 119, 2) == [True, True, False]
        await room.done(room.host.control("end"))
        assert after(0, 9, 2) == [True, True, False]
        site.tunnel.state = TunnelState("open", "https://example.com/")
        assert after(1000) == [True]
