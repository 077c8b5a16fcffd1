"""`backup`, `restore` and `transfer`, with games in progress."""

from tests.kit.autoplay import GAMES, party_at
from tests.kit.commands import complaint, sobremesa
from tests.kit.server import SOBREMESA


async def test_a_backup_taken_under_play_is_restored_and_played_to_the_end(
    start_server, http, tmp_path, database, on_database, request
):
    server, backup = await start_server(*on_database), tmp_path / "backup.db"
    async with party_at(http, server.url) as party:
        await party.plays_on(10)
        earliest = {room: party.acknowledged(room)[-1] for room in party.tables}
        await sobremesa("backup", backup, "--data", server.data, *on_database)
        await party.rest()
        latest = {room: party.acknowledged(room)[-1] for room in party.tables}
        await party.plays_on(10)
    assert party.errors == set()
    server.kill()

    if database:
        server.flags = ["--database", await request.getfixturevalue("postgres").new_database()]
    assert "Restored" in await sobremesa("restore", backup, "--data", server.data, *server.flags)
    await server.start()

    for room in party.tables:
        await room.reconnect()
        assert earliest[room] <= room.host.state["seq"] <= latest[room]
        await room.play_to("over")
        async with http.get(f"{room.url}api/rooms/{room.code}/recap") as response:
            assert len((await response.json())["race"]) == 4


async def test_games_go_on_in_postgres_from_where_the_folder_left_them(
    start_server, new_room, postgres_url
):
    server = await start_server()
    rooms = [await (await new_room(game, 3, on=server, rules=r)).start() for game, r in GAMES]
    for room, phase in zip(rooms, ("guess", "question"), strict=True):
        await room.play_to(phase)
    guesser = rooms[0].awaited[0]
    guess = {"type": "move", "id": "mine", "prompt": guesser.state["prompt"]}
    guess["move"] = guesser.state["moves"][0]
    ack = await rooms[0].done(guesser.request(guess))
    before = [{**seat.state, "events": []} for room in rooms for seat in room.seats]
    transfer = "transfer", "--data", server.data, "--database", postgres_url
    assert "already running" in complaint(*SOBREMESA, *transfer)

    server.kill()
    await sobremesa(*transfer)
    server.flags = ["--database", postgres_url]
    server.data /= "elsewhere"
    await server.start()
    for room in rooms:
        await room.reconnect()

    assert [seat.state for room in rooms for seat in room.seats] == before
    assert await guesser.request(guess) == ack
    for room in rooms:
        await room.play_to("over")
        assert room.host.view["winners"]
