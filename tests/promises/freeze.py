"""Record what a release stores and answers: `python -m tests.promises.freeze FOLDER [SOURCE]`.

Run it once, when a format is released, and list the folder in `frozen.py`. It then never changes.
`SOURCE` is an unpacked earlier release to run in place of this one: 1.0.0 wrote `release-1`.

postgres.sql.gz   a dump of the PostgreSQL in which the server stored `scenes.py`
backup.db.gz      what `sobremesa backup` made of that
sobremesa.db.gz   the data folder's file, once that backup had been restored and served
answers.json.gz   what that server then said: states, recaps, reports, spreadsheets and decks
examples/         the release's example programs
defaults.txt      its defaults and variables
names.txt         its public names, if it is this one. Those of 1.0.0 are in `format-1`.
"""

import asyncio
import gzip
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from sobremesa.storage.sqlite.file import FILE_NAME
from tests.kit.api import http_session
from tests.kit.clients import Client, Room
from tests.kit.commands import ROOT, run, sobremesa
from tests.kit.postgres import Postgres, run_sql
from tests.kit.programs import program
from tests.kit.server import Server
from tests.kit.steering import PREGUNTADOS
from tests.promises import defaults, few_builtin_cards
from tests.promises.answers import answer_to, answers_to, library_of, pictures_in
from tests.promises.names import public_names
from tests.promises.playing import good_move, rejoin
from tests.promises.scenes import DECKS, EXPIRED, RESTLESS, SCENES, rules_of

FOR_EVER = 2**40
COMMAND = sys.executable, "-P", few_builtin_cards.__file__
RESULTS = ("", "/recap", "/answers.csv", "/answers.xlsx", "/report", "/written/all")


async def freeze(scratch, target, source):
    os.environ["PYTHONPATH"] = str(source / "src")
    postgres = await Postgres().start()
    try:
        url = await postgres.new_database()
        rooms = await play_scenes(
            Server(scratch, "--database", url, "--bot-pace", "0.01", command=COMMAND), url
        )
        await keep_for_ever(url, rooms)
        compress(dump(url), target / "postgres.sql.gz")
        await sobremesa("backup", backup := scratch / "backup.db", "--database", url)
    finally:
        postgres.remove()
    compress(backup.read_bytes(), target / "backup.db.gz")

    server = Server(scratch, command=COMMAND)
    await sobremesa("restore", backup, "--data", server.data)
    await (await server.start()).stop()
    compress((server.data / FILE_NAME).read_bytes(), target / f"{FILE_NAME}.gz")
    await record(server, [room for room in rooms if room["name"] not in EXPIRED], target)

    shutil.copytree(source / "examples", target / "examples", ignore=lambda *_: ["__pycache__"])
    write_lines(
        target / "defaults.txt", run(sys.executable, "-P", defaults.__file__).stdout.splitlines()
    )
    if source == ROOT:
        write_lines(target / "names.txt", sorted(public_names()))


async def play_scenes(server, url):
    async def new(game=PREGUNTADOS, players=3, rules=(), **body):
        body = {"decks": DECKS[game], "rules": rules_of(game, **dict(rules)), **body}
        return await Room.create(http, server.url, game, players, **body)

    await server.start()
    try:
        [(latest,)] = await run_sql(url, "SELECT max(version) FROM sobremesa_format")
        rooms = []
        async with http_session() as http:
            for name, scene in (each for n in range(latest) for each in SCENES[n + 1].items()):
                room, *others = await scene(new)
                tokens = [client.token for client in (room.host, *room.seats)]
                without_seats = [client.token for client in others]
                rooms.append(
                    {"name": name, "code": room.code, "tokens": tokens, "others": without_seats}
                )
            await server.stop()
    finally:
        server.kill()
    return rooms


async def keep_for_ever(url, rooms):
    """Put off every expiry. This is the only change that is made to what the release wrote."""
    await run_sql(url, f"UPDATE rooms SET expires = {FOR_EVER}")
    for room in rooms:
        if room["name"] in EXPIRED:
            await run_sql(url, f"UPDATE rooms SET expires = 0 WHERE code = '{room['code']}'")
    for table, column in (("reports", "expires"), ("replaced_decks", "replaced")):
        if await run_sql(url, f"SELECT 1 FROM pg_tables WHERE tablename = '{table}'"):
            await run_sql(url, f"UPDATE {table} SET {column} = {FOR_EVER}")


def dump(url):
    """Plain SQL, without the comments, settings and commands that depend on `pg_dump`'s version."""
    pg_dump = Path(program("initdb")).resolve().with_name("pg_dump")
    lines = run(pg_dump, "--no-owner", "--inserts", url).stdout.splitlines()
    kept = (line for line in lines if line and not line.startswith(("--", "\\", "SET ", "SELECT ")))
    return "\n".join(kept).encode() + b"\n"


async def record(server, rooms, target):
    await server.start()
    try:
        async with http_session() as http:
            library = {"overview": await library_of(http, server)}
            paths = [f"api/library/decks/{each['name']}" for each in library["overview"]["decks"]]
            for report in await kept_reports(http, server):
                paths += (f"api/reports/{report}", f"api/reports/{report}/answers.csv")
            library["answers"] = await answers_to(http, server, paths)
            for room in rooms:
                await record_room(http, server, room)
            library["answers"] |= await answers_to(http, server, pictures_in([library, rooms]))
    finally:
        server.kill()
    recorded = json.dumps({**library, "rooms": rooms}, ensure_ascii=False)
    compress(recorded.encode(), target / "answers.json.gz")


async def kept_reports(http, server):
    ids, offset = [], 0
    while offset is not None and (
        page := await answer_to(http, server, f"api/reports?offset={offset}")
    ):
        ids += (each["id"] for each in page["reports"] if each["id"])
        offset = page["next"]
    return ids


async def record_room(http, server, stopped):
    room = await rejoin(http, server, stopped)
    others = [await Client(room, token).connect() for token in stopped["others"]]
    stopped["states"] = {client.token: client.state for client in (room.host, *others)}
    paths = [f"api/rooms/{room.code}{path}" for path in RESULTS]
    stopped["answers"] = await answers_to(http, server, paths, room.host.token)
    if stopped["name"] not in RESTLESS:
        stopped["conversation"] = await converse(room)


async def converse(room):
    """Whoever is awaited, or else the host, does one thing, does it again, and then errs."""
    client = await Client(room, (room.awaited or [room.host])[0].token).connect()
    state = client.state
    if state["moves"]:
        first = {"type": "move", "prompt": state["prompt"], "move": good_move(client)}
    else:
        first = {"type": "control", "control": {"type": "lock"}}
    exchanges = []
    for sent in ({**first, "id": "1"}, {**first, "id": "1"}, {**first, "id": "2"}):
        reply = await client.request(sent)
        reply.pop("message", None)
        exchanges.append({"sent": sent, "reply": reply})
    return {"token": client.token, "before": state, "exchanges": exchanges, "after": client.state}


def compress(data, path):
    path.write_bytes(gzip.compress(data, mtime=0))


def write_lines(path, lines):
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    name, *earlier = sys.argv[1:]
    (folder := Path(__file__).parent / name).mkdir()
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(freeze(Path(temporary), folder, Path(*earlier or [ROOT]).resolve()))
