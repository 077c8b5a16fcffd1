"""All that a host can mend from their phone."""

import pytest

from tests.kit.api import (
    OWNER,
    ask,
    closed,
    code_of,
    names,
    presence,
    seen_afresh,
    standing,
    store_deck,
)
from tests.kit.clients import Client
from tests.kit.steering import (
    PHASES,
    PREGUNTADOS,
    SITUACION,
    aid,
    answer,
    deck,
    known_deck,
    question,
    reach,
    right,
    wrong,
)


def objections(room):
    return {each["code"]: each for each in room.host.state["room"].get("objections", [])}


async def test_the_lobby_says_why_a_game_cannot_start(new_room):
    room = await new_room(players=1, rules={"duels": True})
    assert list(objections(room)) == ["too_few_players", "duels_need_three"]
    await room.join("Zé")

    refused = await room.host.control("start")

    assert not room.host.offered("start")
    assert code_of(refused) == "cannot_start"
    assert refused["message"] == objections(room)["duels_need_three"]["message"]
    await room.done(room.host.control("configure", rules={"duels": False}))
    await room.start()


async def test_n24_the_lobby_names_empty_categories_and_the_built_in_deck_fills_them(
    new_room, http, server
):
    await store_deck(http, server, deck("one art", [question("only", "art")]))
    room = await new_room(players=2, decks=["one art"])
    assert "sports" in objections(room)["empty_categories"]["about"]
    assert objections(room)["thin_categories"]["about"] == ["art"]
    assert code_of(await room.host.control("start")) == "cannot_start"

    await room.done(room.host.control("configure", decks=["one art", "trivia"]))

    assert objections(room) == {}
    await room.start()


async def test_n24_with_one_question_to_a_category_nothing_hangs(new_room, http, server):
    await store_deck(http, server, known_deck("thin", each=1))
    rules = {"duels": True, "steps_to_crown": 1, "first_turn_cap": 1, "tokens_to_win": 3}
    room = await (await new_room(players=3, decks=["thin"], rules=rules)).start()

    assert aid("pass") not in (await reach(room, "question")).state["moves"]
    await reach(room, "tiebreak")
    await reach(room, "over")
    assert room.host.view["winners"]


async def test_each_game_keeps_its_own_settings_in_the_lobby(new_room):
    room = await new_room(rules={"mode": "easy"})
    await room.done(room.host.control("configure", game=SITUACION, rules={"track_length": 9}))
    assert room.host.state["room"]["decks"] == ["situations"]
    assert code_of(await room.host.control("configure", rules={"mode": "hard"})) == "bad_rules"

    await room.done(room.host.control("configure", game=PREGUNTADOS))

    assert room.host.state["room"]["rules"]["mode"] == "easy"


async def test_a_deleted_deck_neither_stops_its_game_nor_bars_the_next(new_room, http, server):
    await store_deck(http, server, known_deck("brief"))
    room = await (await new_room(players=2, decks=["brief"])).start()
    await ask(http, "DELETE", f"{server.url}api/library/decks/brief", headers=OWNER)
    assert (await reach(room, "question")).view["question"]["text"].endswith("(en)")
    await room.done(room.host.control("end"))

    await room.done(room.host.control("rematch", game=PREGUNTADOS))

    assert (room.host.state["status"], room.host.state["room"]["decks"]) == ("lobby", ["trivia"])
    await room.start()


async def test_seats_are_reordered_in_the_lobby_and_never_in_play(new_room):
    room = await new_room(players=3)
    ana, ze, tom = (seat.person for seat in room.seats)
    for people in ([ana, ze], [ana, ana, tom], []):
        assert code_of(await room.host.control("reorder", people=people)) == "not_allowed"

    await room.done(room.host.control("reorder", people=[tom, ana, ze]))

    assert names(room.host) == ["Tom", "Ana", "Zé"]
    assert [seat.state["seat"] for seat in room.seats] == [1, 2, 0]
    await room.start()
    assert code_of(await room.host.control("reorder", people=[ana, ze, tom])) == "not_allowed"


