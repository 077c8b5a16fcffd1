"""Reading the files and the options of the library's requests, and answering with a file.

A body may take 50 MB, and copying that at once would hold up every room. So it comes and goes in
pieces, which are joined on a thread.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from urllib.parse import quote

from aiohttp import hdrs, web

from sobremesa.decks.choices import Choices
from sobremesa.decks.errors import DeckError
from sobremesa.decks.limits import MAX_FILE_BYTES
from sobremesa.decks.pictures.addresses import ADDRESS
from sobremesa.library import jobs

_PIECE_BYTES = 2**18


async def uploaded(request: web.Request, limit: int = MAX_FILE_BYTES) -> bytes:
    _refuse_over(limit, request.content_length or 0)
    return await _rest_of_body(request, limit)


async def file_and_pictures(request: web.Request) -> tuple[bytes, dict[str, str]]:
    """A file to import, and the addresses of the pictures that its owner has added, by card id.

    No query could hold hundreds of them, so they come as JSON before the file, in as many bytes as
    `pictures_length` says.
    """
    stated = request.query.get("pictures_length", "0")
    if not re.fullmatch(r"[0-9]{1,7}", stated):
        raise DeckError("bad_request", "`pictures_length` is a number of bytes, under 10 million.")
    length = int(stated)
    _refuse_over(MAX_FILE_BYTES, (request.content_length or 0) - length)
    try:
        head = await request.content.readexactly(length)
    except asyncio.IncompleteReadError as short:
        head = short.partial
    file = await _rest_of_body(request, MAX_FILE_BYTES)
    pictures = jobs.decoded(head, dict[str, str]) if length else {}
    if not all(map(ADDRESS.fullmatch, pictures.values())):
        raise DeckError("bad_request", "Give each picture by the address that its upload got.")
    return file, pictures


def choices_of(request: web.Request) -> Choices:
    return jobs.decoded(request.query.get("choices", "{}"), Choices)


def privacy_of(request: web.Request) -> bool | None:
    wish = request.query.get("private")
    if wish not in (None, "true", "false"):
        raise DeckError("bad_request", "`private` is either true or false.")
    return None if wish is None else wish == "true"


def attachment(file: bytes, filename: str) -> web.Response:
    plain = re.sub(r"[^\w. -]", "_", filename, flags=re.ASCII)
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(filename, safe='')}"
    response = _in_pieces("application/octet-stream", file)
    response.headers[hdrs.CONTENT_DISPOSITION] = disposition
    return response


def long_reply(*json: bytes) -> web.Response:
    """Answer with JSON that is already encoded, in one or more parts."""
    return _in_pieces("application/json", *json)


def _in_pieces(content_type: str, *parts: bytes) -> web.Response:
    async def pieces() -> AsyncIterator[bytes]:
        for part in parts:
            for start in range(0, len(part), _PIECE_BYTES):
                yield part[start : start + _PIECE_BYTES]
                await asyncio.sleep(0)  # Writing waits only for a client that falls behind.

    headers = {hdrs.CONTENT_LENGTH: str(sum(map(len, parts)))}
    return web.Response(body=pieces(), content_type=content_type, headers=headers)


async def _rest_of_body(request: web.Request, limit: int) -> bytes:
    pieces, size = [], 0
    async for piece in request.content.iter_any():
        pieces.append(piece)
        _refuse_over(limit, size := size + len(piece))
    return await asyncio.to_thread(b"".join, pieces)


def _refuse_over(limit: int, size: int) -> None:
    if size > limit:
        message = f"That is larger than {limit >> 20} MB. Send it in parts."
        raise DeckError("file_too_large", message, {"limit": limit})
