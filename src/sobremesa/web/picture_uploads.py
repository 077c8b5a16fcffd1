"""Taking in the pictures that the owner and the guests upload."""

import asyncio

from aiohttp import web

from sobremesa.decks.errors import DeckError
from sobremesa.decks.limits import MAX_PICTURE_FILE_BYTES, picture_too_large
from sobremesa.library import jobs
from sobremesa.library.job_runner import JobRunner
from sobremesa.refusals import Refusal
from sobremesa.web import limits

_DECODING_SECONDS = 30


class PictureUploads:
    """Reads uploaded pictures and prepares them, in a worker that no import can hold up."""

    def __init__(self) -> None:
        self.worker = JobRunner(max_seconds=_DECODING_SECONDS)
        self._bytes_held = 0

    async def prepared(self, request: web.Request) -> bytes:
        if (request.content_length or 0) > MAX_PICTURE_FILE_BYTES:
            raise picture_too_large()
        pieces: list[bytes] = []
        try:
            await self._read(request, pieces)
            file = await asyncio.to_thread(b"".join, pieces)
            return await self.worker.run(
                jobs.prepare_picture, file, is_wanted=lambda: request.transport is not None
            )
        except DeckError as error:
            if error.code != "too_heavy":
                raise
            raise DeckError("bad_picture", "The picture is too much work to read.") from None
        finally:
            self._bytes_held -= sum(map(len, pieces))

    async def _read(self, request: web.Request, pieces: list[bytes]) -> None:
        size = 0
        try:
            async with asyncio.timeout(limits.UPLOAD_SECONDS):
                async for piece in request.content.iter_any():
                    pieces.append(piece)
                    size += len(piece)
                    self._bytes_held += len(piece)
                    if size > MAX_PICTURE_FILE_BYTES:
                        raise picture_too_large()
                    if self._bytes_held > limits.MAX_UPLOADED_BYTES_HELD:
                        raise Refusal("too_fast")
        except TimeoutError:
            raise Refusal("bad_request", "The picture did not arrive.") from None
