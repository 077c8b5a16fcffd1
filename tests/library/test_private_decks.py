"""A private deck is listed, and chosen for a room, only with the owner's key."""

import asyncio

import pytest

from tests.kit.api import OWNER, ask, bearing, code_of, refusal
from tests.kit.clients import Room
from tests.kit.commands import sobremesa
from tests.kit.server import OWNER_KEY
from tests.library.kit import Library, deck_path, fresh_name, sums_file


@pytest.fixture
async def exam(library):
    return await add(library, private="true")


async def add(library, name=None, **query):
    name = name or fresh_name()
    await library.ask("PUT", deck_path(name), data=sums_file(30), params=query)
    return name


async def set_private(library, name, private):
    return await library.ask("PUT", f"{deck_path(name)}/private", json={"private": private})


async def listed(http, server, headers=None):
    """Whether each deck that these headers are shown is private, by name."""
    _, decks = await ask(http, "GET", f"{server.url}api/decks", headers=headers)
    return {deck["name"]: deck["private"] for deck in decks}


async def owners_room(http, server, deck):
    body = {"game": "preguntados", "decks": [deck]}
    _, made = await ask(http, "POST", f"{server.url}api/rooms", json=body, headers=OWNER)
    room = Room(http, server.url, made["code"], made["host_token"])
    await room.host.connect()
    for name in ("Ana", "Zé"):
        await room.join(name)
    return room


def with_key(client, kind, key=OWNER_KEY, **fields):
    control = {"type": kind, **fields}
    return client.request({"type": "control", "control": control, "owner_key": key})


async def first_question(room):
    await room.play_to("question")
    return room.host.view["question"]["text"]


async def test_n42_only_the_owner_lists_an_import_with_the_flag_or_makes_a_room_on_it(
    start_server, http, database, tmp_path
):
    where = ["--database", database] if database else []
    server = await start_server(*where)
    (file := tmp_path / "sums.csv").write_bytes(sums_file(30))
    where += ["--data", server.data]
    await sobremesa("deck", "import", file, "--name", "exam", "--private", *where)
    await sobremesa("deck", "import", file, "--name", "party", *where)

    everyones = {"trivia": False, "situations": False, "party": False}
    assert await listed(http, server) == everyones
    assert await listed(http, server, OWNER) == everyones | {"exam": True}
    room = await owners_room(http, server, "exam")
    assert room.host.state["room"]["decks"] == ["exam"]
    for headers in ({}, bearing(room.host.token), bearing(room.seats[0].token)):
        for game in ("preguntados", "situacion-limite"):
            request = {"json": {"game": game, "decks": ["exam"]}, "headers": headers}
            answer = await refusal(http, "POST", f"{server.url}api/rooms", **request)
            assert answer == (404, "deck_not_found")
    lines = (await sobremesa("deck", "list", *where)).splitlines()
    assert [line.split()[0] for line in lines if line.endswith("(private)")] == ["exam"]
    await set_private(Library(http, server), "exam", False)
    assert "exam" in await listed(http, server)


@pytest.mark.parametrize("key", [None, "", "not the owner's key", "ñ"])
async def test_n42_a_guest_cannot_choose_it_over_a_socket(new_room, exam, key):
    room = await new_room(players=2)

    reply = await with_key(room.host, "configure", key, decks=["trivia", exam])

    assert code_of(reply) == "deck_not_found"
    assert room.host.state["room"]["decks"] == ["trivia"]


async def test_n42_the_owner_chooses_it_and_the_room_goes_on_with_it_without_the_key(
    new_room, exam
):
    room = await new_room(players=2)
    await room.done(with_key(room.host, "configure", decks=[exam]))

    await room.done(room.host.control("configure", game="situacion-limite"))
    await room.done(room.host.control("configure", game="preguntados", family=False))
    await room.start()
    assert (await first_question(room)).startswith("What is")
    await room.done(room.host.control("end"))
    await room.done(room.host.control("rematch", game="preguntados"))

    assert room.host.state["room"]["decks"] == [exam]
    assert (await first_question(room)).startswith("What is")
    assert not any(OWNER_KEY in frame for frame in room.host.frames)


async def test_n42_a_room_on_one_private_deck_opens_no_other(http, server, library, exam):
    room, other = await owners_room(http, server, exam), await add(library, private="true")

    assert code_of(await room.host.control("configure", decks=[exam, other])) == "deck_not_found"
    await room.done(room.host.control("configure", decks=["trivia"]))
    assert code_of(await room.host.control("configure", decks=[exam])) == "deck_not_found"


async def test_n42_a_room_that_chose_a_deck_before_it_was_private_loses_it(new_room, library):
    name = await add(library)
    waiting, switched, playing = [await new_room(players=2, decks=[name]) for _ in range(3)]
    await switched.done(switched.host.control("configure", game="situacion-limite"))
    await playing.start()

    await add(library, name, replace="true", private="true")

    assert code_of(await waiting.host.control("start")) == "deck_not_found"
    await switched.done(switched.host.control("configure", game="preguntados"))
    await playing.done(playing.host.control("end"))
    await playing.done(playing.host.control("rematch", game="preguntados"))
    for room in (switched, playing):
        assert (room.host.state["status"], room.host.state["room"]["decks"]) == (
            "lobby",
            ["trivia"],
        )
    await waiting.done(with_key(waiting.host, "start"))


async def test_n42_no_pupil_takes_over_a_room_that_has_it(start_server, http, new_room):
    server = await start_server("--host-away-seconds", "0")
    exam = await add(Library(http, server), private="true")
    lesson, party = await owners_room(http, server, exam), await new_room(players=1, on=server)

    await asyncio.gather(lesson.host.close(), party.host.close())

    await party.seats[0].until(lambda: party.seats[0].offered("take_over"))
    assert code_of(await lesson.seats[0].control("take_over")) == "not_allowed"


async def test_n42_it_stays_private_through_edits_and_imports_until_it_is_changed(
    http, server, library, exam
):
    first, *_ = await library.cards(exam)
    edited = await library.ask("PATCH", deck_path(exam), json={"remove": [first["id"]]})
    replaced = await library.ask(
        "PUT", deck_path(exam), data=sums_file(5), params={"replace": "true"}
    )
    assert edited["entry"]["private"] is replaced["entry"]["private"] is True
    assert exam not in await listed(http, server)

    assert (await set_private(library, exam, False))["private"] is False
    assert exam in await listed(http, server)


async def test_n42_an_unclear_wish_for_privacy_is_refused(library):
    name, wish = fresh_name(), {"json": {"private": True}}
    unclear = {"data": sums_file(3), "params": {"private": "yes"}}

    assert await library.refusal("PUT", deck_path(name), **unclear) == (400, "bad_request")
    assert await library.refusal("PUT", f"decks/{name}/private", **wish) == (404, "deck_not_found")
    assert await library.refusal("PUT", "decks/trivia/private", **wish) == (400, "deck_builtin")
