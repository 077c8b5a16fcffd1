"""People who arrive, ask, cancel and leave lose nothing (N36), and are told what happened (N37)."""

import pytest
from playwright.async_api import expect

from tests.kit.api import names
from tests.kit.steering import right, seat_0_wins, steer


@pytest.fixture
def new_phone(new_device):
    return lambda: new_device(motion=True, latency=0.1)


async def ask_for_anas_seat(phone, room):
    await (await phone.visit(room.code)).tap("summary", "I already have a seat")
    await phone.tap("button", "I'm Ana")
    await phone.sees("[data-notice=claimant]")


async def test_n36_cancel_takes_a_seat_request_back_from_the_host(asked, new_phone):
    host = await (await new_phone()).enter(asked, asked.host)
    phone = await new_phone()
    await ask_for_anas_seat(phone, asked)
    await host.sees("[data-notice=claim]", "Ana is still connected")
    await phone.tap("button", "Cancel")
    await host.lacks("[data-notice=claim]")
    await phone.sees(".join form")
    await phone.lacks(".notice, .alert")


async def test_n36_two_taps_ask_for_a_seat_once(asked, new_phone):
    host = await (await new_phone()).enter(asked, asked.host)
    phone = await (await new_phone()).visit(asked.code)
    await phone.tap("summary", "I already have a seat")
    phone.network.latency = 1
    requested = []
    phone.page.on("request", lambda request: requested.append(request.url))
    for _ in range(2):
        await phone.tap("button", "I'm Ana")
    await phone.sees("[data-notice=claimant]")
    assert sum(url.endswith("/claims") for url in requested) == 1
    await host.tap("[data-control=approve]")
    await phone.sees("h1", "Your question")
    await phone.lacks(".notice")


async def test_n36_two_people_on_an_audience_phone_both_answer(asked, new_phone):
    lou, max_ = [await asked.join(name, "audience") for name in ("Lou", "Max")]
    phone = await (await new_phone()).enter(asked, lou, max_)
    await phone.sees(".aside", "Lou, pick")
    await phone.tap("[name=voter]", "I'm Max")
    await phone.tap("button.option:has(.letter-2)")
    await phone.sees(".aside", "Lou, pick")
    await phone.lacks(".chosen")
    await phone.tap("button.option:has(.letter-1)")
    await phone.lacks("button.option")
    await phone.sees(".leaderboard", "Lou: 0 · Max: 0")
    await lou.until(lambda: lou.state["you"].get("vote") == 1)
    await max_.until(lambda: max_.state["you"].get("vote") == 2)


async def test_n36_a_phone_in_a_full_lobby_takes_a_second_person(new_room, new_phone):
    room = await new_room(players=6)
    phone = await (await new_phone()).join(room.code, "Lou")
    await phone.tap("summary", "Add a player")
    await phone.give_name("Max")
    await phone.sees(".lobby", "2 in the audience")


async def test_n36_the_owner_takes_up_a_game_that_phones_are_in(start_server, new_room, new_device):
    server = await start_server()
    await (await new_room(players=2, on=server)).start()
    laptop = await (await new_device(on=server)).visit_as_owner()
    await laptop.tap("section:has-text('Resume a game') .room-choice")
    await laptop.sees("[name=host]")


async def test_n36_the_owner_can_host_a_lobby_made_elsewhere(new_room, new_device):
    room = await new_room(players=2)
    old = await (await new_device()).enter(room, room.host)
    laptop = await (await new_device()).visit_as_owner(room.code)
    await laptop.tap("button", "Become the host")
    await laptop.sees("[data-control=start]")
    await old.sees(".notice", "Someone else is the host")


async def test_n36_a_guest_who_leaves_after_the_game_is_not_in_the_rematch(new_room, new_phone):
    room = await new_room(players=3, rules={"tokens_to_win": 1, "steps_to_crown": 1})
    await steer(await room.start(), seat_0_wins, until=lambda view: view["winners"])
    phone = await (await new_phone()).enter(room, room.seats.pop())
    phone.page.on("dialog", lambda question: question.accept())
    await phone.tap("[name=menu]")
    await phone.tap("button", "Leave the game")
    await phone.sees("[data-notice=removed]")
    await room.done(room.host.control("rematch", game="preguntados"))
    assert names(room.host) == ["Ana", "Zé"]


