import pytest

from sobremesa import Bot, Match
from sobremesa.games import GAMES
from tests.kit.api import address, ask, code_of, standing
from tests.kit.server import seeded
from tests.kit.steering import SITUACION
from tests.kit.teams import captain_of, pupils
from tests.third_game import last_olive

pytestmark = pytest.mark.slow


async def test_a_game_that_the_server_was_not_written_for_gets_all_that_a_room_gives(
    start_server, new_room, http
):
    server = await start_server("--bot-pace", "0", command=seeded(last_olive))
    room = await (await new_room("last-olive", 3, on=server, rules={"olives": 30})).start()
    ana, ze, tom = room.seats
    assert code_of(await ana.move({"type": "take", "olives": 4})) == "illegal_move"
    await room.done(ana.move({"type": "take", "olives": 3}))
    assert tom.state["events"] == [{"type": "took", "seat": 0, "olives": 3}]
    await room.done(room.host.control("skip", prompt=ze.state["prompt"]))
    await room.done(room.host.control("remove", person=tom.person))
    before = standing(ana)

    await server.restart()
    await room.reconnect()

    assert (ana.state, ana.view["olives"]) == (before, 27)
    for seat in (ze, ana):
        await room.done(room.host.control("hand_to_bot", person=seat.person))
    await room.host.until(lambda: room.host.state["status"] == "over")
    assert room.host.view["olives"] == 0
    assert await ask(http, "GET", address(room, "recap")) == (200, None)
    await room.done(room.host.control("rematch", game=SITUACION))
    assert sum(seat.get("wins", 0) for seat in room.host.state["seats"]) == 1


async def test_g1_g2_it_is_played_in_teams(start_server, new_room):
    server = await start_server(command=seeded(last_olive))
    room = await new_room("last-olive", on=server, teams=2, rules={"olives": 5, "minutes": 5})
    for name in pupils(5):
        await room.join(name)
    await room.start()
    assert room.host.state["room"]["clock"]["seconds"] == 300

    movers = []
    while room.host.state["status"] == "playing":
        (captain,) = room.awaited
        assert captain is captain_of(room, room.host.view["active"])
        movers.append(captain)
        await room.done(captain.move({"type": "take", "olives": 1}))

    assert movers == room.seats
    assert [seat.get("wins", 0) for seat in room.host.state["seats"]] == [1, 0]


async def test_a_game_with_no_cards_is_given_no_deck_and_takes_none(start_server, new_room):
    server = await start_server(command=seeded(last_olive))
    room = await new_room("last-olive", 2, on=server)

    assert room.host.state["room"]["decks"] == []
    assert "minutes" not in room.host.state["room"]
    assert code_of(await room.host.control("configure", decks=["situations"])) == "wrong_deck"
    await room.start()
    offered = {each["type"] for one in (room.host, *room.seats) for each in one.state["controls"]}
    assert "skip" in offered
    assert not offered & {"void", "vote", "keep_card"}


def test_it_is_played_from_the_python_api_too(monkeypatch):
    monkeypatch.setitem(GAMES, "last-olive", last_olive.LastOlive())
    match = Match("last-olive", players=2, rules={"olives": 9}, seed=1)

    events = match.play_out([Bot(), Bot()])

    assert sum(event["olives"] for event in events) == 9
    assert match.winners == [events[-1]["seat"]]
