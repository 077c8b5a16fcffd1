"""Whether games stall while a large deck is uploaded, edited, dealt or deleted."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from benchmarks import large_decks, load, quizzes, report
from benchmarks.contenders import sobremesa
from benchmarks.owner import HostedRoom, Owner
from benchmarks.plan import Plan
from benchmarks.processes import scratch_folder
from benchmarks.quizzes import Question
from benchmarks.report import Target, percentile, spread
from sobremesa.decks.model import Card, Wording

T = TypeVar("T")

_MOVE_EVERY = 0.5
_MOST_MILLISECONDS = 50
_GAMES = 6
_AFTERMATH_SECONDS = 0.4
"""Play is timed for this long after each piece of work, for what the server does after it."""
_NOTHING = "nothing"
_LIBRARY = "/api/library"
_QUIZ, _SITUATIONS, _PHOTOS = (f"{_LIBRARY}/decks/{name}" for name in ("quiz", "lifts", "photos"))

Spells = defaultdict[str, list[load.Spell]]


class Files(NamedTuple):
    """What is uploaded. It is all made beforehand, since that would delay the moves."""

    asked: list[Question]
    csv: bytes
    replacement: bytes
    situations: bytes
    photos: list[bytes]
    zip: bytes
    large_photo: bytes


class Session(NamedTuple):
    """A running server's owner, and its rooms whose moves are timed."""

    owner: Owner
    rooms: Sequence[sobremesa.SobremesaRoom]
    spells: Spells

    async def timed(self, name: str, work: Awaitable[T]) -> T:
        """Time the rooms' moves during some work, as a row of the table."""
        results = []

        async def meanwhile() -> None:
            results.append(await work)
            await asyncio.sleep(_AFTERMATH_SECONDS)

        spell = await load.paced(self.rooms, every=_MOVE_EVERY, during=meanwhile())
        spell.seconds -= _AFTERMATH_SECONDS
        self.spells[name].append(spell)
        return results[0]


async def run(plan: Plan) -> list[Target]:
    files, spells = _files(plan), Spells(list)
    for _ in range(plan.repeats):
        report.progress("large decks during play")
        with scratch_folder() as data:
            async with _session(data, plan, spells) as session:
                await session.timed(_NOTHING, asyncio.sleep(plan.seconds / 2))
                card_id = await _upload_questions(session, files)
                playing = await _start_games(session, files, card_id)
            async with _session(data, plan, spells) as session:
                await _finish_games(session, files, playing)
                await _use_pictures(session, files)

    report.section(
        "Large decks during play",
        f"{plan.rooms} rooms make {plan.rooms / _MOVE_EVERY:.0f} moves a second in all. The times"
        f" are from a move to the last seat's view. A large deck has {plan.large_deck:,} cards:"
        f" {len(files.csv) / 1e6:.0f} MB of CSV, or {len(files.replacement) / 1e6:.0f} MB of JSON."
        f" The {plan.pictures} pictures take {len(files.zip) / 1e6:.0f} MB.",
    )
    report.table(
        ("meanwhile", "lasts, s", "median, ms", "slowest, ms"),
        (
            (
                name,
                spread((each.seconds for each in runs), 1),
                spread((percentile(each.latencies, 50) for each in runs), 1),
                spread(_slowest(runs)),
            )
            for name, runs in spells.items()
        ),
    )
    return [
        Target.under(_MOST_MILLISECONDS, f"the slowest move while {name}, ms", _slowest(runs))
        for name, runs in spells.items()
        if name != _NOTHING
    ]


async def _upload_questions(session: Session, files: Files) -> str:
    """Upload the large quiz, and give the id of its first card."""
    send, timed = session.owner.send, session.timed
    await timed("previewing a large CSV", send("POST", f"{_LIBRARY}/preview", files.csv))
    await timed("uploading it", send("PUT", _QUIZ, files.csv))
    opened = await timed("opening it in the editor", send("GET", _QUIZ))
    return opened.partition(b'"id":"')[2].partition(b'"')[0].decode()


