"""Levels, bots, the recap, and one game after another."""

from collections import Counter

import pytest

from sobremesa.decks.model import CATEGORIES
from tests.kit.api import address, ask, code_of, names, refusal, store_deck
from tests.kit.steering import PREGUNTADOS, SITUACION, answer, deck, question, reach, right, wrong

SHORT_GAMES = [
    (PREGUNTADOS, {"tokens_to_win": 1, "steps_to_crown": 1}),
    (SITUACION, {"track_length": 5}),
]


async def test_each_seat_is_dealt_the_questions_of_its_level(new_room, known):
    room = await new_room(players=2, decks=["known"])
    child, expert = room.seats
    await room.done(room.host.control("set_level", person=child.person, level="child"))
    await room.done(expert.control("set_level", person=expert.person, level="expert"))
    await room.start()
    difficulties = set()

    for _ in range(8):
        player = await reach(room, "question")
        number = int(player.view["question"]["text"].split("-")[1].split("?")[0])
        difficulties.add((player.state["seat"], 1 + number % 3))
        await room.done(player.move(answer(wrong(player))))

    assert difficulties == {(0, 1), (1, 3)}


async def test_n21_right_answers_spread_out_alike_in_every_language(new_room, http, server):
    options = ("right", "wrong", "worse", "None of the above")
    cards = [question(each, each, options) for each in CATEGORIES]
    await store_deck(http, server, deck("right first", cards))
    room = await new_room(decks=["right first"], rules={"mode": "hard"})
    ana, tom = await room.join("Ana", language="es"), await room.join("Tom", language="en")
    await reach(await room.start(), "question")
    places = Counter()

    for _ in range(90):
        shown = tom.view["question"]
        assert shown["options"][-1].startswith("None")
        assert [each.replace("(es)", "(en)") for each in ana.view["question"]["options"]] == (
            shown["options"]
        )
        places[right(tom)] += 1
        await room.done(room.host.control("void", number=shown["number"]))

    assert min(places[place] for place in range(3)) >= 8  # Fair dice fail once in ten million.


@pytest.mark.parametrize(("game", "rules"), SHORT_GAMES)
async def test_one_person_plays_a_whole_game_against_bots(new_room, game, rules):
    room = await new_room(game, 1, rules=rules)
    for strength in ("weak", "strong"):
        await room.done(room.host.control("add_bot", strength=strength))
    (person,) = (await room.start()).seats
    assert [seat.get("bot") for seat in person.state["seats"]] == [None, "weak", "strong"]

    while not person.view["winners"]:
        await person.until(lambda: person.state["moves"] or person.view["winners"])
        if person.state["moves"]:
            await room.step()

    assert person.state["status"] == "over"


@pytest.mark.parametrize("game", [PREGUNTADOS, SITUACION])
async def test_t2_a_bot_takes_a_seat_in_play_until_its_player_wants_it_back(new_room, game):
    room = await (await new_room(game, 2)).start()
    (absent,) = room.awaited
    prompt, move = absent.state["prompt"], absent.state["moves"][0]

    ack = await room.done(room.host.control("hand_to_bot", person=absent.person))

    assert code_of(await absent.move(move, prompt=prompt)) == "not_your_turn"
    await room.settle(ack["seq"] + 1)
    assert absent.state["moves"] == []
    await room.done(absent.control("hand_back", person=absent.person))
    assert "bot" not in absent.state["seats"][absent.state["seat"]]


async def test_a_bot_is_added_to_a_game_in_play_and_takes_its_part(room_in):
    room = await room_in("draw", SITUACION, players=2)
    await room.done(room.host.control("add_bot"))

    await reach(room, "guess")

    await room.host.until(lambda: room.host.view["players"][2]["locked"])


async def test_the_recap_comes_at_the_end_in_any_language(room_in, http):
    room = await room_in("question", tokens_to_win=1)
    (player,) = room.awaited
    missed = player.view["question"]["text"].removesuffix("? (en)")
    await room.done(player.move(answer(wrong(player))))
    assert await refusal(http, "GET", address(room, "recap")) == (409, "not_allowed")
    await reach(room, "over")

    for language, shown in (("pt-BR", "pt"), ("es", "es"), ("fr", "en")):
        _, recap = await ask(http, "GET", address(room, "recap"), params={"language": language})
        assert [miss["note"] for miss in recap["missed"]] == [f"Because of {missed}. ({shown})"]
    winners = [seat for seat, race in enumerate(recap["race"]) if race[-1]]
    assert winners == room.host.view["winners"]


async def test_a_rematch_and_the_other_game_keep_the_people_and_a_tally(room_in, http):
    room = await room_in("over", tokens_to_win=1)
    guest, wins = await room.join("Guest", "audience"), Counter(room.host.view["winners"])

    for game in (PREGUNTADOS, SITUACION, PREGUNTADOS):
        await room.done(room.host.control("rematch", game=game))
        assert code_of(await room.host.control("rematch", game=game)) == "not_allowed"
        assert (room.host.state["status"], room.host.state["room"]["game"]) == ("playing", game)
        assert not any(player["square"] for player in room.host.view["players"])
        if game == SITUACION:
            await reach(room, "guess")
            await reach(room, "draw")
            await room.done(room.host.control("end"))
        await reach(room, "over")
        wins.update(room.host.view["winners"])
        tally = [seat.get("wins", 0) for seat in room.host.state["seats"]]
        assert tally == [wins[seat] for seat in range(3)]

    assert (sum(tally), names(room.host)) == (4, ["Ana", "Zé", "Tom"])
    assert guest.state["you"]["role"] == "audience"
    _, recap = await ask(http, "GET", address(room, "recap"))
    assert sum(race[-1] for race in recap["race"]) == 1


async def test_a_rematch_that_cannot_start_waits_in_the_lobby_without_those_who_left(room_in):
    room = await room_in("spin")
    ana = room.seats[0]
    await room.done(ana.control("remove", person=ana.person))
    await room.done(room.host.control("end"))

    await room.done(room.host.control("rematch", game=PREGUNTADOS))

    assert (room.host.state["status"], names(room.host)) == ("lobby", ["Zé", "Tom"])
    assert room.host.state["room"]["objections"][0]["code"] == "duels_need_three"
    await room.done(room.host.control("restore", person=ana.person))
    await room.start()


async def test_reopening_clears_side_scores_and_lets_new_people_sit(room_in):
    room = await room_in("question")
    voter = next(seat for seat in room.seats if seat.offered("vote"))
    await voter.control("vote", number=1, option=right(voter))
    await room.done(room.awaited[0].move(answer(0)))
    await room.done(room.host.control("end"))
    assert voter.state["you"]["person"]["score"] == 1

    await room.done(room.host.control("reopen"))

    assert "score" not in voter.state["you"]["person"]
    assert (await room.join("New")).state["seat"] == 3
