"""The spreadsheet says who gave each answer, and whose choice was being guessed."""

import io

import pytest
from python_calamine import CalamineWorkbook

from tests.kit.steering import SITUACION, answer, right
from tests.server.test_audience import download

NAME, READER, BOT = 4, 8, 9


async def sheets(room, language="en"):
    """The rows of the totals and of the answers, without their headings."""
    file = await download(room, "xlsx", language=language)
    book = CalamineWorkbook.from_filelike(io.BytesIO(file))
    return [book.get_sheet_by_index(index).to_python()[1:] for index in (0, 1)]


async def awaits(room, phase, seats):
    """Wait until the bots have moved, and the game is waiting for just these seats."""
    host = room.host
    await host.until(lambda: (host.view["phase"], host.state["awaited"]) == (phase, seats))
    await room.settle(host.state["seq"])


@pytest.fixture
async def with_stand_ins(new_room):
    """Two cards played by Ana, Zé, Tom and a bot. Another bot guessed for Tom, and read for Zé."""
    room = await new_room(SITUACION, 3, rules={"first_reader": 0, "blank_cards": 0})
    ana, zé, tom = room.seats
    await room.done(room.host.control("add_bot"))
    await room.start()
    await room.done(room.host.control("hand_to_bot", person=tom.person))
    for move in ({"type": "draw"}, {"type": "choose", "option": 0}):
        await room.done(ana.move(move))
    await awaits(room, "guess", [1])
    await room.done(room.host.control("hand_back", person=tom.person))
    await room.done(zé.move({"type": "guess", "option": 0}))

    await room.done(room.host.control("hand_to_bot", person=zé.person))
    await awaits(room, "guess", [2, 0])
    await room.done(room.host.control("hand_back", person=zé.person))
    for seat in (tom, ana):
        await room.done(seat.move({"type": "guess", "option": 0}))
    return room


async def test_n40_each_row_names_who_really_answered_and_who_read(with_stand_ins):
    bot = with_stand_ins.host.state["seats"][3]["name"]

    _, answers = await sheets(with_stand_ins)

    assert [(row[NAME], row[READER], row[BOT]) for row in answers] == [
        ("Zé", "Ana", 0),
        ("Bot for Tom", "Ana", 1),
        (bot, "Ana", 1),
        ("Tom", "Bot for Zé", 0),
        (bot, "Bot for Zé", 1),
        ("Ana", "Bot for Zé", 0),
    ]


async def test_n40_a_bots_answers_are_not_in_its_players_totals_once_the_game_is_cleared(
    with_stand_ins,
):
    room = with_stand_ins
    bot = room.host.state["seats"][3]
    await room.done(room.host.control("end"))
    await room.done(room.host.control("reopen"))
    await room.done(room.host.control("remove", person=bot["id"]))

    totals, _ = await sheets(room, "pt")

    answered = {row[0]: row[1] for row in totals}
    assert answered == {"Ana": 1, "Zé": 1, "Tom": 1, "Robô no lugar de Tom": 1, bot["name"]: 2}


async def test_n40_a_question_with_a_right_answer_of_its_own_has_no_reader(room_in):
    room = await room_in("question")
    (player,) = room.awaited
    await room.done(player.move(answer(right(player))))

    _, (row,) = await sheets(room)

    assert (row[READER], row[BOT]) == ("", 0)
