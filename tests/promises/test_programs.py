"""Programs that were written for a release keep working."""

import asyncio
import re
import sys

import pytest

from tests.kit.commands import run
from tests.kit.steering import PREGUNTADOS, SITUACION
from tests.promises.defaults import public_defaults
from tests.promises.frozen import HERE, lines_of
from tests.promises.names import public_names

SHORT_GAMES = {
    PREGUNTADOS: {"tokens_to_win": 1, "steps_to_crown": 1},
    SITUACION: {"track_length": 5},
}


def in_each_folder(pattern):
    """Runs a test on each frozen file of a kind, unless an earlier one has the same bytes."""
    paths = {path.read_bytes(): path for path in sorted(HERE.glob(f"*/{pattern}"))}.values()
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.relative_to(HERE).parts[0])


@in_each_folder("names.txt")
def test_every_public_name_is_still_there(path):
    assert set(lines_of(path)) - public_names() == set()


@in_each_folder("defaults.txt")
def test_every_default_and_variable_is_the_same(path):
    assert set(lines_of(path)) - public_defaults() == set()


@in_each_folder("examples/local_game.py")
def test_a_released_example_plays_with_no_server(path):
    done = run(sys.executable, path)

    winner = re.search(r"Seat (\d) wins\.\n\Z", done.stdout)[1]
    assert done.stdout.count(f"Seat {winner} takes the") == 3
    assert done.stderr == ""


@pytest.mark.parametrize("game", SHORT_GAMES)
@in_each_folder("examples/socket_bot.py")
async def test_a_released_example_plays_over_the_socket(new_room, path, game):
    room = await new_room(game, rules=SHORT_GAMES[game])
    bot = asyncio.create_task(asyncio.to_thread(run, sys.executable, path, room.url, room.code))
    await room.host.until(lambda: room.host.state["seats"])
    await room.done(room.host.control("add_bot", strength="strong"))
    await room.start()

    done = await bot

    await room.host.until(lambda: room.host.state["status"] == "over")
    assert done.stdout == ("I won.\n" if 0 in room.host.view["winners"] else "I lost.\n")
