"""Who is in which team, and who is its captain (G1, G2)."""

import pytest

from sobremesa.rooms.model.free_seats import MAX_TEAM_MEMBERS
from tests.kit.api import address, ask, code_of, names, refusal
from tests.kit.clients import NAMES
from tests.kit.steering import SITUACION, miss
from tests.kit.teams import READING, ask_team, captain_of, line_up, pick_all, pupils, sleep


def sizes(room):
    return [len(team) for team in line_up(room)]


async def test_g1_a_newcomer_joins_the_smallest_team_in_the_lobby_and_in_play(new_room):
    room = await new_room(players=4, teams=3)
    assert line_up(room) == [["Ana", "Inés"], ["Zé"], ["Tom"]]
    assert room.host.state["room"]["teams"] == 3

    await room.start()
    view = room.host.view
    status, joined = await room.post("seats", name="Late")

    assert (status, joined["seat"]) == (201, 1)
    assert (await room.join("Later")).state["seat"] == 2
    assert room.host.view == view


@pytest.mark.parametrize(
    ("devices", "teams"),
    [("abcdeab", ["afce", "bgd"]), ("aaaaaa", ["abc", "def"]), ("abcdef", ["ace", "bdf"])],
)
async def test_g1_g7_new_teams_keep_a_devices_people_together_if_they_stay_even(
    new_room, devices, teams
):
    room = await new_room()
    for name, device in zip("abcdefg", devices, strict=False):
        await room.join(name, "audience", device=device * 20)

    await room.done(room.host.control("configure", teams=2))

    assert [{*team} for team in line_up(room)] == [{*team} for team in teams]


async def test_g1_a_room_without_teams_says_nothing_of_them(new_room):
    state = (await new_room(players=2)).host.state
    assert "teams" not in state["room"]
    assert set(state["seats"][0]) == {"id", "name", "pawn", "gone"}


async def test_g1_teams_hold_200_and_the_rest_can_be_the_audience(new_room):
    room = await new_room(teams=6)
    for name in pupils(MAX_TEAM_MEMBERS):
        assert (await room.post("seats", name=name))[0] == 201

    status, refused = await room.post("seats", name="One more")

    assert (status, refused["code"]) == (409, "table_full")
    assert (await room.post("audience", name="One more"))[0] == 201
    await room.host.until(lambda: sizes(room) == [34, 34, 33, 33, 33, 33])


async def test_g1_a_team_is_called_after_its_pawn_in_each_language_until_it_is_renamed(
    new_room, http
):
    room = await new_room(players=2, teams=2)
    ana, tv = room.seats[0], await room.watch(language="es")
    first, second = (seat["id"] for seat in ana.state["seats"])
    assert (names(ana), names(tv)) == (["Teapot", "Lemon"], ["Tetera", "Limón"])

    await room.done(ana.control("pick_pawn", pawn="fish"))
    assert names(ana) == ["Fish", "Lemon"]
    assert code_of(await ana.control("rename", person=second, name="Losers")) == "not_allowed"
    assert code_of(await ana.control("rename", person=first, name="limon")) == "name_taken"
    await room.done(ana.control("rename", person=first, name="Los Primos"))

    await tv.until(lambda: names(tv) == ["Los Primos", "Limón"])
    summary = (await ask(http, "GET", address(room)))[1]
    assert (summary["seats"], summary["members"]) == (["Los Primos", "Lemon"], [["Ana"], ["Zé"]])


async def test_g1_people_change_team_in_the_lobby_and_the_host_moves_them_at_any_time(new_room):
    room = await new_room(players=4, teams=2)
    ana, ze, *_ = room.seats

    await room.done(ana.control("set_team", person=ana.person, seat=1))
    assert line_up(room) == [["Tom"], ["Zé", "Inés", "Ana"]]
    assert code_of(await ana.control("set_team", person=ze.person, seat=0)) == "not_allowed"
    for seat in (2, -1, None):
        assert code_of(await ana.control("set_team", person=ana.person, seat=seat)) == "not_allowed"

    await room.start()
    assert code_of(await ana.control("set_team", person=ana.person, seat=0)) == "not_allowed"
    await room.done(room.host.control("set_team", person=ana.person, seat=0))
    assert (line_up(room), ana.state["seat"]) == ([["Tom", "Ana"], ["Zé", "Inés"]], 0)


