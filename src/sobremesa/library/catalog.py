"""The decks that a server has: the built-in ones, and its owner's."""

import hashlib
import time
from collections import OrderedDict
from functools import cache
from typing import NamedTuple

import msgspec

from sobremesa.decks import builtin
from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Deck, Kind
from sobremesa.decks.validation import validate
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
        own = [
            msgspec.json.decode(each, type=DeckSummary) for each in await self._decks.summaries()
        ]
        return [*(_builtin_summary(kind) for kind in builtin.KINDS), *own]

    async def get(self, name: str) -> Deck:
        return (await self.latest(name)).deck

    async def latest(self, name: str) -> DeckVersion:
        if name in builtin.KINDS:
            return _builtin(name)
        return await self.version(await self._version_of(name))

    async def encoded(self, name: str) -> tuple[str, bytes]:
        """Give a deck's version and its JSON, without the cost of decoding it."""
        if name in builtin.KINDS:
            version, deck = _builtin(name)
            return version, msgspec.json.encode(deck)
        version = await self._version_of(name)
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

    async def put(self, deck: Deck | EncodedDeck, *, replace: bool = False) -> None:
        summary, version, body = deck if isinstance(deck, EncodedDeck) else encode_deck(deck)
        _refuse_builtin(summary.name)
        listed, now = msgspec.json.encode(summary), int(time.time())
        if not await self._decks.put(summary.name, version, body, listed, now, replace=replace):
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

    async def delete(self, name: str) -> None:
        _refuse_builtin(name)
        if not (name.isprintable() and await self._decks.delete(name)):
            raise _not_found(name)

    async def _version_of(self, name: str) -> str:
        version = await self._decks.version_of(name) if name.isprintable() else None
        if version is None:
            raise _not_found(name)
        return version

    async def _read(self, version: str) -> bytes:
        if (body := await self._decks.read(version)) is None:
            raise _not_found(version)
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


def _version(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:32]


def _not_found(name: str) -> DeckError:
    return DeckError("deck_not_found", f"There is no deck named “{name}”.", {"name": name})


def _refuse_builtin(name: str) -> None:
    if is_builtin(name):
        message = f"“{name}” is a built-in deck, which cannot be changed. Choose another name."
        raise DeckError("deck_builtin", message, {"name": name})
