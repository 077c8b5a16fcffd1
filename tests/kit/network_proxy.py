"""A network between a phone and a server, on loopback, that is slow or silent on cue."""

import asyncio
from contextlib import suppress


class Wifi:
    def __init__(self, server_port):
        self.delay = 0
        self.is_down = False
        """New connections get nowhere."""
        self._server_port = server_port
        self._ends, self._lost = set(), set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}/"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        for end in self._ends:
            end.close()

    def lose_connections(self):
        """They stay open, and nothing more crosses them."""
        self._lost |= self._ends

    async def _connect(self, from_phone, to_phone):
        if self.is_down:
            return to_phone.close()
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        self._ends |= {to_phone, to_server}
        await asyncio.gather(self._carry(from_phone, to_server), self._carry(from_server, to_phone))
        return None

    async def _carry(self, source, end):
        with suppress(ConnectionError):
            while data := await source.read(65536):
                await asyncio.sleep(self.delay)
                if end not in self._lost and not end.is_closing():
                    end.write(data)
        if end not in self._lost:
            end.close()
