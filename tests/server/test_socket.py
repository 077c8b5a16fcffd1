import asyncio
import json

import pytest

from tests.kit.api import address, closed, code_of, names, reply_to, seen_afresh, standing
from tests.kit.clients import WRITTEN, Client
from tests.kit.steering import PHASES, PREGUNTADOS, SITUACION, aid, answer, reach, right, wrong

MOVES = {
    "spin": {"spin"},
    "landed": {"ask", "aid"},
    "question": {"answer", "aid"},
    "crown": {"claim"},
    "duel": {"answer"},
    "tiebreak": {"answer"},
    "draw": {"draw"},
    "write": {"write", "draw"},
    "choose": {"choose", "draw"},
    "guess": {"guess"},
}


async def test_a_hello_is_answered_with_the_state_of_whoever_holds_the_token(new_room):
    room = await new_room(players=2)
    watcher = await room.watch()

    for client, seat in ((room.host, None), (watcher, None), *zip(room.seats, (0, 1), strict=True)):
        state = client.state
        assert client.messages[0]["type"] == "state"
        assert (state["status"], state["seat"], names(client)) == ("lobby", seat, ["Ana", "Zé"])
        assert (state["view"], state["prompt"], state["moves"]) == (None, None, [])
        assert ({"type": "start"} in state["controls"]) == (client is room.host)
    assert watcher.state["controls"] == []


async def test_a_hello_may_leave_the_token_out(new_room, http):
    async with http.ws_connect(address(await new_room(), "socket")) as socket:
        await socket.send_str('{"type": "hello"}')
        assert (await socket.receive_json())["you"]["role"] == "watcher"


async def test_a_token_that_is_not_valid_gets_an_error_and_is_closed(new_room):
    room, other = await new_room(), await new_room(players=1)

    for token in ("nonsense", "", other.host.token, other.seats[0].token):
        client = await Client(room, token).connect()
        assert await closed(client) == "bad_token"
        assert len(client.messages) == 1


@pytest.mark.parametrize(
    ("first", "code"), [('{"type": "ping"}', "hello_first"), ("hello", "bad_request")]
)
async def test_anything_before_a_hello_gets_an_error_and_is_closed(new_room, http, first, code):
    async with http.ws_connect(address(await new_room(), "socket")) as socket:
        await socket.send_str(first)
        assert [code_of(frame.json()) async for frame in socket] == [code]


async def test_every_change_reaches_everyone_with_the_seq_of_its_ack(room_in):
    room = await room_in("spin")
    watcher, acks = await room.watch(), []

    for _ in range(10):
        acks.append((await room.step())["seq"])

    await watcher.until(lambda: watcher.state["seq"] >= acks[-1])
    assert acks == list(range(acks[0], acks[0] + 10))
    for client in (watcher, room.host, *room.seats):
        states = [message for message in client.messages if message["type"] == "state"][-10:]
        assert [state["seq"] for state in states] == acks
        assert [state["events"] for state in states] == [
            message["events"] for message in watcher.messages[-10:]
        ]


@pytest.mark.parametrize(("game", "phase"), PHASES)
async def test_n2_n5_each_phase_names_who_moves_and_is_the_same_after_a_reload(
    room_in, game, phase
):
    room = await room_in(phase, game)
    view = room.host.view
    active, defender = view["active"], (view.get("duel") or {}).get("defender")
    others = {0, 1, 2} - {active}
    who = {"duel": {active, defender}, "tiebreak": {defender}, "guess": others}.get(phase, {active})

    assert bool(view.get("question") or view.get("card")) == (
        phase in ("question", "duel", "tiebreak", "choose", "guess")
    )
    for client in (room.host, *room.seats):
        state = standing(client)
        moves = MOVES[phase] if state["seat"] in who else set()
        assert {move["type"] for move in state["moves"]} == moves
        assert (state["prompt"] is None) == (not moves)
        assert set(state["awaited"]) == who
        await client.close()
        assert (await client.connect()).state == state


