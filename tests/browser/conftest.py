"""The rooms that many browser tests start from."""

import pytest

from tests.kit.steering import is_for_token, reach_for_seat_0


@pytest.fixture
async def asked(new_room):
    """A room in which Ana has a question that is not for a token, and all her aids."""
    room = await (await new_room(players=3)).start()
    await reach_for_seat_0(room, "question", lambda view: not is_for_token(view))
    return room


@pytest.fixture
async def guessing(new_room):
    """A room in which Ana has chosen B, and Zé and Tom have yet to guess."""
    rules = {"first_reader": 0, "blank_cards": 0}
    room = await (await new_room("situacion-limite", 3, rules=rules)).start()
    for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
        await room.done(room.seats[0].move(move))
    return room