async def test_n37_a_mistyped_name_is_called_that_and_stays_in_its_box(asked, new_phone):
    phone = await (await new_phone()).visit(asked.code)
    await phone.tap("summary", "I already have a seat")
    await phone("[name=guest]").fill("Anna-Lou")
    await phone("[name=guest]").press("Enter")
    await phone.sees(".alert", "Nobody in this room has that name")
    await expect(phone("[name=guest]")).to_have_value("Anna-Lou")


async def test_n37_a_declined_request_says_so_even_to_a_phone_that_was_away(asked, new_phone):
    phone = await new_phone()
    await ask_for_anas_seat(phone, asked)
    await phone.visit()
    await asked.host.until(lambda: asked.host.offered("decline"))
    await asked.done(asked.host.control("decline", claim=asked.host.offered("decline")[0]["claim"]))
    await phone.visit(asked.code)
    await phone.sees(".notice", "did not move that seat")


async def test_n37_the_join_page_offers_no_locked_audience_and_no_bot(new_room, new_phone):
    room = await new_room(players=5)
    for control in ("add_bot", "lock"):
        await room.done(room.host.control(control))
    phone = await (await new_phone()).visit(room.code)
    await phone.sees(".card", "This room is locked")
    await phone.lacks(".card:has-text('audience')")
    await expect(phone("details .row button")).to_have_text(
        [f"I'm {name}" for name in names(room.host)[:5]]
    )


async def test_n37_a_latecomer_hears_of_their_request_and_of_its_answer(asked, new_phone):
    host = await (await new_phone()).enter(asked, asked.host)
    late = await (await new_phone()).join(asked.code, "Lou")
    await late.sees(".notice", "Seat requested for Lou")
    await host.tap("button", "Not now")
    await late.sees(".notice", "no seat for you just now")
    await late.tap(".notice button", "Close")
    await late.lacks(".notice")
    await late.tap(f"button.option:has(.letter-{right(asked.seats[0])})")
    await late.sees(".chosen")


async def test_n37_a_new_host_is_told(asked, new_phone):
    zé = asked.seats[1]
    phone = await (await new_phone()).enter(asked, zé)
    await asked.done(asked.host.control("hand_over", person=zé.person))
    await phone.sees(".notice", "You are the host now")


@pytest.mark.parametrize(
    "link", ["{url}{code}", "Come! {url}tv/{code}/?from=chat", "x.test/{code}"]
)
async def test_n37_a_link_in_the_code_box_opens_its_room(link, new_room, new_device):
    room = await new_room()
    phone = await (await new_device()).visit()
    await phone("[name=code]").press_sequentially(link.format(url=phone.url, code=room.code))
    await phone("[name=code]").press("Enter")
    await phone.sees(".hero", f"Room {room.code}")


async def test_n37_play_against_bots_says_that_sockets_are_blocked(new_device):
    phone = await new_device()
    await phone.page.route_web_socket("**/socket", lambda socket: socket.close())
    await (await phone.visit()).tap("button", "Play against bots")
    await phone.tap("[name=play]")
    await phone.sees(".alert", "blocks WebSockets")


async def test_n37_a_game_that_cannot_load_reloads_once_and_says_so(asked, new_device):
    phone = await (await new_device()).enter(asked, asked.seats[0])
    await phone.page.route("**/preguntados/panel.js", lambda route: route.abort())
    await phone.visit()
    await phone.visit(asked.code)
    await phone.page.wait_for_event("load")
    await phone.sees("[role=alert]", "did not load")
    await phone.page.evaluate("window.isSamePage = true")
    await phone.page.wait_for_timeout(3000)
    await phone.page.unroute("**/preguntados/panel.js")
    assert await phone.page.evaluate("window.isSamePage")
    await phone.tap("button", "Try again")
    await phone.sees("h1", "Your question")


async def test_n36_a_request_is_for_the_name_that_was_tapped(new_room, new_phone):
    room = await new_room(players=3)
    host = await (await new_phone()).enter(room, room.host)
    phone = await (await new_phone()).visit(room.code)
    await phone.tap("summary", "I already have a seat")
    await room.done(room.host.control("remove", person=room.seats.pop(0).person))
    await phone.tap("button", "I'm Zé")
    await host.sees("[data-notice=claim]", "Zé's seat")
