"""Who a request is from, and whether it may come in."""

import secrets
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from sobremesa.refusals import Refusal
from sobremesa.rooms.live.live_room import LiveRoom
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.tokens import key_of
from sobremesa.rooms.model.viewers import Viewer, viewer_with
from sobremesa.web.limits import RateLimit, TokenBucket
from sobremesa.web.site import site_of
from sobremesa.web.tunnel.listener import is_visitor

_ADDRESS_OF_A_VISITOR = "Cf-Connecting-IP"
"""Cloudflare sets it, whatever the visitor sent. To X-Forwarded-For it only adds."""

_OF_A_DOCUMENT = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'none'; worker-src 'none'"
    ),
    "Referrer-Policy": "same-origin",
}
_PARTS_OF_A_DOCUMENT = ("text/javascript", "text/css")
"""A first visit fetches some eighty of them, so they carry only the headers that they need.

They run under their document's policies: only a worker would take one from its own script, and the
document's allows none. They never change, so a cache may date them by when it got them.
"""


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    if response.content_type in _PARTS_OF_A_DOCUMENT:
        response.headers.pop(hdrs.DATE, None)
    else:
        response.headers.update(_OF_A_DOCUMENT)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
    response.headers.pop(hdrs.SERVER, None)


@web.middleware
async def same_origin(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse a write or a socket from another site. Only browsers name their site."""
    origin = request.headers.get(hdrs.ORIGIN)
    only_reads = request.method in ("GET", "HEAD") and hdrs.UPGRADE not in request.headers
    if origin is not None and not only_reads and _host_of(origin) not in _own_hosts(request):
        raise Refusal("bad_origin")
    return await handler(request)


def bearer(request: web.Request) -> str:
    return request.headers.get(hdrs.AUTHORIZATION, "").removeprefix("Bearer ")


def token_key(request: web.Request) -> str | None:
    """The key of the token that came with a request, if one did."""
    return key_of(token) if (token := bearer(request)) else None


def holds(request: web.Request, key: str, given: str | None = None) -> bool:
    """Whether a request has one of the server's keys, as `given` or else in its header.

    Through the tunnel, none counts.
    """
    return not is_visitor(request) and is_key(given or bearer(request), key)


def is_key(given: str, key: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), key.encode())


def is_owner(request: web.Request) -> bool:
    return holds(request, site_of(request).owner_key)


def require_owner(request: web.Request) -> None:
    if not is_owner(request):
        raise Refusal("owner_only")


def spend(request: web.Request, limit: RateLimit) -> None:
    """Count a request against a rate, or refuse it. The owner is not counted."""
    if not is_owner(request) and not limit[address_of(request)].take():
        raise Refusal("too_fast")


def is_guessing_codes(request: web.Request) -> bool:
    return any(bucket.is_spent for bucket in _wrong_codes(request))


def _wrong_codes(request: web.Request) -> list[TokenBucket]:
    """What a wrong code counts against. A stranger on the internet may have many addresses."""
    site, address = site_of(request), address_of(request)
    if is_visitor(request):
        return [site.wrong_codes_of_a_visitor[address], site.wrong_codes_of_all_visitors]
    return [site.wrong_codes[address]]


async def find_room(request: web.Request) -> LiveRoom:
    site = site_of(request)
    try:
        return await site.registry.find(request.match_info["code"])
    except Refusal as refusal:
        is_counted = refusal.code == "room_not_found" and not is_owner(request)
        if is_counted and not all(bucket.take() for bucket in _wrong_codes(request)):
            raise Refusal("too_fast") from None
        raise


async def room_for(request: web.Request, key: str | None) -> LiveRoom:
    """Find a request's room, unless its address has tried too many wrong codes.

    An address is not an identity: whatever its neighbours do, a token of the room gets in (N17).
    """
    is_suspect = is_guessing_codes(request) and not is_owner(request)
    if is_suspect and key is None:
        raise Refusal("too_fast")
    live = await find_room(request)
    if is_suspect and viewer_with(live.room, key) is None:
        raise Refusal("too_fast")
    return live


async def up_to_date_room(request: web.Request) -> LiveRoom:
    """Find a request's room, with all that other servers have stored of it."""
    live = await room_for(request, token_key(request))
    await live.catch_up()
    return live


async def room_and_viewer(request: web.Request) -> tuple[Room, Viewer]:
    """Find a request's room and who its token is there, or refuse one with no such token."""
    room = (await up_to_date_room(request)).room
    if (viewer := viewer_with(room, key_of(bearer(request)))) is None:
        raise Refusal("bad_token")
    return room, viewer


def address_of(request: web.Request) -> str:
    """Find who sent a request: the nearest hop that is not our proxy. An IPv6 /64 counts as one."""
    if is_visitor(request):
        return f"visitor {_as_counted(request.headers.get(_ADDRESS_OF_A_VISITOR, ''))}"
    forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ()))
    hops = [*filter(None, map(str.strip, forwarded.split(","))), request.remote or ""]
    nearest = next((hop for hop in reversed(hops) if not _is_our_proxy(request, hop)), hops[0])
    return _as_counted(nearest)


def _as_counted(hop: str) -> str:
    address = _parsed(hop)
    if isinstance(address, IPv6Address):
        return address.packed[:8].hex()
    return str(address or hop)


def _is_our_proxy(request: web.Request, hop: str) -> bool:
    address, networks = _parsed(hop), site_of(request).settings.trusted_proxies
    return address is not None and any(address in network for network in networks)


def _parsed(hop: str) -> IPv4Address | IPv6Address | None:
    """Parse an address. A port that takes both kinds sees 10.0.0.1 as ::ffff:10.0.0.1."""
    try:
        address = ip_address(hop)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _own_hosts(request: web.Request) -> set[str]:
    site = site_of(request)
    urls = [f"//{request.host}", site.settings.public_url or ""]
    if is_visitor(request):
        urls.append(site.tunnel.state.address or "")
    elif _is_our_proxy(request, request.remote or ""):
        urls.append(f"//{request.headers.get(hdrs.X_FORWARDED_HOST, '')}")
    return set(map(_host_of, urls)) - {""}


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).netloc.lower().removesuffix(":80").removesuffix(":443")
    except ValueError:
        return ""
