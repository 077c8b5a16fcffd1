"""All that waits on a clock. The test moves the clock, so nothing here takes real time."""

import asyncio
import time

import pytest

from sobremesa.rooms.changes import game_steps
from sobremesa.rooms.live import background
from sobremesa.rooms.live.services import Pace
from sobremesa.web import limits
from tests.kit.api import address, closed, presence, skips
from tests.kit.clients import Room
from tests.kit.server import PATIENCE, eventually
from tests.kit.steering import PHASES, PREGUNTADOS, SITUACION, answer, right
from tests.rooms.kit import site_in, url_of

pytestmark = pytest.mark.usefixtures("wait")

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
TIMER = {"answer_seconds": 10 * MINUTE}


def everyone(room):
    return room.host, *room.seats


async def leave(room, site):
    for client in everyone(room):
        await client.close()
    await eventually(lambda: not site.registry.in_memory[room.code].connections.open)


@pytest.mark.parametrize(("game", "phase"), PHASES)
async def test_t1_running_out_is_a_wrong_answer_a_missed_guess_or_a_lost_turn(
    room_in, wait, game, phase
):
    room = await room_in(phase, game, **TIMER)
    seq, awaited, active = (*map(room.host.state.get, ("seq", "awaited")), room.host.view["active"])
    await wait(8 * MINUTE, *everyone(room))
    assert room.host.state["seq"] == seq

    await wait(2 * MINUTE, *everyone(room))

    await room.settle(seq + 1)
    view = room.host.view
    assert skips(room.host) == [(seat, True) for seat in awaited]
    assert 9 * MINUTE < room.host.state["room"]["timer"]["left"] <= 10 * MINUTE
    # Two wrong answers are a tie, and a defender's wrong answer lets the challenger go on.
    assert view["active"] == (active if phase in ("duel", "tiebreak") else (active + 1) % 3)
    if phase in ("question", "tiebreak", "guess"):
        given = view["reveal"].get("answers") or view["reveal"]["guesses"]
        assert [each["option"] for each in given] == [None] * len(awaited)


async def test_t1_what_others_do_neither_stops_nor_restarts_the_clock(room_in, wait):
    room = await room_in("guess", SITUACION, **TIMER)
    quick, slow = room.awaited
    await wait(6 * MINUTE, *everyone(room))
    await room.done(quick.move({"type": "guess", "option": 0}))
    await room.done(room.host.control("rename", person=slow.person, name="Slow"))
    assert 3 * MINUTE < slow.state["room"]["timer"]["left"] <= 4 * MINUTE

    await wait(4 * MINUTE, *everyone(room))

    assert await room.host.until(lambda: skips(room.host)) == [(slow.state["seat"], True)]
    assert room.host.view["players"][quick.state["seat"]]["square"] == 1


async def test_t1_n28_pause_keeps_the_time_that_is_left(room_in, wait):
    room = await room_in("question", **TIMER)
    await wait(4 * MINUTE, *everyone(room))
    await room.done(room.host.control("pause"))
    left = room.host.state["room"]["timer"]["left"]
    assert 5 * MINUTE < left <= 6 * MINUTE

    await wait(HOUR, *everyone(room))

    assert (await room.watch()).state["room"]["timer"]["left"] == left
    await room.done(room.host.control("resume"))
    await wait(4 * MINUTE, *everyone(room))
    assert skips(room.host) == []
    await wait(2 * MINUTE, *everyone(room))
    await room.host.until(lambda: skips(room.host))


async def test_t1_nobody_times_out_for_a_time_when_the_database_was_lost(room_in, wait, site):
    room = await room_in("question", **TIMER)
    (player,), seq = room.awaited, room.host.state["seq"]
    site.registry.services.storage_failed_at = time.time()

    await wait(10 * MINUTE, *everyone(room))

    await room.settle(seq + 1)
    assert (skips(player), room.awaited) == ([], [player])
    assert player.state["room"]["timer"]["left"] > 9 * MINUTE


async def test_n1_n16_n28_with_no_timer_an_answer_counts_however_late(room_in, wait):
    room = await room_in("question")
    (player,) = room.awaited
    await player.close()
    awake = [client for client in everyone(room) if client is not player]

    for _ in range(10):
        await wait(10 * MINUTE, *awake)

    await room.done((await player.connect()).move(answer(right(player))))
    reveal = player.view["reveal"]
    assert reveal["answers"] == [{"seat": player.state["seat"], "option": reveal["right"]}]


