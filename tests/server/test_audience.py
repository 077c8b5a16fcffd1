"""Side answers, from the seats and from the audience."""

import asyncio
import csv
import io
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from sobremesa.rooms.changes.lobby import GAMES_REMEMBERED
from sobremesa.web import open_files
from tests.kit.api import address, bearing, code_of, refusal, seen_afresh
from tests.kit.clients import WRITTEN, Client
from tests.kit.steering import PREGUNTADOS, SITUACION, aid, answer, reach, right, wrong


async def vote(client, option):
    number = (client.view.get("question") or client.view["card"])["number"]
    reply = await client.control("vote", number=number, option=option)
    await client.until(lambda: client.state["seq"] >= reply.get("seq", 0))
    return reply


def scores(room):
    return [seat.get("score", 0) for seat in room.host.state["seats"]]


def idle(room):
    return [seat for seat in room.seats if not seat.state["moves"]]


async def download(room, extension, **query):
    url, headers = address(room, f"answers.{extension}"), bearing(room.host.token)
    async with room.http.get(url, headers=headers, params=query) as response:
        assert response.headers["Content-Disposition"].endswith(f'"{room.code}.{extension}"')
        return await response.read()


async def rows(room, **query):
    text = (await download(room, "csv", **query)).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))


async def test_side_answers_score_at_the_reveal_off_the_board_and_are_not_waited_for(room_in):
    room = await room_in("question", players=4)
    (player,), (knower, guesser, silent) = room.awaited, idle(room)
    truth, mistake, board = right(player), wrong(player), player.view["players"]
    assert code_of(await vote(player, truth)) == "not_allowed"

    await vote(knower, truth)
    await vote(guesser, mistake)
    assert code_of(await vote(guesser, truth)) == "not_allowed"
    assert (guesser.state["you"]["vote"], scores(room)) == (mistake, [0] * 4)
    await room.done(player.move(answer(mistake)))

    assert scores(room) == [seat is knower for seat in room.seats]
    assert silent.state["room"]["tally"]["seats"] == [
        {"seat": knower.state["seat"], "option": truth},
        {"seat": guesser.state["seat"], "option": mistake},
    ]
    assert [each["tokens"] for each in player.view["players"]] == [e["tokens"] for e in board]
    assert not silent.offered("vote")


async def test_a_passed_question_takes_its_side_answers_with_it(room_in):
    room = await room_in("question")
    (player,), (voter, _) = room.awaited, idle(room)
    number = player.view["question"]["number"]
    await vote(voter, right(voter))

    await room.done(player.move(aid("pass")))

    assert code_of(await voter.control("vote", number=number, option=0)) == "not_allowed"
    assert voter.offered("vote")
    await room.done(player.move(answer(right(player))))
    assert scores(room) == [0] * 3


async def test_n22_voiding_takes_side_points_back(room_in):
    room = await room_in("question")
    (player,), (voter, _) = room.awaited, idle(room)
    number = player.view["question"]["number"]
    await vote(voter, right(voter))
    await room.done(player.move(answer(right(player))))
    assert sum(scores(room)) == 1

    await room.done(room.host.control("void", number=number))

    assert sum(scores(room)) == 0
    assert "tally" not in room.host.state["room"]
    assert number not in [int(row[1]) for row in (await rows(room))[1:]]


async def test_a_duel_and_its_tiebreak_are_two_questions_on_the_side(room_in):
    room = await room_in("duel")
    (reader,) = idle(room)
    await room.done(room.awaited[0].move(answer(right(reader))))
    assert [seat for seat in room.seats if seat.offered("vote")] == [reader]
    await vote(reader, right(reader))
    await reach(room, "tiebreak")

    await vote(reader, right(reader))
    await room.step()

    assert scores(room)[reader.state["seat"]] == sum(scores(room)) == 2