async def test_no_two_players_have_one_pawn(new_room):
    room = await new_room(players=2)
    ana, ze = room.seats
    await room.done(ana.control("pick_pawn", pawn="fish"))

    assert code_of(await ze.control("pick_pawn", pawn="fish")) == "not_allowed"
    assert ze.state["seats"][0]["pawn"] == "fish"


async def test_pause_holds_every_move_and_resume_gives_the_same_decision_back(room_in):
    room = await room_in("question")
    (player,) = room.awaited
    prompt, moves = player.state["prompt"], player.state["moves"]

    await room.done(room.host.control("pause"))

    assert (player.state["room"]["paused"], room.awaited) == (True, [])
    assert code_of(await player.move(answer(0), prompt=prompt)) == "paused"
    await room.done(room.host.control("resume"))
    assert (player.state["prompt"], player.state["moves"]) == (prompt, moves)


@pytest.mark.parametrize(("game", "phase"), PHASES)
async def test_n5_t2_one_skip_goes_on_and_a_double_tap_skips_nobody_else(room_in, game, phase):
    room = await room_in(phase, game)
    awaited, skip = room.host.state["awaited"], room.host.offered("skip")[0]

    await room.done(room.host.control("skip", prompt=skip["prompt"]))

    skipped = [event for event in room.host.state["events"] if event["type"] == "skipped"]
    assert skipped == [{"type": "skipped", "seat": seat, "timed_out": False} for seat in awaited]
    assert room.awaited[0].state["prompt"] != skip["prompt"]
    assert code_of(await room.host.control("skip", prompt=skip["prompt"])) == "not_allowed"


async def test_t2_one_of_several_is_skipped_and_the_others_still_score(room_in):
    room = await room_in("guess", SITUACION)
    absent, present = room.awaited
    prompt = present.state["prompt"]

    await room.done(room.host.control("skip", prompt=prompt, seat=absent.state["seat"]))
    await room.done(present.move({"type": "guess", "option": 0}, prompt=prompt))

    squares = [player["square"] for player in room.host.view["players"]]
    assert (squares[absent.state["seat"]], squares[present.state["seat"]]) == (0, 1)


@pytest.mark.parametrize(("game", "phase"), PHASES)
async def test_n5_n7_t3_the_awaited_is_removed_and_taken_back(room_in, game, phase):
    room = await room_in(phase, game)
    leaver = room.awaited[0]
    seat, before = leaver.state["seat"], room.host.view["players"]

    await room.done(room.host.control("remove", person=leaver.person))

    assert [each["gone"] for each in room.host.state["seats"]] == [n == seat for n in range(3)]
    assert [each.state["seat"] for each in room.seats] == [0, 1, 2]
    assert room.awaited
    assert (leaver.state["you"]["role"], leaver.state["moves"]) == ("removed", [])
    assert not room.host.view["players"][seat].get("aids")

    await room.done(room.host.control("restore", person=leaver.person))

    assert leaver.state["you"]["role"] == "player"
    for then, now in zip(before, room.host.view["players"], strict=True):
        assert (then.get("tokens"), then.get("aids")) == (now.get("tokens"), now.get("aids"))


@pytest.mark.parametrize("game", [PREGUNTADOS, SITUACION])
async def test_n7_t3_the_last_one_left_wins_unless_the_other_is_taken_back(new_room, game):
    room = await (await new_room(game, 2)).start()
    ana = room.seats[0]

    await room.done(ana.control("remove", person=ana.person))

    assert (room.host.state["status"], room.host.view["winners"]) == ("over", [1])
    await room.done(room.host.control("restore", person=ana.person))
    assert [seat.get("wins", 0) for seat in room.host.state["seats"]] == [0, 0]
    await room.step()


@pytest.mark.parametrize("has_begun", [False, True])
async def test_n7_a_removal_from_the_lobby_is_taken_back_to_a_seat(new_room, has_begun):
    room = await new_room(players=3)
    ana = room.seats[0]
    await room.done(room.host.control("remove", person=ana.person))
    await room.join("ana")
    if has_begun:
        await room.start()

    await room.done(room.host.control("restore", person=ana.person))

    assert (names(ana), ana.state["seat"]) == (["Zé", "Tom", "ana", "Ana 2"], 3)