async def test_g1_a_shuffle_deals_everybody_out_evenly_and_by_chance(new_room):
    room = await new_room(players=6, teams=3)
    await room.done(room.host.control("set_team", person=room.seats[0].person, seat=1))
    seen = set()
    for _ in range(8):
        await room.done(room.host.control("shuffle_teams"))
        assert sizes(room) == [2, 2, 2]
        assert sorted(name for team in line_up(room) for name in team) == sorted(NAMES)
        seen.add(str(line_up(room)))
    assert len(seen) > 1


async def test_g1_a_bot_is_a_team_by_itself_and_an_empty_team_is_left_out(new_room):
    room = await new_room(teams=4)
    await room.done(room.host.control("add_bot"))
    for name in NAMES[:2]:
        await room.join(name)
    assert line_up(room) == [["Ana"], ["Zé"], [], ["Robotina"]]
    assert room.host.state["seats"][2]["captain"] is None

    await room.start()
    await room.join("Tom")

    assert line_up(room) == [["Ana", "Tom"], ["Zé"], ["Robotina"]]
    assert len(room.host.view["players"]) == 3
    for kind in ("end", "reopen"):
        await room.done(room.host.control(kind))
    assert sizes(room) == [2, 1, 1, 0]


async def test_g1_bots_leave_people_a_team(new_room):
    room = await new_room(teams=2)
    for _ in range(5):
        await room.done(room.host.control("add_bot"))

    assert room.host.state["room"]["teams"] == 6
    assert not room.host.offered("add_bot")
    assert (await room.join("Ana")).state["seat"] == 0
    reply = await room.host.control("configure", teams=5)
    assert (code_of(reply), "bot" in reply["message"]) == ("bad_rules", True)


async def test_g1_one_team_cannot_start(new_room):
    room = await new_room(players=2, teams=2)
    await room.done(room.host.control("set_team", person=room.seats[1].person, seat=0))

    assert [each["code"] for each in room.host.state["room"]["objections"]] == ["too_few_teams"]
    assert code_of(await room.host.control("start")) == "cannot_start"


@pytest.mark.parametrize("teams", [0, 1, 7, -2, "3", 2.5, True])
async def test_g1_a_bad_number_of_teams_is_refused_by_name(new_room, http, server, teams):
    body = {"game": "preguntados", "teams": teams}
    assert (await refusal(http, "POST", f"{server.url}api/rooms", json=body))[0] == 400
    reply = await (await new_room()).host.control("configure", teams=teams)
    assert code_of(reply) in ("bad_rules", "bad_request")
    assert "teams" in reply["message"]


async def test_g1_teams_take_in_the_audience_and_can_be_changed_and_undone(new_room):
    room = await new_room(players=6)
    for name in ("Bea", "Caio"):
        await room.join(name, "audience")

    await room.done(room.host.control("configure", teams=2))
    assert line_up(room) == [["Ana", "Tom", "Rui", "Bea"], ["Zé", "Inés", "Meg", "Caio"]]
    await room.done(room.host.control("configure", rules={"duels": True}))
    await room.done(room.host.control("configure", teams=3))
    assert line_up(room) == [["Ana", "Tom", "Rui"], ["Zé", "Inés", "Meg"], ["Bea", "Caio"]]
    await room.done(room.host.control("configure", teams=2))
    assert sizes(room) == [4, 4]

    await room.done(room.host.control("configure", teams=None))
    assert names(room.host) == list(NAMES)
    assert [guest["name"] for guest in room.host.state["you"]["desk"]["audience"]] == [
        "Bea",
        "Caio",
    ]


@pytest.mark.parametrize(("leaving", "returning"), [("remove", "restore"), ("bench", "admit")])
async def test_g1_the_game_does_not_notice_a_member_leave_and_they_return_to_their_team(
    new_room, leaving, returning
):
    room = await (await new_room(SITUACION, 4, teams=2, rules=READING)).start()
    captain, member = room.team(0)
    view, prompt = room.host.view, captain.state["prompt"]

    await room.done(room.host.control(leaving, person=captain.person))

    assert (room.host.view, member.state["prompt"], captain.state["seat"]) == (view, prompt, None)
    for name in ("Bea", "Caio"):
        await room.join(name)
    assert sizes(room) == [3, 2]
    await room.done(room.host.control(returning, person=captain.person))
    assert captain.state["seat"] == 0


