import asyncio

from sobremesa.rooms.changes import lobby
from sobremesa.rooms.live import registry
from sobremesa.rooms.model.tokens import CODE_LETTERS
from sobremesa.rooms.saved import kept_reports
from tests.kit.api import ask, bearing, closed
from tests.kit.steering import PREGUNTADOS, SITUACION
from tests.rooms.kit import url_of


def test_n9_codes_have_no_letters_that_look_like_others_or_like_digits():
    assert not set(CODE_LETTERS) & set("OILSZBU")


async def test_a_code_that_is_taken_is_not_given_again(site, monkeypatch):
    monkeypatch.setattr(registry, "new_code", iter(["CCCC", "CCCC", "DDDD"]).__next__)

    codes = [(await site.registry.create(game))[0] for game in (PREGUNTADOS, SITUACION)]

    assert codes == ["CCCC", "DDDD"]
    assert (await site.registry.find("CCCC")).room.setup.game == PREGUNTADOS


async def test_all_who_ask_for_a_room_at_once_get_the_same_one(site):
    code, _ = await site.registry.create(PREGUNTADOS)

    found = await asyncio.gather(*(site.registry.find(code) for _ in range(5)))

    assert len(set(found)) == 1


async def test_nobody_is_left_in_a_room_that_was_unloaded_while_they_came_in(
    site, room_in, monkeypatch
):
    room = await room_in("spin")

    async def unload():
        site.registry.unload(room.code, "storage_unavailable")

    monkeypatch.setattr(site.registry.in_memory[room.code], "catch_up", unload)

    assert await closed(await room.watch()) == "storage_unavailable"
    assert (await room.watch()).state


async def test_rematches_do_not_pile_up_cards_in_the_store(site, room_in):
    room = await room_in("spin")
    for _ in range(lobby.GAMES_REMEMBERED + 3):
        await room.done(room.host.control("end"))
        await room.done(room.host.control("rematch", game=PREGUNTADOS))

    await kept_reports.fill_pending(site.store, site.catalog)

    assert len(await site.store.database.query("SELECT 1 FROM deals")) == lobby.GAMES_REMEMBERED + 1


async def test_the_terminals_qr_code_shows_open_rooms_and_makes_nobody_the_owner(
    site, room_in, http
):
    welcoming, locked = await room_in("spin"), await room_in("spin")
    await locked.done(locked.host.control("lock"))
    guest = bearing(site.guest_key)

    _, listed = await ask(http, "GET", f"{url_of(site)}api/rooms", headers=guest)

    assert ([room["code"] for room in listed["open"]], listed["unfinished"]) == (
        [welcoming.code],
        [],
    )
    assert (await ask(http, "GET", f"{url_of(site)}api/library/overview", headers=guest))[0] == 401


async def test_p7_a_deal_knows_where_the_hosts_own_cards_end(site, room_in):
    room = await room_in("spin")
    await room.done(room.host.control("end"))
    await room.done(room.host.control("reopen"))
    await room.done(room.host.control("configure", decks=["trivia", "known"]))
    await room.start()

    dealt = site.registry.in_memory[room.code].dealt
    assert dealt.box.own == len((await site.catalog.get("known")).cards) < len(dealt.cards)


async def test_n47_a_connection_whose_first_state_fails_is_not_kept(
    room_in, site, monkeypatch, caplog
):
    room = await room_in("spin")
    live = site.registry.in_memory[room.code]
    before = list(live.connections.open)
    monkeypatch.setattr(live, "show_to", lambda *_: 1 / 0)

    assert await closed(await room.watch()) == "internal_error"

    assert list(live.connections.open) == before
    caplog.clear()
