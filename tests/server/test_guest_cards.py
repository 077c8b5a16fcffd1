"""Cards that guests write in the lobby (W1-W4)."""

import asyncio
import time

import pytest

from sobremesa.decks.limits import MAX_PICTURE_FILE_BYTES
from tests.kit import pictures
from tests.kit.api import OWNER, address, ask, bearing, code_of, refusal
from tests.kit.clients import WRITTEN, Client
from tests.kit.guests import (
    answer_the_open_card,
    play_to_a_written_card,
    typed,
    upload,
    write,
    written,
)
from tests.library.kit import fresh_name

SHORT = {"tokens_to_win": 2, "mode": "hard"}


@pytest.fixture
async def room(new_room):
    return await new_room(players=3, guests_write=True, rules=SHORT)


def counts(room):
    writers = room.host.state["you"]["desk"].get("writers", [])
    return {each["name"]: len(each["cards"]) for each in writers}


async def end(room):
    await room.done(room.host.control("end"))


async def test_w1_nobody_writes_unless_the_host_turns_it_on_nor_once_the_game_has_begun(new_room):
    room = await new_room(players=2)
    ana, watcher = room.seats[0], await room.watch()
    assert code_of(await ana.control("write_card", card=typed("Who?"))) == "not_allowed"
    assert (await upload(ana, pictures.drawing()))[1]["code"] == "not_allowed"

    await room.done(room.host.control("configure", guests_write=True))
    await write(ana, "Who?")
    assert code_of(await watcher.control("write_card", card=typed("Who?"))) == "not_allowed"

    await room.start()
    assert code_of(await ana.control("write_card", card=typed("Why?"))) == "not_allowed"


async def test_w1_anyone_writes_up_to_ten_and_changes_or_withdraws_only_their_own(room):
    ana, ze, _ = room.seats
    numbers = [await write(ana, f"Ana {n}?") for n in range(10)]
    await write(await room.join("Abu", "audience"), "Abu?")
    await write(room.host, "Host?")
    assert code_of(await ana.control("write_card", card=typed("More?"))) == "too_many_cards"

    await write(ze, "Zé?")
    for kind, more in (("write_card", {"card": typed("Mine?")}), ("withdraw_card", {})):
        assert code_of(await ze.control(kind, number=numbers[0], **more)) == "not_allowed"
    await room.done(ana.control("write_card", card=typed("  Changed\n?"), number=numbers[1]))
    await room.done(ana.control("withdraw_card", number=numbers[0]))

    assert await written(ana) == ["Changed ?", *(f"Ana {n}?" for n in range(2, 10))]
    assert await written(ze) == ["Zé?"]
    assert counts(room) == {"Ana": 9, "Abu": 1, "Host": 1, "Zé": 1}


@pytest.mark.parametrize(
    ("card", "code"),
    [
        (None, "bad_card"),
        (typed(" "), "bad_card"),
        (typed("x" * 281), "bad_card"),
        (typed("Who?", options=["a"]), "bad_card"),
        (typed("Who?", options=list("abcdefg")), "bad_card"),
        (typed("Who?", options=["Ana", "ANA"]), "bad_card"),
        (typed("Who?", options=["a", "x" * 101]), "bad_card"),
        *((typed("Who?", answer=answer), "bad_card") for answer in (None, -1, 3)),
        (typed("Who?", picture="http://127.0.0.1:9/a.png"), "picture_gone"),
        (typed("Who?", picture=f"pictures/{'0' * 32}.png"), "picture_gone"),
    ],
)
async def test_w1_a_card_that_cannot_be_played_is_refused(room, card, code):
    assert code_of(await room.seats[0].control("write_card", card=card)) == code
    assert counts(room) == {}


async def test_w1_a_picture_is_prepared_and_comes_with_its_card(room, http):
    ana = room.seats[0]
    _, sent = await upload(ana, pictures.sideways_photo())
    await write(ana, "Who is this?", picture=sent["picture"], alt="Two colours")

    card = await play_to_a_written_card(await room.start())

    assert (card["author"], card["alt"]) == ("Ana", "Two colours")
    async with http.get(room.url + card["picture"]) as response:
        assert response.content_type == "image/jpeg"
        pictures.assert_upright_and_bare(await response.read())


async def test_w1_a_guests_pictures_have_limits(room):
    ana = room.seats[0]
    refused = (b"hello", pictures.claiming_to_be(30_000, 30_000), bytes(MAX_PICTURE_FILE_BYTES + 1))
    codes = [(await upload(ana, data))[1]["code"] for data in refused]
    assert codes == ["not_a_picture", "too_many_pixels", "picture_too_large"]

    statuses = [(await upload(ana, pictures.drawing(n)))[0] for n in range(30)]
    assert statuses[:27] == [201] * 27
    assert statuses[-1] == 429
    assert (await upload(room.seats[1], pictures.drawing()))[0] == 201


