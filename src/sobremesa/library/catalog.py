"""The decks that a server has: the built-in ones, and its owner's."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import msgspec

from sobremesa import structs
from sobremesa.decks import builtin
from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Card, Deck, Kind
from sobremesa.decks.pictures.addresses import Pictures, addresses_in
from sobremesa.library import deck_slices, inbox, long_work
from sobremesa.library.builtin_decks import BuiltinDecks, Correction, original_card
from sobremesa.library.deck_cache import DeckCache
from sobremesa.library.encoded_deck import (
    DeckSummary,
    DeckVersion,
    EncodedDeck,
    encode_deck,
    is_builtin,
    version_of,
)
from sobremesa.library.pictures import PictureStore
from sobremesa.single_flight import SingleFlight
from sobremesa.storage import replaced_decks
from sobremesa.storage.database import DataDamaged, StorageError
from sobremesa.storage.decks import Listing, hold, rename
from sobremesa.storage.store import Store

__all__ = ["Catalog", "DeckSummary", "DeckVersion", "EncodedDeck", "encode_deck", "is_builtin"]

T = TypeVar("T")

_HOUR = 3600
_DAY = 24 * _HOUR
_NEVER = 0
"""The `used` time of the owner's decks, which stay only while a name or a room needs them."""


class Catalog:
    """Lists, reads and stores decks. The versions that were read last stay in memory."""

    def __init__(self, store: Store) -> None:
        self.pictures = PictureStore(store)
        self._store = store
        self._decks = store.decks
        self._builtin = BuiltinDecks(store)
        self._cache = DeckCache()
        self._decoding = SingleFlight[Deck]()
        self._kept_at: dict[str, float] = {}
        self._preserving = asyncio.Lock()

    async def summaries(self) -> list[DeckSummary]:
        own = map(_listed, await self._decks.listings())
        return [*(each.summary for each in await self._builtin.editions()), *own]

    async def summary(self, name: str) -> DeckSummary:
        return _listed(await self._listing(name))

    async def get(self, name: str) -> Deck:
        return (await self.latest(name, even_private=True)).deck

    async def latest(self, name: str, *, even_private: bool = False) -> DeckVersion:
        """Read a deck as it is now. A private one is refused just as if there were none."""
        if name in builtin.KINDS:
            return (await self._builtin.edition(name)).played
        return await self._read_named(name, self.version, even_private=even_private)

    async def encoded(self, name: str) -> tuple[str, bytes]:
        """Give a deck's version and its JSON, without the cost of decoding it."""
        if name in builtin.KINDS:
            version, deck = (await self._builtin.edition(name)).played
            return version, msgspec.json.encode(deck)
        return await self._read_named(name, self._read, even_private=True)

    async def version(self, version: str) -> DeckVersion:
        """Read a version. All who ask for it at once share one decoding."""
        if (deck := self._cache.get(version)) is None:
            deck = await self._decoding.run(version, lambda: self._decode(version))
        return DeckVersion(version, deck)

    async def preserve(self, chosen: DeckVersion) -> None:
        """Store a built-in deck that a game is about to use, since an upgrade may change it."""
        if not is_builtin(chosen.deck.name):
            return
        async with self._preserving:  # Or games that start together would each write it.
            if (now := time.time()) - self._kept_at.get(chosen.version, 0) > _HOUR:
                body, addresses = msgspec.json.encode(chosen.deck), addresses_in(chosen.deck.cards)
                await self.pictures.provide(addresses, {})
                await self._decks.keep(chosen.version, body, int(now), addresses)
                self._kept_at[chosen.version] = now

    async def put(
        self,
        deck: Deck | EncodedDeck,
        *,
        replace: bool = False,
        private: bool | None = None,
        undoable: bool = False,
    ) -> None:
        """Store a deck. Without `private`, a new one is not, and a replaced one stays as it was.

        A replaced deck goes at once, with its flags. If `undoable`, both are kept for a day.
        """
        encoded = deck if isinstance(deck, EncodedDeck) else encode_deck(deck)
        summary, version, body, addresses, pictures = encoded
        name = summary.name
        _refuse_builtin(name)
        await self.pictures.provide(addresses, pictures)
        flags, old_deck = await inbox.flags_of(self._store, name), [replaced_decks.forget(name)]
        if undoable:
            flagged = msgspec.json.encode([flag.card for flag in flags])
            old_deck = replaced_decks.set_aside(name, flagged, int(time.time()))
        if not await self._decks.put(
            name,
            version,
            body,
            msgspec.json.encode(summary),
            _NEVER,
            replace=replace,
            private=private,
            pictures=addresses,
            first=[*old_deck, *inbox.drop(flags)],
        ):
            raise _exists(name, "Choose another name, or replace it with --replace.")
        await self._drop_unused()

    async def replaced(self) -> list[DeckSummary]:
        """List the replaced decks that can still be brought back."""
        return [
            _listed(Listing(each.version, each.summary, bool(each.private)))
            for each in await self._store.replaced_decks.all()
        ]

    async def bring_back(self, name: str) -> str:
        """Undo the replacing of a deck, and give its version. The deck that replaced it goes."""
        for old in await self._store.replaced_decks.all():
            if old.name != name:
                continue
            flagged = msgspec.json.decode(old.flags, type=list[Card])
            unflag = inbox.drop(await inbox.flags_of(self._store, name))
            along = [hold(old.version), *unflag, *inbox.flag_all(name, flagged, time.time())]
            if await self._store.replaced_decks.bring_back(old, *along):
                await self._drop_unused()
                return old.version
        raise DeckError("nothing_to_undo", f"No earlier deck named “{name}” is kept.")

    async def revise(self, deck: EncodedDeck, before: str, old_name: str | None = None) -> None:
        """Store an edit, unless the deck has changed since its editor saw the version `before`.

        The flags of the cards that it changes are cleared. The rest follow it from its `old_name`.
        """
        summary, version, body, addresses, pictures = deck
        name, old_name = summary.name, old_name or summary.name
        _refuse_builtin(old_name)
        _refuse_builtin(name)
        await self.pictures.provide(addresses, pictures)
        flags = await inbox.flags_of(self._store, old_name)
        standing = await long_work.over_cards(summary.cards, _unchanged, flags, body)
        if name == old_name:
            along = inbox.drop(flag for flag in flags if flag not in standing)
        else:
            moved = inbox.flag_all(name, (flag.card for flag in standing), time.time())
            along = [*rename(old_name, name), *inbox.drop(flags), *moved]
        listed = msgspec.json.encode(summary)
        if not await self._decks.swap(
            old_name, before, version, body, listed, _NEVER, addresses, along
        ):
            if name != old_name and await self._decks.listing(name):
                raise _exists(name, "Choose another name.")
            message = f"“{old_name}” was changed elsewhere. Read it again, and repeat the edit."
            raise DeckError("deck_changed", message, {"name": old_name})
        await self._drop_unused()

    async def corrections(self) -> list[Correction]:
        return [each for edition in await self._builtin.editions() for each in edition.corrections]

    async def correct(
        self, kind: Kind, card_id: str, card: Card | None, pictures: Pictures | None = None
    ) -> None:
        """Put a valid card in the place of a built-in one, or with `None` retire that."""
        await self.pictures.provide(addresses_in([card] if card else []), pictures or {})
        await self._builtin.correct(kind, card_id, card)
        await self._drop_unused()

    async def undo_correction(self, kind: Kind, card_id: str) -> None:
        await self._builtin.correct(kind, card_id, original_card(kind, card_id))
        await self._drop_unused()

    async def set_private(self, name: str, private: bool) -> None:
        _refuse_builtin(name)
        if not (name.isprintable() and await self._decks.set_private(name, private)):
            raise _not_found(name)

    async def delete(self, name: str) -> None:
        _refuse_builtin(name)
        along = [replaced_decks.forget(name), *inbox.drop(await inbox.flags_of(self._store, name))]
        if not (name.isprintable() and await self._decks.delete(name, *along)):
            raise _not_found(name)
        await self._drop_unused()

    async def close(self) -> None:
        """Stop reading the decks that nobody waits for any more."""
        await self._decoding.close()

    async def _drop_unused(self) -> None:
        """Drop what a change has left behind. If that fails, the server's hourly round does it."""
        with suppress(StorageError):
            await self._decks.drop_unused(before=int(time.time()) - _DAY)
            await self._store.pictures.drop_unused(int(time.time()))

    async def _listing(self, name: str) -> Listing:
        listing = await self._decks.listing(name) if name.isprintable() else None
        if listing is None:
            raise _not_found(name)
        return listing

    async def _read_named(
        self, name: str, read: Callable[[str], Awaitable[T]], *, even_private: bool
    ) -> T:
        """Read the version that a name points to, and again if an edit drops it in between."""
        while True:
            listing = await self._listing(name)
            if listing.private and not even_private:
                raise _not_found(name)
            try:
                return await read(listing.version)
            except DeckError:
                if await self._decks.version_of(name) == listing.version:
                    raise

    async def _decode(self, version: str) -> Deck:
        _, body = await self._read(version)
        self._cache.add(version, deck := await deck_slices.decode(body), len(body))
        return deck

    async def _read(self, version: str) -> tuple[str, bytes]:
        if (body := await self._decks.read(version)) is None:
            raise _not_found(version)
        if await asyncio.to_thread(version_of, body) != version:
            raise DataDamaged("A stored deck is damaged. Import it again, or restore a backup.")
        return version, body


def _listed(listing: Listing) -> DeckSummary:
    summary = msgspec.json.decode(listing.summary, type=DeckSummary)
    return structs.replace(summary, private=listing.private)


def _unchanged(flags: Sequence[inbox.InboxItem], body: bytes) -> list[inbox.InboxItem]:
    """Find the flags whose cards are in a deck's JSON, which spells each as it is spelled alone."""
    return [flag for flag in flags if msgspec.json.encode(flag.card) in body]


def _exists(name: str, advice: str) -> DeckError:
    message = f"There is already a deck named “{name}”. {advice}"
    return DeckError("deck_exists", message, {"name": name})


def _not_found(name: str) -> DeckError:
    return DeckError("deck_not_found", f"There is no deck named “{name}”.", {"name": name})


def _refuse_builtin(name: str) -> None:
    if is_builtin(name):
        message = f"“{name}” is a built-in deck, which cannot be changed. Choose another name."
        raise DeckError("deck_builtin", message, {"name": name})
