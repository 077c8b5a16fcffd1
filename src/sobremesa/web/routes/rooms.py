"""Routes that make a room, and let people into it."""

from typing import Literal

from aiohttp import web

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes.card_filter import FilterChanges
from sobremesa.rooms.changes.requests import BecomeHost, ClaimPlace, JoinRoom
from sobremesa.rooms.live.live_room import LiveRoom
from sobremesa.rooms.model import free_seats
from sobremesa.rooms.model.room import Room, language_of
from sobremesa.rooms.model.tokens import device_key_of, key_of, new_token
from sobremesa.rooms.model.viewers import viewer_with
from sobremesa.rooms.saved import missed_cards, room_log
from sobremesa.storage.rooms import Receipt
from sobremesa.structs import replace
from sobremesa.web import guards
from sobremesa.web.bodies import read, reply, whole_number
from sobremesa.web.messages import Arrival, NewClaim, NewRoom, RoomList, RoomSummary
from sobremesa.web.site import site_of

ROOMS_LISTED = 12
EVENTS_LISTED = 200

routes = web.RouteTableDef()


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    site = site_of(request)
    if site.settings.owner_creates_rooms:
        guards.require_owner(request)
    body = await read(request, NewRoom)
    guards.spend(request, site.new_rooms)
    code, token = await site.registry.create(
        body.game,
        rules=body.rules,
        decks=body.decks,
        card_filter=FilterChanges(body.family, body.adults_only, body.country),
        language=language_of(body.language),
        teams=body.teams,
        guests_write=bool(body.guests_write),
        brisk=bool(body.brisk),
        by_owner=guards.is_owner(request),
    )
    return reply({"code": code, "host_token": token}, 201)


@routes.get("/api/rooms")
async def list_rooms(request: web.Request) -> web.Response:
    site = site_of(request)
    if not guards.holds(request, site.guest_key):
        guards.require_owner(request)
    open_rooms = await site.registry.open_rooms(ROOMS_LISTED)
    unfinished = await site.registry.unfinished(ROOMS_LISTED) if guards.is_owner(request) else []
    return reply(RoomList([*map(_summary, open_rooms)], [*map(_summary, unfinished)]))


@routes.get("/api/rooms/{code}")
async def describe_room(request: web.Request) -> web.Response:
    live = await guards.up_to_date_room(request)
    room, key = live.room, key_of(guards.bearer(request))
    claims = room.claims if key == room.host_key else ()
    names = [room.people[claim.person].name for claim in claims]
    return reply(replace(_summary(room), your_turn=live.has_a_move_for(key), claims=names))


@routes.get("/api/rooms/{code}/events")
async def list_events(request: web.Request) -> web.Response:
    """Tell someone who comes back what happened meanwhile, as every watcher was told it."""
    site, live = site_of(request), await guards.up_to_date_room(request)
    room, dealt = live.room, live.dealt  # Together, since a rematch may come while the log is read.
    if viewer_with(room, key_of(guards.bearer(request))) is None:
        raise Refusal("bad_token")
    guards.spend(request, site.downloads)
    after = whole_number(request, "after") or 0
    events = await room_log.latest_events(site.store, room, after, EVENTS_LISTED)
    languages = language_of(request.query.get("language", room.language)), room.language
    cards = dealt and missed_cards.last_of_each_chooser(events, dealt, languages)
    return reply({"events": events, "cards": cards} if cards else {"events": events})


@routes.post("/api/rooms/{code}/seats")
async def take_seat(request: web.Request) -> web.Response:
    token, seat = await _join(request, "seat")
    return reply({"seat": seat, "token": token}, 201)


@routes.post("/api/rooms/{code}/audience")
async def join_audience(request: web.Request) -> web.Response:
    token, _ = await _join(request, "audience")
    return reply({"token": token}, 201)


@routes.post("/api/rooms/{code}/claims")
async def claim_place(request: web.Request) -> web.Response:
    claim = await read(request, NewClaim)
    whose = claim.name if claim.seat is None else claim.seat
    if whose is None:
        raise Refusal("bad_request", "A claim needs a `seat` or a `name`.")
    token = new_token()
    await _submit_for_new_token(
        request, ClaimPlace(key_of(token), whose, device_key_of(claim.device))
    )
    return reply({"token": token}, 201)


@routes.post("/api/rooms/{code}/host")
async def become_host(request: web.Request) -> web.Response:
    """Give the owner a room's host token, even when every browser has forgotten the room."""
    guards.require_owner(request)
    token = new_token()
    await _submit_for_new_token(request, BecomeHost(key_of(token)))
    return reply({"host_token": token}, 201)


async def _join(request: web.Request, place: Literal["seat", "audience"]) -> tuple[str, int | None]:
    """Let a newcomer in. Returns their token, and their seat if they have one."""
    arrival, token = await read(request, Arrival), new_token()
    joining = JoinRoom(
        key=key_of(token),
        place=place,
        name=arrival.name,
        language=arrival.language and language_of(arrival.language),
        wants_seat=arrival.wants_seat,
        device=device_key_of(arrival.device),
        sponsor=key_of(guards.bearer(request)),
    )
    live, person = await _submit_for_new_token(request, joining)
    return token, live.room.seat_of(person)


async def _submit_for_new_token(
    request: web.Request, room_request: JoinRoom | ClaimPlace | BecomeHost
) -> tuple[LiveRoom, int]:
    """Submit a request that gives a new token a role. Returns the room, and the request's `seq`."""
    live = await guards.room_for(request, guards.token_key(request))
    guards.spend(request, site_of(request).arrivals)
    # Should the database's answer be lost, the receipt tells whether the change was stored.
    return live, await live.submit(room_request, Receipt(room_request.key, request=""))


def _summary(room: Room) -> RoomSummary:
    return RoomSummary(
        code=room.code,
        game=room.setup.game,
        status=room.status,
        locked=room.locked,
        has_free_seat=free_seats.has_free_seat(room),
        seats=[None if seat.gone else room.seat_name(seat, room.language) for seat in room.seats],
        awaited=list(room.awaited),
        bots=[person.name for person in room.players if not person.key],
        holds_arrivals=room.holds_arrivals,
        teams=room.teams,
        members=[[each.name for each in room.members(seat)] for seat in room.seats if room.teams],
    )
