"""A bundle is started by its launcher, and does all that a host asks of it."""

from contextlib import suppress

import aiohttp
import pytest

from tests.bundles.computers import PATIENCE, Linux, Windows
from tests.kit import cloudflared, pictures
from tests.kit.api import ask, bearing, standing
from tests.kit.clients import Room
from tests.kit.commands import ROOT
from tests.kit.server import eventually

ON_LOOPBACK = "--host", "127.0.0.1", "--port"
SHORT_GAMES = {
    "situacion-limite": {"track_length": 8},
    "preguntados": {"tokens_to_win": 1, "steps_to_crown": 1},
}
# One for each library that reads files.
FILES = (
    "pictures.xlsx",
    "pictures.ods",
    "quiz.xls",
    "inputs/word-red-answer.docx",
    "inputs/yaml-misread.yaml",
    "inputs/markdown-noise.md",
    "inputs/saved-by-libreoffice.html",
)


@pytest.fixture
def computer(system, zips, tmp_path):
    made = {"linux": Linux, "windows": Windows}[system](tmp_path / "home")
    yield made
    made.turn_off()


@pytest.mark.parametrize("system", ["windows", "linux"])
async def test_from_unzipping_to_quitting(system, computer, unzipped, http):
    """One story, since a new Windows takes a while."""
    bundle = unzipped(system)
    as_unzipped = make_read_only(bundle)
    first = await computer.launch(bundle, "--metrics", *ON_LOOPBACK, "0").ready()
    owner = Owner(http, first)
    assert await eventually(computer.opened_link, PATIENCE) == f"{first.url}#owner={first.key}"
    assert (await owner.asks("GET", "api/server"))["system"] == system
    assert b"<title>" in await owner.downloads("")
    assert b"sobremesa_rooms" in await owner.downloads("metrics")
    assert (computer.data / "sobremesa.db").exists()

    await plays_both_games(http, first.url)
    await imports_files(owner)
    await imports_photos(owner)

    room = await (await Room.create(http, first.url, players=2)).start()
    backup, backed_up = await owner.downloads("api/server/backup"), standing(room.host)["seq"]
    assert await computer.launch(bundle, "backup", "copia ñ.db").status() == 0
    assert (computer.documents / "copia ñ.db").read_bytes().startswith(b"SQLite format 3")
    for _ in range(3):
        await room.step()
    before = room.host.view
    assert sorted(bundle.rglob("*")) == as_unzipped

    computer.kill_server(first)
    await first.status()
    moved = bundle.parent.rename(bundle.parent.with_name("Versión más nueva")) / bundle.name
    second = await computer.launch(moved, "--no-browser", *ON_LOOPBACK, first.port).ready()
    await room.reconnect()
    assert room.host.view == before
    await room.step()

    computer.forget_opened_link()
    again = computer.launch(moved)
    assert await again.status() == 0, again.output
    assert await eventually(computer.opened_link, PATIENCE) == f"{first.url}#owner={first.key}"

    await restores(owner, backup)
    assert (await room.watch()).state["seq"] == backed_up
    await owner.asks("POST", "api/server/quit")
    assert await second.status() == 0
    assert "Traceback" not in first.output + second.output

    refused = computer.launch(moved, "restore", "missing.db")
    assert await refused.status() != 0
    assert "missing.db" in refused.output

    if system == "windows":
        await ends_its_tunnel_when_killed(computer, moved, http)


class Owner:
    def __init__(self, http, launch):
        self.http, self.url, self.headers = http, launch.url, bearing(launch.key)

    async def asks(self, method, path, **more):
        status, body = await ask(self.http, method, self.url + path, headers=self.headers, **more)
        assert status < 300, body
        return body

    async def downloads(self, path):
        async with self.http.get(self.url + path.lstrip("/"), headers=self.headers) as response:
            assert response.status == 200
            return await response.read()


def make_read_only(bundle):
    for path in (bundle, *(contents := sorted(bundle.rglob("*")))):
        path.chmod(path.stat().st_mode & 0o555)
    return contents


async def plays_both_games(http, url):
    for game, rules in SHORT_GAMES.items():
        room = await (await Room.create(http, url, game, 3, rules=rules)).start()
        await room.play_until(lambda room=room: room.host.state["status"] == "over")
        assert room.host.view["winners"]


async def imports_files(owner):
    for number, name in enumerate(FILES):
        file = (ROOT / "tests/decks" / name).read_bytes()
        made = await owner.asks("PUT", f"api/library/decks/Canción {number}", data=file)
        assert made["entry"]["cards"] > 1, name
    deck = "api/library/decks/Canción 0"
    [red, *_] = (await owner.asks("GET", deck))["deck"]["cards"]
    picture = pictures.opened(await owner.downloads(red["picture"]))
    assert picture.convert("RGB").getpixel((0, 0)) == (255, 0, 0)
    assert (await owner.downloads(f"{deck}/export.xlsx")).startswith(b"PK")
    await owner.asks("GET", f"{deck}/findings")


async def imports_photos(owner):
    photos = [pictures.sideways_photo((400, 300), kind) for kind in ("JPEG", "WEBP", "AVIF")]
    for photo in (*photos, pictures.SIDEWAYS_HEIC.read_bytes()):
        stored = await owner.asks("POST", "api/library/pictures", data=photo)
        pictures.assert_upright_and_bare(await owner.downloads(stored["picture"]))


async def restores(owner, backup):
    async def outcome():
        with suppress(aiohttp.ClientError):
            return (await owner.asks("GET", "api/server"))["restored"]

    await owner.asks("POST", "api/server/restore", data=backup)
    assert list(await eventually(outcome, PATIENCE)) == ["kept_in"]


async def ends_its_tunnel_when_killed(windows, bundle, http):
    """Windows has its own way to start and end the tunnel, which is a stand-in on loopback."""
    stand_in = cloudflared.Cloudflared(windows.documents.with_name("cloudflared"))
    shim = stand_in.folder / "cloudflared.cmd"
    shim.write_text('@"%PYTHON%" "%STAND_IN%" "%~dp0." connects %*', newline="\r\n")
    paths = {
        "SOBREMESA_CLOUDFLARED": shim,
        "PYTHON": bundle / "program/python.exe",
        "STAND_IN": cloudflared.__file__,
    }
    variables = {name: windows.path(path) for name, path in paths.items()}
    server = await windows.launch(
        bundle, "--share", "--no-browser", *ON_LOOPBACK, "0", **variables
    ).ready()
    await eventually(lambda: "trycloudflare.com" in server.output, PATIENCE)
    [tunnel] = stand_in.runs

    async def is_gone():
        try:
            async with http.get(f"{tunnel.url}healthz"):
                return False
        except aiohttp.ClientError as error:
            return isinstance(error, aiohttp.ClientConnectorError)

    assert not await is_gone()
    windows.kill_server(server)
    await eventually(is_gone, PATIENCE)
