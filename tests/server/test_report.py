"""A room's report says what was answered, to its host and the owner alone."""

from collections import Counter

import pytest

from sobremesa.decks.model import CATEGORIES
from tests.kit.api import OWNER, address, ask, bearing, refusal, store_deck
from tests.kit.lesson import Lesson, report_of, workbook_at
from tests.kit.steering import SITUACION, answer, deck, known_deck, question, reach, right, wrong
from tests.kit.teams import READING

PUPILS = [f"Pupil {letter}" for letter in "ABCDEFGHIJK"]


async def vote(room, guest, choice):
    await guest.until(lambda: guest.state["seq"] >= room.host.state["seq"])
    number = guest.view["question"]["number"]
    assert (await guest.control("vote", number=number, option=choice(guest)))["type"] == "ack"


async def play_question(room, choice=right, votes=()):
    """Returns the question's text, and the name of who was asked."""
    player = await reach(room, "question")
    text = player.view["question"]["text"]
    for guest, their_choice in votes:
        await vote(room, guest, their_choice)
    await room.done(player.move(answer(choice(player))))
    return text, player.state["you"]["person"]["name"]


def counts(rows, name="text"):
    return [(row[name], row["answered"], row["correct"]) for row in rows]


async def sheets_of(room, language="en"):
    url = address(room, f"answers.xlsx?language={language}")
    return await workbook_at(room.http, url, room.host.token)


async def test_seats_and_side_answers_count_and_the_hardest_question_comes_first(known, new_room):
    room = await (await new_room(players=2, decks=["known"])).start()
    guest = await room.join("Bea", "audience")
    easy, first = await play_question(room, right, [(guest, right)])
    hard, _ = await play_question(room, wrong)
    middling, _ = await play_question(room, wrong, [(guest, right)])

    report = await report_of(room)

    assert counts(report["questions"]) == [(hard, 1, 0), (middling, 2, 1), (easy, 2, 2)]
    people = {each["name"]: each for each in report["people"]}
    assert people["Bea"] == {
        "name": "Bea",
        "team": None,
        "answered": 2,
        "correct": 2,
        "wrong": [],
        "missed": [0],
        "mark": {"answered": 2, "correct": 2, "out_of": 2},
    }
    assert (people[first]["wrong"], people[first]["missed"]) == ([0], [1])
    in_category = Counter(text.partition("-")[0] for text in (easy, hard, middling))
    assert {each["category"]: each["questions"] for each in report["categories"]} == in_category
    assert sum(each["correct"] for each in report["categories"]) == 3
    assert not report["finished"]


async def test_a_question_that_comes_again_is_listed_once_with_first_answers(
    http, server, new_room
):
    await store_deck(http, server, deck("six", [question(each, each) for each in CATEGORIES]))
    room = await (await new_room(players=2, decks=["six"])).start()
    guest, asked = await room.join("Bea", "audience"), Counter()
    for _ in range(14):
        text = (await reach(room, "question")).view["question"]["text"]
        await play_question(room, wrong, [(guest, wrong if asked[text] else right)])
        asked[text] += 1

    report = await report_of(room)

    assert Counter({each["text"]: each["asked"] for each in report["questions"]}) == asked
    assert len(report["questions"]) == len(asked)
    for each in report["questions"]:
        assert each["correct"] == 1
        assert each["answered"] == sum(option["count"] for option in each["options"]) <= 3
        assert each["options"][0] == {
            "text": "right (en)",
            "count": 1,
            "right": True,
            "readers": [],
        }
    bea = next(each for each in report["people"] if each["name"] == "Bea")
    assert (bea["answered"], bea["correct"]) == (14, len(asked))


async def test_an_open_question_and_a_voided_one_leave_no_trace(room_in):
    room = await room_in("question")
    guest = await room.join("Bea", "audience")
    await play_question(room)
    before = await report_of(room)

    number = (await reach(room, "question")).view["question"]["number"]
    await vote(room, guest, right)
    assert await report_of(room) == before
    await play_question(room, wrong)
    assert await report_of(room) != before
    await room.done(room.host.control("void", number=number))
    assert await report_of(room) == before


