"""What a careless family does to its phones. Time is the page's own clock, wound by hand."""

import asyncio
import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from playwright.async_api import expect

import sobremesa
from tests.browser.players import Player, play_out
from tests.kit.api import store_deck
from tests.kit.browser import HOST, TV
from tests.kit.steering import (
    RIGHT,
    deck,
    miss,
    reach_for_seat_0,
    right,
    wrong,
)

TROUBLE = "[data-notice=trouble]"


@pytest.fixture
async def asked(new_room):
    """A room in which Ana has a question, and all her aids."""
    room = await (await new_room(players=3)).start()
    await reach_for_seat_0(room, "question")
    return room


async def with_stopped_clock(device, room, *clients):
    await device.page.clock.install()
    await device.enter(room, *clients)
    await device.shows(room.host.state["seq"])
    await device.page.clock.pause_at(datetime.now() + timedelta(seconds=60))
    return device


async def test_n1_a_phone_that_slept_catches_up_in_three_seconds(asked, new_device):
    ana = asked.seats[0]
    phone = await with_stopped_clock(await new_device(latency=0), asked, ana)
    phone.network.lose_connections()
    await asked.done(ana.move({"type": "aid", "aid": "pass"}))

    await phone.page.clock.fast_forward("10:00")
    await phone.page.clock.run_for(3000)
    await phone.sees(".card-text", ana.view["question"]["text"])
    await phone.sees("h1", "Your question")


async def test_n2_a_reload_shows_the_same_question_and_gives_nothing_back(asked, new_device):
    ana = asked.seats[0]
    phone = await (await new_device()).enter(asked, ana)
    for aid in ("bomb", "double_chance"):
        await phone.tap(f'[data-move="aid {aid}"]')
        await phone.lacks(f'[data-move="aid {aid}"]')
    await ana.until(lambda: len(ana.view["question"]["aids"]) == 2)
    await phone.tap(f'[data-move="answer {wrong(ana)}"]')
    await phone.sees(".tag", "Second try")
    before = await phone(".play-card").text_content()

    await phone.page.reload()
    await expect(phone(".option.out")).to_have_count(3)
    await expect(phone("[data-move]")).to_have_count(1)
    assert await phone(".play-card").text_content() == before


async def test_n3_a_silent_network_is_noticed_and_a_tap_lands_once(asked, new_device):
    ana = asked.seats[0]
    phone = await with_stopped_clock(await new_device(latency=0), asked, ana)
    seq = ana.state["seq"]
    phone.network.lose_connections()
    phone.network.is_down = True

    await phone.tap('[data-move="aid bomb"]')
    await phone.sees('[data-move="aid bomb"][aria-busy=true]')
    await phone.page.clock.run_for(15_000)
    await phone.sees(TROUBLE, "The connection is lost")

    phone.network.is_down = False
    await phone.page.clock.resume()
    await expect(phone(".option.out")).to_have_count(2)
    await phone.lacks(TROUBLE)
    await asked.settle(seq + 1)
    assert ana.state["seq"] == seq + 1


async def test_n4_the_host_gives_a_seat_back_with_one_tap(asked, new_device):
    host = await (await new_device()).enter(asked, asked.host)
    old = await (await new_device()).enter(asked, asked.seats[0])
    new = await (await new_device()).visit(asked.code)
    await new.give_name("Ana")
    await new.sees(".alert", "a name like that")
    await new.tap("summary", "I already have a seat")
    await new.tap("button", "I'm Ana")
    await new.sees("[data-notice=claimant]")
    await new.lacks("[data-move]")

    await host.tap("[data-control=approve]")
    await new.sees("h1", "Your question")
    await old.sees(".notice", "no longer on this device")


async def test_n5_every_screen_names_who_is_awaited_and_one_tap_goes_on(asked, new_device):
    ana = asked.seats.pop(0)
    host = await (await new_device()).enter(asked, asked.host, asked.seats[0])
    tv = await (await new_device(TV)).visit(f"tv/{asked.code}")
    await ana.close()
    for device in (host, tv):
        await device.sees("h1", "Ana is answering")
    await host.tap("[data-notice=absent] [data-control=skip]")
    await host.sees("h1", "Your turn")
    await tv.sees(".latest", "The host skipped Ana")


async def test_n6_a_player_takes_over_from_a_host_who_left(start_server, new_room, new_device):
    server = await start_server("--host-away-seconds", "0.2")
    room = await (await new_room(players=2, on=server)).start()
    phone = await (await new_device(on=server)).enter(room, room.seats[1])
    await room.host.close()
    await phone.tap("[data-control=take_over]")
    await phone.tap("[name=host]")
    await phone.tap("button.seat", "Ana")
    await phone.tap("[data-control=hand_over]")
    await room.seats[0].until(lambda: room.seats[0].offered("pause"))
    await phone.lacks("[name=host]")

    parent = await (await new_device(on=server)).enter(room, room.host)
    await parent.tap("[name=menu]")
    await parent.tap("dialog [data-control=take_over]")
    await parent.sees("[name=host]")


