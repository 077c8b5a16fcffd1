"""Nobody can foresee a real server's games, while those of the tests' servers can be repeated."""

from tests.kit import seeded_dice
from tests.kit.server import SOBREMESA
from tests.kit.steering import all_wrong


async def first_questions(new_room, server, name):
    """Who is asked what, in the first turns of a game whose dice begin with this name.

    Each needs a new server, since one deals first what it has not shown yet (N23).
    """
    seeded_dice.begin_with(name)
    room = await (await new_room(players=3, on=server)).start()
    asked = []
    while len(asked) < 6:
        seat = room.awaited[0]
        if question := seat.view["question"]:
            asked.append((seat.state["seat"], question["text"], question["options"]))
        await room.done(seat.move(all_wrong(seat)))
    return asked


async def test_a_real_server_plays_another_game_each_time(new_room, start_server):
    servers = [await start_server(command=SOBREMESA) for _ in range(2)]
    first, second = [await first_questions(new_room, each, "same") for each in servers]
    assert first != second


async def test_the_tests_dice_give_one_game_for_each_name(new_room, start_server):
    first, other, again = [
        await first_questions(new_room, await start_server(), name)
        for name in ("one", "another", "one")
    ]
    assert first == again != other