async def test_situations_name_their_readers_and_bots_count_for_nobody(new_room):
    room = await new_room(SITUACION, 3, rules=READING)
    ana, zé, tom = room.seats
    await room.done(room.host.control("add_bot"))
    await room.start()
    await room.done(room.host.control("hand_to_bot", person=tom.person))
    for move in ({"type": "draw"}, {"type": "choose", "option": 2}):
        await room.done(ana.move(move))
    card = zé.view["card"]
    await room.done(zé.move({"type": "guess", "option": 2}))
    await room.host.until(lambda: room.host.view["phase"] == "draw")

    report = await report_of(room)

    assert counts(report["questions"]) == [(card["text"], 1, 1)]
    assert [each for each in report["questions"][0]["options"] if each["right"]] == [
        {"text": card["options"][2], "count": 1, "right": True, "readers": ["Ana"]}
    ]
    assert counts(report["people"], "name") == [("Ana", 0, 0), ("Tom", 0, 0), ("Zé", 1, 1)]
    assert [each["missed"] for each in report["people"]] == [[], [0], []]
    assert report["categories"] == []


async def test_it_is_of_the_latest_game_unless_another_is_asked_for(room_in, new_room, http):
    assert (await report_of(await new_room()))["questions"] == []
    room = await room_in("question")
    first, _ = await play_question(room)
    await room.done(room.host.control("end"))
    await room.done(room.host.control("rematch", game="preguntados"))
    second, _ = await play_question(room, wrong)
    await room.done(room.host.control("end"))
    await room.done(room.host.control("reopen"))

    latest, earlier = await report_of(room), await report_of(room, game=1, language="pt")

    assert (latest["number"], latest["games"], latest["finished"]) == (2, 2, True)
    assert counts(latest["questions"]) == [(second, 1, 0)]
    assert counts(earlier["questions"]) == [(first.replace("(en)", "(pt)"), 1, 1)]
    url, headers = address(room, "report"), bearing(room.host.token)
    for game, expected in (("0", 404), ("3", 404), ("last", 400), ("-1", 400)):
        status, _ = await refusal(http, "GET", url, headers=headers, params={"game": game})
        assert status == expected


@pytest.mark.parametrize("path", ["report", "answers.csv"])
async def test_only_the_host_and_the_owner_may_have_it(room_in, new_room, http, path):
    room, other = await room_in("question"), await new_room()
    for headers in ({}, bearing(room.seats[0].token), bearing(other.host.token)):
        assert await refusal(http, "GET", address(room, path), headers=headers) == (
            401,
            "bad_token",
        )
    async with http.get(address(room, path), headers=OWNER) as response:
        assert response.status == 200


async def test_g6_a_class_in_teams_has_every_pick_once_in_the_report_and_the_workbook(
    http, server, new_room
):
    await store_deck(http, server, known_deck("twelve", each=2))
    lesson = await (await Lesson.begin(new_room, PUPILS, 3, ["twelve"])).play(12)
    room, given = lesson.room, lesson.given
    team_of = {
        m["name"]: seat["name"] for seat in room.host.state["seats"] for m in seat["members"]
    }

    report, sheets = await report_of(room), await sheets_of(room)

    questions = report["questions"]
    assert len(given) == 12 * len(PUPILS) == sum(each["answered"] for each in questions)
    split = {(q["text"], each["text"]): each["count"] for q in questions for each in q["options"]}
    assert Counter(split) == Counter((text, option) for _, text, option, _ in given)
    assert [each["correct"] for each in questions] == sorted(each["correct"] for each in questions)
    assert [each["name"] for each in report["people"]] == PUPILS
    for pupil in report["people"]:
        mistakes = {text for name, text, _, ok in given if name == pupil["name"] and not ok}
        assert {questions[place]["text"] for place in pupil["wrong"]} == mistakes
        assert (pupil["team"], pupil["correct"]) == (team_of[pupil["name"]], 12 - len(mistakes))

    assert sorted((r[4], r[2], r[5], r[6], r[10]) for r in sheets["Answers"][1:]) == sorted(
        (*each, team_of[each[0]]) for each in given
    )
    totals = [(p["name"], p["answered"], p["correct"], p["team"]) for p in report["people"]]
    assert [(*row[:3], row[-1]) for row in sheets["Totals"][1:]] == totals
    assert [(*row[1:4], row[-2]) for row in sheets["People"][1:]] == totals
    assert [(row[2], row[6], row[7]) for row in sheets["Questions"][1:]] == counts(questions)
    assert [tuple(row[3:5]) for row in sheets["Categories"][1:]] == [
        (each["answered"], each["correct"]) for each in report["categories"]
    ]


