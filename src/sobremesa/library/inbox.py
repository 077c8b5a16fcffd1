"""Cards that tables send to the deck library: voided questions (N22), and written blanks (S8)."""

import hashlib
from typing import Literal

import msgspec

from sobremesa.decks.model import Card
from sobremesa.storage.database import Statement
from sobremesa.storage.inbox import noting
from sobremesa.storage.store import Store

MAX_NOTES = 5000


class InboxItem(msgspec.Struct, frozen=True):
    id: str
    kind: Literal["flagged", "written"]
    deck: str | None
    """Where a flagged card is from."""
    card: Card


def flagged(deck: str, card: Card, now: float) -> Statement:
    return _leave(InboxItem(_digest([deck, card.id]), "flagged", deck, card), now)


def written(card: Card, now: float) -> Statement:
    note_id = _digest(card)
    card = msgspec.structs.replace(card, id=f"written-{note_id}")
    return _leave(InboxItem(note_id, "written", None, card), now)


async def read(store: Store) -> list[InboxItem]:
    return [msgspec.json.decode(note, type=InboxItem) for note in await store.notes.all()]


def _leave(note: InboxItem, now: float) -> Statement:
    return noting(note.id, msgspec.json.encode(note), int(now))


def _digest(content: object) -> str:
    return hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:16]
