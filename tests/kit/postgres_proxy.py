"""A network between a server and its PostgreSQL, on loopback, that fails on cue."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Relay:
    def __init__(self, port):
        self.url = None
        self._port = port
        self._cue = None
        self._writers = []

    def cut_after(self, *texts):
        """Cut the next connection that sends these, in order, before it hears the answer."""
        return self._set_cue(texts, cuts=True)

    def go_silent_after(self, *texts):
        """Silence the next connection that sends these. It stays open, and nothing crosses it."""
        return self._set_cue(texts, cuts=False)

    def _set_cue(self, texts, *, cuts):
        self._cue = [text.encode() for text in texts], cuts, (happened := asyncio.Event())
        return happened

    async def _connect(self, from_server, to_server):
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += to_server, to_database
        cue, heard = None, 0

        async def requests():
            nonlocal cue, heard
            while data := await from_server.read(65536):
                if not cue:
                    to_database.write(data)
                if self._cue and self._cue[0][heard] in data:
                    heard += 1
                    if heard == len(self._cue[0]):
                        cue, self._cue = self._cue, None
            if not cue:
                to_database.close()

        async def answers():
            while data := await from_database.read(65536):
                if not cue:
                    to_server.write(data)
                    continue
                _, cuts, happened = cue
                happened.set()
                if not cuts:
                    return
                break
            to_server.close()

        with suppress(ConnectionError):
            await asyncio.gather(requests(), answers())


@asynccontextmanager
async def relay_to(postgres, url):
    relay = Relay(postgres.port)
    listener = await asyncio.start_server(relay._connect, "127.0.0.1", 0)
    port = listener.sockets[0].getsockname()[1]
    relay.url = url.replace(f":{postgres.port}/", f":{port}/") + "?sslmode=disable"
    try:
        yield relay
    finally:
        listener.close()
        for writer in relay._writers:
            writer.close()