async def test_n2_a_reload_gives_no_aid_back_and_keeps_what_was_ruled_out(room_in):
    room = await room_in("question")
    (player,) = room.awaited
    await room.done(player.move(aid("bomb")))
    await room.done(player.move(aid("double_chance")))
    await room.done(player.move(answer(wrong(player))))

    again = await Client(room, player.token).connect()

    assert again.state == standing(player)
    assert again.state["moves"] == [answer(right(player))]
    assert again.view["players"][again.state["seat"]]["aids"] == ["pass", "extra_spin"]


@pytest.mark.parametrize(("game", "phase"), [(PREGUNTADOS, "duel"), (SITUACION, "guess")])
async def test_a_prompt_stays_when_another_seat_answers(room_in, game, phase):
    room = await room_in(phase, game)
    first, second = room.awaited
    prompt, move = second.state["prompt"], second.state["moves"][1]

    await room.done(first.move(move))

    assert (first.state["prompt"], second.state["prompt"]) == (None, prompt)
    assert (await Client(room, first.token).connect()).state["you"]["hand"] == {"option": 1}
    assert code_of(await first.move(move, prompt=prompt)) == "not_your_turn"
    await room.done(second.move(move))


async def test_a_prompt_changes_with_the_decision_and_with_nothing_else(room_in):
    room = await room_in("question")
    (player,) = room.awaited
    prompts = [player.state["prompt"]]
    await room.join("Guest", "audience")
    for kind in ("lock", "pause", "resume"):
        await room.done(room.host.control(kind))
    assert player.state["prompt"] == prompts[0]

    for move in (aid("pass"), aid("bomb"), aid("double_chance")):
        await room.done(player.move(move))
        prompts.append(player.state["prompt"])

    assert len(set(prompts)) == 4


async def test_illegal_stale_and_out_of_turn_requests_change_nothing(room_in):
    room = await room_in("question")
    (player,) = room.awaited
    idle = next(seat for seat in room.seats if seat is not player)
    watcher, prompt, before = await room.watch(), player.state["prompt"], await seen_afresh(room)

    illegal = [{"type": "spin"}, {"type": "guess", "option": 0}, {}, {"type": "answer"}]
    illegal += [*map(answer, (4, -1, "0", True, 0.5, None, 10**30)), aid("extra_spin")]
    for move in illegal:
        assert code_of(await player.move(move)) == "illegal_move", move
    for stale in (prompt - 1, prompt + 1, None):
        assert code_of(await player.move(answer(0), prompt=stale)) == "stale_prompt"
    for client in (idle, room.host, watcher):
        assert code_of(await client.move(answer(0), prompt=prompt)) == "not_your_turn"
    for client, kind in ((idle, "pause"), (watcher, "end"), (room.host, "start")):
        assert code_of(await client.control(kind)) == "not_allowed"

    assert await seen_afresh(room) == before
    await room.done(player.move(answer(0)))


async def test_malformed_messages_get_an_error_with_their_id_and_the_socket_stays(room_in):
    room = await room_in("spin")
    (player,) = room.awaited
    before = await seen_afresh(room)
    good = {"type": "move", "id": "it", "prompt": player.state["prompt"], "move": {"type": "spin"}}
    named = [
        {**good, "prompt": "1"},
        {**good, "move": "spin"},
        {**good, "type": "dance"},
        {"id": "it"},
        {"type": "control", "id": "it", "control": {"type": "dance"}},
        {"type": "hello", "id": "it", "token": room.host.token},
    ]
    nameless = ["", "{", "[]", "null", '"\\ud800"', json.dumps({**good, "id": 7}), b"\xff"]

    for frames, name in ((map(json.dumps, named), "it"), (nameless, None)):
        for frame in frames:
            reply = await reply_to(player, frame)
            assert (code_of(reply), reply["id"]) == ("bad_request", name), frame

    assert await seen_afresh(room) == before
    await room.done(player.request(good))


async def test_there_are_no_moves_in_the_lobby_or_after_the_end(new_room):
    room = await new_room(players=2)
    assert code_of(await room.seats[0].move({"type": "spin"})) == "not_your_turn"
    await room.start()
    await room.done(room.host.control("end"))

    assert (room.host.state["status"], room.host.view["phase"], room.awaited) == (
        "over",
        "over",
        [],
    )
    assert code_of(await room.seats[0].move({"type": "spin"})) == "not_your_turn"


