"""JSON in and out, within the limits."""

import asyncio
import re
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from aiohttp import web

from sobremesa.refusals import Refusal
from sobremesa.web.limits import MAX_MESSAGE_BYTES, MAX_NESTING, REQUEST_SECONDS

T = TypeVar("T")


def parse(data: bytes | str, decode: Callable[[bytes], T]) -> T:
    data = data.encode() if isinstance(data, str) else data
    if len(data) > MAX_MESSAGE_BYTES:
        raise Refusal("too_large")
    try:
        may_be_deep = data.count(b"{") + data.count(b"[") > MAX_NESTING
        if may_be_deep and _is_too_deep(msgspec.json.decode(data), MAX_NESTING):
            raise Refusal("too_large")
        return decode(data)
    except RecursionError:
        raise Refusal("too_large") from None
    except msgspec.ValidationError as error:
        raise _malformed(error) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_request", f"That is not JSON: {error}") from None


def shaped(value: Any, shape: type[T]) -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise _malformed(error) from None


async def read(request: web.Request, shape: type[T]) -> T:
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            body = await request.read()
    except TimeoutError:
        raise Refusal("bad_request", "The request's body did not arrive.") from None
    return parse(body, msgspec.json.Decoder(shape).decode)


def reply(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")


def _malformed(error: msgspec.ValidationError) -> Refusal:
    return Refusal("bad_request", f"The request is malformed: {error}")


def _is_too_deep(value: Any, levels: int) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return False
    return levels == 0 or any(_is_too_deep(item, levels - 1) for item in value)


def whole_number(request: web.Request, name: str) -> int | None:
    text = request.query.get(name)
    if text is not None and not re.fullmatch("[0-9]{1,9}", text):
        raise Refusal("bad_request", f"`{name}` must be a whole number.")
    return None if text is None else int(text)
