"""Programs keep working, and stored data keeps opening. What was frozen is never edited."""

import json
import shutil
from pathlib import Path

import pytest

from sobremesa.storage import backups, migrations
from sobremesa.storage.sqlite.file import FILE_NAME
from tests.kit.api import OWNER, address, ask, bearing
from tests.kit.clients import Client
from tests.kit.commands import sobremesa
from tests.kit.postgres import run_sql
from tests.kit.server import Server
from tests.kit.steering import reach
from tests.promises.freeze import rejoin
from tests.promises.names import public_names

FROZEN = Path(__file__).parent / "format-1"
ROOMS = [*map(json.loads, (FROZEN / "rooms.jsonl").read_text(encoding="utf-8").splitlines())]
FREE_TO_CHANGE = ("message", "minutes")


def as_far_as(recorded, now):
    """What is sent now, without the fields, controls and events that have been added since."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        return {
            name: value if name in FREE_TO_CHANGE else as_far_as(value, now[name])
            for name, value in recorded.items()
            if name in now
        }
    if isinstance(recorded, list) and isinstance(now, list):
        if recorded and isinstance(recorded[0], dict) and "type" in recorded[0]:
            now = [each for each in now if each["type"] in {old["type"] for old in recorded}]
        return [*map(as_far_as, recorded, now), *now[len(recorded) :]]
    return now


def test_every_public_name_is_still_there():
    frozen = (FROZEN / "names.txt").read_text(encoding="utf-8").splitlines()
    assert set(frozen) - public_names() == set()


@pytest.fixture(scope="module", params=["sqlite", "transferred", "postgres"])
async def old_server(request, tmp_path_factory, postgres):
    """A server on the frozen data: as it is, after `transfer`, or in a PostgreSQL of format 1."""
    server = Server(tmp_path_factory.mktemp("frozen"))
    server.data.mkdir()
    shutil.copy(FROZEN / FILE_NAME, server.data)
    if request.param != "sqlite":
        url = await (await postgres.start()).new_database()
        if request.param == "transferred":
            await sobremesa("transfer", "--data", server.data, "--database", url)
        else:
            await transfer_in_format_1(server.data, url)
        server.flags, server.data = ["--database", url], server.data / "unused"
    yield await server.start()
    server.kill()


async def transfer_in_format_1(folder, url):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(migrations, "STEPS", migrations.STEPS[:1])
        await backups.transfer(folder, url)
    assert await run_sql(url, "SELECT max(version) FROM sobremesa_format") == [(1,)]


@pytest.mark.slow
async def test_its_decks_open(old_server, http):
    for name, cards in (("known", 24), ("lifts", 12)):
        url = f"{old_server.url}api/library/decks/{name}"
        assert len((await ask(http, "GET", url, headers=OWNER))[1]["deck"]["cards"]) == cards


@pytest.mark.slow
@pytest.mark.parametrize("stopped", ROOMS, ids=lambda room: f"{room['game']}-{room['phase']}")
async def test_a_stopped_game_holds_its_conversation_and_is_played_to_the_end(
    old_server, http, stopped
):
    room, recorded = await rejoin(http, old_server, stopped), stopped["conversation"]
    client = await Client(room, recorded["token"]).connect()

    assert as_far_as(recorded["before"], client.state) == recorded["before"]
    for exchange in recorded["exchanges"]:
        reply = await client.request(exchange["sent"])
        assert as_far_as(exchange["reply"], reply) == exchange["reply"]
    assert as_far_as(recorded["after"], client.state) == recorded["after"]

    await room.settle(client.state["seq"])
    for kind in ("start", "resume"):
        if room.host.offered(kind):
            await room.done(room.host.control(kind))
    await reach(room, "over")
    assert room.host.view["winners"]
    assert len((await ask(http, "GET", address(room, "recap")))[1]["race"]) == 3
    async with http.get(address(room, "answers.csv"), headers=bearing(room.host.token)) as sheet:
        assert sheet.status == 200
        assert room.host.state["seats"][room.host.view["winners"][0]]["name"] in await sheet.text()
