"""Keeping it running: health, metrics, the log, a full disk, and stopping."""

import asyncio
import re
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.kit.autoplay import party_at
from tests.kit.commands import attempt
from tests.kit.postgres import PASSWORD
from tests.kit.server import OWNER_KEY, SOBREMESA, eventually

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other rules")


async def health(http, server):
    async with http.get(f"{server.url}healthz") as response:
        return response.status


async def metrics(http, server):
    async with http.get(f"{server.url}metrics") as response:
        families = text_string_to_metric_families(await response.text())
    samples = (each for family in families for each in family.samples)
    return {each.name: each.value for each in samples if each.name.startswith("sobremesa")}


@not_on_windows
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
async def test_a_signal_stops_it_in_good_order_under_play(start_server, http, on_database, name):
    server = await start_server(*on_database, forked=False)
    async with party_at(http, server.url) as party:
        await party.plays_on(5)
        screen = await next(iter(party.tables)).watch()

        server.process.send_signal(getattr(signal, name))
        await eventually(lambda: server.process.poll() is not None and screen.socket.closed)

        assert server.process.returncode == 0
        assert server.output.endswith("Ctrl-C to stop.\nStopped. Every game is saved.\n")
        assert screen.socket.close_code == aiohttp.WSCloseCode.GOING_AWAY
        assert not list(server.data.glob("*-wal"))
        await server.start()
        await party.plays_on(5)


@not_on_windows
async def test_healthz_notices_that_the_data_folder_is_gone(start_server, http):
    server = await start_server()
    assert await health(http, server) == 200

    shutil.rmtree(server.data)

    assert await health(http, server) == 503
    assert "sobremesa.db is not there" in server.output


async def test_healthz_and_the_log_follow_postgres_down_and_up_and_tell_no_secret(
    start_server, http, new_room, postgres, postgres_url
):
    server = await start_server("--database", postgres_url, "--metrics")
    room = await (await new_room(players=2, on=server)).start()

    postgres.kill()
    for _ in range(30):
        assert await health(http, server) == 503
        assert (await room.awaited[0].move({"type": "spin"}))["code"] == "storage_unavailable"
    after_the_moves = await metrics(http, server)

    async def its_own_rounds_have_failed():
        return await metrics(http, server) != after_the_moves

    await eventually(its_own_rounds_have_failed)
    await postgres.start()
    await eventually(lambda: "The database is back" in server.output)

    assert await health(http, server) == 200
    await room.step()
    *faults, _ = server.output.partition("Ctrl-C to stop.\n")[2].splitlines()
    assert 0 < len(faults) == len({line.partition("ERROR")[2] for line in faults})
    for line in faults:
        assert re.match(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d ERROR Cannot use PostgreSQL at ", line)
    for secret in (PASSWORD, OWNER_KEY, *(client.token for client in (room.host, *room.seats))):
        assert secret not in server.output


async def test_a_garbled_request_is_not_quoted_in_the_log(start_server):
    server = await start_server()
    before = server.output
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)

    writer.write(f"GET / HTTP/1.1\r\nAuthorization Bearer {OWNER_KEY}\r\n\r\n".encode())

    assert b" 400 " in await reader.readline()
    writer.close()
    assert server.output == before


async def test_metrics_count_rooms_sockets_and_changes(start_server, new_room, http):
    server = await start_server("--metrics")
    room = await (await new_room(players=2, on=server)).start()

    assert await metrics(http, server) == {
        "sobremesa_rooms": 1,
        "sobremesa_sockets": 3,
        "sobremesa_changes_total": room.host.state["seq"],
        "sobremesa_storage_last_failure_timestamp_seconds": 0,
    }


@pytest.fixture
def on_a_small_disk(tmp_path):
    """What to put before a command so that it alone sees a disk of 24 MB at `tmp_path/disk`."""
    (tmp_path / "disk").mkdir()
    mount = 'mount -t tmpfs -o size=24m tmpfs "$0" && exec "$@"'
    prefix = "unshare", "--map-root-user", "--mount", "sh", "-c", mount, tmp_path / "disk"
    if not shutil.which("unshare") or attempt(*prefix, "true").returncode:
        pytest.skip("This system gives a process no disks of its own")
    return prefix


def fill_up(path):
    with suppress(OSError), path.open("wb", buffering=0) as file:
        for _ in range(24 * 256):
            file.write(bytes(4096))


async def test_n12_on_a_full_disk_moves_are_refused_until_there_is_room(
    start_server, http, on_a_small_disk, tmp_path
):
    disk = tmp_path / "disk"
    server = await start_server("--data", disk, command=[*on_a_small_disk, *SOBREMESA])
    holiday = Path(f"/proc/{server.process.pid}/root{disk}/holiday.mp4")

    async with party_at(http, server.url) as party:
        await party.plays_on(3)
        fill_up(holiday)
        await party.until(lambda: party.errors)
        await asyncio.to_thread(holiday.unlink)
        await party.plays_on(10)

    assert party.errors == {"disk_full"}
    assert f"The disk that holds {disk} is full" in server.output
