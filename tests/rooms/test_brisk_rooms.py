"""Which pace a room's bots keep."""

import time

from sobremesa.rooms.changes.alarms import clock_alarms
from tests.kit.clients import Room
from tests.kit.steering import SITUACION
from tests.rooms.kit import site_in, url_of


async def test_only_a_room_that_asks_for_it_has_brisk_bots_and_the_servers_pace_scales_both(
    http, tmp_path
):
    async def first_wait(at_first, **changes):
        """The seconds before a bot's first draw, at twice the usual pace."""
        rules = {"first_reader": 1}
        room = await Room.create(http, url_of(site), SITUACION, 1, rules=rules, **at_first)
        await room.done(room.host.control("add_bot"))
        await room.done(room.host.control("configure", **changes))
        live = site.registry.in_memory[room.code]
        live.close()  # So that the bot stays at its first move.
        await room.start()
        [seconds] = clock_alarms(live.room, time.time(), bot_pace=2).values()
        return room.host.state["room"].get("brisk", False), seconds

    async with site_in(tmp_path) as site:
        assert await first_wait({}) == (False, 6)
        assert await first_wait({"brisk": True}, family=False) == (True, 0.6)
        assert await first_wait({}, brisk=True) == (True, 0.6)
        assert await first_wait({"brisk": True}, brisk=False) == (False, 6)
