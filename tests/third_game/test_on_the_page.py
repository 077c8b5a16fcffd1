"""A game with no cards, board, levels, lengths, animations or recap, on the real page."""

import re
import shutil
import subprocess

import pytest
from playwright.async_api import expect

from tests.kit.browser import TV
from tests.kit.commands import ROOT
from tests.kit.server import seeded
from tests.third_game import launch_with_page

pytestmark = pytest.mark.slow


@pytest.fixture
async def server(start_server):
    return await start_server("--bot-pace", "0.01", command=seeded(launch_with_page))


def test_its_module_has_the_types_that_the_page_asks_for(tmp_path):
    launch_with_page.page_with_the_game(tmp_path / "src/sobremesa")
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    tsc = [shutil.which("node"), ROOT / "node_modules/typescript/bin/tsc", "-p", tmp_path]
    checked = subprocess.run(tsc, capture_output=True, text=True, check=False)
    assert (checked.returncode, checked.stdout) == (0, "")


async def test_it_is_played_by_taps_from_the_home_page_to_the_ending(new_device):
    ana = await (await new_device(motion=True)).visit()
    await ana.tap("[data-game=last-olive] .primary")
    code = await ana(".big-code").inner_text()
    await ana.give_name("Ana")
    await ana.sees(".pawns")
    ze = await (await new_device(language="pt")).join(code, "Zé")
    tv = await (await new_device(TV, motion=True)).visit(f"tv/{code}")

    await expect(tv(".lobby-title p")).to_have_text(launch_with_page.BLURBS["en"])
    await expect(ana(".lobby-setup summary")).to_have_text(["House rules"])
    await ana.lacks(".lengths, .toggle, .lobby-people select")
    await ana.tap("summary", "House rules")
    await ana("[name=olives]").select_option("7")
    await ze.tap("button", "Como jogar")
    await ze.sees(".guide", "São 7.")
    await ze.page.keyboard.press("Escape")
    await ana.tap("[data-control=start]")

    await tv.sees("h1", "Ana has the bowl")
    await ana.tap("button", "Take 3")
    await tv.sees(".latest", "Ana took 3.")
    await expect(tv(".panel .picture")).to_have_count(4)
    await ze.sees("h1", "Sua vez")
    for device in (ze, tv):
        assert await device.accessibility_problems() + await device.layout_problems() == []
    await ze.tap("button", "Pegar 2")
    await expect(ana("[data-move]")).to_have_text(["Take 1", "Take 2"])
    await ana.tap("button", "Take 2")

    for device in (ana, tv):
        await device.sees(".ending h1", "Ana wins!")
    await ana.lacks(".recap, .ending details, button:has-text('Download the answers')")
    await ana.tap("button", "Play Preguntados")
    await tv.sees(".round-board")


async def test_teams_are_proposed_for_it_when_a_seventh_comes(new_room, new_device):
    room = await new_room("last-olive", 6, rules={"olives": 7})
    host = await (await new_device()).enter(room, room.host)
    await host.sees("[name=as-printed]")
    await host.lacks(".proposals")
    await room.join("Bea", "audience")
    await host.tap("[name=accept]")
    await host.sees("[data-control=start]", "7 players in 2 teams")
    await host.tap("[name=as-printed]")
    await host.sees("[data-control=start]", "6 players")
    await expect(host("[name=olives]")).to_have_value("21")


async def test_it_is_two_taps_away_against_bots(new_device):
    phone = await (await new_device()).visit()
    await phone.tap("[data-game=last-olive] button", "Play against bots")
    await phone.tap("[name=play]")
    await phone.sees("h2", "Olives left: 21")
    await phone.tap("button", "Take 1")
    await phone.sees("#announcer", re.compile("(took.*){3}"))
    await phone.sees("h1", "Your turn")
