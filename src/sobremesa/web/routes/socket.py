"""A room's WebSocket."""

import asyncio
from contextlib import closing, suppress

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes.requests import Request, SentControl, SentMove, SentReady
from sobremesa.rooms.live.live_room import LiveRoom
from sobremesa.rooms.live.reactions import ReactionName, reaction_from
from sobremesa.rooms.live.state_message import RoomState
from sobremesa.rooms.model.room import language_of
from sobremesa.rooms.model.tokens import key_of
from sobremesa.storage.rooms import Receipt
from sobremesa.web import bodies, guards, limits
from sobremesa.web.errors import explain
from sobremesa.web.messages import (
    Ack,
    ClientMessage,
    ControlRequest,
    Error,
    Hello,
    Language,
    MoveRequest,
    Ping,
    Pong,
    React,
    Ready,
    Visibility,
)
from sobremesa.web.outbox import Outbox
from sobremesa.web.site import site_of
from sobremesa.web.tunnel.listener import is_visitor

routes = web.RouteTableDef()
_decode = msgspec.json.Decoder(ClientMessage).decode


@routes.get("/api/rooms/{code}/socket")
async def open_socket(request: web.Request) -> web.WebSocketResponse:
    with site_of(request).socket_limit.held_by(guards.address_of(request)):
        return await _serve(request)


async def _serve(request: web.Request) -> web.WebSocketResponse:
    site = site_of(request)
    await site.socket_openings.wait()
    if not guards.is_guessing_codes(request):
        await guards.find_room(request)
    socket = web.WebSocketResponse(
        heartbeat=limits.PING_SECONDS,
        max_msg_size=limits.MAX_FRAME_BYTES,
        timeout=2,
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    site.sockets.add(socket)
    try:
        with closing(Outbox(socket, request.transport)) as outbox:
            await Client(request, socket, outbox).serve()
    finally:
        site.sockets.discard(socket)
    return socket


class Client:
    """One socket, from its hello to its end."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse, outbox: Outbox) -> None:
        self.key: str | None = None
        self.language: str | None = None
        self.is_hidden = False
        self.is_far_away = is_visitor(request)
        self.wants_reactions = self.wants_patches = False
        self.state: RoomState | None = None
        self._request = request
        self._socket = socket
        self._outbox = outbox
        self._bucket = limits.TokenBucket(*limits.MESSAGES)

    async def serve(self) -> None:
        try:
            live = await self._greet()
        except Exception as error:
            self._report(None, error)
            await self._close()
            return
        try:
            async for frame in self._socket:
                await self._receive(live, frame)
        finally:
            live.disconnect(self)

    def send(self, message: msgspec.Struct) -> None:
        self._outbox.send(message)

    def dismiss(self, refusal: Refusal) -> None:
        self._report(None, refusal)
        site_of(self._request).registry.services.spawn(self._close())

    async def _close(self) -> None:
        self._outbox.flush()
        await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)

    async def _greet(self) -> LiveRoom:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = _message(await self._socket.receive())
        except TimeoutError:
            raise Refusal("hello_first") from None
        if not isinstance(hello, Hello):
            raise Refusal("hello_first")
        self.key = None if hello.token is None else key_of(hello.token)
        self.language = hello.language and language_of(hello.language)
        self.wants_reactions, self.wants_patches = hello.reactions, hello.patches

        await site_of(self._request).socket_openings.wait()
        live = await guards.room_for(self._request, self.key)
        await live.connect(self)
        return live

    async def _receive(self, live: LiveRoom, frame: WSMessage) -> None:
        try:
            if not self._bucket.take():
                raise Refusal("too_fast")
            await self._handle(live, _message(frame))
        except Exception as error:
            self._report(_id_in(frame), error)
            # Frames that are already buffered arrive without a pause: let other rooms have a turn.
            await asyncio.sleep(0)

    async def _handle(self, live: LiveRoom, message: ClientMessage) -> None:
        match message:
            case MoveRequest(request_id, move, prompt):
                await self._submit(live, request_id, SentMove(self.key, prompt, move))
            case ControlRequest(request_id, control, owner_key=given):
                by_owner = guards.holds(self._request, site_of(self._request).owner_key, given)
                await self._submit(live, request_id, SentControl(self.key, control, by_owner))
            case Ready(prompt, after):
                await live.attempt(SentReady(self.key, prompt, after))
            case Language(language):
                self.language = language_of(language)
                live.show_to(self)
            case Visibility(hidden):
                live.set_hidden(self, is_hidden=hidden)
            case React(name):
                self._react(live, name)
                await self._bucket.recover()  # So that the move that follows is never too fast.
            case Ping():
                self.send(Pong(site_of(self._request).assets.build))
            case Hello():
                raise Refusal("bad_request", "Say hello once. Another token needs another socket.")

    async def _submit(self, live: LiveRoom, request_id: str, request: Request) -> None:
        seq = await live.submit(request, Receipt(self.key or "watcher", request_id))
        self.send(Ack(request_id, seq))
        # A program that plays flat out is slowed to the rate, and so is never refused for it.
        await self._bucket.recover()

    def _react(self, live: LiveRoom, name: ReactionName) -> None:
        """Pass a reaction on, or drop it. One that is dropped counts against neither rate."""
        if self.key is None:
            return
        site = site_of(self._request)
        own, shared = site.reactions_of_a_token[self.key], site.reactions_of_a_room[live.room.code]
        if own.is_spent or shared.is_spent:
            return
        if reaction := reaction_from(live.room, self.key, name):
            own.take()
            shared.take()
            live.connections.send_reaction(reaction)

    def _report(self, request_id: str | None, error: Exception) -> None:
        problem = explain(error)
        self.send(Error(request_id, problem.code, problem.message))


def _message(frame: WSMessage) -> ClientMessage:
    if frame.type != WSMsgType.TEXT:
        raise Refusal("bad_request", "Messages are JSON, in text frames.")
    return bodies.parse(frame.data, _decode)


class _WithId(msgspec.Struct):
    id: str


def _id_in(frame: WSMessage) -> str | None:
    """Find a message's id, so that it is answered whatever else is wrong with it."""
    with suppress(msgspec.DecodeError, RecursionError, TypeError, UnicodeError):
        return msgspec.json.decode(frame.data, type=_WithId).id
    return None
