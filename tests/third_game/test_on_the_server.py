import sys

import pytest

from tests.kit.api import address, ask, code_of, standing
from tests.kit.steering import SITUACION
from tests.third_game import last_olive

pytestmark = pytest.mark.slow


async def test_a_game_that_the_server_was_not_written_for_gets_all_that_a_table_gives(
    start_server, new_room, http
):
    server = await start_server("--bot-pace", "0", command=(sys.executable, last_olive.__file__))
    room = await (await new_room("last-olive", 3, on=server, rules={"olives": 30})).start()
    ana, ze, tom = room.seats
    assert code_of(await ana.move({"type": "take", "olives": 4})) == "illegal_move"
    await room.done(ana.move({"type": "take", "olives": 3}))
    assert tom.state["events"] == [{"type": "took", "seat": 0, "olives": 3}]
    await room.done(room.host.control("skip", prompt=ze.state["prompt"]))
    await room.done(room.host.control("remove", person=tom.person))
    before = standing(ana)

    await server.restart()
    await room.reconnect()

    assert (ana.state, ana.view["olives"]) == (before, 27)
    for seat in (ze, ana):
        await room.done(room.host.control("hand_to_bot", person=seat.person))
    await room.host.until(lambda: room.host.state["status"] == "over")
    assert room.host.view["olives"] == 0
    assert await ask(http, "GET", address(room, "recap")) == (200, None)
    await room.done(room.host.control("rematch", game=SITUACION))
    assert sum(seat.get("wins", 0) for seat in room.host.state["seats"]) == 1
