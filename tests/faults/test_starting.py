"""Getting it running: ports, folders, flags (N12)."""

import socket
import subprocess
import sys
from contextlib import closing

import pytest
import typer.main
from aiohttp import web

from sobremesa.cli import app
from sobremesa.storage.store import open_store
from sobremesa.web import port
from sobremesa.web.settings import USUAL_PORT, Settings
from tests.kit.api import ask, bearing
from tests.kit.commands import attempt, bound_by_permissions, complaint
from tests.kit.programs import free_port
from tests.kit.server import OWNER_KEY, SOBREMESA, eventually

SERVE = *SOBREMESA, "--host", "127.0.0.1", "--no-browser"


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as another_program:
        yield another_program.getsockname()[1]


async def test_n12_when_the_usual_port_is_busy_the_next_is_used(start_as_typed, new_room):
    first = await start_as_typed("--host", "127.0.0.1", "--no-browser")
    second = await start_as_typed("--host", "127.0.0.1", "--no-browser")

    assert USUAL_PORT <= first.port < second.port < USUAL_PORT + 100
    assert (await new_room(on=second)).host.state["status"] == "lobby"


def test_n12_a_port_is_not_shared_with_a_program_on_loopback(busy_port, monkeypatch):
    monkeypatch.setattr(port, "USUAL_PORT", busy_port)

    with closing(port.Port(Settings().host, None)) as taken:
        assert taken.number > busy_port


def test_n12_a_busy_port_that_was_asked_for_is_an_error(busy_port, tmp_path):
    said = complaint(*SERVE, "--port", str(busy_port), "--data", tmp_path)

    assert said.startswith(f"sobremesa: Port {busy_port} is in use by another program.")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no read-only folders")
@pytest.mark.parametrize("was_used", [False, True])
async def test_n12_a_read_only_folder_is_named(tmp_path, was_used):
    (folder := tmp_path / "juegos de mamá").mkdir()
    if was_used:
        async with open_store(folder, to_serve=True):
            pass
    for path in (*folder.iterdir(), folder):
        path.chmod(0o500)

    said = complaint(*bound_by_permissions(), *SERVE, "--port", "0", "--data", folder)

    assert f"Cannot write in the folder {folder}" in said
    assert "read-only" in said


@pytest.mark.parametrize(
    "command", [("serve", "--no-browser"), ("backup", "a.db"), ("deck", "list")]
)
def test_a_database_that_is_not_there_gets_one_line_and_no_password(command, tmp_path):
    where = f"127.0.0.1:{free_port()}/games"
    url = f"postgresql://ana:hunter2@{where}"

    said = complaint(*SOBREMESA, *command, cwd=tmp_path, SOBREMESA_DATABASE=url)

    assert said == f"sobremesa: Cannot use PostgreSQL at {where}: nothing is listening there"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "flag", [("--public-url", "example.com"), ("--trusted-proxy", "nginx"), ("--owner-key", "1234")]
)
def test_a_flag_that_makes_no_sense_is_named(flag, tmp_path):
    refused = attempt(*SERVE, "--data", tmp_path, *flag, TERM="dumb")

    assert refused.returncode == 2
    assert f"Invalid value for {flag[0]}" in refused.stderr


def test_every_flag_of_serve_has_its_environment_variable():
    flags = typer.main.get_command(app).commands["serve"].params

    assert len(flags) > 10
    assert [flag.envvar for flag in flags] == [
        "SOBREMESA" + flag.opts[0].upper().replace("--", "-").replace("-", "_") for flag in flags
    ]


async def test_a_server_can_be_set_up_by_its_environment_alone(start_as_typed, http):
    server = await start_as_typed(
        SOBREMESA_HOST="127.0.0.1",
        SOBREMESA_PORT=str(asked := free_port()),
        SOBREMESA_NO_BROWSER="1",
        SOBREMESA_PUBLIC_URL="https://example.com/juegos",
        SOBREMESA_TRUSTED_PROXY="127.0.0.1, 10.0.0.0/8 ::1",
        SOBREMESA_OWNER_KEY=OWNER_KEY,
        SOBREMESA_OWNER_CREATES_ROOMS="true",
        SOBREMESA_MAX_ROOMS="1",
        SOBREMESA_METRICS="false",
        SOBREMESA_DATABASE="",
    )

    async def create(key):
        url, body = f"{server.url}juegos/api/rooms", {"game": "preguntados"}
        return (await ask(http, "POST", url, json=body, headers=bearing(key)))[0]

    assert server.port == asked
    assert [await create(key) for key in ("guess", OWNER_KEY, OWNER_KEY)] == [401, 201, 429]
    async with http.get(f"{server.url}metrics") as response:
        assert response.status == 404
    assert (server.data / "sobremesa.db").is_file()


async def test_a_port_that_the_event_loop_closes_is_opened_again(http, monkeypatch):
    """As the loop of Windows does."""
    monkeypatch.setattr(port, "CHECK_SECONDS", 0.01)
    await (runner := web.AppRunner(web.Application())).setup()
    with closing(port.Port("127.0.0.1", 0)) as kept:
        async with kept.answering(runner):
            await runner.sites.pop().stop()

            await eventually(lambda: runner.addresses)
            async with http.get(f"http://127.0.0.1:{kept.number}/") as response:
                status = response.status
        await runner.cleanup()

    assert status == 404


def test_a_server_starts_without_importing_the_file_formats():
    listing = "import sys, sobremesa.cli.running, sobremesa.web.app; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", listing], text=True).split()

    assert "sobremesa.library.jobs" in imported
    assert "sobremesa.decks.formats.detection" not in imported
