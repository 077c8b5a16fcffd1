import gc

import pytest
from playwright.async_api import async_playwright

from tests.kit import seeded_dice
from tests.kit.api import http_session
from tests.kit.browser import PHONE, Device, launch
from tests.kit.clients import Room
from tests.kit.nginx import Nginx
from tests.kit.postgres import Postgres
from tests.kit.server import Server

SLOW_FOLDERS = {"browser", "bundles", "faults", "install", "tunnel"}
FIRST_FOLDERS = {"bundles", "install"}
"""Their tests take minutes, and begun last would leave the other processes idle."""
SERVER_FIXTURES = {"server", "start_server", "start_as_typed"}
QUICK_FILES = {"server/test_routes.py", "server/test_socket.py", "promises/test_protocol_page.py"}
"""So that a quick run still talks to a real server, these files' shared one is not slow."""


def pytest_ignore_collect(collection_path, config):
    """Spare a quick run the import of folders that it would deselect whole."""
    is_slow = collection_path in {config.rootpath / "tests" / name for name in SLOW_FOLDERS}
    return (is_slow and config.option.markexpr == "not slow") or None


def pytest_collection_modifyitems(config, items):
    """Put the longest tests first, and mark the slow ones: by folder, or for needing a server."""
    paths = {item: item.path.relative_to(config.rootpath / "tests") for item in items}
    items.sort(key=lambda item: paths[item].parts[0] not in FIRST_FOLDERS)
    for item, path in paths.items():
        allowed = {"server"} if path.as_posix() in QUICK_FILES else set()
        if path.parts[0] in SLOW_FOLDERS or (SERVER_FIXTURES - allowed) & {*item.fixturenames}:
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Spare the simulations a search for garbage among the thousands of tests that are loaded."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="module", autouse=True)
def dice_of_the_file(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(seeded_dice.FILE_VARIABLE, str(tmp_path_factory.getbasetemp() / "dice"))
        seeded_dice.begin_with(request.node.nodeid)
        yield


@pytest.fixture(autouse=True)
def dice_of_the_test(request):
    seeded_dice.begin_with(request.node.nodeid)


@pytest.fixture
async def http():
    async with http_session() as session:
        yield session


@pytest.fixture(scope="module")
async def server(tmp_path_factory):
    """The server of one file's tests. A test that stops one, or needs flags, uses `start_server`.

    Which files a process runs differs from run to run, so none may meet another's decks or rooms.
    """
    folder = tmp_path_factory.mktemp("server")
    shared = await Server(folder, "--bot-pace", "0.01", forked=True).start()
    yield shared
    shared.kill()


@pytest.fixture
async def start_server(tmp_path):
    started = []

    async def start(*flags, forked=True, **options):
        folder = tmp_path / f"server-{len(started)}"
        started.append(Server(folder, *flags, forked=forked, **options))
        return await started[-1].start()

    yield start
    for each in started:
        each.kill()


@pytest.fixture
async def start_as_typed(tmp_path):
    """Start a server with these arguments and variables alone, apart from a data folder."""
    started = []

    async def start(*arguments, **variables):
        started.append(server := Server(tmp_path / f"typed-{len(started)}"))
        server.invocation = lambda: (arguments, {"SOBREMESA_DATA": str(server.data), **variables})
        return await server.start()

    yield start
    for each in started:
        each.kill()


@pytest.fixture
def new_room(http, server):
    async def create(game="preguntados", players=0, on=None, **body):
        return await Room.create(http, (on or server).url, game, players, **body)

    return create


@pytest.fixture
def nginx(tmp_path):
    """Not started yet: it must be told its servers, and they must be told its address."""
    proxy = Nginx(tmp_path / "nginx")
    yield proxy
    proxy.kill()


@pytest.fixture(scope="session")
async def postgres():
    cluster = await Postgres().start()
    yield cluster
    cluster.remove()


@pytest.fixture
async def postgres_url(postgres):
    """Of an empty database, in a PostgreSQL that is running whatever the last test did to it."""
    return await (await postgres.start()).new_database()


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database(request):
    """Runs a test on each database. It is the value for `--database`, or None for SQLite."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        yield await launch(playwright)


@pytest.fixture
async def new_device(browser, server):
    """Makes a `Device`, such as `await new_device(TV, "es", motion=True, latency=0.3)`.

    A script error, or a request to another origin (N18), fails the test that met it.
    """
    made = []

    async def create(size=PHONE, language="en", on=None, **options):
        made.append(await Device.create(browser, (on or server).url, size, language, **options))
        return made[-1]

    yield create
    for device in made:
        await device.close()
    assert [fault for device in made for fault in device.faults] == []