async def test_n7_the_host_renames_removes_and_takes_it_back(asked, new_device):
    host = await (await new_device()).enter(asked, asked.host)
    phone = await (await new_device()).enter(asked, asked.seats[2])
    await host.tap("[name=host]")
    await host.tap("button.seat", "Tom")
    await host.give_name("Thomas")
    await phone.sees(".player", "Thomas")
    await host.tap("[data-control=remove]")
    await phone.sees("[data-notice=removed]")

    await host.tap("[data-notice=undo] button", "Undo")
    await phone.sees(".player", "Thomas")
    await phone.lacks("[data-notice=removed]")


async def test_n8_a_latecomer_gets_a_seat_if_the_host_agrees(asked, new_device):
    host = await (await new_device()).enter(asked, asked.host)
    late = await (await new_device()).join(asked.code, "Lou")
    await late.sees(".leaderboard", "Your score")
    await host.tap("[data-notice=latecomer] [data-control=admit]")
    await late.sees(".player", "Lou")


async def test_n4_n8_pupils_take_turns_at_a_full_table_and_change_devices(new_room, new_device):
    room = await (await new_room(players=6)).start()
    await room.join("Lou", "audience")
    host = await (await new_device()).enter(room, room.host)
    pupil = await (await new_device()).visit(room.code)
    await pupil.tap("summary", "I already have a seat")
    await pupil("[name=guest]").fill("lou")
    await pupil("[name=guest]").press("Enter")
    await host.tap("[data-notice=claim]:has-text('Lou') [data-control=approve]")
    await pupil.sees(".leaderboard", "Your score")

    for name, control in (("Meg", "bench"), ("Lou", "admit")):
        await host.tap("[name=host]")
        await host.tap("summary", "in the audience")
        await host.tap("dialog :is(.seats, details) button", name)
        await host.tap(f"dialog [data-control={control}]")
    await pupil.sees(".player", "Lou")
    await pupil.lacks(".player:has-text('Meg')")


async def test_n9_names_show_as_text_and_codes_ignore_case_and_spaces(new_room, new_device):
    room = await new_room()
    names = ["José", "🦄", "<b>x</b>"]
    for name in names:
        await room.join(name)
    phone = await (await new_device()).visit()
    await phone("[name=code]").fill(" ".join(room.code.lower()))
    await phone.tap("button", "Join")
    await phone.give_name("josé ")
    await phone.sees(".alert", "Choose another")
    await phone.give_name("Zé")
    await expect(phone(".seat .name")).to_have_text([*names, "Zé"])


@pytest.mark.parametrize("is_slow", [True, False])
async def test_n10_a_double_tap_uses_one_try_of_double_chance(is_slow, asked, new_device):
    ana = asked.seats[0]
    await asked.done(ana.move({"type": "aid", "aid": "double_chance"}))
    phone = await (await new_device(latency=0)).enter(asked, ana)
    option, seq = wrong(ana), ana.state["seq"]
    box = await phone(f'[data-move="answer {option}"]').bounding_box()
    phone.network.latency = 2 if is_slow else 0
    for _ in range(2):
        await phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        await asyncio.sleep(0.4 if is_slow else 0)

    await phone.sees(".tag", "Second try")
    await phone.lacks(".alert")
    await asked.settle(seq + 1)
    assert (ana.state["seq"], ana.view["question"]["ruled_out"]) == (seq + 1, [option])


async def test_n10_a_slow_double_tap_does_not_answer_a_card_unseen(new_room, new_device):
    rules = {"first_reader": 0, "blank_cards": 0}
    room = await (await new_room("situacion-limite", 2, rules=rules)).start()
    phone = await with_stopped_clock(await new_device(), room, room.seats[0])
    await phone.tap("[data-move=draw]")
    box = await phone("button.option").first.bounding_box()

    for waited_ms, taps_taken in ((500, 0), (500, 1)):
        await phone.page.clock.run_for(waited_ms)
        await phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        await expect(phone("[aria-busy=true], [name=peek]")).to_have_count(taps_taken)


async def test_n14_n18_the_page_needs_no_secure_context_and_no_other_origin(asked, new_device):
    tv = await (await new_device(TV)).visit(f"tv/{asked.code}")
    await tv.sees(".card-text")
    assert await tv.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    loaded = await tv.page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    assert {address.startswith(tv.url) for address in loaded} == {True}


