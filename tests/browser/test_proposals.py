"""The lobby asks how long, sees who is here, and proposes a way to play."""

import re

import pytest
from playwright.async_api import expect

from tests.kit.api import store_deck
from tests.kit.browser import TV
from tests.kit.steering import PREGUNTADOS, SITUACION, known_deck

RULES = ".lobby-setup .rules-in-force li"


@pytest.fixture
def hosting(new_room, new_device):
    """Makes a room with so many people, and the phone of a host who does not play."""

    async def create(game, people, **body):
        room = await new_room(game, **body)
        await arrive(room, people)
        return room, await (await new_device()).enter(room, room.host)

    return create


async def arrive(room, people):
    """More people come, and take a seat while there is one."""
    for _ in range(people):
        state = room.host.state
        has_seat = state["room"].get("teams") or len(state["seats"]) < 6
        guest = await room.join(f"Guest {state['seq']}", "seats" if has_seat else "audience")
        await room.settle(guest.state["seq"])


async def proposes(host, *names):
    await host.sees("[name=as-printed]")
    await expect(host("[data-proposal]")).to_have_count(len(names))
    for name in names:
        await host.sees(f"[data-proposal={name}]")


async def tap_and_wait(room, host, selector):
    """Tap something that changes the room, and return the room as it then is."""
    seq = room.host.state["seq"]
    await host.tap(selector)
    await room.settle(seq + 1)
    await host.shows(seq + 1)
    return room.host.state["room"]


def choices(room):
    return {name: room.get(name) for name in ("teams", "rules", "decks")}


async def test_from_the_home_page_to_a_first_spin_is_three_taps(new_device):
    host = await (await new_device()).visit()
    await host.tap("[data-game=preguntados] .primary")
    guest = await (await new_device()).join(await host(".big-code").inner_text(), "Zé")
    await host("input[name=name]").fill("Ana")
    await host.tap("[data-control=start]", "2 players")
    await host.sees(".round-board")
    spinner = host if "Your turn" in await host("h1").inner_text() else guest
    await spinner.tap("[data-move=spin]")
    await host.sees(".latest", "The wheel says")


async def test_a_class_gets_teams_all_at_once_and_its_own_deck_in_one_tap(http, server, hosting):
    await store_deck(http, server, known_deck("history", each=5))
    room, host = await hosting(PREGUNTADOS, 28, decks=["history", "trivia"])
    before = choices(room.host.state["room"])
    await proposes(host, "teams", "once_through", "all_play")
    await host.sees(".proposals", "Just your 30 questions, without the built-in ones")
    await host.sees(".proposals", "4 or 5 to a team")
    await host.sees("[data-control=start]", "6 players · 22 in the audience")
    await host.resize(TV)
    await expect(host("[data-control=start]")).not_to_be_in_viewport()
    assert choices(room.host.state["room"]) == before

    accepted = await tap_and_wait(room, host, "[name=accept]")

    rules = {**before["rules"], "all_play": True, "once_through": True}
    assert choices(accepted) == {"teams": 6, "rules": rules, "decks": ["history"]}
    await proposes(host)
    await expect(host(RULES)).to_have_text(
        [
            "6 teams",
            "Most characters wins",
            "3 steps to the crown",
            "Everyone at once",
            "No aids, duels or first-turn limit",
            "Each question once",
            "No timer",
        ]
    )
    await host.lacks("[name=mode], [name=duels], [name=first_turn_cap], [name=tokens_to_win]")
    await host.page.evaluate("scrollTo(0, 0)")
    await expect(host("[data-control=start]")).to_be_in_viewport(ratio=1)
    await host.lacks("[name=quick], [name=full]")
    await host.sees("[name=whole-deck][aria-pressed=true]", f"about {accepted['minutes']} min")
    await host.sees("[data-control=start]", f"28 players in 6 teams · about {accepted['minutes']}")

    assert choices(await tap_and_wait(room, host, "[name=as-printed]")) == before
    await host.sees("[name=as-printed][aria-pressed=true]")