async def test_g5_the_reader_of_a_team_is_a_person_and_a_teammate_guesses_on_the_side(new_room):
    room = await (await new_room(SITUACION, 4, teams=2, rules=READING)).start()
    ana, zé, tom, inés = room.seats
    for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
        await room.done(ana.move(move))
    await tom.control("vote", number=tom.view["card"]["number"], option=1)
    await zé.move({"type": "guess", "option": 1})
    await room.done(inés.move({"type": "guess", "option": 0}))

    heading, *rows = (await sheets_of(room, "es"))["Respuestas"]

    assert heading[-1] == "Equipo"
    assert [(row[4], *row[6:]) for row in rows] == [
        ("Zé", 1, 0, "Ana", 0, "Limón"),
        ("Inés", 0, 0, "Ana", 0, "Limón"),
        ("Tom", 1, 1, "Ana", 0, "Tetera"),
    ]


async def test_a_bot_that_plays_for_a_team_is_named_so_and_is_in_no_report(new_room):
    room = await (await new_room(SITUACION, 4, teams=2, rules=READING)).start()
    await room.done(room.host.control("hand_to_bot", person=room.host.state["seats"][1]["id"]))
    for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
        await room.done(room.seats[0].move(move))
    await room.host.until(lambda: room.host.view["active"] == 1)

    first = (await sheets_of(room))["Answers"][1]

    assert (first[4], *first[8:]) == ("Bot for Lemon", "Ana", 1, "Lemon")
    assert {each["answered"] for each in (await report_of(room))["people"]} == {0}


async def test_g6_the_recap_has_each_persons_result_and_awards_that_ties_share(
    http, server, new_room
):
    knows = {
        "Ana": {1, 2, 3, 5, 6},
        "Zé": {1, 2, 3, 4, 5},
        "Tom": {4, 5, 6},
        "Inés": {1},
        "Rui": {1},
        "Meg": {1, 2},
        "Lou": {1, 2, 3, 4, 5, 6},
    }
    await store_deck(http, server, known_deck("eighteen", each=3))
    lesson = await Lesson.begin(new_room, knows, 2, ["eighteen"])
    room = (await lesson.play(6, lambda name, number: number in knows[name])).room
    await room.done(room.host.control("remove", person=room.seats.pop().person))
    await room.done(room.host.control("end"))

    _, recap = await ask(http, "GET", address(room, "recap"))

    name_of = {each["id"]: each["name"] for each in recap["people"]}
    assert {p["name"]: (p["seat"], p["correct"], p["longest_run"]) for p in recap["people"]} == {
        "Ana": (0, 5, 3),
        "Zé": (1, 5, 5),
        "Tom": (0, 3, 3),
        "Inés": (1, 1, 1),
        "Rui": (0, 1, 1),
        "Meg": (1, 2, 2),
    }
    awards = {
        a["name"]: ([name_of[each] for each in a["people"]], a["count"])
        for a in recap["people_awards"]
    }
    assert awards["most_right"] == (["Ana", "Zé"], 5)
    assert awards["longest_run"] == (["Zé"], 5)
    assert awards["strong_finish"] == (["Tom"], 3)
    assert "one_of_few" not in awards

    await room.done(room.seats[1].control("remove", person=room.seats.pop(1).person))
    assert await ask(http, "GET", address(room, "recap")) == (200, recap)


async def test_being_right_alone_in_a_team_that_is_wrong_wins_awards(new_room):
    room = await new_room(SITUACION, 6, teams=2, rules=READING)
    await room.start()
    ana, zé, tom, inés, _, meg = room.seats
    for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
        await room.done(ana.move(move))
    await tom.control("vote", number=tom.view["card"]["number"], option=3)
    for member, option in ((zé, 0), (inés, 0), (meg, 1)):
        await member.move({"type": "guess", "option": option})
    await room.done(room.host.control("end"))

    _, recap = await ask(room.http, "GET", address(room, "recap"))

    assert recap["guessing"]
    assert recap["people_awards"] == [
        {"name": name, "people": [meg.person], "count": 1}
        for name in ("most_right", "own_mind", "one_of_few")
    ]


async def test_nobody_is_listed_who_was_removed_or_came_afterwards_and_gave_no_answer(new_room):
    room = await new_room(players=5, teams=2, rules={"all_play": True})
    await room.done(room.host.control("remove", person=room.seats.pop().person))
    await Lesson(await room.start()).play(1)
    await room.done(room.host.control("remove", person=room.seats.pop().person))
    await room.join("Latecomer")
    await room.join("Onlooker", "audience")
    await room.done(room.host.control("end"))
    await room.join("Next in line")
    await room.join("Next onlooker", "audience")

    report = await report_of(room)
    await room.done(room.host.control("reopen"))

    answered = {each["name"]: each["answered"] for each in report["people"]}
    assert answered == {"Ana": 1, "Zé": 1, "Tom": 1, "Inés": 1, "Latecomer": 0, "Onlooker": 0}
    assert (await report_of(room))["people"] == report["people"]
