import asyncio

import pytest

from sobremesa.rooms.live.registry import Registry
from sobremesa.rooms.live.services import Pace, Services
from sobremesa.single_flight import SingleFlight
from sobremesa.storage.store import open_store


async def test_the_work_is_shared_and_outlasts_its_first_caller():
    flight, answer, started = SingleFlight(), asyncio.get_running_loop().create_future(), []

    async def work():
        started.append(True)
        return await answer

    first, second = (asyncio.create_task(flight.run("key", work)) for _ in range(2))
    await asyncio.sleep(0)
    first.cancel()
    answer.set_result(7)

    assert (await second, len(started)) == (7, 1)


async def test_only_the_latest_results_are_remembered_and_a_failure_pushes_none_out():
    flight, done = SingleFlight(remembered=1), []

    async def inverse(number):
        async def work():
            done.append(number)
            return 1 / number

        return await flight.run(number, work)

    await inverse(2)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            await inverse(0)

    assert [await inverse(number) for number in (2, 4, 2)] == [0.5, 0.25, 0.5]
    assert done == [2, 0, 0, 4, 2]


@pytest.mark.parametrize("read", ["a deck", "a room"])
async def test_no_read_outlasts_the_server_when_its_reader_has_given_up(tmp_path, read):
    async with open_store(tmp_path) as store:
        before, registry = asyncio.all_tasks(), Registry(Services(store, Pace()))
        catalog = registry.services.catalog
        reader = asyncio.create_task(
            catalog.version("0" * 32) if read == "a deck" else registry.find("KXQM")
        )
        await asyncio.sleep(0)
        reader.cancel()

        await registry.close()

        assert asyncio.all_tasks() - before - {reader} == set()
