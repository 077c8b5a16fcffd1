"""The reports of finished games, kept for longer than their rooms.

The write that ends a game adds a pending row, so no kill can come between the two. Any server
then fills it with the game's transcript. An unfinished game needs no row: its room lasts as long.
"""

import asyncio
import logging
import zlib
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct

from sobremesa.decks.errors import DeckError
from sobremesa.decks.pictures.addresses import addresses_in
from sobremesa.engine.capabilities import UsesCards
from sobremesa.library.catalog import Catalog, is_builtin
from sobremesa.refusals import Refusal
from sobremesa.rooms.model.room import GameRecord, Room
from sobremesa.rooms.model.tokens import key_of
from sobremesa.rooms.saved import (
    given_answers,
    loading,
    retention,
    room_log,
    snapshots,
    transcripts,
)
from sobremesa.rooms.saved.transcripts import Transcript
from sobremesa.storage.database import DataDamaged, Statement
from sobremesa.storage.reports import PendingReport, ReportListing, delete_report, insert_report
from sobremesa.storage.store import Store
from sobremesa.structs import replace

DAYS_KEPT = 90
MAX_REPORTS = 20_000
MAX_BYTES = 200_000_000
"""Past either limit, the oldest go early."""
LISTED_AT_ONCE = 20

_DAY = 24 * 3600
_FILLED_AT_ONCE = 50

log = logging.getLogger(__name__)


class ReportSummary(Struct, frozen=True, kw_only=True):
    id: str | None
    """`None` for an unfinished game, whose report is asked of its room."""
    code: str
    game: str
    language: str
    decks: list[str]
    """Those that are not built in."""
    people: int
    played: int
    """Unix time, like `expires`."""
    expires: int


class ReportList(Struct, frozen=True):
    reports: list[ReportSummary]
    next: int | None
    """The `offset` at which the list goes on, if it does."""


class KeptReport(NamedTuple):
    summary: ReportSummary
    transcript: Transcript


def after_step(before: Room, after: Room, now: float) -> list[Statement]:
    """Keep the report of a game that is over, and drop that of one which goes on after all."""
    was_over, is_over = before.status == "over", after.status == "over"
    if not (after.play and (was_over or is_over) and isinstance(after.game, UsesCards)):
        return []
    # Codes are used again, so the game's secret seed is what tells it from any other.
    report_id = key_of(f"report {after.code} {after.play.began} {after.play.seed}")[:20]
    if not is_over:
        return [delete_report(report_id)]
    summary = _summary(after, report_id, played=int(now), days=DAYS_KEPT)
    encoded = map(msgspec.json.encode, (summary, after.game_record(after.seq)))
    row = PendingReport(report_id, after.code, after.seq, *encoded)
    insert = insert_report(row, after.play.began, after.host_key or "", summary.expires)
    return [delete_report(report_id), insert]


async def fill_pending(store: Store, catalog: Catalog) -> None:
    """Fill every pending row. Several servers may do so at once."""
    while True:
        rows = await store.reports.pending(_FILLED_AT_ONCE)
        for row in rows:
            await _fill(store, catalog, row)
        for code in {row.room for row in rows}:
            await _drop_what_was_held(store, code)
        if len(rows) < _FILLED_AT_ONCE:
            return


async def expire(store: Store, now: int) -> None:
    await store.reports.expire(now, MAX_REPORTS, MAX_BYTES)


async def listed(store: Store, catalog: Catalog, offset: int) -> ReportList:
    """List some of the kept reports and the unfinished games, from the latest."""
    await fill_pending(store, catalog)
    rows = await store.reports.listings(LISTED_AT_ONCE + 1, offset)
    summaries = [found for row in rows[:LISTED_AT_ONCE] if (found := await _listed(store, row))]
    return ReportList(summaries, offset + LISTED_AT_ONCE if len(rows) > LISTED_AT_ONCE else None)


async def read(store: Store, catalog: Catalog, report_id: str) -> KeptReport | None:
    await fill_pending(store, catalog)
    stored = await store.reports.read(report_id)
    if stored is None:
        return None
    try:
        transcript = msgspec.json.decode(zlib.decompress(stored.body), type=Transcript)
        return KeptReport(msgspec.json.decode(stored.summary, type=ReportSummary), transcript)
    except (zlib.error, msgspec.MsgspecError) as error:
        raise Refusal("storage_damaged", "This report cannot be read.") from error


async def latest_of_room(
    store: Store, catalog: Catalog, code: str, host: str | None
) -> KeptReport | None:
    """Find the latest report from a room with this code. With a `host`, only one of that key's."""
    for report_id, its_host in await store.reports.ids_and_hosts(code):
        if host in (None, its_host) and (found := await read(store, catalog, report_id)):
            return found
    return None


async def _fill(store: Store, catalog: Catalog, row: PendingReport) -> None:
    """Fill a row, or delete it if no person answered. One that cannot be read must not stay."""
    try:
        summary = msgspec.json.decode(row.summary, type=ReportSummary)
        record = msgspec.json.decode(row.record, type=GameRecord)
        transcript = await transcripts.read(store, catalog, row.room, record)
        people = await asyncio.to_thread(given_answers.by_person, transcript)
    except (Refusal, DeckError, DataDamaged, msgspec.MsgspecError, LookupError) as error:
        log.error("The report of room %s cannot be kept: %s", row.room, error)
        await store.reports.abandon(row)
        return
    if not any(person.answers for person in people):
        await store.reports.abandon(row)
        return
    body = await asyncio.to_thread(zlib.compress, msgspec.json.encode(transcript))
    listed = msgspec.json.encode(replace(summary, people=len(people)))
    await store.reports.fill(row, listed, body, addresses_in(transcript.cards))


async def _drop_what_was_held(store: Store, code: str) -> None:
    """Drop the games that a room forgot while their reports were pending."""
    if (snapshot := await store.rooms.read(code)) is None:
        return
    with suppress(Refusal):  # A room that cannot be read keeps all until it expires.
        room = snapshots.decode(snapshot)
        if room.cleared_at and (records := await room_log.game_records(store, room)):
            await store.database.transact(*retention.forget_games(room, records[0].first_seq))


async def _listed(store: Store, row: ReportListing) -> ReportSummary | None:
    try:
        if row.id:
            return msgspec.json.decode(row.body, type=ReportSummary)
        room = snapshots.decode(row.body)
        room = await loading.with_new_additions(room, store) or room
    except (Refusal, msgspec.MsgspecError):
        return None
    if not isinstance(room.game, UsesCards):
        return None
    days = snapshots.DAYS_KEPT["playing"]
    return _summary(room, None, played=row.expires - days * _DAY, days=days)


def _summary(room: Room, report_id: str | None, played: int, days: int) -> ReportSummary:
    return ReportSummary(
        id=report_id,
        code=room.code,
        game=room.setup.game,
        language=room.language,
        decks=[name for name in room.setup.decks if not is_builtin(name)],
        people=sum(person.key is not None for person in room.present),
        played=played,
        expires=played + days * _DAY,
    )
