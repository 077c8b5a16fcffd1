"""A game's dealt cards in the store. They are written once, when it starts."""

import sys
from array import array
from collections.abc import Sequence

import msgspec

from sobremesa.decks.headings import Headings, headings_of
from sobremesa.decks.model import Card
from sobremesa.library import long_work
from sobremesa.library.catalog import Catalog, DeckVersion, is_builtin
from sobremesa.rooms.model.dealt_cards import DealtCards, WrittenBy, count_cards, in_order
from sobremesa.rooms.model.room import Setup
from sobremesa.storage.database import Statement
from sobremesa.storage.decks import hold
from sobremesa.storage.rooms import insert_deal


class _StoredDeal(msgspec.Struct, frozen=True):
    versions: list[str]
    order: list[int] | bytes
    """The places, packed so that they are read quickly. Format 1 has them as a list."""
    spare: int = 0
    written: list[WrittenBy] = []
    expected: int = 0

    @property
    def places(self) -> Sequence[int]:
        return _little_endian(self.order) if isinstance(self.order, bytes) else self.order


class DealContents(msgspec.Struct, frozen=True):
    cards: Sequence[Card]
    own_decks: list[str]
    headings: Headings


def save(code: str, began: int, dealt: DealtCards) -> list[Statement]:
    versions = [deck.version for deck in dealt.decks]
    order, written = _little_endian(dealt.order.tobytes()).tobytes(), list(dealt.written)
    body = msgspec.json.encode(_StoredDeal(versions, order, dealt.spare, written, dealt.expected))
    # An edit drops the version that it replaces, and may have come since that was read.
    held = [hold(version) for version, deck in dealt.decks if not is_builtin(deck.name)]
    return [*held, *insert_deal(code, began, body, versions)]


async def load(body: bytes, catalog: Catalog, setup: Setup) -> DealtCards:
    """Read a stored deal, ready to be played on."""
    decks, stored = await _read(body, catalog)
    dealt = stored.places, stored.spare, stored.written, stored.expected
    return await long_work.over_cards(count_cards(decks), DealtCards, setup, decks, *dealt)


async def load_contents(body: bytes, catalog: Catalog) -> DealContents:
    """Read just what a stored deal holds, for a game whose setup is no longer known."""
    decks, stored = await _read(body, catalog)
    return await long_work.over_cards(count_cards(decks), _contents, decks, stored)


def _contents(decks: Sequence[DeckVersion], stored: _StoredDeal) -> DealContents:
    own = [deck.name for _, deck in decks if not is_builtin(deck.name)]
    cards = in_order(decks, order := stored.places, stored.written)
    return DealContents(cards, own, headings_of([deck for _, deck in decks], order))


def _little_endian(packed: bytes) -> "array[int]":
    """Turn packed places from this machine's byte order to the stored one, or back."""
    places = array("I", packed)
    if sys.byteorder == "big":
        places.byteswap()
    return places


async def _read(body: bytes, catalog: Catalog) -> tuple[list[DeckVersion], _StoredDeal]:
    stored = msgspec.json.decode(body, type=_StoredDeal)
    return [await catalog.version(each) for each in stored.versions], stored