async def test_n15_n16_behind_nginx_under_a_prefix(nginx, start_server, new_device):
    nginx.host = HOST
    server = await start_server(*nginx.flags, "--bot-pace", "0.01")
    await nginx.start(server, websockets=False)
    phone = await (await new_device(on=nginx, ignore_https_errors=True)).visit()
    await phone.tap("[data-game=preguntados] .primary")
    await phone.sees("[role=alert]", "blocks WebSockets")

    await nginx.start(server)
    code = await phone(".big-code").inner_text()
    await phone.sees(".address", nginx.url.removeprefix("https://") + code)
    await expect(phone("img.qr")).not_to_have_js_property("naturalWidth", 0)
    await phone.visit(f"tv/{code}")
    await phone.sees(".lobby")


async def test_n22_the_host_voids_a_question_in_view_of_all(asked, new_device):
    ana = asked.seats[0]
    host = await (await new_device()).enter(asked, asked.host)
    tv = await (await new_device(TV)).visit(f"tv/{asked.code}")
    await asked.done(ana.move(miss(ana)))
    await host.tap("[name=host]")
    await host.tap("[data-control=void]")
    await tv.sees(".latest", "voided")
    await tv.sees("h1", "Ana is answering")


async def test_n24_the_lobby_offers_to_fill_a_thin_deck(http, server, new_room, new_device):
    texts = {"en": {"text": "Who painted it?", "options": [RIGHT, "Nobody"]}}
    card = {"id": "one", "category": "art", "answer": 0, "texts": texts}
    await store_deck(http, server, deck("one", [card]))
    room = await new_room(players=2, decks=["one"])
    host = await (await new_device()).enter(room, room.host)
    await host.sees(".notice", "no questions of Science, Sports")
    await host.sees("summary", "Cards: one")
    await host.lacks("[data-control=start]")
    await host.tap("button", "Fill in")
    await host.tap("[data-control=start]")
    await host.sees(".round-board")


async def test_n28_an_answer_ten_minutes_later_counts(asked, new_device):
    ana = asked.seats[0]
    phone = await new_device()
    await phone.page.clock.install(time=datetime.now() - timedelta(minutes=5))
    await phone.enter(asked, ana)
    await phone.page.clock.fast_forward("10:00")
    await phone.tap(f'[data-move="answer {right(ana)}"]')
    await phone.sees(".latest", "Ana got it")


async def test_n28_a_wrong_clock_changes_nothing_and_pause_keeps_the_time(new_room, new_device):
    room = await (await new_room(players=2, rules={"answer_seconds": 600})).start()
    phone = await new_device()
    await phone.page.clock.install(time=datetime.now() + timedelta(minutes=5))
    await phone.enter(room, room.host)
    assert 500 < int(await phone("time-left").inner_text()) <= 600

    await phone.tap("[name=host]")
    await phone.tap("[data-control=pause]")
    await phone.sees("[data-notice=paused]")
    left = await phone("time-left").inner_text()
    await phone.page.clock.fast_forward("03:00")
    assert await phone("time-left").inner_text() == left
    await phone.tap("[data-control=resume]")
    await phone.lacks("[data-notice=paused]")
    assert 0 <= int(left) - int(await phone("time-left").inner_text()) < 100


async def test_an_unfinished_game_is_taken_up_from_the_home_page(
    start_server, new_room, new_device
):
    server = await start_server()
    rules = {"track_length": 5, "blank_cards": 0}
    room = await (await new_room("situacion-limite", 2, on=server, rules=rules)).start()
    tablet = await (await new_device(on=server)).enter(room, *room.seats)
    await tablet.page.goto("about:blank")
    await server.restart()

    laptop = await (await new_device(on=server)).visit_as_owner()
    for device in (laptop, tablet):
        await (await device.visit()).tap(".room-choice", "Ana and Zé")
        await device.sees(".track")
    await laptop.sees("[name=host]")
    await play_out(Player(tablet))


async def test_an_owners_link_works_with_any_key_and_a_wrong_one_is_told(start_server, new_device):
    key = "a+key/of+base64+letters=="
    laptop = await new_device(on=await start_server("--owner-key", key, "--owner-creates-rooms"))
    await (await laptop.visit("#owner=wrong")).sees(".alert", "owner's key")
    await laptop.sees(".card", "its owner starts the games")
    await (await laptop.visit(f"tv#owner={key}")).sees("footer a", "Your own cards")


async def test_an_upgrade_leaves_no_phone_with_stale_scripts(start_server, new_room, new_device):
    server = await start_server()
    room = await new_room(players=2, on=server)
    phone = await (await new_device(on=server)).enter(room, room.seats[0])
    # The server's own folder comes first on its import path.
    newer = shutil.copytree(Path(sobremesa.__file__).parent, server.data.parent / "sobremesa")
    words = newer / "client/locales/en.js"
    words.write_bytes(words.read_bytes().replace(b"Waiting for the host", b"Newer words"))
    await server.restart()
    await phone.sees(".waiting", "Newer words")
