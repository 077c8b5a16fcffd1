"""The deck library's routes, which are for the server's owner alone (N20)."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import TypeVar, TypeVarTuple

from aiohttp import web
from aiohttp.typedefs import Handler

from sobremesa.decks import writing
from sobremesa.decks.model import CATEGORIES, Category, Kind
from sobremesa.library import jobs
from sobremesa.library.catalog import EncodedDeck
from sobremesa.library.late_flags import settled_inbox
from sobremesa.library.messages import Edit, Mend, Overview, Privacy, Progress, StoredDeck
from sobremesa.structs import replace
from sobremesa.web import guards
from sobremesa.web.bodies import read, reply, shaped
from sobremesa.web.library_requests import (
    attachment,
    choices_of,
    file_and_pictures,
    long_reply,
    privacy_of,
    uploaded,
)
from sobremesa.web.site import site_of

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MAX_EDIT_BYTES = 2**20
_DECK = "/decks/{name:[^/]+}"
_CORRECTION = "/corrections/{kind}/{card}"

routes = web.RouteTableDef()


def _for_owner(method: str, path: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        @wraps(handler)
        async def guarded(request: web.Request) -> web.StreamResponse:
            guards.require_owner(request)
            return await handler(request)

        routes.route(method, f"/api/library{path}")(guarded)
        return guarded

    return register


@_for_owner("GET", "/overview")
async def overview(request: web.Request) -> web.Response:
    site = site_of(request)
    catalog, items = site.catalog, await settled_inbox(site.store, site.catalog)
    decks, corrections = await catalog.summaries(), await catalog.corrections()
    return reply(Overview(decks, items, corrections, await catalog.replaced()))


@_for_owner("POST", "/preview")
async def preview(request: web.Request) -> web.Response:
    filename, choices = request.query.get("filename", ""), choices_of(request)
    pictures, file = site_of(request).catalog.pictures, await uploaded(request)
    stored = await pictures.addresses()
    reading, found = await _in_worker(request, jobs.preview, file, filename, choices, stored)
    await pictures.provide(found.keys() - stored, found)  # So that the page can show them.
    return long_reply(reading)


@_for_owner("GET", "/progress")
async def progress(request: web.Request) -> web.Response:
    return reply(Progress(site_of(request).library_worker.cards_read))


@_for_owner("PUT", _DECK)
async def import_file(request: web.Request) -> web.Response:
    choices = replace(choices_of(request), name=request.match_info["name"])
    private, may_replace = privacy_of(request), request.query.get("replace") == "true"
    file, added = await file_and_pictures(request)
    stored = await site_of(request).catalog.pictures.addresses()
    encoded = await _in_worker(request, jobs.import_file, file, choices, stored, added)
    undoable, catalog = request.query.get("undoable") == "true", site_of(request).catalog
    await catalog.put(encoded, replace=may_replace, private=private, undoable=undoable)
    await _tell_lobbies(request)
    return await _stored(request, encoded, 201)


@_for_owner("POST", "/decks")
async def create_deck(request: web.Request) -> web.Response:
    private = privacy_of(request)
    encoded = await _in_worker(request, jobs.create, await uploaded(request))
    await site_of(request).catalog.put(encoded, private=private)
    await _tell_lobbies(request)
    return await _stored(request, encoded, 201)


@_for_owner("GET", _DECK)
async def read_deck(request: web.Request) -> web.Response:
    version, body = await site_of(request).catalog.encoded(request.match_info["name"])
    return long_reply(b'{"version":"%b","deck":' % version.encode(), body, b"}")


@_for_owner("PATCH", _DECK)
async def edit_deck(request: web.Request) -> web.Response:
    catalog, name = site_of(request).catalog, request.match_info["name"]
    edit = jobs.decoded(await uploaded(request, MAX_EDIT_BYTES), Edit)
    version, body = await catalog.encoded(name)
    encoded = await _in_worker(request, jobs.edit, body, edit)
    await catalog.revise(encoded, edit.version or version, name)
    new_name = encoded.summary.name
    await _tell_lobbies(request, renamed=None if new_name == name else {name: new_name})
    return await _stored(request, encoded, 200)


@_for_owner("POST", _DECK + "/undo")
async def bring_back_deck(request: web.Request) -> web.Response:
    catalog, name = site_of(request).catalog, request.match_info["name"]
    version = await catalog.bring_back(name)
    await _tell_lobbies(request)
    return reply(StoredDeck(await catalog.summary(name), version))


@_for_owner("PUT", _DECK + "/private")
async def set_private(request: web.Request) -> web.Response:
    catalog, name = site_of(request).catalog, request.match_info["name"]
    await catalog.set_private(name, (await read(request, Privacy)).private)
    await _tell_lobbies(request)
    return reply(await catalog.summary(name))


@_for_owner("DELETE", _DECK)
async def delete_deck(request: web.Request) -> web.Response:
    await site_of(request).catalog.delete(request.match_info["name"])
    await _tell_lobbies(request)
    return reply({})


@_for_owner("PUT", _CORRECTION)
async def correct_card(request: web.Request) -> web.Response:
    catalog, kind, card_id = site_of(request).catalog, _kind(request), request.match_info["card"]
    if card := jobs.decoded(await uploaded(request, MAX_EDIT_BYTES), Mend).card:
        checked = await _in_worker(request, jobs.checked_card, kind, replace(card, id=card_id))
        await catalog.correct(kind, card_id, *checked)
    else:
        await catalog.correct(kind, card_id, None)
    await _tell_lobbies(request)
    return reply({})


@_for_owner("DELETE", _CORRECTION)
async def undo_correction(request: web.Request) -> web.Response:
    await site_of(request).catalog.undo_correction(_kind(request), request.match_info["card"])
    await _tell_lobbies(request)
    return reply({})


@_for_owner("GET", _DECK + "/export.{extension}")
async def export_deck(request: web.Request) -> web.Response:
    name, extension = request.match_info["name"], request.match_info["extension"]
    deck, addresses = await _deck(request), []
    if writing.holds_pictures(extension):
        addresses = await _in_worker(request, jobs.picture_addresses, deck)
    pictures = await site_of(request).catalog.pictures.read_all(addresses)
    language = request.query.get("language")
    file, left_out = await _in_worker(request, jobs.export, deck, extension, pictures, language)
    response = attachment(file, f"{name}.{extension}")
    if left_out:
        response.headers["Sobremesa-Pictures-Left-Out"] = str(left_out)
    return response


@_for_owner("GET", _DECK + "/findings")
async def check_deck(request: web.Request) -> web.Response:
    return long_reply(await _in_worker(request, jobs.findings, await _deck(request)))


@_for_owner("GET", _DECK + "/paper")
async def print_deck(request: web.Request) -> web.Response:
    language, family = request.query.get("language", ""), request.query.get("family") == "true"
    deck, country = await _deck(request), request.query.get("country", "").upper() or None
    slots = shaped((request.query.get("slots") or ",".join(CATEGORIES)).split(","), list[Category])
    cards = await _in_worker(request, jobs.on_paper, deck, language, family, country, slots)
    return long_reply(cards)


@_for_owner("GET", "/templates/{kind}.{extension}")
async def template(request: web.Request) -> web.Response:
    kind = _kind(request)
    language, extension = request.query.get("language", "en"), request.match_info["extension"]
    file = await _in_worker(request, writing.template, kind, language, extension)
    return attachment(file, f"{kind}.{extension}")


@_for_owner("DELETE", "/inbox/{note:[0-9a-f]+}")
async def drop_inbox_item(request: web.Request) -> web.Response:
    await site_of(request).store.inbox.drop(request.match_info["note"])
    return reply({})


async def _tell_lobbies(request: web.Request, renamed: Mapping[str, str] | None = None) -> None:
    """Have the lobbies follow a change of the decks. `renamed` gives new names by old ones."""
    await site_of(request).registry.tell_of_decks(renamed or {})


def _kind(request: web.Request) -> Kind:
    kind: Kind = shaped(request.match_info["kind"], Kind)  # type: ignore[arg-type]
    return kind


async def _in_worker(
    request: web.Request, job: Callable[[*Arguments], T], *arguments: *Arguments
) -> T:
    worker = site_of(request).library_worker
    return await worker.run(job, *arguments, is_wanted=lambda: request.transport is not None)


async def _deck(request: web.Request) -> bytes:
    _, body = await site_of(request).catalog.encoded(request.match_info["name"])
    return body


async def _stored(request: web.Request, encoded: EncodedDeck, status: int) -> web.Response:
    listed = await site_of(request).catalog.summary(encoded.summary.name)
    entry = replace(encoded.summary, private=listed.private)
    return reply(StoredDeck(entry, encoded.version), status)
