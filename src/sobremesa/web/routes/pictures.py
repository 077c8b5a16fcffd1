"""Routes that give out the cards' pictures, and take new ones from the owner and from guests."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import hdrs, web

from sobremesa.decks.errors import DeckError
from sobremesa.decks.limits import MAX_PICTURE_FILE_BYTES, picture_too_large
from sobremesa.decks.pictures.addresses import media_type
from sobremesa.library import jobs
from sobremesa.library.job_runner import JobRunner
from sobremesa.library.messages import StoredPicture
from sobremesa.refusals import Refusal
from sobremesa.web import guards, limits
from sobremesa.web.bodies import reply
from sobremesa.web.site import site_of

_DECODING_SECONDS = 30

routes = web.RouteTableDef()


class Uploads:
    """Reads uploaded pictures and prepares them, in a worker process that does nothing else."""

    def __init__(self) -> None:
        self.runner = JobRunner(max_seconds=_DECODING_SECONDS)
        self._bytes_held = 0

    async def prepared(self, request: web.Request) -> bytes:
        if (request.content_length or 0) > MAX_PICTURE_FILE_BYTES:
            raise picture_too_large()
        pieces: list[bytes] = []
        try:
            await self._read(request, pieces)
            file = await asyncio.to_thread(b"".join, pieces)
            return await self.runner.run(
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


UPLOADS = web.AppKey("uploads", Uploads)


async def with_uploads(app: web.Application) -> AsyncIterator[None]:
    app[UPLOADS] = Uploads()
    yield
    await app[UPLOADS].runner.close()


@routes.get("/pictures/{name}")
async def get_picture(request: web.Request) -> web.Response:
    """Give a picture to whoever knows its address, which a room tells only with its card."""
    address = f"pictures/{request.match_info['name']}"
    if (picture := await site_of(request).catalog.pictures.read(address)) is None:
        raise Refusal("not_found")
    headers = {hdrs.CACHE_CONTROL: "private, max-age=31536000, immutable"}
    return web.Response(body=picture, content_type=media_type(address), headers=headers)


@routes.post("/api/library/pictures")
async def add_picture(request: web.Request) -> web.Response:
    guards.require_owner(request)
    picture = await request.config_dict[UPLOADS].prepared(request)
    return reply(StoredPicture(await site_of(request).catalog.pictures.add(picture)), 201)
