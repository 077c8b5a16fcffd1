import re
from urllib.parse import quote, urljoin

import pytest

from tests.kit.api import OWNER, address, ask, closed, names, refusal
from tests.kit.clients import NAMES, Client
from tests.kit.steering import PREGUNTADOS, SITUACION


async def test_health(http, server):
    assert await ask(http, "GET", f"{server.url}healthz") == (200, {"status": "ok"})


@pytest.mark.parametrize("game", [PREGUNTADOS, SITUACION])
async def test_a_room_needs_only_a_game(http, server, game):
    status, made = await ask(http, "POST", f"{server.url}api/rooms", json={"game": game})

    assert (status, set(made)) == (201, {"code", "host_token"})
    assert re.fullmatch("[A-Z]{4}", made["code"])


async def test_rules_and_decks_are_taken_and_the_rest_are_the_usual(new_room, known):
    room = await new_room(rules={"mode": "hard"}, decks=["known", "trivia", "known"])

    chosen = room.host.state["room"]
    assert chosen["decks"] == ["known", "trivia"]
    assert (chosen["rules"]["mode"], chosen["rules"]["tokens_to_win"]) == ("hard", 6)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({}, (400, "bad_request")),
        ([], (400, "bad_request")),
        ({"game": "chess"}, (400, "unknown_game")),
        ({"game": PREGUNTADOS, "rules": {"mode": "brutal"}}, (400, "bad_rules")),
        ({"game": PREGUNTADOS, "rules": {"tokens_to_win": 7}}, (400, "bad_rules")),
        ({"game": PREGUNTADOS, "rules": {"tokens_to_win": True}}, (400, "bad_rules")),
        ({"game": PREGUNTADOS, "rules": {"track_length": 10}}, (400, "bad_rules")),
        ({"game": SITUACION, "rules": {"answer_seconds": 4}}, (400, "bad_rules")),
        ({"game": SITUACION, "rules": {"answer_seconds": 601}}, (400, "bad_rules")),
        ({"game": PREGUNTADOS, "decks": ["situations"]}, (400, "wrong_deck")),
        ({"game": PREGUNTADOS, "decks": ["missing"]}, (404, "deck_not_found")),
        ({"game": PREGUNTADOS, "decks": "trivia"}, (400, "bad_request")),
    ],
)
async def test_a_bad_room_is_refused_with_its_cause(http, server, body, expected):
    assert await refusal(http, "POST", f"{server.url}api/rooms", json=body) == expected


@pytest.mark.parametrize(
    ("method", "path", "more", "expected"),
    [
        ("POST", "api/rooms", {"data": b"{"}, (400, "bad_request")),
        ("POST", "api/rooms", {"data": b'{"game": "\xff"}'}, (400, "bad_request")),
        ("POST", "api/rooms", {}, (400, "bad_request")),
        ("DELETE", "api/rooms", {}, (405, "bad_request")),
        ("GET", "api/nothing", {}, (404, "not_found")),
        ("GET", "api/rooms/AAAA", {}, (404, "room_not_found")),
        ("GET", "api/rooms/AAAA/socket", {}, (404, "room_not_found")),
        ("POST", "api/rooms/AAAA/seats", {"json": {"name": "Ana"}}, (404, "room_not_found")),
        ("GET", "api/qr.svg", {}, (400, "bad_request")),
        ("GET", "metrics", {}, (404, "not_found")),
    ],
)
async def test_every_error_is_json_with_a_code(http, server, method, path, more, expected):
    assert await refusal(http, method, server.url + path, **more) == expected


async def test_seats_are_numbered_in_joining_order_and_a_seventh_is_refused(new_room):
    room = await new_room()
    joined = [await room.post("seats", name=name, language="es") for name in NAMES]

    assert [(status, body["seat"]) for status, body in joined] == [(201, n) for n in range(6)]
    assert len({body["token"] for _, body in joined}) == 6
    status, body = await room.post("seats", name="Seventh")
    assert (status, body["code"]) == (409, "table_full")


@pytest.mark.parametrize("name", ["Zé", "Al", "李", "🦊", "👩‍👩‍👧‍👦", "<b>x</b>", "=1+1", "x" * 24])
async def test_n9_short_names_emoji_and_markup_come_back_as_typed(new_room, name):
    room = await new_room()
    assert names(await room.join(name)) == [name]


async def test_n9_look_alikes_and_blank_or_long_names_are_asked_for_another(new_room):
    room = await new_room()
    await room.join("José")
    await room.join("Ana", "audience")
    refused = {
        "name_taken": ["josé ", "JOSE", "Jose\u0301", "Jo sé", "Jo\u200bsé", "Јоѕе", "Ａｎａ"],
        "bad_name": ["", "   ", "\u200b", "\u3164", "\u0301", "x" * 25, "x" * 40],
    }

    for code, typed in refused.items():
        for name in typed:
            for door in ("seats", "audience"):
                assert (await room.post(door, name=name))[1]["code"] == code, name


async def test_n9_a_code_ignores_case_and_spaces(new_room, http):
    room = await new_room()
    typed = quote(f" {room.code[:2].lower()} {room.code[2:]} ")

    status, found = await ask(http, "GET", f"{room.url}api/rooms/{typed}")

    assert (status, found["code"]) == (200, room.code)


async def test_a_room_can_be_seen_before_joining_it(new_room, http):
    room = await new_room(SITUACION, 2)

    assert (await ask(http, "GET", address(room)))[1] == {
        "code": room.code,
        "game": SITUACION,
        "status": "lobby",
        "locked": False,
        "has_free_seat": True,
        "seats": ["Ana", "Zé"],
    }


async def test_the_page_and_all_that_it_links_to_are_served_from_any_of_its_addresses(new_room):
    room = await new_room()
    for path in ("", room.code, room.code.lower(), f"{room.code}/", f"tv/{room.code}"):
        async with room.http.get(room.url + path) as page:
            assert (page.status, page.content_type) == (200, "text/html")
            links = re.findall(r'(?:src|href)="([^"#]+)', await page.text())
        assert links
        for link in links:
            async with room.http.get(urljoin(room.url + path, link)) as asset:
                assert asset.status == 200, link
                assert "immutable" in asset.headers["Cache-Control"]


async def test_a_qr_code_is_a_picture(http, server):
    async with http.get(f"{server.url}api/qr.svg", params={"text": server.url}) as response:
        assert response.content_type == "image/svg+xml"
        assert "<path" in await response.text()


async def test_the_owner_finds_an_unfinished_game_and_takes_it_up(room_in, http):
    room = await room_in("question")
    _, listed = await ask(http, "GET", f"{room.url}api/rooms", headers=OWNER)
    assert room.code in [each["code"] for each in listed["open"]]
    assert listed["unfinished"]
    assert {each["status"] for each in listed["unfinished"]} == {"playing"}

    status, made = await ask(http, "POST", address(room, "host"), headers=OWNER)

    assert status == 201
    new_host = await Client(room, made["host_token"]).connect()
    assert new_host.view == room.seats[0].view
    assert new_host.offered("skip")
    assert await closed(room.host) == "bad_token"
