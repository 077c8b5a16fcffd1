"""What someone who has been away can ask: whose turn it is, and what happened meanwhile."""

import pytest

from sobremesa.rooms.saved import room_log
from sobremesa.web.routes import rooms
from tests.kit.api import address, ask, bearing, refusal
from tests.kit.clients import Room
from tests.kit.steering import PREGUNTADOS, SITUACION, play_with_no_score
from tests.rooms.kit import url_of


async def summary(room, client=None):
    headers = bearing(client.token) if client else {}
    return (await ask(room.http, "GET", address(room), headers=headers))[1]


async def whose_turn(room):
    """The clients whose tokens are told that it is their turn."""
    clients = room.host, *room.seats
    return [each for each in clients if (await summary(room, each)).get("your_turn")]


async def events_after(room, seq):
    url, headers = address(room, f"events?after={seq}"), bearing(room.seats[0].token)
    return (await ask(room.http, "GET", url, headers=headers))[1]["events"]


def events_carried(client, after):
    states = (m for m in client.messages if m["type"] == "state" and m["seq"] > after)
    return [event for state in states for event in state["events"]]


async def play(room, steps):
    end = room.host.state["seq"] + steps
    await play_with_no_score(room, until=lambda: room.host.state["seq"] >= end)


async def test_a_room_says_whom_it_awaits_and_tells_a_token_when_it_can_move(room_in, site):
    room = await room_in("guess", SITUACION, first_reader=0)
    await room.done(room.seats[1].move({"type": "guess", "option": 0}))
    _, lists = await ask(room.http, "GET", f"{room.url}api/rooms", headers=bearing(site.owner_key))

    assert (await summary(room))["awaited"] == lists["unfinished"][0]["awaited"] == [2]
    assert await whose_turn(room) == [room.seats[2]]
    await room.done(room.host.control("pause"))
    assert await whose_turn(room) == []
    await room.done(room.host.control("end"))
    assert "awaited" not in await summary(room)


async def test_only_the_host_is_told_of_a_claim_and_it_needs_no_socket(room_in):
    room = await room_in("guess", SITUACION, first_reader=0)
    name = room.host.state["seats"][1]["name"]
    _, claim = await ask(room.http, "POST", address(room, "claims"), json={"name": name})
    await room.host.until(lambda: room.host.state["you"]["desk"]["claims"])

    assert (await summary(room, room.host))["claims"] == [name]
    for other in (None, *room.seats):
        assert "claims" not in await summary(room, other)

    [waiting] = room.host.state["you"]["desk"]["claims"]
    await room.seats.pop(1).close()
    await room.done(room.host.control("approve", claim=waiting["id"]))

    assert "claims" not in await summary(room, room.host)
    _, seen = await ask(room.http, "GET", address(room), headers=bearing(claim["token"]))
    assert seen["your_turn"]


async def test_in_a_team_a_spin_is_only_the_captains_turn(team_room):
    room = await team_room(PREGUNTADOS, people=4, first_player=1)

    assert await whose_turn(room) == room.team(1)[:1]


@pytest.mark.parametrize(("game", "phase"), [(PREGUNTADOS, "spin"), (SITUACION, "draw")])
async def test_the_events_are_those_that_the_states_carried(room_in, monkeypatch, game, phase):
    monkeypatch.setattr(room_log, "_ROWS_AT_ONCE", 3)
    room = await room_in(phase, game)
    await play(room, steps=12)
    seq = room.host.state["seq"]

    for after in range(seq + 2):
        assert await events_after(room, after) == events_carried(room.host, after)
    monkeypatch.setattr(rooms, "EVENTS_LISTED", 7)
    assert await events_after(room, 0) == events_carried(room.host, 0)[-7:]


async def cards_of(room, language="en"):
    url, headers = address(room, f"events?language={language}"), bearing(room.seats[0].token)
    return (await ask(room.http, "GET", url, headers=headers))[1].get("cards")


async def test_a_situation_comes_with_the_events_once_it_is_turned_over(room_in):
    room = await room_in("guess", SITUACION, first_reader=0, blank_cards=0)
    ana, zé, tom = room.seats
    card = ana.state["view"]["card"]
    await room.done(zé.move({"type": "guess", "option": 0}))
    assert await cards_of(room) is None

    await room.done(tom.move({"type": "guess", "option": 1}))
    reader = room.seats[ana.state["view"]["active"]]
    for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
        await room.done(reader.move(move))

    assert await cards_of(room) == await cards_of(room, "unknown") == [card]
    assert (await cards_of(room, "es-AR"))[0]["text"] != card["text"]


async def test_a_situation_that_was_written_on_a_blank_comes_as_it_was_written(room_in):
    room = await room_in("write", SITUACION)
    reader = room.seats[room.host.state["view"]["active"]]
    written = {"text": "<b>Rain</b>", "options": ["Run", "Hide", "Sing", "Wait"]}
    for move in ({"type": "write", **written}, {"type": "choose", "option": 1}):
        await room.done(reader.move(move))
    for seat in room.seats:
        if seat is not reader:
            await room.done(seat.move({"type": "guess", "option": 0}))

    [card] = await cards_of(room)
    assert card == card | written


async def test_no_question_comes_with_the_events(room_in):
    room = await room_in("spin", PREGUNTADOS)
    await play(room, steps=6)

    assert "answered" in [event["type"] for event in await events_after(room, 0)]
    assert await cards_of(room) is None


async def test_only_the_present_game_has_events(room_in):
    room = await room_in("question")
    ended = await room.done(room.host.control("end"))
    await room.done(room.host.control("reopen"))
    assert await events_after(room, 0) == []

    await room.start()

    assert await events_after(room, 0) == events_carried(room.host, ended["seq"]) != []


async def test_events_need_a_token_of_the_room_and_a_whole_number(room_in, http, site):
    room, other = await room_in("spin"), await Room.create(http, url_of(site))

    for headers in ({}, bearing(other.host.token)):
        refused = await refusal(http, "GET", address(room, "events"), headers=headers)
        assert refused == (401, "bad_token")
    for after in ("-1", "soon", "9" * 30):
        url, headers = address(room, f"events?after={after}"), bearing(room.host.token)
        assert await refusal(http, "GET", url, headers=headers) == (400, "bad_request")
