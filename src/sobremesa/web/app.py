"""The routes, put together."""

import asyncio
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, web

from sobremesa.web import errors, guards, reachability
from sobremesa.web.limits import MAX_MESSAGE_BYTES
from sobremesa.web.routes import (
    guest_cards,
    library,
    monitoring,
    owner,
    pages,
    pictures,
    results,
    rooms,
    socket,
    tunnel,
)
from sobremesa.web.site import SITE, Site
from sobremesa.web.tunnel import visitor_routes

ROUTES = (
    *socket.routes,
    *rooms.routes,
    *guest_cards.routes,
    *results.routes,
    *library.routes,
    *pictures.routes,
    *owner.routes,
    *tunnel.routes,
    *monitoring.routes,
    *pages.routes,
)


def build(site: Site) -> web.Application:
    middlewares = [
        errors.as_json,
        visitor_routes.refuse_the_rest,
        guards.same_origin,
        reachability.note_other_devices,
    ]
    app = web.Application(middlewares=middlewares, client_max_size=MAX_MESSAGE_BYTES)
    app[SITE] = site
    app.on_response_prepare.append(guards.add_headers)
    app.on_shutdown.append(_say_goodbye)

    # A proxy may pass the public address's path on, or strip it.
    prefix = urlsplit(site.settings.public_url or "").path.rstrip("/")
    for start in dict.fromkeys((prefix, "")):
        for route in ROUTES:
            assert isinstance(route, web.RouteDef)
            app.add_routes([web.route(route.method, start + route.path, route.handler)])
    return app


async def _say_goodbye(app: web.Application) -> None:
    closing = (each.close(code=WSCloseCode.GOING_AWAY, drain=False) for each in app[SITE].sockets)
    await asyncio.gather(*closing)
