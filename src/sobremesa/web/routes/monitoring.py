"""Routes for whoever keeps the server running."""

from aiohttp import hdrs, web

from sobremesa.refusals import Refusal
from sobremesa.web.bodies import reply
from sobremesa.web.site import site_of

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await site_of(request).store.check()
    return reply({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    site = site_of(request)
    if not site.settings.metrics:
        raise Refusal("not_found", "Start the server with --metrics.")
    from sobremesa.web.metrics import CONTENT_TYPE, report  # Most servers never need its library.

    return web.Response(body=report(site), headers={hdrs.CONTENT_TYPE: CONTENT_TYPE})
