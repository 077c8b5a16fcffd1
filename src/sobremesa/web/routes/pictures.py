"""Routes that give out the cards' pictures, and take new ones from the owner and from guests."""

from aiohttp import hdrs, web

from sobremesa.decks.pictures.addresses import media_type
from sobremesa.library.messages import StoredPicture
from sobremesa.refusals import Refusal
from sobremesa.web import guards
from sobremesa.web.bodies import reply
from sobremesa.web.site import site_of

routes = web.RouteTableDef()


@routes.get("/pictures/{name}")
async def get_picture(request: web.Request) -> web.Response:
    """Give a picture to whoever knows its address, which a room tells only with its card."""
    address = f"pictures/{request.match_info['name']}"
    if (picture := await site_of(request).catalog.pictures.read(address)) is None:
        raise Refusal("not_found")
    headers = {hdrs.CACHE_CONTROL: "private, max-age=31536000, immutable"}
    return web.Response(body=picture, content_type=media_type(address), headers=headers)


@routes.post("/api/library/pictures")
async def add_picture(request: web.Request) -> web.Response:
    guards.require_owner(request)
    picture = await site_of(request).picture_uploads.prepared(request)
    return reply(StoredPicture(await site_of(request).catalog.pictures.add(picture)), 201)
