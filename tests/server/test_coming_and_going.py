"""Claims, latecomers and leavers lose nothing, and double nothing (N36-N38, N40)."""

import asyncio

import pytest

from sobremesa.rooms.changes.removals import REMOVALS_REMEMBERED
from sobremesa.rooms.model.free_seats import MAX_AUDIENCE
from tests.kit.api import OWNER, address, ask, closed, code_of, names, seen_afresh
from tests.kit.clients import Client
from tests.kit.steering import PREGUNTADOS, SITUACION, reach
from tests.server.test_audience import rows, vote
from tests.server.test_host_controls import claim


def guess(option):
    return {"type": "guess", "option": option}


async def guess_all(room, option=0):
    for seat in room.awaited:
        await room.done(seat.move(guess(option)))


async def rows_of(room, name):
    return [row for row in await rows(room) if row[4] == name]


async def crowd(room, count):
    joined = [await room.post("audience", name=f"Pupil {number}") for number in range(count)]
    return [body["token"] for _, body in joined]


async def test_n36_a_cancelled_claim_cannot_be_allowed(new_room):
    room = await new_room(players=2)
    claimant = await claim(room, 0)
    (approval,) = room.host.offered("approve")

    await claimant.socket.send_json({"type": "control", "id": "1", "control": {"type": "withdraw"}})

    await room.host.until(lambda: not room.host.state["you"]["desk"]["claims"])
    assert code_of(await room.host.control("approve", claim=approval["claim"])) == "not_allowed"
    await room.done(room.seats[0].control("pick_pawn", pawn="fish"))
    assert await closed(await claimant.connect()) == "bad_token"


async def test_n36_asking_twice_gives_one_notice_which_lets_the_waiting_device_in(new_room):
    room = await new_room(players=2)
    first, second = [await claim(room, 0, device=device) for device in ("phone", "tablet")]

    (approval,) = room.host.offered("approve")
    await room.host.control("approve", claim=approval["claim"])

    await second.until(lambda: second.state["seat"] == 0)
    assert await closed(first) == "bad_token"


@pytest.mark.parametrize(("phase", "on_the_side"), [("choose", "0"), ("guess", "1")])
async def test_n36_a_voter_who_is_seated_on_that_card_answers_it_once(room_in, phase, on_the_side):
    room = await room_in(phase, SITUACION)
    dani = await room.join("Dani", "audience")
    await vote(dani, 0)
    room.seats.append(dani)

    await room.done(room.host.control("admit", person=dani.person))
    await reach(room, "guess")
    assert ("vote" in dani.state["you"]) != bool(dani.state["moves"])
    await guess_all(room)

    assert dani.state["you"]["person"].get("score", 0) + dani.view["players"][3]["square"] == 1
    assert [row[7] for row in await rows_of(room, "Dani")] == [on_the_side]


async def test_n36_one_who_guesses_is_benched_votes_and_comes_back_answers_once(room_in):
    room = await room_in("guess", SITUACION)
    player = room.awaited[0]
    name = player.state["you"]["person"]["name"]
    await room.done(player.move(guess(0)))
    await room.done(room.host.control("bench", person=player.person))
    await vote(player, 0)

    await room.done(room.host.control("admit", person=player.person))
    await guess_all(room)

    assert "score" not in player.state["you"]["person"]
    assert len(await rows_of(room, name)) == 1


async def test_n36_leaving_and_joining_again_gives_no_second_vote(room_in):
    room = await room_in("guess", SITUACION)
    for option in (1, 0):
        dani = await room.join("Dani", "audience")
        await vote(dani, option)
        if option:
            await room.done(dani.control("remove", person=dani.person))

    await guess_all(room)

    assert room.host.state["room"]["tally"]["counts"] == [1, 0, 0, 0]
    assert len(await rows_of(room, "Dani")) == 1


async def test_n36_a_class_that_goes_home_keeps_its_names_in_the_spreadsheet(room_in):
    room = await room_in("guess", SITUACION)
    called = [f"Pupil {number}" for number in range(REMOVALS_REMEMBERED + 2)]
    pupils = [await room.join(name, "audience") for name in called]
    for pupil in pupils:
        await vote(pupil, 0)
    await guess_all(room)

    for pupil in pupils:
        await room.done(pupil.control("remove", person=pupil.person))

    assert [row[4] for row in await rows(room) if row[7] == "1"] == called


async def test_n36_bringing_back_one_who_has_joined_again_seats_their_new_device(room_in):
    room = await room_in("spin")
    before, old = names(room.host), room.seats.pop(1)
    await room.done(room.host.control("remove", person=old.person))
    again = await room.join(before[1], "audience")

    await room.done(room.host.control("restore", person=old.person))

    await again.until(lambda: again.state["seat"] == 1)
    assert (names(room.host), room.host.state["you"]["desk"]["audience"]) == (before, [])


@pytest.mark.parametrize("device", [None, "the same phone"])
async def test_n36_one_who_has_taken_a_new_seat_is_not_brought_back_to_another(new_room, device):
    room = await new_room(players=2)
    old = await room.join("Dani", device=device)
    await room.done(room.host.control("remove", person=old.person))
    room.seats.remove(old)
    if not device:
        await old.close()
        await seen_afresh(room)

    again = await room.join("Dani", device=device)
    await room.done(again.control("rename", person=again.person, name="Daniela"))

    assert not room.host.offered("restore")
    assert code_of(await room.host.control("restore", person=old.person)) == "not_allowed"


