"""A server that is killed under play loses no acknowledged move, and counts none twice."""

import asyncio
import random

import pytest

from tests.kit.autoplay import GAMES, party_at

pytestmark = pytest.mark.slow


async def test_n11_no_move_is_lost_or_doubled_by_kills_at_random_moments(
    start_server, http, database, on_database
):
    server, chance = await start_server(*on_database), random.Random(11)
    # A killed server leaves PostgreSQL running, so there are fewer moments to find.
    kills = 20 if database else 100

    async with party_at(http, server.url, GAMES * 2) as party:
        for _ in range(kills):
            await party.plays_on()
            await asyncio.sleep(chance.uniform(0, 0.06))
            await server.restart()
        await party.plays_on()

    assert sum(phone.interrupted for phone in party.phones) >= kills
    assert party.errors == set()


async def test_n11_a_kill_with_half_the_guesses_down_keeps_them_and_their_secret(
    start_server, new_room, on_database
):
    server = await start_server(*on_database)
    room = await (await new_room("situacion-limite", 5, on=server)).start()
    await room.play_to("guess")
    early, late = room.awaited[:2], room.awaited[2:]
    for seat in early:
        await room.done(seat.move({"type": "guess", "option": 3}))
    before = [{**client.state, "events": []} for client in (room.host, *room.seats)]

    await server.restart()
    await room.reconnect()

    assert [client.state for client in (room.host, *room.seats)] == before
    for seat in late:
        await room.done(seat.move({"type": "guess", "option": 1}))
    [reveal] = [event for event in room.host.state["events"] if event["type"] == "turned_over"]
    assert {answer["seat"]: answer["option"] for answer in reveal["answers"]} == {
        seat.state["seat"]: 3 if seat in early else 1 for seat in early + late
    }


async def test_a_database_that_is_killed_under_play_loses_nothing(
    start_server, http, postgres, postgres_url
):
    server, chance = await start_server("--database", postgres_url), random.Random(8)

    async with party_at(http, server.url) as party:
        for _ in range(5):
            await party.plays_on(3)
            await asyncio.sleep(chance.uniform(0, 0.06))
            postgres.kill()
            await postgres.start()
        await party.plays_on(3)

    assert party.errors == {"storage_unavailable"}