@pytest.mark.parametrize("size", [6, 60])
async def test_e2_a_small_deck_beside_the_built_in_one_is_proposed_by_itself(
    size, http, server, hosting
):
    await store_deck(http, server, known_deck(f"quiz-{size}", each=size // 6))
    room, host = await hosting(PREGUNTADOS, 3, decks=[f"quiz-{size}", "trivia"])
    await host.sees("[data-proposal=once_through]", f"Just your {size} questions")
    assert (await tap_and_wait(room, host, "[name=accept]"))["decks"] == [f"quiz-{size}"]


async def test_e1_the_host_is_told_when_no_goal_would_fill_the_time(hosting):
    room, host = await hosting(PREGUNTADOS, 4, rules={"all_play": True})
    await tap_and_wait(room, host, "[name=minutes-20]")
    await host.lacks(".ends-early")
    chosen = await tap_and_wait(room, host, "[name=minutes-60]")
    await host.sees(".ends-early", f"in about {chosen['minutes']} min")


async def test_proposals_follow_who_has_come_and_each_can_be_turned_down(hosting):
    room, host = await hosting(PREGUNTADOS, 4)
    await proposes(host)
    await arrive(room, 2)
    await proposes(host, "all_play")
    await arrive(room, 1)
    await proposes(host, "teams", "all_play")

    await host.tap("[data-proposal=all_play] [name=decline]")
    await proposes(host, "teams")
    accepted = await tap_and_wait(room, host, "[name=accept]")
    assert (accepted["teams"], accepted["rules"]["all_play"]) == (2, False)

    await proposes(host)
    await arrive(room, 4)
    await host.sees("[data-proposal=teams]", "Play in 3 teams")


async def test_g5_situacion_proposes_together_for_two_and_three_teams_for_seven(hosting):
    room, host = await hosting(SITUACION, 2)
    await proposes(host, "together")
    await arrive(room, 1)
    await proposes(host)
    await arrive(room, 4)
    await proposes(host, "teams")
    assert (await tap_and_wait(room, host, "[name=accept]"))["teams"] == 3


async def test_g1_bots_are_teams_by_themselves_and_start_counts_the_name_in_the_box(hosting):
    room, host = await hosting(PREGUNTADOS, 0)
    for _ in range(2):
        await room.done(room.host.control("add_bot"))
    await arrive(room, 5)
    await host.sees("[data-proposal=teams]", "Play in 4 teams")
    await tap_and_wait(room, host, "[name=accept]")
    await host.sees("[data-control=start]", "7 players in 4 teams")

    room, host = await hosting(PREGUNTADOS, 1, teams=3)
    await host.sees(".primary:disabled", "Start")
    await host("input[name=name]").fill("Bea")
    await host.tap("[data-control=start]", "2 players in 2 teams · with Bea")
    await host.sees(".round-board")


@pytest.mark.parametrize("game", [PREGUNTADOS, SITUACION])
async def test_e1_forty_minutes_is_one_tap_and_the_game_about_fills_them(game, hosting):
    room, host = await hosting(game, 4)
    printed = room.host.state["room"]["rules"]

    timed = await tap_and_wait(room, host, "[name=minutes-40]")

    assert timed["rules"]["minutes"] == 40
    await expect(host(RULES).last).to_have_text("40 min on the clock")
    await room.done(room.host.control("configure", rules={"minutes": None}))
    assert 30 <= room.host.state["room"]["minutes"] <= 42
    await tap_and_wait(room, host, "[name=minutes-20]")
    assert (await tap_and_wait(room, host, "[name=quick]"))["rules"]["minutes"] is None
    assert (await tap_and_wait(room, host, "[name=as-printed]"))["rules"] == printed


async def test_e1_a_shorter_goal_is_proposed_when_more_come_than_the_time_was_chosen_for(hosting):
    room, host = await hosting(PREGUNTADOS, 2)
    for_two = (await tap_and_wait(room, host, "[name=minutes-20]"))["rules"]
    await proposes(host)
    await arrive(room, 2)
    await proposes(host, "goal")
    for_four = (await tap_and_wait(room, host, "[name=accept]"))["rules"]
    assert for_four["tokens_to_win"] < for_two["tokens_to_win"]
    await proposes(host)


async def test_e2_the_lobby_warns_of_a_deck_that_repeats_or_is_too_long(http, server, hosting):
    await store_deck(http, server, known_deck("dozen", each=2))
    room, host = await hosting(PREGUNTADOS, 4, decks=["dozen"])
    await host.sees(".notice", re.compile(r"will repeat: this game takes about \d+, .* have 12\."))
    await expect(host(".notice")).to_have_count(1)
    await host.sees(".notice button", "Fill in with built-in cards")
    await proposes(host, "once_through")
    await tap_and_wait(room, host, "[name=accept]")
    await host.lacks(".notice")

    changes = {"decks": ["dozen", "trivia"], "rules": {"all_play": True}}
    await room.done(room.host.control("configure", **changes))
    await host.sees(".notice", "the most is 200")
    await host.sees(".primary:disabled", "Start")
    await tap_and_wait(room, host, "[name=accept]")
    await host.sees("[data-control=start]")


async def test_as_printed_brings_back_each_deck_once(http, server, hosting):
    await store_deck(http, server, known_deck("thirty", each=5))
    room, host = await hosting(PREGUNTADOS, 2, decks=["thirty", "trivia"])
    assert (await tap_and_wait(room, host, "[name=accept]"))["decks"] == ["thirty"]
    await room.done(room.host.control("configure", decks=["thirty", "trivia"]))
    await host.shows(room.host.state["seq"])
    assert (await tap_and_wait(room, host, "[name=as-printed]"))["decks"] == ["thirty", "trivia"]


async def test_a5_duels_can_still_be_turned_off_once_everyone_plays_at_once(hosting):
    room, host = await hosting(PREGUNTADOS, 5, rules={"duels": True})
    await host.sees("[data-proposal=all_play]", "There are no aids, duels")
    await tap_and_wait(room, host, "[name=accept]")
    await host.sees(".notice", "There are no duels")
    await host.tap(".lobby-setup summary", "House rules")
    await tap_and_wait(room, host, "[name=duels]")
    await host.lacks(".notice, [name=duels]")


async def test_g1_the_first_reader_is_chosen_among_the_teams_that_will_play(hosting):
    room, host = await hosting(SITUACION, 3, teams=3)
    await room.done(room.host.control("remove", person=room.seats.pop(0).person))
    await host.tap(".lobby-setup summary", "House rules")
    await expect(host("[name=first_reader] option")).to_have_text(["At random", "Lemon", "Chili"])
    await host("[name=first_reader]").select_option(label="Chili")
    await host.sees(RULES, "Chili reads first")
    await host.tap("[data-control=start]")
    await host.sees("h1", re.compile("Chili.* draws next"))


async def test_only_a_host_fetches_the_settings_and_again_if_that_fails(new_room, new_device):
    room = await new_room(players=2)
    guest, host, asked = await new_device(), await new_device(), []
    guest.page.on("request", lambda request: asked.append(request.url))
    await (await guest.enter(room, room.seats[0])).sees(".rules-in-force")
    assert [url for url in asked if "/setup/" in url] == []

    await host.page.route("**/setup/index.js", lambda route: route.abort(), times=1)
    async with host.page.expect_event("requestfailed", lambda request: "/setup/" in request.url):
        await host.enter(room, room.host)
    await host.sees("[data-control=start]")


async def test_a_table_of_four_is_asked_only_how_long(hosting):
    _, host = await hosting(PREGUNTADOS, 4)
    await host.sees("[name=as-printed][aria-pressed=true]")
    await host.lacks(".proposals, .lobby-setup :is(input, select):visible")


async def test_a_members_dialog_sets_the_level_of_their_team(hosting):
    room, host = await hosting(PREGUNTADOS, 4, teams=2)
    await host.tap("button.member", "Guest 1")
    await host.sees("dialog", "For the whole team")
    await host("dialog select").select_option("young")
    await room.host.until(lambda: room.host.state["seats"][1].get("level") == "young")


async def test_after_a_timed_game_the_other_game_waits_in_its_lobby(hosting):
    room, host = await hosting(PREGUNTADOS, 3, rules={"minutes": 40})
    for control in ("start", "end"):
        await room.done(room.host.control(control))

    await host.tap("button", "Play Situación Límite")

    await host.sees(".lobby h1", "Situación Límite")
    assert room.host.state["status"] == "lobby"