@pytest.mark.parametrize("game", [PREGUNTADOS, SITUACION])
async def test_n36_who_leaves_a_finished_game_keeps_its_result_and_misses_the_rematch(
    room_in, game
):
    short = {"tokens_to_win": 1} if game == PREGUNTADOS else {"track_length": 5}
    room = await room_in("over", game, **short)
    view, recap = room.host.view, await ask(room.http, "GET", address(room, "recap"))
    winner = room.seats[view["winners"][0]]
    others = [seat for seat in room.seats if seat is not winner]

    await room.done(winner.control("remove", person=winner.person))
    await room.done(room.host.control("remove_many", people=[others[0].person]))
    await room.done(room.host.control("restore", person=others[0].person))

    assert (room.host.view, await ask(room.http, "GET", address(room, "recap"))) == (view, recap)
    assert not room.host.offered("void")
    await room.done(room.host.control("rematch", game=game))
    assert [seat["id"] for seat in room.host.state["seats"]] == [each.person for each in others]


async def test_n36_n40_a_full_audience_takes_a_benched_player_and_is_all_in_the_results(room_in):
    room = await room_in("spin")
    await crowd(room, MAX_AUDIENCE)

    await room.done(room.host.control("bench", person=room.seats[0].person))
    assert len(room.host.state["room"]["leaders"]) == 10
    await room.done(room.host.control("end"))

    assert len(room.host.state["room"]["leaders"]) == MAX_AUDIENCE + 1


@pytest.mark.slow
async def test_n36_a_full_audience_reconnects_while_its_old_sockets_linger(new_room):
    room = await new_room(players=2)
    tokens = await crowd(room, MAX_AUDIENCE)

    for _ in range(4):
        latest = await asyncio.gather(*(Client(room, token).connect() for token in tokens))
        assert all(client.state for client in latest)

    assert (await room.watch()).state
    seq = (await room.done(room.host.control("lock")))["seq"]
    for client in latest:
        await client.until(lambda client=client: client.state["seq"] == seq)


async def test_n36_the_owner_takes_up_a_game_that_phones_are_connected_to(
    own_server, room_in, http
):
    # The list is short, and other tests' games of the same second could fill it.
    room = await room_in("spin", on=await own_server())
    _, listed = await ask(http, "GET", f"{room.url}api/rooms", headers=OWNER)
    assert room.code in [each["code"] for each in listed["unfinished"]]

    _, given = await ask(http, "POST", address(room, "host"), headers=OWNER)

    room.host = await Client(room, given["host_token"]).connect()
    await room.done(room.host.control("pause"))


async def test_n36_a_rush_for_seats_tells_each_winner_their_own(new_room):
    room = await new_room()

    replies = await asyncio.gather(*(room.post("seats", name=f"Pupil {n}") for n in range(20)))

    seated = {body["seat"]: f"Pupil {n}" for n, (_, body) in enumerate(replies) if "seat" in body}
    assert seated == dict(enumerate(names(await room.watch())))
    assert [body.get("code") for _, body in replies].count("table_full") == 14


async def test_n40_a_new_bot_does_not_take_the_name_of_one_that_has_gone(room_in):
    room = await room_in("spin")
    await room.done(room.host.control("add_bot"))
    await room.done(room.host.control("remove", person=room.host.state["seats"][-1]["id"]))

    await room.done(room.host.control("add_bot"))

    assert len(set(names(room.host))) == 5


async def test_n37_a_summary_names_the_bots_but_not_a_seat_that_one_is_minding(room_in):
    room = await room_in("spin")
    await room.done(room.host.control("pause"))
    await room.done(room.host.control("add_bot"))
    await room.done(room.host.control("hand_to_bot", person=room.seats[0].person))

    assert (await ask(room.http, "GET", address(room)))[1]["bots"] == names(room.host)[3:]


async def test_n37_a_latecomer_sees_their_request_wait_and_be_declined(room_in):
    room = await room_in("spin")
    dani = await room.join("Dani", "audience", wants_seat=True)
    assert dani.state["you"]["person"]["wants_seat"]

    await room.done(room.host.control("decline_seat", person=dani.person))

    await dani.until(lambda: "wants_seat" not in dani.state["you"]["person"])
    assert (dani.state["you"]["role"], room.host.offered("decline_seat")) == ("audience", [])


async def test_n38_another_game_keeps_the_timer(new_room):
    room = await new_room(players=2, rules={"answer_seconds": 300})
    await room.done(room.host.control("configure", game=SITUACION))
    assert room.host.state["room"]["rules"]["answer_seconds"] == 300
    await room.done(room.host.control("configure", rules={"answer_seconds": 400}))
    await room.start()
    await room.done(room.host.control("end"))

    await room.done(room.host.control("rematch", game=PREGUNTADOS))

    assert room.host.state["room"]["timer"]["seconds"] == 400


async def test_n38_keep_card_outlasts_the_next_draw(room_in):
    room = await room_in("write", SITUACION)
    (writer,) = room.awaited
    await reach(room, "draw")

    await room.step()

    await room.done(writer.control("keep_card"))
    assert not writer.offered("keep_card")


async def test_n38_keep_card_does_not_come_back_once_it_is_kept(room_in):
    room = await room_in("write", SITUACION)
    (writer,) = room.awaited
    await reach(room, "draw")
    await room.done(writer.control("keep_card"))

    await room.done(room.host.control("skip", prompt=room.awaited[0].state["prompt"]))

    assert not writer.offered("keep_card")
