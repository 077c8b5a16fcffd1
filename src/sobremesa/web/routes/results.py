"""Routes that give out results: a room's recap, report and spreadsheet, and the kept reports."""

import asyncio
import gzip
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

import msgspec
from aiohttp import hdrs, web
from msgspec.structs import asdict

from sobremesa.engine.game import Languages
from sobremesa.refusals import Refusal
from sobremesa.rooms.model.room import Room, language_of
from sobremesa.rooms.model.tokens import key_of, read_code
from sobremesa.rooms.saved import answers_file, kept_reports, report, room_log, transcripts
from sobremesa.rooms.saved.kept_reports import KeptReport
from sobremesa.rooms.saved.report import Findings, Report
from sobremesa.rooms.saved.transcripts import Transcript
from sobremesa.web import guards
from sobremesa.web.bodies import reply, whole_number
from sobremesa.web.site import site_of

_SHEET_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_NO_SUCH_REPORT = "There is no such report. It may have expired, or been deleted."

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/recap")
async def get_recap(request: web.Request) -> web.Response:
    site, live = site_of(request), await guards.up_to_date_room(request)
    guards.spend(request, site.downloads)
    language, _ = _languages(request, live.room.language)
    recap = await site.registry.recap_of(live, language)
    response = reply(msgspec.Raw(recap))
    if live.room.is_large and "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        response.body, response.headers[hdrs.CONTENT_ENCODING] = _gzipped(recap), "gzip"
    return response


@lru_cache(maxsize=8)
def _gzipped(recap: bytes) -> bytes:
    """Compress a recap once. It has a line for each person, and each of them asks for it."""
    return gzip.compress(recap, compresslevel=6, mtime=0)


@routes.get("/api/rooms/{code}/report")
async def get_report(request: web.Request) -> web.Response:
    found = await _hosted(request)
    if isinstance(found, Room):
        return reply(await _report_of_room(request, found))
    if "game" in request.query:
        raise Refusal("not_found", "The room has expired. Leave `game` out for its last report.")
    return reply(await _report_of_kept(request, found))


@routes.get("/api/rooms/{code}/answers.{extension:csv|xlsx}")
async def get_answers(request: web.Request) -> web.Response:
    site, found = site_of(request), await _hosted(request)
    if isinstance(found, KeptReport):
        return await _spreadsheet_of_kept(request, found)
    games = await transcripts.of_room(site.store, site.catalog, found)
    return await _spreadsheet(request, found.code, games, found.names(), found.language)


@routes.get("/api/reports")
async def list_reports(request: web.Request) -> web.Response:
    guards.require_owner(request)
    site, offset = site_of(request), whole_number(request, "offset") or 0
    return reply(await kept_reports.listed(site.store, site.catalog, offset))


@routes.get("/api/reports/{id}")
async def get_kept_report(request: web.Request) -> web.Response:
    return reply(await _report_of_kept(request, await _kept(request)))


@routes.get("/api/reports/{id}/answers.{extension:csv|xlsx}")
async def get_kept_answers(request: web.Request) -> web.Response:
    return await _spreadsheet_of_kept(request, await _kept(request))


@routes.delete("/api/reports/{id}")
async def delete_report(request: web.Request) -> web.Response:
    if not await site_of(request).store.reports.delete(_report_id(request)):
        raise Refusal("not_found", _NO_SUCH_REPORT)
    return reply({})


async def _hosted(request: web.Request) -> Room | KeptReport:
    """Find the room that the sender hosts, or if it has expired the last report kept from it.

    A room that has been given the same code since has only its own games to show.
    """
    site, is_owner = site_of(request), guards.is_owner(request)
    key = key_of(guards.bearer(request))
    found: Room | KeptReport | None
    try:
        found = (await guards.up_to_date_room(request)).room
    except Refusal as refusal:
        code = read_code(request.match_info["code"])
        if code is None or refusal.code != "room_not_found":
            raise
        host = None if is_owner else key
        found = await kept_reports.latest_of_room(site.store, site.catalog, code, host)
        if found is None:
            raise
    else:
        if not is_owner and key != found.host_key:
            raise Refusal("bad_token", "Only the room's host may see its answers.")
    guards.spend(request, site.downloads)
    return found


async def _kept(request: web.Request) -> KeptReport:
    site = site_of(request)
    found = await kept_reports.read(site.store, site.catalog, _report_id(request))
    if found is None:
        raise Refusal("not_found", _NO_SUCH_REPORT)
    return found


def _report_id(request: web.Request) -> str:
    """Read the id in the address of a request that must be the owner's."""
    guards.require_owner(request)
    if not re.fullmatch("[0-9a-f]+", report_id := request.match_info["id"]):
        raise Refusal("not_found", _NO_SUCH_REPORT)
    return report_id


async def _report_of_room(request: web.Request, room: Room) -> Report:
    site, asked = site_of(request), whole_number(request, "game")
    records = await room_log.game_records(site.store, room)
    if asked is not None and not 1 <= asked <= len(records):
        raise Refusal("not_found", f"There is no game {asked}: this room holds {len(records)}.")
    if not records:
        return Report(code=room.code, game=room.setup.game, finished=False, games=0)
    number = asked or len(records)
    transcript = await transcripts.read(site.store, site.catalog, room.code, records[number - 1])
    return Report(
        **asdict(await _findings(request, transcript, room.language)),
        code=room.code,
        game=transcript.record.game,
        finished=number < len(records) or room.status != "playing",
        number=number,
        games=len(records),
    )


async def _report_of_kept(request: web.Request, kept: KeptReport) -> Report:
    summary = kept.summary
    return Report(
        **asdict(await _findings(request, kept.transcript, summary.language)),
        code=summary.code,
        game=summary.game,
        finished=True,
        id=summary.id,
        played=summary.played,
    )


async def _findings(request: web.Request, transcript: Transcript, language: str) -> Findings:
    return await asyncio.to_thread(report.findings, transcript, _languages(request, language))


async def _spreadsheet_of_kept(request: web.Request, kept: KeptReport) -> web.Response:
    summary = kept.summary
    return await _spreadsheet(request, summary.code, [kept.transcript], {}, summary.language)


async def _spreadsheet(
    request: web.Request,
    code: str,
    games: Sequence[Transcript],
    present_names: Mapping[int, str],
    room_language: str,
) -> web.Response:
    languages, extension = _languages(request, room_language), request.match_info["extension"]
    file = await site_of(request).spreadsheet_worker.run(
        answers_file.write,
        msgspec.json.encode(games),
        present_names,
        languages,
        extension,
        is_wanted=lambda: request.transport is not None,
    )
    disposition = f'attachment; filename="{code}.{extension}"'
    headers = {hdrs.CONTENT_TYPE: _SHEET_TYPES[extension], hdrs.CONTENT_DISPOSITION: disposition}
    return web.Response(body=file, headers=headers)


def _languages(request: web.Request, room_language: str) -> Languages:
    return language_of(request.query.get("language", room_language)), room_language