async def test_n7_the_host_renames_anyone_and_a_player_nobody_else(room_in):
    room = await room_in("question")
    ana, ze, _ = room.seats
    view = ana.view

    await room.done(room.host.control("rename", person=ana.person, name=" Nice  name "))

    assert (names(ana)[0], ana.view) == ("Nice name", view)
    assert code_of(await room.host.control("rename", person=ana.person, name="ze")) == "name_taken"
    for client in (ana, ze):
        assert code_of(await client.control("rename", person=ana.person, name="x")) == "not_allowed"
    assert code_of(await ze.control("remove", person=ana.person)) == "not_allowed"


@pytest.mark.parametrize(("game", "phase"), [(PREGUNTADOS, "question"), (SITUACION, "guess")])
async def test_n8_a_latecomer_is_seated_on_square_0_if_the_host_agrees(room_in, game, phase):
    room = await room_in(phase, game)
    status, body = await room.post("seats", name="Late")
    assert (status, body["code"]) == (409, "game_started")
    late = await room.join("Late", "audience", wants_seat=True)
    await room.settle(late.state["seq"])
    assert room.host.state["you"]["desk"]["audience"][0]["wants_seat"]
    assert code_of(await late.control("admit", person=late.person)) == "not_allowed"
    awaited = room.host.state["awaited"]

    room.seats.append(late)
    await room.done(room.host.control("admit", person=late.person))

    assert (late.state["seat"], late.view["players"][3]["square"]) == (3, 0)
    assert late.state["awaited"] == awaited
    while not late.state["moves"]:
        await room.done(room.host.control("skip", prompt=room.awaited[0].state["prompt"]))
    assert late.view["active"] == 3


async def test_n8_a_seventh_watches_until_a_seat_is_free(new_room):
    room = await (await new_room(players=6)).start()
    seventh = await room.join("Seventh", "audience", wants_seat=True)
    assert code_of(await room.host.control("admit", person=seventh.person)) == "not_allowed"

    await room.done(room.host.control("remove", person=room.seats[2].person))
    await room.done(room.host.control("admit", person=seventh.person))

    seats = room.host.state["seats"]
    assert (len(seats), len({seat["pawn"] for seat in seats if not seat["gone"]})) == (7, 6)
    assert not room.host.offered("restore")


async def claim(room, seat, **more):
    _, body = await room.post("claims", seat=seat, **more)
    claimant = await Client(room, body["token"]).connect()
    await room.settle(claimant.state["seq"])
    return claimant


async def test_n4_the_host_gives_a_seat_back_and_the_old_token_stops_working(room_in):
    room = await room_in("guess", SITUACION)
    seat = room.host.view["active"]
    old = room.seats[seat]
    assert (await room.post("audience", name=names(old)[seat]))[1]["code"] == "name_taken"
    new, rival = await claim(room, seat), await claim(room, seat)
    assert (new.state["seat"], new.state["you"]) == (None, {"role": "claimant"})
    approval = room.host.offered("approve")[0]
    assert code_of(await new.control("approve", claim=approval["claim"])) == "not_allowed"

    room.seats[seat] = new
    await room.done(room.host.control("approve", claim=approval["claim"]))

    assert (new.state["seat"], new.state["you"]["hand"]) == (seat, {"option": 0})
    assert await closed(old) == await closed(rival) == "bad_token"
    assert await closed(await old.connect()) == "bad_token"
    assert not room.host.offered("approve")


async def test_n4_a_declined_claim_leaves_the_seat_alone(new_room):
    room = await new_room(players=2)
    assert (await room.post("claims", seat=2))[0] == 400
    stranger = await claim(room, 0)

    await room.done(room.host.control("decline", claim=room.host.offered("decline")[0]["claim"]))

    assert await closed(stranger) == "bad_token"
    await room.done(room.seats[0].control("pick_pawn", pawn="fish"))


