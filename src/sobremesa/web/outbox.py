"""Writing to a WebSocket without waiting for its other end."""

import asyncio
import struct
import zlib

import msgspec
from aiohttp import hdrs, web

from sobremesa.web import limits

_WHOLE_TEXT_FRAME = 0x81
_COMPRESSED = 0x40
_TOO_SHORT_TO_COMPRESS = 80
_LEVEL, _WINDOW_BITS, _MEMORY_LEVEL = 4, 11, 2
"""A compressor of 16 kB, whose window of 2 kB holds about the patches of one card."""
_END_OF_A_FLUSH = b"\x00\x00\xff\xff"
_encode = msgspec.json.Encoder().encode


class Outbox:
    """Sends the messages of one turn of the event loop together, compressed if the client can.

    It makes the frames itself. aiohttp would make a system call for each, and keep a compressor of
    256 kB for each socket. aiohttp's pings and closes cannot split these frames, as long as it
    writes them whole and without waiting. `tests/server/test_outbox.py` holds it to that.
    """

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._unsent: list[bytes] = []
        self._call_soon = asyncio.get_running_loop().call_soon
        self._deflater = _Deflater(socket) if socket.compress else None
        # aiohttp's own frames wait only above this mark, and a client is dropped long before it.
        transport.set_write_buffer_limits(high=4 * limits.MAX_UNREAD_BYTES)

    def send(self, message: msgspec.Struct) -> None:
        if not self._unsent:
            self._call_soon(self.flush)
        payload, kind = _encode(message), _WHOLE_TEXT_FRAME
        if self._deflater and len(payload) > _TOO_SHORT_TO_COMPRESS:
            payload, kind = self._deflater.compressed(payload), kind | _COMPRESSED
        self._unsent += _frame_header(kind, len(payload)), payload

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


class _Deflater:
    """Compresses one socket's messages, on the terms of its handshake (RFC 7692)."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        bits = min(socket.compress, _WINDOW_BITS)
        self._stream = zlib.compressobj(_LEVEL, wbits=-bits, memLevel=_MEMORY_LEVEL)
        forgets = "server_no_context_takeover" in socket.headers[hdrs.SEC_WEBSOCKET_EXTENSIONS]
        self._flush = zlib.Z_FULL_FLUSH if forgets else zlib.Z_SYNC_FLUSH

    def compressed(self, text: bytes) -> bytes:
        deflated = self._stream.compress(text) + self._stream.flush(self._flush)
        return deflated.removesuffix(_END_OF_A_FLUSH)


def _frame_header(kind: int, length: int) -> bytes:
    """Make the header of a frame (RFC 6455, section 5.2)."""
    if length < 126:
        return struct.pack("!BB", kind, length)
    if length < 2**16:
        return struct.pack("!BBH", kind, 126, length)
    return struct.pack("!BBQ", kind, 127, length)
