"""Routes for the cards that a room's guests write: their pictures, reading them, keeping them."""

from aiohttp import web

from sobremesa.decks.model import Deck
from sobremesa.library.catalog import encode_deck
from sobremesa.library.messages import StoredPicture
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes.requests import GuestCardsKept
from sobremesa.rooms.model import authors
from sobremesa.rooms.model.tokens import key_of
from sobremesa.rooms.saved import written_cards
from sobremesa.web import guards, limits
from sobremesa.web.bodies import read, reply
from sobremesa.web.messages import DeckToKeep
from sobremesa.web.site import site_of

routes = web.RouteTableDef()


@routes.post("/api/rooms/{code}/pictures")
async def add_picture(request: web.Request) -> web.Response:
    site, (room, viewer) = site_of(request), await guards.room_and_viewer(request)
    if not authors.may_write(room, viewer):
        raise Refusal("not_allowed", "Pictures are taken only while guests may write cards.")
    if not site.pictures_of_a_token[key_of(guards.bearer(request))].take():
        raise Refusal("too_fast")
    guards.spend(request, site.pictures_of_an_address)
    if await site.store.pictures.count_from_guests() >= limits.MAX_GUESTS_PICTURES:
        raise Refusal("pictures_full")
    picture = await site.picture_uploads.prepared(request)
    return reply(StoredPicture(await site.catalog.pictures.add(picture, from_guest=True)), 201)


@routes.get("/api/rooms/{code}/written")
async def list_own_cards(request: web.Request) -> web.Response:
    room, viewer = await guards.room_and_viewer(request)
    if (writer := authors.writer_id(room, viewer)) is None:
        raise Refusal("not_allowed", "Only someone who is in the room has cards.")
    guards.spend(request, site_of(request).downloads)
    return reply(await written_cards.unasked(site_of(request).store, room, writer))


@routes.get("/api/rooms/{code}/written/all")
async def list_all_cards(request: web.Request) -> web.Response:
    room, viewer = await guards.room_and_viewer(request)
    if not (authors.may_read_all(room, viewer) and room.guest_cards.reader == room.host_key):
        raise Refusal("not_allowed", "Only a host with no seat may, after `read_cards`.")
    guards.spend(request, site_of(request).downloads)
    return reply(await written_cards.unasked(site_of(request).store, room, None))


@routes.post("/api/rooms/{code}/written/deck")
async def keep_as_deck(request: web.Request) -> web.Response:
    """Store the cards as a private deck. If any is still a secret, the room is told first."""
    guards.require_owner(request)
    site, wanted = site_of(request), await read(request, DeckToKeep)
    live = await guards.up_to_date_room(request)
    if (kind := authors.kind_written(live.room)) is None:
        raise Refusal("not_allowed", "This room's guests do not write cards.")
    cards = await written_cards.for_a_deck(site.store, live.room, kind)
    deck = Deck(kind=kind, name=wanted.name, cards=tuple(cards))
    encoded = await site.picture_uploads.worker.run(encode_deck, deck)
    if any(writer.waiting(kind) for writer in live.room.guest_cards.writers.values()):
        await live.submit(GuestCardsKept())
    await site.catalog.put(encoded, private=True)
    return reply(await site.catalog.summary(wanted.name), 201)
