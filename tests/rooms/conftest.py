from functools import partial

import pytest

from tests.kit.steering import room_at
from tests.rooms.kit import site_in, url_of


@pytest.fixture
async def site(tmp_path):
    async with site_in(tmp_path) as running:
        yield running


@pytest.fixture
def room_in(http, site):
    return partial(room_at, http, url_of(site))
