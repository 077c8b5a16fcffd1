"""The system's limit on open files, of which each connection takes one."""

import asyncio
import errno
import logging
import socket
import sys
from contextlib import suppress

CHECK_SECONDS = 0.5

log = logging.getLogger(__name__)


def allow_many_sockets(sockets: int) -> None:
    """Raise the limit on open files, which is usually 256 on macOS and 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS refuses more than 10,240 even when it reports no hard limit.
        for wanted in (min(sockets + 1000, 10_240), sockets + 1000):
            with suppress(ValueError, OSError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


async def report_shortages() -> None:
    """Log when files run out, and when they are back. uvloop hangs up on guests without a word."""
    was_short = False
    while True:
        shortage = _shortage()
        if shortage and not was_short:
            log.error(
                "%s: new connections are refused. Raise the limit (ulimit -n, or LimitNOFILE under "
                "systemd), or lower --max-sockets.",
                shortage,
            )
        elif was_short and not shortage:
            log.info("Connections can be opened again.")
        was_short = bool(shortage)
        await asyncio.sleep(CHECK_SECONDS)


def _shortage() -> str | None:
    try:
        socket.socket().close()
    except OSError as error:
        if error.errno in (errno.EMFILE, errno.ENFILE):
            return error.strerror
    return None
