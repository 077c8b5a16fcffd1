"""What a first visit downloads."""

import re
from functools import partial

import pytest

MOST_BYTES = 120_000


@pytest.mark.parametrize("game", ["preguntados", "situacion-limite"])
async def test_a_first_visit_is_light_and_all_its_files_are_cached(game, new_room, new_device):
    room = await new_room(game, players=1)
    phone = await new_device(language="pt")
    requests = []
    phone.page.on("requestfinished", partial(list.append, requests))
    await phone.join(room.code, "Zé")
    await room.start()
    await phone.sees(".board svg")
    await phone.page.wait_for_load_state("networkidle")

    sizes = [await request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{total} bytes in {len(requests)} requests")
    assert 30_000 < total <= MOST_BYTES
    for request in requests:
        if re.search(r"\.(js|css|svg)$", request.url):
            assert "immutable" in (await request.response()).headers["cache-control"]
