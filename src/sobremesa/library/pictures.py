"""The pictures that a server has: the built-in ones, and those in its database."""

import asyncio
import time
from collections.abc import Iterable, Iterator

from sobremesa.decks import builtin
from sobremesa.decks.errors import DeckError
from sobremesa.decks.limits import validate_picture_bytes
from sobremesa.decks.pictures.addresses import ADDRESS, Pictures, address_of
from sobremesa.storage.store import Store

DAYS_UNUSED = 7
"""How long a new picture waits to be put on a card."""
_BYTES_AT_ONCE = 2**19
_PICTURES_AT_ONCE = 10


class PictureStore:
    def __init__(self, store: Store) -> None:
        self._stored = store.pictures

    async def read(self, address: str) -> bytes | None:
        if not ADDRESS.fullmatch(address):
            return None
        return builtin.picture(address) or await self._stored.read(address)

    async def read_all(self, addresses: Iterable[str]) -> dict[str, bytes]:
        return {each: found for each in addresses if (found := await self.read(each))}

    async def addresses(self) -> frozenset[str]:
        return frozenset((*await self._stored.sizes(), *builtin.picture_addresses()))

    async def add(self, prepared: bytes, *, from_guest: bool = False) -> str:
        """Store a picture that nothing uses yet, and give its address."""
        address = address_of(prepared)
        await self._stored.add({address: prepared}, _kept_until(), from_guest=from_guest)
        return address

    async def provide(self, needed: Iterable[str], new: Pictures) -> None:
        """See that the database has all of a deck's pictures, or refuse the deck.

        They are written a few at a time, so that no game waits for them all.
        """
        if not (needed := list(needed)):
            return
        sizes = await self._stored.sizes()
        lacking = await asyncio.to_thread(_gathered, set(needed) - sizes.keys(), new)
        sizes |= {address: len(picture) for address, picture in lacking.items()}
        validate_picture_bytes(sum(sizes[each] for each in needed))
        for batch in _in_batches(lacking):
            await self._stored.add(batch, _kept_until())


def _gathered(addresses: Iterable[str], new: Pictures) -> Pictures:
    """Find pictures among some new ones, or else in the built-in decks' files."""
    found = {}
    for address in addresses:
        if (picture := new.get(address) or builtin.picture(address)) is None:
            raise picture_gone(address)
        found[address] = picture
    return found


def _in_batches(pictures: Pictures) -> Iterator[Pictures]:
    batch: dict[str, bytes] = {}
    size = 0
    for address in sorted(pictures):  # So that two servers never wait for each other.
        batch[address] = pictures[address]
        size += len(pictures[address])
        if size >= _BYTES_AT_ONCE or len(batch) == _PICTURES_AT_ONCE:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch


def _kept_until() -> int:
    return int(time.time()) + DAYS_UNUSED * 24 * 3600


def picture_gone(address: str) -> DeckError:
    message = "A card's picture is no longer on the server. Add it again."
    return DeckError("picture_gone", message, {"picture": address})
