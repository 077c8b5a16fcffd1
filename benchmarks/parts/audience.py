"""What a large audience costs beside small ones, and how long it and its players wait."""

import asyncio
import multiprocessing
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from operator import truediv

from benchmarks import crowds, load, report, script
from benchmarks.contenders import sobremesa
from benchmarks.crowds import RoomWithAudience, each_guest, evenly
from benchmarks.plan import Plan
from benchmarks.report import Target, spread

_SMALL_ROOMS = 10
_MOVE_EVERY = 0.2
_MOST_GROWTH = 1.5
_REVEAL = "from the last answer to everyone's reveal, ms"
_ALL_BACK = "until all are back, ms"
_PLAYERS_WAIT = "the players' slowest move meanwhile, ms"
_WAITS = {_REVEAL: 1000, _ALL_BACK: 5000, _PLAYERS_WAIT: 100}

Figures = defaultdict[str, list[float]]


async def run(plan: Plan) -> list[Target]:
    people, few = plan.audience, plan.audience // _SMALL_ROOMS
    small: Figures = defaultdict(list)
    large: Figures = defaultdict(list)
    for repeat in range(plan.repeats):
        report.progress(f"an audience, {repeat + 1} of {plan.repeats}")
        for count, figures in ((_SMALL_ROOMS, small), (1, large)):
            async with (
                sobremesa.serving() as server,
                load.opened(partial(RoomWithAudience, server), count) as rooms,
            ):
                await _arrive_and_vote(rooms, people // count, plan.seconds, figures)
                if count == 1:
                    await _reconnect(rooms[0], figures)

    costs = [f"{unit} for each {what}" for what in ("arrival", "vote") for unit in ("µs", "bytes")]
    report.section(
        f"An audience of {people:,}",
        f"They come at an even pace over {plan.seconds} s, to ten rooms in turn or to one, and"
        " later answer a card at that pace during its last call. A cost is the server's CPU time,"
        " or what all sockets receive, until everyone has seen the full count or the reveal. Then"
        f" they all reconnect at once, while the players make a move every {_MOVE_EVERY} s.",
    )
    report.table(
        ("measure", f"rooms of {few:,}", f"a room of {people:,}"),
        (
            (name, spread(small[name]) if name in small else "", spread(runs))
            for name, runs in large.items()
        ),
    )
    growth = {name: [*map(truediv, large[name], small[name])] for name in costs}
    return [
        *(
            Target.under(_MOST_GROWTH, f"{name}, {few:,} → {people:,}", growth[name], 2)
            for name in costs
        ),
        *(Target.under(most, f"{people:,}: {name}", large[name]) for name, most in _WAITS.items()),
    ]


async def _arrive_and_vote(
    rooms: list[RoomWithAudience], guests: int, seconds: float, figures: Figures
) -> None:
    def note(what: str, spell: load.Spell) -> None:
        figures[f"µs for each {what}"].append(1e6 * spell.server_cpu / guests / len(rooms))
        figures[f"bytes for each {what}"].append(spell.bytes / guests / len(rooms))

    with load.measured(rooms) as spell:
        await evenly(seconds, each_guest(rooms, guests, RoomWithAudience.arrive))
        for room in rooms:
            await room.until_all_are_up_to_date()
    note("arrival", spell)

    for room in rooms:  # A first card, so that the second's last call waits for them.
        await room.show(2)
        await evenly(0, each_guest([room], guests, RoomWithAudience.vote))
        await room.until_all_are_up_to_date()
        await room.show(script.SEATS - 1 + script.MOVES_PER_ROUND)
    with load.measured(rooms) as spell:
        await evenly(seconds, each_guest(rooms, guests, RoomWithAudience.vote))
        answered = time.perf_counter()
        for room in rooms:
            await room.until_all(lambda state: state["view"]["reveal"])
        figures[_REVEAL].append(1000 * (time.perf_counter() - answered))
    note("vote", spell)


async def _reconnect(room: RoomWithAudience, figures: Figures) -> None:
    async def come_back() -> None:
        address = f"{room.servers[0].url}{room.path}/socket"
        seconds = await loop.run_in_executor(guests, crowds.reconnect, address, room.tokens)
        figures[_ALL_BACK].append(1000 * seconds)

    loop = asyncio.get_running_loop()
    await room.leave(RoomWithAudience.FIRST_GUEST)
    await room.show(2 * script.MOVES_PER_ROUND)  # After two missed cards, no last call waits.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as guests:
        spell = await load.paced([room], every=_MOVE_EVERY, during=come_back())
    figures[_PLAYERS_WAIT].append(max(spell.latencies))