async def test_w1_each_game_has_its_own_kind_and_keeps_it_meanwhile(room):
    ana = room.seats[0]
    await write(ana, "Who?")
    await room.done(room.host.control("configure", game="situacion-limite"))
    with_answer = {**WRITTEN, "answer": 0}
    assert code_of(await ana.control("write_card", card=with_answer)) == "bad_card"
    await room.done(ana.control("write_card", card=WRITTEN))

    card = await play_to_a_written_card(await room.start())
    assert (card["text"], card["author"]) == (WRITTEN["text"], "Ana")
    assert room.host.view["active"] != ana.state["seat"]

    await end(room)
    await room.done(room.host.control("reopen"))
    await room.done(room.host.control("configure", game="preguntados"))
    assert await written(ana) == ["Who?"]


async def test_w1_they_outlast_a_kill_on_either_database(start_server, new_room, database):
    server = await start_server(*(["--database", database] if database else []))
    room = await new_room(players=2, guests_write=True, on=server)
    _, sent = await upload(room.seats[0], pictures.drawing())
    await write(room.seats[0], "Who?", picture=sent["picture"])
    for going_on in (room.start, lambda: play_to_a_written_card(room)):
        server.kill()
        await server.start()
        await room.reconnect()
        await going_on()
    assert room.host.view["question"]["picture"] == sent["picture"]


async def test_w1_cards_that_arrive_with_the_start_are_dealt_or_refused(room):
    writing = (seat.control("write_card", card=typed("Who?")) for seat in room.seats)
    *replies, started = await asyncio.gather(*writing, room.host.control("start"))
    await room.settle(started["seq"])
    acknowledged = sum(reply["type"] == "ack" for reply in replies)
    assert room.host.state["room"]["written"]["waiting"] == acknowledged


async def test_w2_the_host_can_drop_someones_cards_and_take_that_back(room):
    ana, ze, _ = room.seats
    for author in (ana, ana, ze):
        await write(author, f"{time.time()}?")
    assert code_of(await ze.control("drop_cards", person=ana.person)) == "not_allowed"

    await room.done(room.host.control("drop_cards", person=ana.person))
    assert counts(room) == {"Ana": 0, "Zé": 1}
    assert (await play_to_a_written_card(await room.start()))["author"] == "Zé"

    await room.done(room.host.control("restore_cards", person=ana.person))
    assert counts(room) == {"Ana": 2}


async def test_w2_cards_go_with_one_whom_the_host_removes_and_stay_if_their_author_leaves(room):
    ana, ze, _ = room.seats
    await write(ana, "Ana?")
    await write(ze, "Zé?")

    await room.done(room.host.control("remove", person=ana.person))
    await room.done(ze.control("remove", person=ze.person))
    assert counts(room) == {"Ana": 0, "Zé": 1}
    await room.done(room.host.control("restore", person=ana.person))
    assert counts(room) == {"Ana": 1, "Zé": 1}


async def test_w2_only_a_host_with_no_seat_may_read_them_and_the_room_is_told(room):
    ana, ze, _ = room.seats
    await write(ana, "Ana?")
    assert await written(room.host, "written/all") == "not_allowed"

    await room.done(room.host.control("read_cards"))
    assert ze.state["room"]["written"]["host_reads"]
    assert await written(room.host, "written/all") == ["Ana?"]

    await room.done(room.host.control("hand_over", person=ze.person))
    assert code_of(await ze.control("read_cards")) == "not_allowed"
    assert [await written(each, "written/all") for each in (ze, room.host)] == ["not_allowed"] * 2


@pytest.mark.parametrize("all_play", [False, True])
async def test_w3_neither_its_author_nor_their_team_answers_it_in_any_way(new_room, http, all_play):
    room = await new_room(players=6, guests_write=True, teams=3, rules={"all_play": all_play})
    author, teammate = room.team(0)
    await write(author, "Who?")
    card = await play_to_a_written_card(await room.start())

    for client in room.seats:
        has_a_say = bool(client.state["moves"] or client.offered("vote"))
        assert has_a_say == (client not in (author, teammate))
    vote = await teammate.control("vote", number=card["number"], option=0)
    assert code_of(vote) == "not_allowed"

    await answer_the_open_card(room)
    _, report = await ask(http, "GET", address(room, "report"), headers=OWNER)
    [place] = [n for n, each in enumerate(report["questions"]) if each["author"] == "Ana"]
    assert report["questions"][place]["category"] is None
    assert place not in next(each for each in report["people"] if each["name"] == "Ana")["missed"]


