"""Writing to a WebSocket without waiting for its other end."""

import asyncio
import struct

import msgspec
from aiohttp import web

from sobremesa.web import limits

_WHOLE_TEXT_FRAME = 0x81
_encode = msgspec.json.Encoder().encode


class Outbox:
    """Sends the messages of one turn of the event loop together.

    aiohttp makes a system call for each frame, which is most of what a message costs. Its own
    pings and closes cannot split these frames: each side writes whole ones, without waiting.
    """

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._unsent: list[bytes] = []
        self._call_soon = asyncio.get_running_loop().call_soon
        # aiohttp's own frames wait only above this mark, and a client is dropped long before it.
        transport.set_write_buffer_limits(high=4 * limits.MAX_UNREAD_BYTES)

    def send(self, message: msgspec.Struct) -> None:
        if not self._unsent:
            self._call_soon(self.flush)
        text = _encode(message)
        self._unsent += _frame_header(len(text)), text

    def flush(self) -> None:
        frames, self._unsent = self._unsent, []
        if self._socket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > limits.MAX_UNREAD_BYTES:
            self._transport.abort()
        else:
            self._transport.write(b"".join(frames))

    def close(self) -> None:
        """Abort a transport with unsent data, which would stay open until its client read it."""
        if self._transport.get_write_buffer_size():
            self._transport.abort()


def _frame_header(length: int) -> bytes:
    """Make the header of a text frame (RFC 6455, section 5.2)."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT_FRAME, length)
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, length)
