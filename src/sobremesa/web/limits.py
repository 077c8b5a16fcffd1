"""How much, and how often. All of it is far above what a school class brings (N17)."""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from sobremesa.refusals import Refusal

MAX_MESSAGE_BYTES = 16 * 1024
MAX_FRAME_BYTES = 256 * 1024
"""The largest frame that is read. A larger one closes the socket."""
MAX_NESTING = 8
MAX_ID = 128
MAX_UNREAD_BYTES = 1024 * 1024
"""A client that is this far behind is dropped."""
REQUEST_SECONDS = 75
"""The wait for a connection's next request, and for its body. A proxy gives up sooner."""
UPLOAD_SECONDS = 300
MAX_UPLOADED_BYTES_HELD = 200 * 2**20
"""Of all the pictures that are arriving, or waiting to be prepared."""
HELLO_SECONDS = 10
PING_SECONDS = 20
SOCKETS_OF_AN_ADDRESS = 2500
"""One address's share, once a server is half full. A whole school may have one address."""
SOCKETS_OPENED_AT_ONCE = 10
"""When a whole hall's Wi-Fi comes back, moves are played between its sockets' handshakes."""

# Each is a burst, and then so many a second.
MESSAGES = (1000, 200.0)
WRONG_CODES = (200, 1.0)
WRONG_CODES_OF_A_VISITOR = (50, 0.05)
WRONG_CODES_OF_ALL_VISITORS = (1000, 0.2)
NEW_ROOMS = (2000, 0.2)
ARRIVALS = (10_000, 20.0)
DOWNLOADS = (1000, 10.0)
PICTURES_OF_A_TOKEN = (30, 0.02)
PICTURES_OF_AN_ADDRESS = (1000, 0.05)
REACTIONS_OF_A_TOKEN = (5, 1.0)
REACTIONS_OF_A_ROOM = (10, 4.0)

MAX_GUESTS_PICTURES = 5000
"""On the whole server, which makes 1 GB at most."""

_ADDRESSES_REMEMBERED = 50_000


class TokenBucket:
    """Allows a burst, and then so many a second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._counted_at = float(burst), time.monotonic()

    @property
    def is_spent(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left < 1

    def take(self) -> bool:
        if self.is_spent:
            return False
        self._left -= 1
        return True

    async def recover(self) -> None:
        """Wait until there is something to take. It waits for two, since a timer may be early."""
        if self._left < 1:
            await asyncio.sleep(2 / self._per_second)


class RateLimit:
    """A token bucket for each address."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._terms = burst, per_second
        self._by_address: OrderedDict[str, TokenBucket] = OrderedDict()

    def __getitem__(self, address: str) -> TokenBucket:
        bucket = self._by_address.pop(address, None) or TokenBucket(*self._terms)
        self._by_address[address] = bucket
        if len(self._by_address) > _ADDRESSES_REMEMBERED:
            self._by_address.popitem(last=False)
        return bucket


class FewAtATime:
    """Lets a few callers go on in each turn of the event loop, so that other work goes between."""

    def __init__(self, few: int) -> None:
        self._places = asyncio.Semaphore(few)

    async def wait(self) -> None:
        async with self._places:
            await asyncio.sleep(0)


class SocketLimit:
    """The sockets that a server has room for, shared out so that no one address takes them all."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._taken = 0
        self._by_address: Counter[str] = Counter()

    @contextmanager
    def held_by(self, address: str) -> Iterator[None]:
        has_its_share = self._by_address[address] >= SOCKETS_OF_AN_ADDRESS
        if self._taken >= (self._capacity / 2 if has_its_share else self._capacity):
            raise Refusal("server_full")
        self._taken += 1
        self._by_address[address] += 1
        try:
            yield
        finally:
            self._taken -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
