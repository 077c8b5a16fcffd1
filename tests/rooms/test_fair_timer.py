"""The timer waits for a player's buttons (N32), and rests when nobody plays (N33)."""

import pytest

from sobremesa.rooms.changes.answer_timer import MAX_WAIT_FOR_BUTTONS
from sobremesa.rooms.live.services import Pace
from tests.kit.api import skips
from tests.kit.server import eventually
from tests.kit.steering import SITUACION
from tests.rooms.kit import drain

pytestmark = pytest.mark.usefixtures("wait")

SECONDS = 600


def timer(client):
    return client.state["room"]["timer"]


async def ready(client, after, prompt=None):
    """Send it, and return the timer as a newcomer then sees it."""
    prompt = prompt or client.state["prompt"]
    await client.socket.send_json({"type": "ready", "prompt": prompt, "after": after})
    await drain(client)
    assert not [message for message in client.messages if message["type"] == "error"]
    watcher = await client.room.watch()
    await watcher.close()
    return timer(watcher)


async def time_out(room, wait, times=1):
    for _ in range(times):
        before = len(skips(room.host))
        await wait(SECONDS, room.host, *room.seats)
        await room.host.until(lambda before=before: len(skips(room.host)) > before)
        await room.settle(room.host.state["seq"])


async def test_n32_the_whole_time_starts_when_the_buttons_show(room_in, wait):
    room = await room_in("question", answer_seconds=SECONDS)
    (player,) = room.awaited

    held = await ready(player, 19)

    assert held["left"] == held["seconds"] == SECONDS
    assert 0 < held["starts_in"] <= 19
    await wait(SECONDS, room.host, *room.seats)
    assert skips(room.host) == []
    await wait(19, room.host, *room.seats)
    await room.host.until(lambda: skips(room.host))


async def test_n32_ready_counts_once_for_each_awaited_seat_and_never_shortens_the_time(room_in):
    room = await room_in("guess", SITUACION, players=4, answer_seconds=SECONDS)
    first, second, third = room.awaited
    reader, prompt = room.seats[room.host.view["active"]], first.state["prompt"]
    for client, named in ((reader, prompt), (room.host, prompt), (first, prompt - 1)):
        assert "starts_in" not in await ready(client, 15, named)

    await ready(first, 0)
    assert "starts_in" not in await ready(first, 15)
    assert "starts_in" in await ready(second, 15)
    assert "starts_in" in await ready(third, 0)


async def test_n32_no_page_holds_the_timer_for_long_after_a_step(room_in, wait):
    room = await room_in("guess", SITUACION, answer_seconds=SECONDS)
    greedy, late = room.awaited

    assert (await ready(greedy, 1e9))["starts_in"] <= MAX_WAIT_FOR_BUTTONS
    await wait(MAX_WAIT_FOR_BUTTONS + 100, room.host, *room.seats)
    assert (await ready(late, 5))["left"] <= SECONDS - 100


async def test_n32_the_next_to_hold_a_shared_phone_gets_the_whole_time(room_in, wait):
    room = await room_in("guess", SITUACION, answer_seconds=SECONDS)
    first, second = room.awaited
    await wait(SECONDS - 100, room.host, *room.seats)
    await room.done(first.move({"type": "guess", "option": 0}))

    assert (await ready(second, 0))["left"] > SECONDS - 100


async def test_n32_a_pause_before_the_buttons_show_keeps_the_whole_time_and_no_more(room_in):
    room = await room_in("question", answer_seconds=SECONDS)
    await ready(room.awaited[0], 19)

    await room.done(room.host.control("pause"))

    assert timer(room.host) == {"seconds": SECONDS, "left": SECONDS}


async def test_n33_the_timer_rests_when_the_players_have_gone_until_one_comes_back(
    room_in, wait, site
):
    room = await room_in("question", answer_seconds=SECONDS)
    for seat in room.seats:
        await seat.close()
    await eventually(lambda: len(site.registry.in_memory[room.code].connections.open) == 1)

    await wait(Pace().deserted_seconds, room.host)

    await room.host.until(lambda: timer(room.host).get("resting"))
    seq = room.host.state["seq"]
    guest = await room.join("Guest", "audience")
    await wait(5 * SECONDS, room.host, guest)
    assert (guest.state["seq"], skips(room.host)) == (seq + 1, [])
    assert timer(guest) == {"seconds": SECONDS, "left": SECONDS, "resting": True}
    assert "paused" not in guest.state["room"]

    await room.seats[0].connect()
    await room.host.until(lambda: "resting" not in timer(room.host))
    await wait(SECONDS, room.host, room.seats[0])
    await room.host.until(lambda: skips(room.host))


async def test_n33_the_timer_rests_once_everyone_has_timed_out_twice_running(room_in, wait):
    room = await room_in("draw", SITUACION, players=2, answer_seconds=SECONDS)
    await time_out(room, wait, 3)
    await room.done(room.awaited[0].move({"type": "draw"}))
    await time_out(room, wait, 2)
    assert "resting" not in timer(room.host)

    await time_out(room, wait)

    assert timer(room.host)["resting"]
    seq = room.host.state["seq"]
    await wait(5 * SECONDS, room.host, *room.seats)
    assert room.host.state["seq"] == seq
    await room.step()
    await time_out(room, wait)
    assert "resting" not in timer(room.host)


async def test_n33_a_bot_does_not_play_on_against_nobody(room_in, wait):
    room = await room_in("draw", SITUACION, players=2, answer_seconds=SECONDS)
    person, other = room.seats
    await room.done(room.host.control("hand_to_bot", person=other.person))

    while not (timer(room.host).get("resting") and person.state["moves"]):
        seq = room.host.state["seq"]
        await wait(SECONDS, room.host, *room.seats)
        await room.settle(seq + 1)

    assert skips(room.host) == [(0, True)] * 2