async def test_n6_a_player_may_take_over_after_a_minute_and_not_before(room_in, wait):
    room = await room_in("spin")
    ana = room.seats[0]
    await room.host.close()
    await ana.until(lambda: not presence(ana)["host"])

    await wait(MINUTE / 2, *room.seats)
    assert (await ana.control("take_over"))["code"] == "not_allowed"
    await wait(MINUTE / 2, *room.seats)

    await ana.until(lambda: ana.offered("take_over"))
    await room.host.connect()
    await wait(1, *room.seats)
    await ana.until(lambda: not ana.offered("take_over"))


async def test_a_bot_stands_still_in_a_pause_and_then_moves(room_in, wait):
    room = await room_in("question")
    (player,) = room.awaited
    await room.done(room.host.control("pause"))
    seq = (await room.done(room.host.control("hand_to_bot", person=player.person)))["seq"]

    await wait(HOUR, *everyone(room))
    assert room.host.state["seq"] == seq
    await room.done(room.host.control("resume"))
    await wait(10, *everyone(room))

    await room.settle(seq + 2)


async def test_an_idle_room_leaves_memory_and_is_taken_up_weeks_later(room_in, wait, site):
    idle, watched = await room_in("question", **TIMER), await room_in("question")
    await idle.done(idle.host.control("pause"))
    view = idle.host.view
    await leave(idle, site)

    await wait(Pace().idle_seconds + 1, *everyone(watched))

    await eventually(lambda: list(site.registry.in_memory) == [watched.code])
    await wait(60 * DAY, *everyone(watched))
    await idle.reconnect()
    await idle.done(idle.host.control("resume"))
    assert idle.host.view == view
    await idle.step()


async def test_a_deserted_games_clock_stops_when_it_leaves_memory(room_in, wait, site):
    room = await room_in("spin", **TIMER)
    await leave(room, site)
    await wait(Pace().idle_seconds + 1)
    await eventually(lambda: not site.registry.in_memory)

    await wait(DAY)

    await room.reconnect()
    assert room.host.state["room"]["timer"]["left"] > 9 * MINUTE
    await room.step()


async def test_a_connection_that_says_nothing_or_half_a_request_is_not_held(room_in, wait, site):
    room = await room_in("spin")
    silent, halting = [await asyncio.open_connection("127.0.0.1", site.port) for _ in range(2)]
    halting[1].write(b"POST /api/rooms HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n{")
    await wait(0, *everyone(room))

    await wait(limits.REQUEST_SECONDS, *everyone(room))

    async with asyncio.timeout(PATIENCE):
        assert await silent[0].read() == b""
        assert b" 400 " in await halting[0].readline()
    for _, writer in (silent, halting):
        writer.close()
    await room.step()


async def test_rooms_expire_the_stated_time_after_their_last_change(room_in, wait, site, http):
    lobby = await Room.create(http, url_of(site), PREGUNTADOS)
    playing, over = await room_in("spin"), await room_in("over", tokens_to_win=1)
    for room in (playing, over):
        await leave(room, site)

    async def kept_after(seconds, *clients):
        await wait(seconds, *clients)
        await background.delete_expired(site.registry)
        return {room for room in (lobby, playing, over) if await site.store.rooms.read(room.code)}

    assert await kept_after(7 * DAY - HOUR, lobby.host) == {lobby, playing, over}
    assert await kept_after(2 * HOUR) == {playing}
    assert await closed(lobby.host) == "room_not_found"
    assert await kept_after(82 * DAY) == {playing}
    assert await kept_after(DAY) == set()
    assert await site.store.rooms.log(playing.code, 0, 1000) == []
    async with http.get(address(playing)) as response:
        assert response.status == 404


async def test_a_server_clears_expired_rooms_by_itself(tmp_path, wait):
    async with site_in(tmp_path) as site:
        await site.registry.create(PREGUNTADOS)
    await wait(8 * DAY)

    async with site_in(tmp_path) as site, asyncio.timeout(PATIENCE):
        while await site.store.rooms.count():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_t1_a_timer_that_meets_a_fault_tries_again(room_in, wait, monkeypatch, caplog):
    room = await room_in("question", **TIMER)
    with monkeypatch.context() as broken:
        broken.setattr(game_steps, "step", lambda *_, **__: 1 / 0)
        await wait(10 * MINUTE, *everyone(room))
        await eventually(lambda: "ZeroDivisionError" in caplog.text)
    assert skips(room.host) == []
    caplog.clear()

    await wait(MINUTE, *everyone(room))

    await room.host.until(lambda: skips(room.host))
