"""The whole network of a browser that has no switch to keep it on loopback."""

import asyncio
from contextlib import suppress

from yarl import URL

from tests.kit.browser import HOST
from tests.kit.network_proxy import NetworkProxy

_NO_PASSWORD = bytes([5, 0])
_GRANTED, _REFUSED = (bytes([5, code, 0, 1, *bytes(6)]) for code in (0, 2))
_A_NAME = 3


class SocksProxy(NetworkProxy):
    """A SOCKS 5 proxy on loopback, which leads `HOST` to the server and refuses all else."""

    @property
    def port(self):
        return URL(self.url).port

    async def _connect(self, from_device, to_device):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            if await _wanted_host(from_device, to_device) == HOST:
                to_device.write(_GRANTED)
                await super()._connect(from_device, to_device)
            else:
                to_device.write(_REFUSED)
        to_device.close()


async def _wanted_host(reader, writer):
    """Answer a client's greeting, and read its request. It is None for a numeric address."""
    _version, methods = await reader.readexactly(2)
    await reader.readexactly(methods)
    writer.write(_NO_PASSWORD)
    *_, kind, length = await reader.readexactly(5)
    if kind != _A_NAME:
        return None
    name, _port = await reader.readexactly(length), await reader.readexactly(2)
    return name.decode()
