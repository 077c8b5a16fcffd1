"""A server that is killed under play loses no acknowledged move, and counts none twice."""

import asyncio
import random

from tests.kit.autoplay import GAMES, party_at
from tests.kit.steering import SITUACION, answer, right
from tests.kit.teams import READING, ask_team, captain_of, pick_all, picks_seen, pupils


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


async def started_in_teams(new_room, server, game, **rules):
    room = await new_room(game, on=server, teams=3, rules={"minutes": 40, **rules})
    for name in pupils(9):
        await room.join(name)
    return await room.start()


async def restart_unnoticed(server, room):
    """Kill the server, and check that each state is as it was, but for `seq` and what ticks."""

    def lasting(state):
        clocks = dict.fromkeys(("clock", "last_call"))
        return {**state, "seq": 0, "events": [], "room": state["room"] | clocks}

    clients = (room.host, *room.seats)
    before, left = [lasting(c.state) for c in clients], room.host.state["room"]["clock"]["left"]
    await server.restart()
    await room.reconnect()
    for client, state in zip(clients, before, strict=True):
        await client.until(lambda client=client, state=state: lasting(client.state) == state)
    assert 0 < room.host.state["room"]["clock"]["left"] <= left + 0.1


async def test_g3_a1_e1_a_kill_keeps_open_and_closed_votes_and_the_last_round(
    start_server, new_room, on_database
):
    server = await start_server(*on_database)
    room = await started_in_teams(new_room, server, "preguntados", all_play=True)
    await room.done(room.host.control("last_round"))
    await ask_team(room)
    option, (early, *late) = right(room.host), room.team(1)
    await pick_all(room, 0, answer(option))
    await room.done(early.move(answer(option)))

    await restart_unnoticed(server, room)

    assert picks_seen(late[0]) == {early.person: option}
    for member in (*late, *room.team(2)):
        await room.done(member.move(answer(option)))
    assert room.host.state["room"]["tally"]["teams"] == [[3 * (n == option) for n in range(4)]] * 3


async def test_g5_e4_a_kill_keeps_the_answer_that_a_last_call_holds(
    start_server, new_room, on_database
):
    server = await start_server(*on_database)
    room = await started_in_teams(new_room, server, SITUACION, last_call_seconds=20, **READING)
    guest = await room.join("Grandma", "audience")
    for reading, guessing in ((0, (1, 2)), (1, (0, 2))):
        for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
            await room.done(captain_of(room, reading).move(move))
        if reading == 0:
            await room.done(guest.control("vote", number=1, option=1))
        for team in guessing:
            await pick_all(room, team, {"type": "guess", "option": 1})
    await room.done(room.host.control("pause"))  # However slow the restart, it cannot run out.

    await restart_unnoticed(server, room)

    await guest.connect()
    await room.done(room.host.control("resume"))
    assert room.host.state["room"]["last_call"]["waiting"] == 1
    await room.done(guest.control("vote", number=2, option=1))
    assert [each["option"] for each in room.host.view["reveal"]["guesses"]] == [1, 1]
    assert room.host.state["room"]["tally"]["counts"] == [0, 1, 0, 0]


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