async def test_a_written_card_is_checked_and_then_shown_as_text(room_in):
    room = await room_in("write", SITUACION)
    (reader,) = room.awaited
    card = {"type": "write", **WRITTEN}
    faults = [{"text": " "}, {"text": "x" * 281}, {"options": ["a", "b", "c"]}]
    faults += [{"options": ["a", "b", "c", "A"]}, {"options": ["a", "b", "c", "x" * 101]}]
    for move in ({"type": "write"}, *({**card, **fault} for fault in faults)):
        assert code_of(await reader.move(move)) == "bad_card"

    await room.done(reader.move({**card, "text": "<script>¿Sí?</script>"}))

    assert room.host.view["card"]["text"] == "<script>¿Sí?</script>"


async def test_n3_a_resent_id_gets_the_same_ack_on_any_socket_and_at_any_later_time(room_in):
    room = await room_in("spin")
    (player,) = room.awaited
    spin = {"type": "move", "id": "1", "prompt": player.state["prompt"], "move": {"type": "spin"}}
    ack = await room.done(player.request(spin))
    await reach(room, "spin")
    before = await seen_afresh(room)

    again = await Client(room, player.token).connect()

    assert await player.request(spin) == await again.request(spin) == ack
    assert await seen_afresh(room) == before


async def test_a_resent_control_that_is_still_on_offer_has_no_second_effect(new_room):
    room = await new_room()
    add = {"type": "control", "id": "1", "control": {"type": "add_bot"}}

    assert await room.host.request(add) == await room.host.request(add)
    assert len((await seen_afresh(room))["seats"]) == 1


async def test_an_id_belongs_to_its_token_and_is_not_used_up_by_an_error(room_in):
    room = await room_in("guess", SITUACION)
    first, second = room.awaited
    assert code_of(await first.move({"type": "draw"}, id="1")) == "illegal_move"

    for seat in (first, second):
        await room.done(seat.move({"type": "guess", "option": 0}, id="1"))

    assert room.host.view["phase"] == "draw"


async def test_n10_a_double_tap_does_not_use_both_tries_of_a_double_chance(room_in):
    room = await room_in("question")
    (player,) = room.awaited
    await room.done(player.move(aid("double_chance")))
    tap = answer(wrong(player))

    first, second = await asyncio.gather(player.move(tap), player.move(tap))

    assert (first["type"], code_of(second)) == ("ack", "stale_prompt")
    assert len(player.view["question"]["ruled_out"]) == 1


async def test_n10_taps_at_once_on_many_sockets_have_one_effect_each(room_in):
    room = await room_in("guess", SITUACION, players=6)
    twins = [await Client(room, seat.token).connect() for seat in room.awaited]
    guess, seq = {"type": "guess", "option": 0}, room.host.state["seq"]

    acks = await asyncio.gather(*(each.move(guess, id="tap") for each in room.awaited + twins))

    assert acks[:5] == acks[5:]
    assert sorted(ack["seq"] for ack in acks[:5]) == list(range(seq + 1, seq + 6))
    await room.settle(seq + 5)
    assert sorted(player["square"] for player in room.host.view["players"]) == [1] * 5 + [6]


async def test_each_seat_reads_the_card_in_its_language_and_may_change_it(new_room, known):
    room = await new_room(decks=["known"], language="pt-BR")
    for name, language in (("Ana", "es"), ("Tom", "en-GB"), ("Luc", "fr")):
        await room.join(name, language=language)
    await reach(await room.start(), "question")

    def read_by(client):
        return client.view["question"]["text"][-4:]

    assert [*map(read_by, (*room.seats, room.host))] == ["(es)", "(en)", "(pt)", "(pt)"]
    assert read_by(await room.watch(language="es")) == "(es)"
    ana = room.seats[0]
    await ana.socket.send_json({"type": "language", "language": "en"})
    await ana.until(lambda: read_by(ana) == "(en)")
    assert ana.view == room.seats[1].view


async def test_a_ping_message_gets_a_pong(new_room):
    host = (await new_room()).host
    await host.socket.send_json({"type": "ping"})
    await host.until(lambda: host.messages[-1]["type"] == "pong")
    assert host.messages[-1]["build"]
