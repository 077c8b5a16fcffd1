"""What outlasts a killed server."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from sobremesa.storage.sqlite.file import FILE_NAME
from tests.kit.api import address, ask, refusal, standing, store_deck
from tests.kit.steering import (
    PHASES,
    PREGUNTADOS,
    SITUACION,
    answer,
    known_deck,
    reach,
    right,
    wrong,
)

pytestmark = pytest.mark.slow


async def test_n11_every_phase_goes_on_to_its_end_and_resent_ids_count_once(own_server, room_in):
    server = await own_server()
    short = {PREGUNTADOS: {"tokens_to_win": 3}, SITUACION: {"track_length": 5}}
    rooms = [await room_in(phase, game, on=server, **short[game]) for game, phase in PHASES]
    resent = []
    for room in (room for room in rooms if len(room.awaited) > 1):
        seat = room.awaited[0]
        sent = {"type": "move", "id": "1", "prompt": seat.state["prompt"]}
        sent["move"] = seat.state["moves"][2]
        resent.append((seat, sent, await room.done(seat.request(sent))))
    clients = [client for room in rooms for client in (room.host, *room.seats)]
    before = [*map(standing, clients)]

    await server.restart()
    await asyncio.gather(*(room.reconnect() for room in rooms))

    assert len(resent) == 2
    for seat, sent, ack in resent:
        assert await seat.request(sent) == ack
    assert [client.state for client in clients] == before
    for room in rooms:
        await reach(room, "over")
        _, recap = await ask(room.http, "GET", address(room, "recap"))
        assert len(recap["race"]) == 3


async def test_n11_side_answers_bots_and_a_new_host_carry_on(own_server, room_in, new_room):
    server = await own_server("--bot-pace", "100")
    room = await room_in("question", on=server)
    guest = await room.join("Guest", "audience")
    await guest.control("vote", number=1, option=right(guest))
    await room.done(room.host.control("hand_over", person=room.seats[0].person))
    bots = await new_room(SITUACION, on=server, rules={"track_length": 5})
    for _ in range(3):
        await bots.done(bots.host.control("add_bot"))
    await bots.start()

    server.flags = ["--bot-pace", "0"]
    await server.restart()
    await asyncio.gather(room.reconnect(), guest.connect(), bots.reconnect())

    await bots.host.until(lambda: bots.host.view["winners"])
    await room.done(room.seats[0].control("skip", prompt=room.awaited[0].state["prompt"]))
    await guest.until(lambda: guest.state["you"]["person"].get("score") == 1)


async def test_n11_t1_time_is_kept_by_the_server_and_starts_afresh(own_server, room_in):
    server = await own_server()
    room = await room_in("spin", on=server, answer_seconds=5)
    (player,) = room.awaited
    prompt = player.state["prompt"]

    server.kill()
    await asyncio.sleep(5)  # The deadline passes while nobody can move.
    await server.start()
    await room.reconnect()

    assert player.state["prompt"] == prompt
    await player.until(lambda: not player.state["moves"])
    timed_out = {"type": "skipped", "seat": player.state["seat"], "timed_out": True}
    assert player.state["events"][0] == timed_out


async def test_n23_five_nights_bring_no_card_twice_whatever_the_language(
    start_server, new_room, http
):
    server, asked = await start_server(), []
    await store_deck(http, server, known_deck(each=32))

    for language in ("en", "es", "pt", "en", "es"):
        room = await (
            await new_room(PREGUNTADOS, 2, server, decks=["known"], language=language)
        ).start()
        for _ in range(10):
            player = await reach(room, "question")
            asked.append(player.view["question"]["text"].partition("?")[0])
            await room.done(player.move(answer(wrong(player))))
        await server.restart()

    assert len(set(asked)) == len(asked)


async def test_unreadable_rooms_say_so_and_take_no_other_down(own_server, room_in, http):
    server = await own_server()
    good, *bad = [await room_in("question", on=server) for _ in range(7)]
    damage = [
        "UPDATE rooms SET snapshot = x'7bff00' WHERE code = ?",
        """UPDATE rooms SET snapshot = CAST('{"format": 999}' AS BLOB) WHERE code = ?""",
        "UPDATE deals SET deal = CAST('[]' AS BLOB) WHERE room = ?",
        """UPDATE rooms SET snapshot = CAST(
             replace(CAST(snapshot AS TEXT), '"active":', '"active":9') AS BLOB) WHERE code = ?""",
        """UPDATE rooms SET snapshot = CAST(
             replace(CAST(snapshot AS TEXT), '"members":[', '"members":[9') AS BLOB)
           WHERE code = ?""",
        """UPDATE rooms SET snapshot = CAST('{"format":1,"seats":[7]}' AS BLOB) WHERE code = ?""",
    ]
    await server.stop()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        for room, sql in zip(bad, damage, strict=True):
            database.execute(sql, (room.code,))

    await server.start()

    for room in bad:
        assert await refusal(http, "GET", address(room)) == (410, "room_unreadable")
        assert f"Room {room.code} cannot be read" in server.output
    await good.reconnect()
    await good.step()