async def test_the_audience_guesses_the_reader_and_one_of_them_is_seated(room_in):
    room = await room_in("choose", SITUACION)
    early, late = await room.join("Early", "audience"), await room.join("Late", "audience")
    await vote(early, 2)
    await room.done(room.awaited[0].move({"type": "choose", "option": 2}))
    await vote(late, 1)
    assert not any(seat.offered("vote") for seat in room.seats)

    await reach(room, "draw")

    shown = room.host.state["room"]
    assert shown["tally"]["counts"] == [0, 1, 1, 0]
    assert [(each["name"], each.get("score")) for each in shown["leaders"]] == [
        ("Early", 1),
        ("Late", None),
    ]
    await room.done(room.host.control("admit", person=early.person))
    assert (scores(room), room.host.state["room"]["audience"]) == ([0, 0, 0, 1], 1)


async def test_n7_a_guest_is_renamed_removed_and_taken_back_with_their_score(room_in):
    room = await room_in("question")
    guest = await room.join("Rude", "audience")
    await vote(guest, right(guest))
    await room.done(room.awaited[0].move(answer(0)))
    await room.done(room.host.control("rename", person=guest.person, name="Kind"))

    await room.done(room.host.control("remove", person=guest.person))
    assert "leaders" not in room.host.state["room"]
    await room.done(room.host.control("restore", person=guest.person))

    assert room.host.state["room"]["leaders"] == [{"id": guest.person, "name": "Kind", "score": 1}]


async def test_n17_a_class_joins_from_one_address_some_with_a_wrong_code_first(new_room, http):
    room = await new_room()

    async def arrive(pupil):
        name = {"name": f"Pupil {pupil}"}
        if pupil < 5:
            await refusal(http, "POST", f"{room.url}api/rooms/AAAA/seats", json=name)
        status, body = await room.post("seats", **name)
        if status != 201:
            _, body = await room.post("audience", **name)
        return (await Client(room, body["token"]).connect()).state["you"]["role"]

    roles = await asyncio.gather(*map(arrive, range(35)))

    assert sorted(roles) == ["audience"] * 29 + ["player"] * 6


@pytest.mark.slow
async def test_a_thousand_vote_without_a_broadcast_each_and_no_more_come_in(room_in):
    room = await room_in("question")
    open_files.allow_many_sockets(2000)
    guests = await asyncio.gather(*(room.join(f"Guest {n}", "audience") for n in range(1000)))
    status, body = await room.post("audience", name="One more")
    assert (status, body["code"]) == (409, "room_full")
    tv = await room.watch()
    truth, mistake = right(tv), wrong(tv)

    acks = await asyncio.gather(*map(vote, guests, [mistake] * 993 + [truth] * 7))

    assert {ack["type"] for ack in acks} == {"ack"}
    await tv.until(lambda: tv.state["room"].get("votes") == 1000)
    assert len(tv.messages) < 100
    assert not any("tally" in frame for frame in tv.frames)
    await room.awaited[0].move(answer(truth))
    tally = await tv.until(lambda: tv.state["room"].get("tally"))
    assert (tally["counts"][truth], tally["counts"][mistake]) == (7, 993)
    leaders = (await seen_afresh(room))["room"]["leaders"]
    assert [each.get("score", 0) for each in leaders] == [1] * 7 + [0] * 3

    again = await asyncio.gather(*(Client(room, g.token, patches=True).connect() for g in guests))
    assert [each.state["you"]["person"].get("score", 0) for each in again] == [0] * 993 + [1] * 7
    await room.host.control("end")
    async with room.http.get(address(room, "recap")) as response:
        assert len((await response.json())["people"]) == 1000 + len(room.seats)
        assert response.content_length < 20_000


async def test_the_host_downloads_who_answered_what_in_their_language(room_in, http):
    room = await room_in("question")
    (player,) = room.awaited
    guest = await room.join("Guest", "audience")
    await vote(guest, wrong(guest))
    assert len(await rows(room)) == 1
    text = player.view["question"]["text"].replace("(en)", "(es)")
    name = player.state["you"]["person"]["name"]
    await room.done(player.move(answer(right(player))))

    heading, played, voted = await rows(room, language="es")

    assert heading[:5] == ["Partida", "Número", "Pregunta", "Respuesta correcta", "Nombre"]
    assert played == ["1", "1", text, "right (es)", name, "right (es)", "1", "0", "", "0"]
    assert [*voted[:5], *voted[6:]] == ["1", "1", text, "right (es)", "Guest", "0", "1", "", "0"]
    for headers in ({}, bearing(player.token), bearing(guest.token)):
        url = address(room, "answers.csv")
        assert await refusal(http, "GET", url, headers=headers) == (401, "bad_token")


