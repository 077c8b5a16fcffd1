"""The life of a server's process: starting, restoring a backup, and stopping."""

import gc
import sys
import time
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path

from sobremesa.cli import already_running, keep_awake, logs, sharing, terminal, welcome
from sobremesa.cli.phrases import phrases
from sobremesa.storage import backups
from sobremesa.storage.database import DataDamaged, StorageError
from sobremesa.storage.sqlite.lock import AlreadyRunning
from sobremesa.storage.store import open_store
from sobremesa.web.errors import explain
from sobremesa.web.messages import Restored
from sobremesa.web.port import CannotListen
from sobremesa.web.server import serving
from sobremesa.web.settings import Settings
from sobremesa.web.site import Site

REUSE_SECONDS = 30
"""The wait for another server on the same folder to finish starting, or stopping."""


async def run(
    settings: Settings, folder: Path, database: str | None, *, opens_browser: bool, reuse: bool
) -> bool:
    """Serve until the owner quits. False if it only led to a server that was running already."""
    logs.begin()
    give_up = time.monotonic() + REUSE_SECONDS
    for attempt in count():
        try:
            await _serve(settings, folder, database, opens_browser=opens_browser)
        except CannotListen as error:
            sys.exit(f"sobremesa: {error}")
        except AlreadyRunning:  # The lock has waited a second already.
            if not reuse or time.monotonic() > give_up:
                raise
            if await already_running.show(folder, settings, opens_browser=opens_browser):
                return False
            if attempt == 0:
                terminal.say(phrases().waiting, sys.stderr)
        else:
            break
    return True


async def _serve(
    settings: Settings, folder: Path, database: str | None, *, opens_browser: bool
) -> None:
    """Serve, and after each backup that the owner restores, serve again on the same port."""
    restored = None
    while True:
        with ExitStack() as leftovers:
            backup = None
            try:
                async with AsyncExitStack() as stack:
                    opening = open_store(folder, database, to_serve=True)
                    store = await stack.enter_async_context(opening)
                    site = await stack.enter_async_context(serving(store, settings))
                    leftovers.callback(site.shutdown.discard_backup)
                    site.restored = restored
                    if not database:
                        stack.enter_context(already_running.announced(site))
                    if not restored:
                        _greet(site, opens_browser=opens_browser)
                    _begin_background_work(site)
                    backup = await site.shutdown.asked()
            except DataDamaged:
                if not backup:  # Otherwise, the damaged data is about to be replaced.
                    raise
            if not backup:
                return
            restored, settings = restore(backup, folder), replace(settings, port=site.port)


def _greet(site: Site, *, opens_browser: bool) -> None:
    welcome.show(site, saved_in="PostgreSQL" if site.store.url else str(site.store.folder))
    if opens_browser:
        welcome.open_browser(welcome.owner_link(welcome.home_url(site), site.owner_key))
    gc.freeze()  # What is loaded by now stays, so no collection need look at it.


def _begin_background_work(site: Site) -> None:
    spawn = site.registry.services.spawn
    spawn(welcome.follow_network(site))
    spawn(sharing.report(site))
    spawn(keep_awake.while_in_use(site))


def restore(backup: Path, folder: Path) -> Restored:
    """Put a backup in the data folder. If that fails, the data is as it was."""
    try:
        kept_in = backups.restore_folder(backup, folder)
    except StorageError as error:
        return Restored(problem=explain(error))
    terminal.say(phrases().restored.format(kept_in or folder))
    return Restored(kept_in=kept_in.name if kept_in else None)