async def test_n1_n6_play_goes_on_without_host_or_phone_and_both_come_back(room_in):
    room = await room_in("spin")
    (player,) = room.awaited
    sleeper = next(seat for seat in room.seats if seat is not player)
    await room.host.close()
    await sleeper.close()
    await player.until(lambda: len(presence(player)["online"]) == 2)
    await player.until(lambda: not presence(player)["host"])
    assert code_of(await player.control("take_over")) == "not_allowed"

    assert (await player.move({"type": "spin"}))["type"] == "ack"

    await sleeper.connect()
    await room.host.connect()
    await player.until(lambda: presence(player)["host"] and len(presence(player)["online"]) == 3)
    assert sleeper.view == room.host.view == (await seen_afresh(room))["view"]
    assert not any(seat["gone"] for seat in sleeper.state["seats"])


async def test_n6_hosting_is_handed_over_and_comes_back_if_its_holder_leaves(room_in):
    room = await room_in("spin")
    ana = room.seats[0]

    await room.done(room.host.control("hand_over", person=ana.person))

    assert room.host.state["controls"] == [{"type": "take_over"}]
    assert code_of(await room.host.control("pause")) == "not_allowed"
    await room.done(ana.control("pause"))
    await room.done(ana.control("remove", person=ana.person))
    assert ana.state["controls"] == []
    await room.done(room.host.control("resume"))


@pytest.mark.parametrize("outcome", [right, wrong, None])
async def test_n22_a_voided_question_is_undone_replaced_and_flagged(room_in, http, outcome):
    room = await room_in("crown")
    await room.step()
    (player,) = room.awaited
    before = standing(player)["view"]
    await room.done(player.move(aid("bomb")))
    if outcome:
        await room.done(player.move(answer(outcome(player))))
    number = before["question"]["number"]

    await room.done(room.host.control("void", number=number))

    after = player.view
    assert {"type": "voided", "number": number} in room.seats[0].state["events"]
    assert (after["players"], after["active"]) == (before["players"], before["active"])
    assert after["question"]["text"] != before["question"]["text"]
    assert after["question"]["for_token"]
    assert code_of(await room.host.control("void", number=number)) == "not_allowed"
    _, library = await ask(http, "GET", f"{room.url}api/library/overview", headers=OWNER)
    flagged = [(note["deck"], note["card"]["texts"]["en"]["text"]) for note in library["inbox"]
               if note["kind"] == "flagged"]  # fmt: skip
    assert ("known", before["question"]["text"]) in flagged


async def test_n22_after_the_next_spin_it_is_too_late(room_in):
    room = await room_in("question")
    (player,) = room.awaited
    number = player.view["question"]["number"]
    await room.done(player.move(answer(wrong(player))))
    await room.step()

    assert code_of(await room.host.control("void", number=number)) == "not_allowed"


async def test_n22_the_question_that_won_the_game_can_be_voided(room_in):
    room = await room_in("over", tokens_to_win=1)
    (void,) = room.host.offered("void")

    await room.done(room.host.control("void", number=void["number"]))

    assert (room.host.state["status"], room.host.view["winners"]) == ("playing", [])
    assert not any(seat.get("wins") for seat in room.host.state["seats"])


async def test_ending_a_paused_game_makes_the_leader_its_winner(room_in):
    room = await room_in("crown")
    leader = room.host.view["active"]
    await reach(room, "spin")
    await room.done(room.host.control("pause"))

    await room.done(room.host.control("end"))

    assert (room.host.state["status"], room.host.view["winners"]) == ("over", [leader])
    assert "paused" not in room.host.state["room"]


async def test_s8_the_writer_may_keep_a_blank_card_once(room_in, http):
    room = await room_in("write", SITUACION)
    (writer,) = room.awaited
    await reach(room, "draw")
    assert [bool(seat.offered("keep_card")) for seat in room.seats].count(True) == 1

    await room.done(writer.control("keep_card"))

    assert not writer.offered("keep_card")
    _, library = await ask(http, "GET", f"{room.url}api/library/overview", headers=OWNER)
    kept = [note["card"]["texts"] for note in library["inbox"] if note["kind"] == "written"]
    assert writer.view["reveal"]["text"] in [
        texts["und"]["text"] for texts in kept if "und" in texts
    ]


async def test_the_host_chooses_the_address_that_the_screens_share(new_room):
    room = await new_room(players=1)
    assert code_of(await room.host.control("share", address="javascript:x/")) == "bad_request"

    await room.done(room.host.control("share", address=room.url))

    assert room.seats[0].state["room"]["address"] == room.url
