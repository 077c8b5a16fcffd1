"""Nobody times out for a time in which a real process or database stood still (N32)."""

import asyncio
import os
import signal
import sqlite3
from contextlib import asynccontextmanager, closing, suppress

import asyncpg

from sobremesa.storage.sqlite.file import FILE_NAME
from tests.kit.api import presence, skips
from tests.kit.clients import Client
from tests.kit.postgres import wait_for_sql

SECONDS = 6


def send(pids, what):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, what)


@asynccontextmanager
async def stopped(*pids):
    try:
        send(pids, signal.SIGSTOP)
        yield
    finally:
        send(pids, signal.SIGCONT)


@asynccontextmanager
async def all_stopped(postgres):
    """Stop the tests' own PostgreSQL: first its main process, so that it starts no others."""
    connection = await asyncpg.connect(postgres.url())
    async with stopped(postgres.process.pid):
        others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
        pids = [pid for (pid,) in await connection.fetch(others)]
        connection.terminate()
        async with stopped(*pids):
            yield


@asynccontextmanager
async def locked(server):
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


async def timed_rooms(new_room, host_on, players_on):
    """Four lobbies, each with its host on one server and its players on another, or the same."""
    rooms = [
        await new_room(players=2, on=host_on, rules={"answer_seconds": SECONDS}) for _ in range(4)
    ]
    for room in rooms:
        for seat in room.seats:
            await seat.close()
        await room.host.until(lambda room=room: not presence(room.host)["online"])
        for seat in room.seats:
            await seat.connect(players_on.url)
    for room in rooms:
        await room.host.until(lambda room=room: len(presence(room.host)["online"]) == 2)
    return rooms


async def check_that_no_turn_is_lost(rooms, stall):
    """Stall past the deadline. Half of the players move meanwhile, and the others afterwards."""
    await asyncio.gather(*(room.start() for room in rooms))
    players = [room.awaited[0] for room in rooms]
    async with stall:
        early = asyncio.gather(*(each.move({"type": "spin"}) for each in players[:2]))
        await asyncio.sleep(SECONDS + 1)
    replies = await early
    for player in players[2:]:
        await player.until(
            lambda player=player: player.state["seq"] > player.state["room"]["began"]
        )
        replies.append(await player.move({"type": "spin"}))

    assert [reply["type"] for reply in replies] == ["ack"] * len(rooms)
    assert [skips(player) for player in players] == [[]] * len(rooms)


async def test_n32_a_server_that_is_stopped_times_nobody_out(start_server, new_room):
    server = await start_server()
    rooms = await timed_rooms(new_room, server, server)

    await check_that_no_turn_is_lost(rooms, stopped(server.process.pid))


async def test_n32_sqlites_lock_times_nobody_out(start_server, new_room):
    server = await start_server()
    rooms = await timed_rooms(new_room, server, server)

    await check_that_no_turn_is_lost(rooms, locked(server))


async def test_n32_a_postgresql_that_is_stopped_times_nobody_out(pair, new_room, postgres):
    rooms = await timed_rooms(new_room, *pair)

    await check_that_no_turn_is_lost(rooms, all_stopped(postgres))


async def test_n32_a_server_does_not_time_out_the_players_of_one_that_is_stopped(pair, new_room):
    rooms = await timed_rooms(new_room, *pair)

    await check_that_no_turn_is_lost(rooms, stopped(pair[1].process.pid))


async def test_n32_a_second_server_does_not_refill_a_running_clock(
    start_server, new_room, postgres_url
):
    first = await start_server("--database", postgres_url)
    room = await (await new_room(players=2, on=first, rules={"answer_seconds": 600})).start()
    reported = f"SELECT 1 FROM servers WHERE position('{room.code}'::bytea IN presence) > 0"
    await wait_for_sql(postgres_url, reported)
    second = await start_server("--database", postgres_url)
    before = (await room.watch()).state

    after = (await Client(room).connect(second.url)).state

    assert after["seq"] == before["seq"]
    assert after["room"]["timer"]["left"] <= before["room"]["timer"]["left"] < 600
