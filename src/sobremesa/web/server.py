"""A server, from opening its port to closing it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from aiohttp import web

from sobremesa.rooms.live import background
from sobremesa.rooms.live.registry import Registry
from sobremesa.rooms.live.services import Services
from sobremesa.rooms.model.tokens import new_token
from sobremesa.storage.store import Store
from sobremesa.web import app, limits, open_files
from sobremesa.web.port import Port
from sobremesa.web.settings import Settings
from sobremesa.web.site import Site


@asynccontextmanager
async def serving(store: Store, settings: Settings) -> AsyncIterator[Site]:
    open_files.allow_many_sockets(settings.max_sockets)
    with closing(Port(settings.host, settings.port)) as port:
        owner_key = settings.owner_key or await store.setting("owner_key", new_token())
        registry = Registry(Services(store, settings.pace), settings.max_rooms)
        site = Site(registry, settings, owner_key, port.number)
        runner = web.AppRunner(
            app.build(site),
            access_log=None,
            shutdown_timeout=3,
            keepalive_timeout=limits.REQUEST_SECONDS,
        )
        await runner.setup()
        try:
            await background.start(registry)
            registry.services.spawn(open_files.report_shortages())
            async with port.answering(runner), site.tunnel.leading_to(runner):
                yield site
        finally:
            await runner.cleanup()
            await site.close()
