"""What must hold on every screen: it is accessible, and everything fits."""

import pytest

from tests.browser import longest_cards
from tests.browser.all_screens import PARTS, AllScreens
from tests.kit.browser import SMALL_PHONE, TV

_SET_TEXT_SIZE = "(size) => { document.documentElement.style.fontSize = size }"
_OVERFLOW = "document.documentElement.scrollHeight - innerHeight"


@pytest.mark.parametrize("part", PARTS)
async def test_axe_finds_nothing_in_either_theme_at_either_size(part, new_room, new_device):
    found = []

    async def check(name, phone, tv=None):
        for device, size in ((tv or phone, TV), (phone, SMALL_PHONE)):
            await device.resize(size)
            problems = await device.accessibility_problems() + await device.layout_problems()
            found.extend(f"{name} at {size}: {problem}" for problem in problems)

    await getattr(AllScreens(new_room, new_device, check), part)()
    assert found == []


@pytest.mark.parametrize("part", PARTS)
async def test_n26_the_longest_card_and_names_fit(part, http, server, new_room, new_device):
    found = []

    async def check(name, phone, tv=None):
        for size in ("200%", ""):
            await phone.page.evaluate(_SET_TEXT_SIZE, size)
            found.extend(
                f"{name} at 320 px {size}: {each}" for each in await phone.layout_problems()
            )
        if tv:
            found.extend(f"{name} on the TV: {each}" for each in await tv.layout_problems())
            if (excess := await tv.page.evaluate(_OVERFLOW)) > 0:
                found.append(f"{name} on the TV: {excess} px too tall")

    deck = await longest_cards.store(http, server, PARTS[part], f"longest-{part}")
    screens = AllScreens(new_room, new_device, check, longest_cards.NAMES, "es", [deck])
    await getattr(screens, part)()
    assert found == []