async def test_g1_t3_a_team_goes_with_its_last_member_and_a_newcomer_takes_it_up(new_room):
    room = await (await new_room(SITUACION, 3, teams=3, rules=READING)).start()

    await room.done(room.host.control("remove", person=room.seats[1].person))
    assert [seat["gone"] for seat in room.host.state["seats"]] == [False, True, False]
    await room.join("Bea")

    assert line_up(room) == [["Ana"], ["Bea"], ["Tom"]]
    assert not room.host.state["seats"][1]["gone"]


async def test_g1_t3_only_undoing_the_removal_takes_up_a_game_that_had_one_team_left(new_room):
    room = await (await new_room(SITUACION, 2, teams=2, rules=READING)).start()
    ze = room.seats[1].person
    await room.done(room.host.control("remove", person=ze))

    await room.join("Bea")
    assert (room.host.state["status"], line_up(room)) == ("over", [["Ana", "Bea"], []])
    await room.done(room.host.control("restore", person=ze))

    assert (room.host.state["status"], line_up(room)[1]) == ("playing", ["Zé"])


async def test_g1_a_win_goes_to_the_team_and_to_those_who_were_in_it(new_room):
    room = await (await new_room(SITUACION, 4, teams=2, rules=READING)).start()
    reader = captain_of(room, 0)
    for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
        await room.done(reader.move(move))
    await pick_all(room, 1, {"type": "guess", "option": 1})
    await room.done(room.host.control("end"))
    assert (await room.join("Late")).state["seat"] == 0

    await room.done(room.host.control("reopen"))
    assert [seat.get("wins", 0) for seat in room.host.state["seats"]] == [1, 0]
    await room.done(room.host.control("configure", teams=None))

    assert [seat["name"] for seat in room.host.state["seats"] if "wins" in seat] == ["Ana", "Tom"]


async def test_g1_a_member_gets_their_place_back_by_name(new_room):
    room = await new_room(players=4, teams=2)
    assert (await room.post("claims", seat=0))[0] == 400
    assert (await room.post("claims", name="tom"))[0] == 201
    await room.host.until(lambda: room.host.offered("approve"))
    assert room.host.state["you"]["desk"]["claims"][0]["person"] == room.seats[2].person


async def test_g2_only_the_captain_moves_and_the_next_member_has_the_next_turn(team_room):
    room = await team_room()
    spinners = []
    for _ in range(8):
        (spinner,) = room.awaited
        spinners.append(spinner)
        _, member, _ = room.team(spinner.state["seat"])
        spin = {"type": "move", "prompt": spinner.state["prompt"], "move": {"type": "spin"}}
        assert code_of(await member.request(spin)) == "not_your_turn"
        await ask_team(room)
        await pick_all(room, spinner.state["seat"], miss(spinner))

    assert len(set(spinners[:6])) == 6
    assert spinners[6:] == spinners[:2]


async def test_g2_a_void_gives_the_turn_back_to_the_same_captain(team_room):
    room = await team_room()
    captain, *_ = await ask_team(room)
    seat, captains = captain.state["seat"], [captain_of(room, number) for number in (0, 1)]
    await pick_all(room, seat, miss(captain))
    assert captain_of(room, seat) is not captain

    await room.done(room.host.control("void", number=room.host.view["reveal"]["number"]))

    assert [captain_of(room, number) for number in (0, 1)] == captains


@pytest.mark.parametrize("how", ["closed", "hidden"])
async def test_g2_a_captain_whose_phone_sleeps_is_passed_over(team_room, how):
    room = await team_room()
    captain, second, third = room.team(room.host.view["active"])

    await sleep(room, second, how)
    await sleep(room, captain, how)

    await third.until(lambda: third.state["moves"])
    assert third.state["seats"][third.state["seat"]]["captain"] == third.person


async def test_g2_t2_a_bot_can_play_for_a_team_until_any_member_takes_it_back(team_room):
    room = await team_room()
    await room.done(room.host.control("pause"))
    captain, member, _ = room.team(room.host.view["active"])

    await room.done(room.host.control("hand_to_bot", person=captain.person))
    assert captain.state["seats"][captain.state["seat"]]["bot"] == "fair"
    await room.done(member.control("hand_back", person=member.person))
    await room.done(room.host.control("resume"))

    assert room.awaited == [captain]
