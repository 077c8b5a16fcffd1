"""Whatever is sent, the server never fails, and only what it offered changes a game."""

import json
from functools import cache
from urllib.parse import quote

import aiohttp
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from yarl import URL

from sobremesa.games import GAMES
from sobremesa.rooms.model.controls import AnyControl, Configure
from sobremesa.web.messages import Arrival, NewClaim, NewRoom
from tests.kit.api import code_of, reply_to, seen_afresh
from tests.kit.clients import Room
from tests.kit.server import OWNER_KEY
from tests.kit.steering import PREGUNTADOS, SITUACION
from tests.server.inputs import ANYTHING, shaped_like, spoiled


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@cache
def right_or_nearly(annotation):
    messages = shaped_like(annotation)
    return messages | spoiled(messages)


MOVES = st.one_of(right_or_nearly(game.move_type) for game in GAMES.values())
CONTROLS = st.sampled_from([AnyControl, AnyControl, Configure]).flatmap(right_or_nearly)


@pytest.fixture(params=[(PREGUNTADOS, "question"), (SITUACION, "guess")], ids=lambda each: each[1])
async def playing(room_in, request):
    game, phase = request.param
    return await room_in(phase, game)


@pytest.mark.slow
@examples(100)
@given(move=MOVES, noise=ANYTHING.map(json.dumps) | st.text() | st.binary())
async def test_what_a_seat_was_not_offered_is_refused(playing, move, noise):
    player = playing.awaited[0]
    seq = player.state["seq"]

    assert code_of(await reply_to(player, noise)) in ("bad_request", "too_large")
    if json.dumps(move, sort_keys=True) not in [
        json.dumps(each, sort_keys=True) for each in player.state["moves"]
    ]:
        sent = {"type": "move", "id": "it", "prompt": player.state["prompt"], "move": move}
        reply = await reply_to(player, json.dumps(sent))
        assert code_of(reply) in ("bad_request", "too_large", "illegal_move")

    assert (await seen_afresh(playing))["seq"] == seq


@pytest.fixture
async def lobby(new_room):
    return await new_room(players=3)


@examples(200)
@given(control=CONTROLS)
async def test_a_hosts_control_is_either_done_or_changes_nothing(lobby, control):
    (host,) = (each for each in (lobby.host, *lobby.seats) if each.state["you"].get("host"))
    seq = host.state["seq"]

    reply = await reply_to(
        host, json.dumps({"type": "control", "id": f"{seq}", "control": control})
    )

    assert reply.get("code") != "internal_error"
    now = await seen_afresh(lobby)
    assert now["seq"] == (reply["seq"] if reply["type"] == "ack" else seq)
    await lobby.settle(now["seq"])
    if now["status"] == "playing":
        for kind in ("end", "reopen"):
            await lobby.done(host.control(kind))


WRITES = {
    "api/rooms": NewRoom,
    "api/rooms/{}/seats": Arrival,
    "api/rooms/{}/audience": Arrival,
    "api/rooms/{}/claims": NewClaim,
}
PATHS = [
    *WRITES,
    *(f"api/rooms/{{}}{end}" for end in ("", "/socket", "/recap", "/answers.csv", "/host")),
    *("api/rooms/{}/report", "api/reports", "api/reports/{}", "api/reports/{}/answers.csv"),
    *("{}", "tv/{}", "report/{}", "assets/{}/main.js", "api/qr.svg", "api/about"),
]
ANY_ROUTE = st.tuples(
    st.sampled_from(["GET", "GET", "GET", "POST", "PUT", "DELETE", "OPTIONS"]),
    st.sampled_from(PATHS),
    ANYTHING.map(json.dumps) | st.binary(),
)
ANY_WRITE = st.one_of(
    st.tuples(st.just("POST"), st.just(path), right_or_nearly(body).map(json.dumps))
    for path, body in WRITES.items()
)
HEADER_TEXT = st.text(st.characters(min_codepoint=32, exclude_categories=["Cc", "Cs"])) | (
    st.sampled_from(["gzip", "http://[", "websocket", "text/x; charset=y", f"Bearer {OWNER_KEY}"])
)
HEADERS = st.dictionaries(
    st.sampled_from(
        [
            *("Authorization", "Origin", "X-Forwarded-For", "X-Forwarded-Host", "Host"),
            *("Content-Type", "Content-Encoding", "Accept-Encoding", "Sec-WebSocket-Key"),
        ]
    ),
    HEADER_TEXT,
    max_size=2,
)


@pytest.fixture
async def own_game(start_server, http):
    server = await start_server("--trusted-proxy", "127.0.0.1")
    return await (await Room.create(http, server.url, PREGUNTADOS, 2)).start()


@pytest.mark.slow
@examples(600)
@given(
    route=st.booleans().flatmap(lambda writes: ANY_WRITE if writes else ANY_ROUTE),
    code=st.none() | st.binary(min_size=1),
    query=st.dictionaries(
        st.sampled_from(["text", "language", "game", "offset"]), st.binary() | st.just(b"x" * 220)
    ),
    headers=st.just({}) | HEADERS,
)
async def test_no_request_fails_the_server_or_changes_a_game(own_game, route, code, query, headers):
    (method, path, body), player = route, own_game.awaited[0]
    before = (player.view, player.state["seats"], player.state["prompt"])
    path = path.format(quote(code or own_game.code, safe=""))
    query = "&".join(f"{name}={quote(value, safe='')}" for name, value in query.items())
    url = URL(f"{own_game.url}{path}?{query}", encoded=True)

    async with (
        aiohttp.ClientSession() as http,
        http.request(method, url, data=body if method != "GET" else None, headers=headers) as reply,
    ):
        assert reply.status < 500
        if reply.status >= 400:
            assert (await reply.json())["message"]

    await player.close()
    await player.connect()
    assert (player.view, player.state["seats"], player.state["prompt"]) == before
