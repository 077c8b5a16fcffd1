"""Asking a server for what it has stored, in a form that can be recorded and compared."""

import csv
import hashlib
import io
import json
import re

from tests.kit.api import OWNER, bearing
from tests.kit.lesson import sheets_in

LONGEST_DECK = 100
"""A longer one's cards are recorded as a digest."""
_PICTURE = re.compile(r"pictures/[0-9a-f]{32}\.\w+")


async def answer_to(http, server, path, token=None):
    """What a GET gives the token or else the owner, or `None` if it is refused."""
    async with http.get(server.url + path, headers=bearing(token) if token else OWNER) as response:
        body = await response.read()
    assert response.status < 500, body
    if response.status != 200:
        return None
    if path.startswith("pictures/"):
        return _digest(body)
    if ".csv" in path:
        return {"rows": [*csv.reader(io.StringIO(body.decode("utf-8-sig"), newline=""))]}
    if ".xlsx" in path:
        return {name: {"rows": rows} for name, rows in sheets_in(body).items()}
    answer = json.loads(body)
    if "deck" in answer and len(cards := answer["deck"]["cards"]) > LONGEST_DECK:
        answer["deck"]["cards"] = _digest(json.dumps(cards, sort_keys=True).encode())
    return answer


async def answers_to(http, server, paths, token=None):
    """By path, the answers that are not refusals."""
    found = {path: await answer_to(http, server, path, token) for path in paths}
    return {path: answer for path, answer in found.items() if answer is not None}


async def library_of(http, server):
    """The overview, without the built-in decks, and with the inbox in an order of its own."""
    overview = await answer_to(http, server, "api/library/overview")
    del overview["limits"]
    overview["decks"] = [each for each in overview["decks"] if not each["builtin"]]
    overview["inbox"].sort(key=lambda item: item["id"])
    return overview


def pictures_in(recorded):
    return sorted({*_PICTURE.findall(json.dumps(recorded))})


def _digest(data):
    return f"sha256:{hashlib.sha256(data).hexdigest()}"
