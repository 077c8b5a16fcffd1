import pytest

from tests.browser.library.library_page import Owner
from tests.kit.browser import TV
from tests.library.kit import Library


@pytest.fixture
def library(http, server):
    return Library(http, server)


@pytest.fixture
async def owner(new_device):
    return Owner(await new_device(TV))
