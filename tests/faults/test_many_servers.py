"""Many servers on one PostgreSQL."""

import asyncio
import json
from collections import Counter

from tests.kit.api import OWNER, ask, bearing, presence
from tests.kit.autoplay import party_at
from tests.kit.clients import Client
from tests.kit.commands import sobremesa
from tests.kit.postgres import run_sql
from tests.kit.postgres_proxy import relay_to
from tests.kit.server import eventually
from tests.kit.steering import answer
from tests.kit.teams import ask_team, captain_of, pupils, sleep


async def spread(room, servers):
    for number, seat in enumerate(room.seats):
        await seat.close()
        await seat.connect(servers[number % len(servers)].url)
    return room


async def logged_events(url):
    entries = await run_sql(url, "SELECT entry FROM log ORDER BY seq")
    return [event for (entry,) in entries for event in json.loads(entry).get("events", [])]


def online(client):
    return presence(client)["online"]


async def test_simultaneous_guesses_through_two_servers_all_count_once(pair, new_room):
    room = await new_room("situacion-limite", 6, on=pair[0], rules={"track_length": 100})
    await (await spread(room, pair)).start()

    for _ in range(8):
        await room.play_to("guess")
        before, guessers = room.host.state["seq"], room.awaited
        acks = await asyncio.gather(*(seat.move(seat.state["moves"][0]) for seat in guessers))
        assert sorted(ack["seq"] for ack in acks) == [before + n for n in (1, 2, 3, 4, 5)]
        await room.settle(before + 5)
        assert [seat.view for seat in room.seats] == [room.host.view] * 6
        assert room.host.view["phase"] == "draw"


async def test_one_request_sent_to_both_servers_at_once_has_one_effect(pair, new_room):
    room = await (await new_room("situacion-limite", 3, on=pair[0])).start()
    twins = {seat: await Client(room, seat.token).connect(pair[1].url) for seat in room.seats}

    for number in range(12):
        seat, before = room.awaited[0], room.host.state["seq"]
        request = {"type": "move", "id": f"twice {number}", "prompt": seat.state["prompt"]}
        request["move"] = seat.state["moves"][-1]
        replies = await asyncio.gather(seat.request(request), twins[seat].request(request))
        assert replies == [{"type": "ack", "id": request["id"], "seq": before + 1}] * 2
        await room.settle(before + 1)


async def test_a_server_that_hears_no_hint_catches_up_by_itself(
    start_server, new_room, postgres_url
):
    name = postgres_url.rpartition("/")[2]
    for sql in (
        "CREATE FUNCTION public.pg_notify(text, text) RETURNS int LANGUAGE sql AS 'SELECT 0'",
        f"ALTER DATABASE {name} SET search_path = public, pg_catalog",
    ):
        await run_sql(postgres_url, sql)
    first, deaf = [await start_server("--database", postgres_url) for _ in range(2)]
    room = await new_room(players=2, on=first)
    watcher = await Client(room).connect(deaf.url)

    await room.start()
    await room.step()

    await watcher.until(lambda: watcher.state["seq"] >= room.host.state["seq"])
    assert watcher.view == room.host.view


async def test_presence_is_shared_and_a_dead_servers_players_are_seen_to_leave(pair, new_room):
    room = await spread(await new_room(players=2, on=pair[0]), pair)
    here, there = room.seats
    for seat in room.seats:
        await seat.until(lambda seat=seat: online(seat) == [here.person, there.person])

    pair[1].kill()

    await here.until(lambda: online(here) == [here.person])


async def test_g2_g3_a_team_on_two_servers_votes_as_one_and_passes_over_one_captain(pair, new_room):
    room = await new_room(on=pair[0], teams=3, rules={"all_play": True})
    for name in pupils(12):
        await room.join(name)
    await spread(room, pair)
    await room.host.until(lambda: len(online(room.host)) == 12)
    await room.start()
    active = room.host.view["active"]
    sleeper, following, *_ = room.team(active)

    await sleep(room, sleeper, "hidden")

    await following.until(lambda: following.state["moves"])
    await room.settle(following.state["seq"])
    assert captain_of(room, active) is following
    await ask_team(room)
    await asyncio.gather(*(member.move(answer(1)) for member in room.seats))
    await room.host.until(lambda: room.host.view["reveal"])
    split = room.host.state["room"]["tally"]["teams"]
    assert split == [[0, 3 if team == active else 4, 0, 0] for team in range(3)]


async def test_a_guest_finds_an_open_room_through_any_server(pair, new_room, http):
    room = await new_room(players=1, on=pair[0])

    async def open_rooms():
        _, listed = await ask(http, "GET", f"{pair[1].url}api/rooms", headers=OWNER)
        return [each["code"] for each in listed["open"]]

    assert await eventually(open_rooms) == [room.code]
    await room.done(room.host.control("lock"))
    assert await open_rooms() == []