async def test_the_spreadsheet_outlasts_a_rematch_and_keeps_each_games_cards_and_names(room_in):
    room = await room_in("question")
    (player,) = room.awaited
    await room.done(player.move(answer(right(player))))
    await room.done(room.host.control("end"))
    lesson = await rows(room)
    assert len(lesson) == 2

    await room.done(room.host.control("rematch", game=SITUACION))
    await room.done(room.host.control("rename", person=player.person, name="Other"))
    assert await rows(room) == lesson
    await reach(room, "guess")
    text = room.host.view["card"]["text"]
    await reach(room, "draw")
    await room.done(room.host.control("end"))
    await room.done(room.host.control("reopen"))

    sheet = await rows(room)
    assert sheet[:2] == lesson
    assert [(row[0], row[2]) for row in sheet[2:]] == [("2", text)] * 2
    assert room.host.state["room"]["earlier_games"] == 2


async def test_the_spreadsheet_holds_only_the_latest_games(room_in):
    room, texts = await room_in("question"), []
    for _ in range(GAMES_REMEMBERED + 2):
        player = await reach(room, "question")
        texts.append(player.view["question"]["text"])
        await room.done(player.move(answer(right(player))))
        await room.done(room.host.control("end"))
        await room.done(room.host.control("rematch", game=PREGUNTADOS))

    assert [row[2] for row in (await rows(room))[1:]] == texts[-GAMES_REMEMBERED:]


async def test_names_and_written_cards_are_never_formulas_in_the_spreadsheet(room_in):
    room = await room_in("write", SITUACION)
    card = {**WRITTEN, "text": "=1+1", "options": ["+a", "-b", "@c", "=d"]}
    await room.done(room.awaited[0].move({"type": "write", **card}))
    await vote(await room.join("=SUM(A1)", "audience"), 3)
    await reach(room, "draw")

    assert (await rows(room))[-1][2:6] == ["'=1+1", "'+a", "'=SUM(A1)", "'=d"]
    with zipfile.ZipFile(io.BytesIO(await download(room, "xlsx"))) as book:
        assert all(b"<f>" not in book.read(f"xl/worksheets/sheet{n}.xml") for n in (1, 2))
        assert b"=SUM(A1)" in book.read("xl/sharedStrings.xml")


async def test_the_workbook_begins_with_everyones_totals_in_all_and_by_game(room_in):
    room = await room_in("question")
    guest, _ = await room.join("Guest", "audience"), await room.join("Álvaro", "audience")
    for choice in (right, wrong):
        player = await reach(room, "question")
        await guest.until(lambda: guest.state["seq"] >= room.host.state["seq"])
        await vote(guest, choice(guest))
        await room.done(room.host.control("skip", prompt=player.state["prompt"]))
        await room.done(room.host.control("end"))
        await room.done(room.host.control("rematch", game=PREGUNTADOS))
    await room.done(room.host.control("rename", person=guest.person, name="Kit"))

    file = await download(room, "xlsx")

    book = CalamineWorkbook.from_filelike(io.BytesIO(file))
    assert book.sheet_names == ["Totals", "Answers", "Questions", "Categories", "People"]
    heading, *totals = book.get_sheet_by_index(0).to_python()
    assert heading[:5] == ["Name", "Answered", "Right", "Game 1: answered", "Game 1: right"]
    assert [row[0] for row in totals] == ["Álvaro", "Ana", "Kit", "Tom", "Zé"]
    assert totals.pop(2) == ["Kit", 2, 1, 1, 1, 1, 0, 0, 0]
    assert all(row[1:] == [0] * 8 for row in totals)
    with zipfile.ZipFile(io.BytesIO(file)) as parts:
        assert b'<autoFilter ref="A1:J5"' in parts.read("xl/worksheets/sheet2.xml")
