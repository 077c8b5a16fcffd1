"""Between the table and the audience, and back after losing a device."""

from sobremesa.rooms.model.free_seats import MAX_SEATS_IN_A_GAME
from tests.kit.api import code_of
from tests.kit.clients import Client
from tests.kit.steering import SITUACION, answer, right
from tests.server.test_audience import idle, rows, vote


def seats(room):
    return [(seat["name"], seat["gone"]) for seat in room.host.state["seats"]]


def guests(room):
    return [guest["name"] for guest in room.host.state["you"]["desk"]["audience"]]


async def after_a_right_answer(room_in):
    """A room, its player a square or a token ahead, and another with a point on the side."""
    room = await room_in("question", players=4, steps_to_crown=3)
    (player,), voter = room.awaited, idle(room)[0]
    await vote(voter, right(voter))
    await room.done(player.move(answer(right(player))))
    return room, player, voter


async def leave_and_join_again(room, player):
    """As a guest of the same name, who is admitted and must end up in the same seat."""
    seat = player.state["seat"]
    name, _ = seats(room)[seat]
    await room.done(room.host.control("remove", person=player.person))
    room.seats.remove(player)
    again = await room.join(name, "audience")
    await room.done(room.host.control("admit", person=again.person))
    await again.until(lambda: again.state["seat"] == seat)
    return again


async def test_t3_a_benched_player_keeps_their_token_and_score_and_gets_their_seat_back(room_in):
    room, player, voter = await after_a_right_answer(room_in)
    seat, before, board = player.state["seat"], seats(room), player.view["players"]

    for each in (player, voter):
        await room.done(room.host.control("bench", person=each.person))
        assert (each.state["you"]["role"], each.state["seat"]) == ("audience", None)
    assert voter.state["you"]["person"]["score"] == 1
    assert room.host.view["active"] != seat

    await room.done(room.host.control("admit", person=player.person))
    await room.done(room.host.control("restore", person=voter.person))
    assert (seats(room), guests(room)) == (before, [])
    assert player.view["players"] == board


async def test_the_benched_are_in_the_next_lobby_once_and_can_be_removed(room_in):
    room = await room_in("spin", players=5)
    ana, ze, tom, *_ = room.seats
    for control, client in (("bench", ana), ("bench", ze), ("remove", ze)):
        await room.done(room.host.control(control, person=client.person))
    assert ze.state["you"]["role"] == "removed"
    await room.done(room.host.control("end"))
    await room.done(room.host.control("reopen"))

    await room.done(room.host.control("bench", person=tom.person))

    assert (seats(room), guests(room)) == ([("Inés", False), ("Rui", False)], ["Ana", "Tom"])
    assert room.host.offered("restore") == [{"type": "restore", "person": ze.person}]


async def test_a_whole_class_takes_turns_at_a_full_table(room_in):
    room = await room_in("spin", players=6)
    sitting = room.seats[0]
    for number in range(MAX_SEATS_IN_A_GAME + 2):
        pupil = await room.join(f"Pupil {number}", "audience")
        await room.done(room.host.control("bench", person=sitting.person))
        await room.done(room.host.control("admit", person=pupil.person))
        sitting = pupil

    assert seats(room)[-1] == (f"Pupil {number}", False)


async def test_a_guest_with_the_name_of_one_who_has_gone_gets_that_seat_back(room_in):
    room, _, voter = await after_a_right_answer(room_in)
    before, sheet = seats(room), await rows(room)

    again = await leave_and_join_again(room, voter)

    assert (seats(room), guests(room), await rows(room)) == (before, [], sheet)
    assert again.state["you"]["person"]["score"] == 1


async def test_n22_voiding_takes_a_side_point_from_one_who_has_joined_again(room_in):
    room, _, voter = await after_a_right_answer(room_in)
    number = room.host.state["room"]["tally"]["number"]
    again = await leave_and_join_again(room, voter)
    assert again.state["you"]["person"]["score"] == 1

    await room.done(room.host.control("void", number=number))

    await again.until(lambda: "tally" not in again.state["room"])
    assert not again.state["you"]["person"].get("score")


async def test_n4_a_guest_claims_their_place_and_score_by_name(room_in):
    room = await room_in("question")
    ciro = await room.join("Ciro", "audience")
    await vote(ciro, right(ciro))
    await room.done(room.awaited[0].move(answer(0)))
    for body in ({}, {"name": "Cira"}, {"name": ""}):
        assert (await room.post("claims", **body))[0] == 400

    for name, role, score in ((" círo", "audience", 1), ("ANA", "player", None)):
        _, claimed = await room.post("claims", name=name)
        phone = await Client(room, claimed["token"]).connect()
        (approval,) = await room.host.until(lambda: room.host.offered("approve"))
        await room.host.control("approve", claim=approval["claim"])
        await phone.until(lambda phone=phone, role=role: phone.state["you"]["role"] == role)
        await room.host.until(lambda: not room.host.offered("approve"))
        assert phone.state["you"]["person"].get("score") == score


async def test_n6_the_founder_takes_hosting_back_from_a_host_who_is_there(room_in):
    room = await room_in("spin")
    child, other, _ = room.seats
    await room.done(room.host.control("hand_over", person=child.person))
    assert not other.offered("take_over")

    await room.done(room.host.control("take_over"))

    assert room.host.offered("pause")
    assert not child.offered("pause")


async def test_a_rematch_merges_its_rules_over_that_games_last(room_in):
    room = await room_in("spin")
    await room.done(room.host.control("end"))
    refused = await room.host.control("rematch", game=SITUACION, rules={"track_length": 1})
    assert code_of(refused) == "bad_rules"

    await room.done(room.host.control("rematch", game=SITUACION, rules={"track_length": 10}))
    await room.done(room.host.control("end"))
    await room.done(room.host.control("rematch", game=SITUACION, rules={"blank_cards": 1}))

    rules = room.host.state["room"]["rules"]
    assert (rules["track_length"], rules["blank_cards"]) == (10, 1)
    assert room.host.state["status"] == "playing"