async def test_a_database_that_goes_back_in_time_is_followed(pair, new_room, postgres_url):
    """As when a replica takes over."""
    room = await (await new_room(players=2, on=pair[0])).start()
    then = room.host.state
    await run_sql(postgres_url, "CREATE TABLE earlier AS TABLE rooms")
    await room.step()

    await run_sql(
        postgres_url,
        "WITH forgotten AS (DELETE FROM log WHERE seq > (SELECT seq FROM earlier))"
        " UPDATE rooms SET (seq, snapshot) = (SELECT seq, snapshot FROM earlier)",
    )

    await eventually(lambda: room.host.socket.closed)
    await room.reconnect()
    assert (room.host.state["seq"], room.host.view) == (then["seq"], then["view"])
    await room.step()


async def test_decks_and_the_owners_key_are_the_same_on_every_server(
    start_as_typed, postgres_url, http, new_room, tmp_path
):
    flags = "--host", "127.0.0.1", "--port", "0", "--no-browser", "--database", postgres_url
    servers = await asyncio.gather(start_as_typed(*flags), start_as_typed(*flags))
    [key] = {server.output.partition("#owner=")[2].split()[0] for server in servers}
    (tmp_path / "ours.txt").write_text("Who cooks?\nA. Ana\nB. Zé\nANSWER: B\n", encoding="utf-8")

    await sobremesa("deck", "import", tmp_path / "ours.txt", "--name", "ours", *flags[-2:])

    for server in servers:
        _, about = await ask(http, "GET", f"{server.url}api/about", headers=bearing(key))
        assert about["is_owner"]
        room = await new_room(on=server, decks=["ours", "trivia"])
        assert room.host.state["room"]["decks"] == ["ours", "trivia"]


async def test_bots_act_once_whichever_servers_are_alive(pair, new_room, postgres_url):
    room = await new_room("situacion-limite", on=pair[0], rules={"track_length": 30})
    for _ in range(4):
        await room.done(room.host.control("add_bot"))
    watcher = await Client(room).connect(pair[1].url)
    await room.start()
    await watcher.until(lambda: watcher.state["seq"] > 25)

    pair[0].kill()
    assert watcher.state["status"] == "playing"
    await watcher.until(lambda: watcher.state["status"] == "over")

    events = await logged_events(postgres_url)
    rounds = sum(event["type"] == "turned_over" for event in events)
    laid = Counter(event["seat"] for event in events if event["type"] == "laid")
    assert laid == dict.fromkeys(range(4), rounds)


async def test_t1_a_timer_acts_once_and_never_for_time_that_the_database_was_away(
    pair, new_room, postgres, postgres_url
):
    room = await new_room(players=3, on=pair[0], rules={"answer_seconds": 5})
    await (await spread(room, pair)).start()
    began, first = room.host.state["seq"], room.host.view["active"]

    postgres.kill()
    await eventually(lambda: all("ERROR" in server.output for server in pair))
    await postgres.start()
    await room.settle(began + 1)
    assert room.host.view["active"] == first
    for seat in room.seats:
        await seat.until(lambda seat=seat: seat.view["active"] != first)

    skipped = [event for event in await logged_events(postgres_url) if event["type"] == "skipped"]
    assert skipped == [{"type": "skipped", "seat": first, "timed_out": True}]


async def test_a_commit_whose_answer_is_lost_is_found_to_have_counted(
    start_server, new_room, postgres, postgres_url
):
    async with relay_to(postgres, postgres_url) as relay:
        room = await new_room(players=2, on=await start_server("--database", relay.url))

        was_cut = relay.cut_after("Inés", "COMMIT")
        latecomer = await room.join("Inés")
        assert was_cut.is_set()
        assert [seat["name"] for seat in latecomer.state["seats"]] == ["Ana", "Zé", "Inés"]

        before = (await room.start()).host.state["seq"]
        was_cut = relay.cut_after("a spin", "COMMIT")
        ack = await room.done(room.awaited[0].move({"type": "spin"}, id="a spin"))
        assert was_cut.is_set()
        assert ack["seq"] == room.host.state["seq"] == before + 1


async def test_a_game_behind_nginx_ends_though_a_server_and_then_the_database_are_killed(
    start_server, nginx, https, postgres, postgres_url
):
    flags = "--database", postgres_url, "--metrics", *nginx.flags
    first, second = await asyncio.gather(start_server(*flags), start_server(*flags))
    await nginx.start(first, second)
    game = "situacion-limite", {"track_length": 60}

    async def has_players(server):
        async with https.get(f"{server.url}metrics") as response:
            return "sobremesa_sockets 0.0" not in await response.text()

    async with party_at(https, nginx.url, [game], rematches=False) as party:
        await party.plays_on(15)
        assert await has_players(first)
        assert await has_players(second)

        first.kill()
        await party.plays_on(15)
        await party.rest()
        await first.start()
        await party.plays_on(5)
        second.kill()
        await party.plays_on(15)
        await party.rest()
        await second.start()

        await party.plays_on(5)
        postgres.kill()
        await party.until(lambda: party.errors == {"storage_unavailable"})
        assert {phone.state["status"] for phone in party.phones} == {"playing"}
        await postgres.start()
        await party.until(lambda: all(phone.state["status"] == "over" for phone in party.phones))

    [winners] = {tuple(phone.state["view"]["winners"]) for phone in party.phones}
    assert winners
    assert "Traceback" not in first.output + second.output
