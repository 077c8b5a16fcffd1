"""The library as its owner reaches it: by its routes, and in a browser."""

import pytest

from tests.browser.library.library_page import LibraryPage
from tests.kit.browser import TV
from tests.library.kit import Library


@pytest.fixture
def library(http, server):
    return Library(http, server)


@pytest.fixture
async def owner(new_device):
    return LibraryPage(await new_device(TV))
