"""`Match` and a room step a game through the same code."""

import msgspec
import pytest

from sobremesa import Match
from sobremesa.decks.model import Deck
from tests.kit.clients import Room
from tests.kit.steering import PREGUNTADOS, SETUPS, SITUACION, known_deck, towards
from tests.rooms.kit import fix_chance, url_of


@pytest.mark.parametrize("game", [PREGUNTADOS, SITUACION])
async def test_a_seed_and_the_same_moves_give_the_same_game_in_both(site, http, monkeypatch, game):
    fix_chance(monkeypatch, "a seed")
    room = await Room.create(http, url_of(site), game, 3, family=False, **SETUPS[game])
    await room.start()
    deck = msgspec.convert(known_deck(), Deck) if game == PREGUNTADOS else None
    match = Match(game, 3, rules=SETUPS[game]["rules"], deck=deck, seed="a seed")

    while room.awaited:
        seat = room.awaited[0]
        number, move = seat.state["seat"], towards("over", seat)
        assert (match.view(), match.moves(number)) == (room.host.view, seat.state["moves"])
        await room.done(seat.move(move))
        assert match.play(number, move) == room.host.state["events"]

    assert match.winners == room.host.view["winners"] != []
