"""A whole game of each kind in Firefox and in WebKit, with animations on.

With SCREENSHOTS=FOLDER, a picture of each step is left there.
"""

import os
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.browser.engines import launch_with_recorder
from tests.browser.engines.firefox import Firefox
from tests.browser.engines.webkit import WebKit
from tests.browser.players import TouchPlayer, play_out
from tests.kit.browser import FINISH_ANIMATIONS, HOST, PHONE, TV
from tests.kit.commands import ROOT
from tests.kit.server import seeded
from tests.kit.socks_proxy import SocksProxy

RULES = {
    "preguntados": {"tokens_to_win": 1, "steps_to_crown": 1},
    "situacion-limite": {"track_length": 5, "blank_cards": 0, "first_reader": 0},
}
BOTS = {"preguntados": 0, "situacion-limite": 2}
MOVES = {"preguntados": {"spin", "answer"}, "situacion-limite": {"draw", "choose", "guess"}}
ENTER = "\ue007"

_LAYOUT_PROBLEMS = f"""() => {{
  {(ROOT / "tests/kit/layout_problems.js").read_text(encoding="utf-8")}
  {FINISH_ANIMATIONS};
  return layoutProblems();
}}"""
_MISBEHAVE = """() => {
  setTimeout(() => { throw new Error("thrown"); });
  setTimeout(() => Promise.reject(new Error("rejected")));
  document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
  document.body.append(Object.assign(new Image(), { src: "/assets/none/missing.png" }));
}"""
_ASK_FOR_STYLES = """() => {
  const { href } = document.querySelector("link[rel=stylesheet]");
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  document.head.append(Object.assign(link, { href: `${href}?again` }));
}"""
_ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK is for Linux")


class Guest(TouchPlayer):
    """Plays for everyone at one device, and looks at the screen before each tap."""

    def __init__(self, engine, title):
        super().__init__(SimpleNamespace(page=engine))
        self.engine, self.title = engine, title
        self.looks = 0

    async def press(self, selector):
        await self.look()
        await self.engine.tap(selector)

    async def give_name(self, name, form):
        await self.press(f"{form} input[name=name]")
        await self.engine.type(name + ENTER)

    async def look(self):
        problems = await self.engine.evaluate(_LAYOUT_PROBLEMS)
        self.looks += 1
        if folder := os.environ.get("SCREENSHOTS"):
            await self.engine.screenshot(Path(folder) / f"{self.title}-{self.looks:02}.png")
        assert problems == []
        assert await self.engine.faults() == []

    async def visit(self, url, size, shown):
        await self.engine.goto(url)
        await self.engine.resize(size)
        await self.engine.text_of(shown)
        await self.look()


@pytest.fixture
async def server(start_server):
    return await start_server("--bot-pace", "0.01", command=seeded(launch_with_recorder))


@pytest.fixture
def url(server):
    return server.url.replace("127.0.0.1", HOST)


@pytest.fixture
async def network(server):
    proxy = await SocksProxy(server.url).start()
    yield proxy
    await proxy.close()


@pytest.fixture(params=[Firefox, pytest.param(WebKit, marks=_ON_LINUX)])
async def engine(request, network, http, tmp_path):
    with closing(request.param(tmp_path / "browser", http, network.port)) as browser:
        await browser.start()
        yield browser


@pytest.mark.parametrize("game", RULES)
async def test_two_guests_at_one_phone_finish_a_game(game, engine, url, new_room):
    room = await new_room(game, rules=RULES[game])
    guest = Guest(engine, f"{type(engine).__name__}-{game}")
    await guest.visit(url, PHONE, "[data-game]")
    await guest.visit(url + room.code, PHONE, "form")
    await guest.give_name("Inés", "form")
    await guest.press("details:has(input[name=name]) summary")
    await guest.give_name("Zé", "details")
    await room.host.until(lambda: len(room.host.state["seats"]) == 2)
    for _ in range(BOTS[game]):
        await room.done(room.host.control("add_bot", strength="fair"))
    await room.start()
    await guest.visit(f"{url}tv/{room.code}", TV, ".player")
    await guest.visit(url + room.code, PHONE, ".player")

    await play_out(guest)

    await room.host.until(lambda: room.host.state["status"] == "over")
    names = [seat["name"] for seat in room.host.state["seats"]]
    assert names[:2] == ["Inés", "Zé"]
    assert {move.split()[0] for move in guest.made} >= MOVES[game]
    assert names[room.host.view["winners"][0]] in await engine.text_of(".podium h1")
    await engine.text_of(".recap h2")
    await guest.look()
    await guest.visit(f"{url}tv/{room.code}", TV, ".recap h2")


async def test_each_kind_of_page_error_is_noticed(engine, url):
    await engine.goto(url)
    await engine.evaluate(_MISBEHAVE)
    await engine.until("() => JSON.parse(sessionStorage.faults).length >= 4")

    faults = " ".join(await engine.faults())
    assert all(word in faults for word in ("thrown", "rejected", "Blocked", "missing.png"))


async def test_a_file_that_is_on_its_way_when_its_page_is_left_is_no_error(engine, network, url):
    await engine.goto(url)
    await engine.text_of("[data-game]")
    network.latency = 0.6
    await engine.evaluate(_ASK_FOR_STYLES)
    await engine.goto(url + "healthz")
    network.latency = 0
    await engine.goto(url)
    assert await engine.faults() == []