async def _start_games(session: Session, files: Files, card_id: str) -> list[HostedRoom]:
    """Start games of both kinds, and give the rooms of those with only the large quiz."""
    owner, timed = session.owner, session.timed
    rooms = await timed("making six rooms with it", _make_rooms(owner, "preguntados", "quiz"))
    await timed("editing a card, which six lobbies follow", _edit(owner, _QUIZ, card_id))
    await timed("starting their six games", owner.control(rooms, "start"))
    await timed(
        "making and starting six with the built-in deck too",
        _start_rooms(owner, "preguntados", "quiz", "trivia"),
    )
    await timed("uploading as many situations", owner.send("PUT", _SITUATIONS, files.situations))
    await timed(
        "making and starting six games with those",
        _start_rooms(owner, "situacion-limite", "lifts"),
    )
    return rooms


async def _finish_games(session: Session, files: Files, rooms: Sequence[HostedRoom]) -> None:
    """End games that began before a restart, until nothing is left of their deck."""
    owner, timed = session.owner, session.timed

    async def end() -> None:
        await owner.control(rooms, "end")
        await asyncio.gather(*(owner.send("GET", f"{room.path}/recap") for room in rooms))
        await owner.send("GET", "/api/reports")

    async def free() -> None:
        await owner.control(rooms, "reopen")
        # The latest deck that was read stays in memory, however large.
        await owner.make_room("situacion-limite", ["lifts"])

    await timed("loading six such games after a restart", owner.control(rooms, "pause"))
    await timed("ending them, with recaps and reports", end())
    await timed("another large deck takes its place in memory", free())
    replacing = owner.send("PUT", f"{_QUIZ}?replace=true", files.replacement)
    await timed("replacing a large deck, which six lobbies follow", replacing)
    await timed("deleting it", owner.send("DELETE", _QUIZ))


async def _use_pictures(session: Session, files: Files) -> None:
    owner, timed = session.owner, session.timed

    async def upload_one_by_one() -> None:
        addresses = [await owner.add_picture(photo) for photo in files.photos]
        deck = large_decks.deck_json("trivia", "photos", files.asked[: len(addresses)], addresses)
        await owner.send("POST", f"{_LIBRARY}/decks", deck)

    await timed("uploading a zip of pictures", owner.send("PUT", _PHOTOS, files.zip))
    await timed("editing a card of that deck", _edit(owner, _PHOTOS, "card-0"))
    await timed("deleting it, with its pictures", owner.send("DELETE", _PHOTOS))
    await timed("uploading the pictures one by one", upload_one_by_one())
    await timed(
        "making and starting six games with them", _start_rooms(owner, "preguntados", "photos")
    )
    await timed(
        f"uploading one photo of {len(files.large_photo) / 1e6:.0f} MB",
        owner.add_picture(files.large_photo),
    )


async def _edit(owner: Owner, deck: str, card_id: str) -> None:
    card = Card(id=card_id, answer=0, texts={"es": Wording("¿Sí o no?", ("Sí", "No"))})
    await owner.ask("PATCH", deck, {"put": [card]})


async def _make_rooms(owner: Owner, game: str, *decks: str) -> list[HostedRoom]:
    return await asyncio.gather(*(owner.make_room(game, decks) for _ in range(_GAMES)))


async def _start_rooms(owner: Owner, game: str, *decks: str) -> None:
    await owner.control(await _make_rooms(owner, game, *decks), "start")


@asynccontextmanager
async def _session(data: Path, plan: Plan, spells: Spells) -> AsyncIterator[Session]:
    """Run a server on a folder that may have been used before."""
    async with (
        sobremesa.serving(folder=data) as server,
        load.opened(lambda: sobremesa.SobremesaRoom(server), plan.rooms) as rooms,
    ):
        yield Session(Owner(server), rooms, spells)


def _files(plan: Plan) -> Files:
    asked, photos = quizzes.questions(plan.large_deck), large_decks.photos(plan.pictures)
    return Files(
        asked,
        quizzes.spreadsheet(asked, "csv", topic=""),  # With no category, dealing takes longest.
        large_decks.deck_json("trivia", "quiz", asked),
        large_decks.deck_json("situations", "lifts", asked),
        photos,
        large_decks.zipped(asked, photos),
        large_decks.large_photo(),
    )


def _slowest(runs: Sequence[load.Spell]) -> list[float]:
    return [max(each.latencies) for each in runs]
