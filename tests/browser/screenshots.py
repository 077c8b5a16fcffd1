"""Take a picture of every screen: python -m tests.browser.screenshots FOLDER"""

import argparse
import asyncio
import tempfile
from functools import partial
from pathlib import Path

import aiohttp
from playwright.async_api import async_playwright

from tests.browser import longest_cards
from tests.browser.all_screens import PARTS, AllScreens
from tests.kit.browser import SMALL_PHONE, TV, Device, launch
from tests.kit.clients import Room
from tests.kit.server import Server


async def take_screenshots(prefix, name, phone, tv=None):
    """Save one picture at a phone's size, and one at a TV's."""
    shots = [(phone, SMALL_PHONE, "phone"), (tv or phone, TV, "wide")]
    for device, size, label in shots:
        await device.resize(size)
        whole = not await device("dialog, .splash").count()
        path = f"{prefix}-{name}-{label}.png"
        await device.page.screenshot(path=path, full_page=whole, animations="disabled")
    await phone.resize(SMALL_PHONE)


async def visit_screens(options, server):
    async with aiohttp.ClientSession() as http, async_playwright() as playwright:
        browser = await launch(playwright)
        new_room = partial(Room.create, http, server.url)
        new_device = partial(Device.create, browser, server.url, color_scheme=options.theme)
        for part in options.only or PARTS:
            choices = {"language": options.language}
            if options.longest:
                deck = await longest_cards.store(http, server, PARTS[part], f"longest-{part}")
                choices |= {"names": longest_cards.NAMES, "decks": [deck]}
            on_screen = partial(take_screenshots, options.folder / part)
            await getattr(AllScreens(new_room, new_device, on_screen, **choices), part)()


async def main(options):
    with tempfile.TemporaryDirectory() as folder:
        server = await Server(Path(folder)).start()
        try:
            await visit_screens(options, server)
        finally:
            server.kill()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS)
    parser.add_argument("--language", choices=["en", "es", "pt"], default="en")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--longest", action="store_true", help="the longest cards and names")
    asyncio.run(main(parser.parse_args()))
