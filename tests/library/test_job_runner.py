import asyncio
import io
import os
import sys
import time

import pytest

from sobremesa.decks.choices import Choices
from sobremesa.decks.errors import DeckError
from sobremesa.library import jobs
from sobremesa.library.job_runner import JobRunner
from tests.library.kit import Library, sums_file

pytestmark = pytest.mark.slow


@pytest.fixture
async def runner():
    small = JobRunner(max_bytes=300 * 2**20)
    yield small
    await small.close()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
async def test_a_job_past_the_memory_cap_is_refused_and_the_next_is_done(runner):
    with pytest.raises(DeckError, match="more than 300 MB"):
        await runner.run(bytearray, 400 * 2**20)
    assert await runner.run(os.getpid) != os.getpid()


async def test_a_job_too_large_to_take_in_is_refused_and_a_large_one_comes_back_whole():
    small, data = JobRunner(max_bytes=100 * 2**20), os.urandom(5 * 2**20)
    if sys.platform == "linux":
        with pytest.raises(DeckError, match="more than 100 MB"):
            await small.run(len, bytes(150 * 2**20))
    assert await small.run(bytes.upper, data) == data.upper()
    await small.close()


async def test_a_job_that_does_not_end_is_stopped():
    with pytest.raises(DeckError) as raised:
        await JobRunner(max_seconds=0.2).run(time.sleep, 600)
    assert raised.value.code == "too_heavy"


async def test_a_file_that_nobody_waits_for_any_more_is_dropped(runner):
    def is_wanted():
        return runner.cards_read == 0

    with pytest.raises(ConnectionError):
        await runner.run(jobs.preview, sums_file(5000), "", Choices(), is_wanted=is_wanted)
    assert await runner.run(abs, -1) == 1


async def test_a_game_goes_on_in_the_middle_of_a_long_import(http, start_server, new_room):
    server = await start_server()
    library = Library(http, server)
    room = await (await new_room(players=2, on=server)).start()
    importing = asyncio.create_task(library.add(io.BytesIO(sums_file(50_000))))
    read_at_each_move = set()
    while not importing.done():
        await room.done(room.host.control("resume" if room.host.offered("resume") else "pause"))
        read_at_each_move.add((await library.ask("GET", "progress"))["cards"])
        await asyncio.wait([importing], timeout=0.01)
    assert len(read_at_each_move - {0, 50_000}) >= 2
    assert len(await library.cards(importing.result())) == 50_000


async def test_the_server_stops_cleanly_in_the_middle_of_an_import(http, start_server):
    server = await start_server(forked=False)
    library = Library(http, server)
    importing = asyncio.create_task(library.add(io.BytesIO(sums_file(50_000))))
    while not (importing.done() or (await library.ask("GET", "progress"))["cards"]):
        await asyncio.wait([importing], timeout=0.01)
    await server.stop()
    await asyncio.gather(importing, return_exceptions=True)
    assert (server.process.returncode, "Traceback" in server.output) == (0, False)
