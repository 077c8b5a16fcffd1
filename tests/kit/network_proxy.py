"""A network between a device and a server, on loopback, that is slow or silent on cue."""

import asyncio
import time
from contextlib import suppress

from yarl import URL

_LOOK_AGAIN_SECONDS = 0.05
"""How soon bytes that are being held notice a change of latency."""


class NetworkProxy:
    """Carries TCP from its own `url` to the server's, and so both HTTP and the socket.

    `latency` is the seconds that a round trip takes, half of them each way. Changing it also
    changes the wait of what is already on its way. While `is_down`, new connections are closed.
    """

    def __init__(self, server_url, latency=0):
        self.latency = latency
        self.is_down = False
        self._server_url = URL(server_url)
        self._writers, self._lost, self._tasks = set(), set(), set()

    async def start(self):
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = str(self._server_url.with_port(self._listener.sockets[0].getsockname()[1]))
        return self

    async def close(self):
        self._listener.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for writer in self._writers:
            writer.close()

    def lose_connections(self):
        """Let nothing more cross the present connections. They stay open, as on a lost Wi-Fi."""
        self._lost |= self._writers

    def close_lost_connections(self):
        """End those that were lost, as a device's own system does in time."""
        for writer in self._lost:
            writer.close()

    def _accept(self, from_device, to_device):
        if self.is_down:
            to_device.close()
        else:
            self._writers.add(to_device)
            self._tasks.add(asyncio.create_task(self._connect(from_device, to_device)))

    async def _connect(self, from_device, to_device):
        port = self._server_url.port
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        except ConnectionError:
            to_device.close()
            return
        self._writers.add(to_server)
        async with asyncio.TaskGroup() as group:
            for reader, writer in ((from_device, to_server), (from_server, to_device)):
                # Reading runs ahead of writing, so that the waits of many messages do not add up.
                on_the_way = asyncio.Queue()
                group.create_task(self._collect(reader, on_the_way))
                group.create_task(self._deliver(on_the_way, writer))

    async def _collect(self, reader, on_the_way):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                on_the_way.put_nowait((time.monotonic(), data))
        on_the_way.put_nowait((time.monotonic(), b""))

    async def _deliver(self, on_the_way, writer):
        while not writer.is_closing():
            sent_at, data = await on_the_way.get()
            while (left := sent_at + self.latency / 2 - time.monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(min(left, _LOOK_AGAIN_SECONDS))
            if writer in self._lost or writer.is_closing():
                return
            if data:
                writer.write(data)
            else:
                writer.close()