async def test_w3_an_author_who_joins_again_is_known_by_their_name(new_room):
    room = await new_room(players=3, guests_write=True, rules={"all_play": True})
    await write(first := room.seats[0], "Who?")
    await room.done(first.control("remove", person=first.person))
    again = await room.join("ANA")
    assert await written(again) == []

    await play_to_a_written_card(await room.start())
    assert room.host.view["sits_out"] == again.state["seat"]


async def test_w4_those_not_yet_asked_are_kept_for_the_rematch(room):
    for seat in room.seats:
        await write(seat, f"From {seat.person}?")
    await room.start()
    asked = []
    for left in (2, 1, 0):
        asked.append((await play_to_a_written_card(room))["text"])
        assert room.host.state["room"]["written"]["waiting"] == left
        await end(room)
        await room.done(room.host.control("rematch", game="preguntados"))
    assert sorted(asked) == sorted(f"From {seat.person}?" for seat in room.seats)


async def test_w4_voiding_one_asks_another_question(room):
    await write(room.seats[0], "Who?")
    card = await play_to_a_written_card(await room.start())
    await room.done(room.host.control("void", number=card["number"]))
    assert room.host.view["question"]["author"] is None


async def test_w4_afterwards_the_owner_can_keep_them_all_as_a_private_deck(room, http):
    ana, ze, _ = room.seats
    _, sent = await upload(ana, pictures.drawing())
    await write(ana, "Ana?", picture=sent["picture"])
    await write(ze, "Zé?")
    name, url = fresh_name(), address(room, "written/deck")
    body = {"json": {"name": name}}
    for going_on in (room.start, lambda: end(room)):
        assert await refusal(http, "POST", url, headers=OWNER, **body) == (409, "not_allowed")
        await going_on()
    assert await refusal(http, "POST", url, **body) == (401, "owner_only")
    await room.done(room.host.control("reopen"))
    await write(ze, "For the next game?")

    status, entry = await ask(http, "POST", url, headers=OWNER, **body)

    assert (status, entry["private"]) == (201, True)
    _, stored = await ask(http, "GET", f"{room.url}api/library/decks/{name}", headers=OWNER)
    kept = [(card["author"], card.get("picture")) for card in stored["deck"]["cards"]]
    assert kept == [("Ana", sent["picture"]), ("Zé", None)]
    await ze.until(lambda: ze.state["room"]["written"]["kept"])


async def test_w3_a_host_who_writes_and_then_joins_is_the_author(new_room, http):
    room = await new_room(players=2, guests_write=True, rules={"all_play": True})
    await write(room.host, "Who?")
    for name in ("Mum", "Baby"):
        headers = bearing(room.host.token)
        _, joined = await ask(
            http, "POST", address(room, "seats"), json={"name": name}, headers=headers
        )
        room.seats.append(await Client(room, joined["token"]).connect())
    mum, baby = room.seats[2:]
    assert (await written(mum), await written(baby)) == (["Who?"], [])

    assert (await play_to_a_written_card(await room.start()))["author"] == "Mum"
    assert room.host.view["sits_out"] == mum.state["seat"]


async def test_w3_a_host_who_writes_joins_and_joins_again_is_known_by_their_name(new_room, http):
    room = await new_room(players=2, guests_write=True, rules={"all_play": True})
    await write(room.host, "Who?")
    headers = bearing(room.host.token)
    _, joined = await ask(
        http, "POST", address(room, "seats"), json={"name": "Mum"}, headers=headers
    )
    first = await Client(room, joined["token"]).connect()
    await room.done(first.control("remove", person=first.person))
    again = await room.join("Mum")

    await play_to_a_written_card(await room.start())
    assert room.host.view["sits_out"] == again.state["seat"]


async def test_w1_one_who_comes_back_on_the_same_device_has_their_cards_again(room):
    for text in ("First?", "Second?"):
        rui = await room.join("Rui", device="the same phone")
        await write(rui, text)
        found = await written(rui)
        await room.done(rui.control("remove", person=rui.person))
        room.seats.remove(rui)
    assert (found, counts(room)) == (["First?", "Second?"], {"Rui": 2})


async def test_w2_a_dropped_card_does_not_come_back_with_its_author(room):
    ana = room.seats[0]
    rude, fine = [await write(ana, text) for text in ("Rude?", "Fine?")]
    await room.done(room.host.control("drop_cards", person=ana.person, number=rude))
    for kind in ("remove", "restore"):
        await room.done(room.host.control(kind, person=ana.person))
    assert ana.state["you"]["written"]["cards"] == [fine]
