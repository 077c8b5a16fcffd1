"""The decks that a server has: the built-in ones, and its owner's."""

import hashlib
import time
from collections import OrderedDict
from functools import cache
from typing import NamedTuple

import msgspec

from sobremesa import structs
from sobremesa.decks import builtin
from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Deck, Kind
from sobremesa.decks.validation import validate
from sobremesa.storage.database import DataDamaged
from sobremesa.storage.decks import Listing
from sobremesa.storage.store import Store

_VERSIONS_IN_MEMORY = 16
_HOUR = 3600


class DeckSummary(msgspec.Struct, frozen=True):
    """What a list of decks shows of one."""

    name: str
    kind: Kind
    cards: int
    languages: tuple[str, ...]
    builtin: bool = False
    private: bool = False
    """Whether only the owner's key may list it, or choose it for a room."""


class DeckVersion(NamedTuple):
    """A deck as it was at one time, named by its content."""

    version: str
    deck: Deck


class EncodedDeck(NamedTuple):
    """A valid deck, ready to be stored. Encoding a large one is work for another process."""

    summary: DeckSummary
    version: str
    body: bytes


def encode_deck(deck: Deck) -> EncodedDeck:
    validate(deck)
    body = msgspec.json.encode(deck)
    return EncodedDeck(_summary(deck), _version(body), body)


class Catalog:
    """Lists, reads and stores decks. The versions that were read last stay in memory."""

    def __init__(self, store: Store) -> None:
        self._decks = store.decks
        self._recent: OrderedDict[str, Deck] = OrderedDict()
        self._kept_at: dict[str, float] = {}

    async def summaries(self) -> list[DeckSummary]:
        own = map(_listed, await self._decks.listings())
        return [*(_builtin_summary(kind) for kind in builtin.KINDS), *own]

    async def summary(self, name: str) -> DeckSummary:
        return _listed(await self._listing(name))

    async def get(self, name: str) -> Deck:
        return (await self.latest(name, even_private=True)).deck

    async def latest(self, name: str, *, even_private: bool = False) -> DeckVersion:
        """Read a deck as it is now. A private one is refused just as if there were none."""
        if name in builtin.KINDS:
            return _builtin(name)
        listing = await self._listing(name)
        if listing.private and not even_private:
            raise _not_found(name)
        return await self.version(listing.version)

    async def encoded(self, name: str) -> tuple[str, bytes]:
        """Give a deck's version and its JSON, without the cost of decoding it."""
        if name in builtin.KINDS:
            version, deck = _builtin(name)
            return version, msgspec.json.encode(deck)
        version = (await self._listing(name)).version
        return version, await self._read(version)

    async def version(self, version: str) -> DeckVersion:
        if (deck := self._recent.pop(version, None)) is None:
            body = await self._read(version)
            deck = self._recent.get(version) or msgspec.json.decode(body, type=Deck)
        self._recent[version] = deck
        if len(self._recent) > _VERSIONS_IN_MEMORY:
            self._recent.popitem(last=False)
        return DeckVersion(version, deck)

    async def preserve(self, chosen: DeckVersion) -> None:
        """Store a built-in deck that a game is about to use, since an upgrade may change it."""
        now = time.time()
        if is_builtin(chosen.deck.name) and now - self._kept_at.get(chosen.version, 0) > _HOUR:
            await self._decks.keep(chosen.version, msgspec.json.encode(chosen.deck), int(now))
            self._kept_at[chosen.version] = now

    async def put(
        self, deck: Deck | EncodedDeck, *, replace: bool = False, private: bool | None = None
    ) -> None:
        """Store a deck. Without `private`, a new one is not, and a replaced one stays as it was."""
        summary, version, body = deck if isinstance(deck, EncodedDeck) else encode_deck(deck)
        _refuse_builtin(summary.name)
        listed, now = msgspec.json.encode(summary), int(time.time())
        if not await self._decks.put(
            summary.name, version, body, listed, now, replace=replace, private=private
        ):
            message = f"There is already a deck named “{summary.name}”."
            advice = "Choose another name, or replace it with --replace."
            raise DeckError("deck_exists", f"{message} {advice}", {"name": summary.name})

    async def revise(self, deck: EncodedDeck, before: str) -> None:
        """Store an edit, unless the deck has changed since its editor saw the version `before`."""
        summary, version, body = deck
        _refuse_builtin(summary.name)
        listed, now = msgspec.json.encode(summary), int(time.time())
        if not await self._decks.swap(summary.name, before, version, body, listed, now):
            message = f"“{summary.name}” was changed elsewhere. Read it again, and repeat the edit."
            raise DeckError("deck_changed", message, {"name": summary.name})

    async def set_private(self, name: str, private: bool) -> None:
        _refuse_builtin(name)
        if not (name.isprintable() and await self._decks.set_private(name, private)):
            raise _not_found(name)

    async def delete(self, name: str) -> None:
        _refuse_builtin(name)
        if not (name.isprintable() and await self._decks.delete(name)):
            raise _not_found(name)

    async def _listing(self, name: str) -> Listing:
        listing = await self._decks.listing(name) if name.isprintable() else None
        if listing is None:
            raise _not_found(name)
        return listing

    async def _read(self, version: str) -> bytes:
        if (body := await self._decks.read(version)) is None:
            raise _not_found(version)
        if _version(body) != version:
            raise DataDamaged("A stored deck is damaged. Import it again, or restore a backup.")
        return body


def is_builtin(name: str) -> bool:
    return name in builtin.KINDS


@cache
def _builtin(kind: Kind) -> DeckVersion:
    deck = builtin.load(kind)
    return DeckVersion(_version(msgspec.json.encode(deck)), deck)


@cache
def _builtin_summary(kind: Kind) -> DeckSummary:
    return _summary(builtin.load(kind))


def _summary(deck: Deck) -> DeckSummary:
    languages = tuple(dict.fromkeys(language for card in deck.cards for language in card.texts))
    return DeckSummary(deck.name, deck.kind, len(deck.cards), languages, is_builtin(deck.name))


def _listed(listing: Listing) -> DeckSummary:
    summary = msgspec.json.decode(listing.summary, type=DeckSummary)
    return structs.replace(summary, private=listing.private)


def _version(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:32]


def _not_found(name: str) -> DeckError:
    return DeckError("deck_not_found", f"There is no deck named “{name}”.", {"name": name})


def _refuse_builtin(name: str) -> None:
    if is_builtin(name):
        message = f"“{name}” is a built-in deck, which cannot be changed. Choose another name."
        raise DeckError("deck_builtin", message, {"name": name})
