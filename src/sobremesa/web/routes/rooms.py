"""Routes that make a room, let people into it, and give out its results."""

import asyncio
from collections.abc import Callable

from aiohttp import hdrs, web

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import seating
from sobremesa.rooms.changes.change import Draft
from sobremesa.rooms.live.live_room import Table
from sobremesa.rooms.model.room import Person, Room, language_of
from sobremesa.rooms.model.tokens import key_of, new_token
from sobremesa.rooms.model.viewers import host_key
from sobremesa.rooms.saved import answers_export, recap
from sobremesa.storage.rooms import Receipt
from sobremesa.web import guards
from sobremesa.web.bodies import read, reply
from sobremesa.web.messages import Arrival, NewClaim, NewRoom, RoomList, RoomSummary
from sobremesa.web.site import site_of

ROOMS_LISTED = 12
_SHEET_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

routes = web.RouteTableDef()


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    site = site_of(request)
    if site.settings.owner_creates_rooms:
        guards.require_owner(request)
    wish = await read(request, NewRoom)
    guards.spend(request, site.new_rooms)
    code, token = await site.house.create(
        wish.game,
        rules=wish.rules,
        decks=wish.decks,
        family=wish.family,
        language=language_of(wish.language),
    )
    return reply({"code": code, "host_token": token}, 201)


@routes.get("/api/rooms")
async def list_rooms(request: web.Request) -> web.Response:
    site = site_of(request)
    if not guards.holds(request, site.guest_key):
        guards.require_owner(request)
    welcoming = await site.house.welcoming(ROOMS_LISTED)
    unfinished = await site.house.unfinished(ROOMS_LISTED) if guards.is_owner(request) else []
    return reply(RoomList([*map(_summary, welcoming)], [*map(_summary, unfinished)]))


@routes.get("/api/rooms/{code}")
async def describe_room(request: web.Request) -> web.Response:
    return reply(_summary((await _current_table(request)).room))


@routes.post("/api/rooms/{code}/seats")
async def take_seat(request: web.Request) -> web.Response:
    token, room = await _arrive(request, seating.take_seat)
    return reply({"seat": len(room.seats) - 1, "token": token}, 201)


@routes.post("/api/rooms/{code}/audience")
async def join_audience(request: web.Request) -> web.Response:
    token, _ = await _arrive(request, seating.join_audience)
    return reply({"token": token}, 201)


@routes.post("/api/rooms/{code}/claims")
async def claim_place(request: web.Request) -> web.Response:
    claim = await read(request, NewClaim)
    whose = claim.name if claim.seat is None else claim.seat
    if whose is None:
        raise Refusal("bad_request", "A claim needs a `seat` or a `name`.")
    token, _ = await _issue_token(request, lambda d, key: seating.claim_place(d, whose, key))
    return reply({"token": token}, 201)


@routes.post("/api/rooms/{code}/host")
async def become_host(request: web.Request) -> web.Response:
    """The owner can take up any room, even when every browser has forgotten it."""
    guards.require_owner(request)
    token, _ = await _issue_token(request, lambda draft, key: draft.change(founder=key, host=None))
    return reply({"host_token": token}, 201)


@routes.get("/api/rooms/{code}/recap")
async def get_recap(request: web.Request) -> web.Response:
    site, table = site_of(request), await _current_table(request)
    guards.spend(request, site.downloads)
    return reply(await recap.recap(table, site.store, _language(request, table)))


@routes.get("/api/rooms/{code}/answers.{extension:csv|xlsx}")
async def get_answers(request: web.Request) -> web.Response:
    from sobremesa.decks.spreadsheet_export import (  # Slow to import, and seldom needed.
        sheet,
        workbook,
    )

    site, table = site_of(request), await _current_table(request)
    if key_of(guards.bearer(request)) != host_key(table.room):
        raise Refusal("bad_token", "Only the room's host may download its answers.")
    guards.spend(request, site.downloads)
    language = _language(request, table)
    totals, answers = await answers_export.sheets(table.room, site.store, site.shelf, language)
    extension = request.match_info["extension"]
    disposition = f'attachment; filename="{table.room.code}.{extension}"'
    if extension == "xlsx":
        body = await asyncio.to_thread(workbook, dict([totals, answers]))
    else:
        body = await asyncio.to_thread(sheet, answers.rows, extension)
    headers = {hdrs.CONTENT_TYPE: _SHEET_TYPES[extension], hdrs.CONTENT_DISPOSITION: disposition}
    return web.Response(body=body, headers=headers)


async def _arrive(request: web.Request, place: Callable[[Draft, Person], None]) -> tuple[str, Room]:
    arrival = await read(request, Arrival)
    language = arrival.language and language_of(arrival.language)

    def enter(draft: Draft, key: str) -> None:
        place(draft, seating.newcomer(draft, arrival.name, language, key, arrival.wants_seat))

    return await _issue_token(request, enter)


async def _issue_token(
    request: web.Request, change: Callable[[Draft, str], None]
) -> tuple[str, Room]:
    """Make a change on behalf of a new token, and return the room as that left it."""
    table = await guards.table_for(request)
    guards.spend(request, site_of(request).arrivals)
    token, attempts = new_token(), []

    async def action(draft: Draft) -> None:
        change(draft, key_of(token))
        attempts.append(draft.room)

    # Should the database's answer be lost, the receipt tells whether the change was stored.
    await table.submit(action, Receipt(key_of(token), request=""))
    return token, attempts[-1]


async def _current_table(request: web.Request) -> Table:
    token = guards.bearer(request)
    table = await guards.table_for(request, key_of(token) if token else None)
    await table.catch_up()
    return table


def _language(request: web.Request, table: Table) -> str:
    return language_of(request.query.get("language", table.room.language))


def _summary(room: Room) -> RoomSummary:
    return RoomSummary(
        code=room.code,
        game=room.setup.game,
        status=room.status,
        locked=room.locked,
        has_free_seat=seating.has_free_seat(room),
        seats=[None if person.gone else person.name for person in room.seats],
    )
