"""Decoding a stored deck, and freeing it, a slice of its cards at a time.

Done whole, either is one call into C, during which no other thread runs.
"""

import asyncio
import weakref
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

import msgspec

from sobremesa.decks.model import Card, Deck
from sobremesa.library import long_work
from sobremesa.structs import replace

SLICE_BYTES = 2**14
SMALL_BYTES = 2**19
"""A deck of so many takes a few milliseconds whole, and so need not queue behind a large one."""
_FREEING_GAP_SECONDS = 0.001

_BETWEEN_CARDS = b'},{"id":"'
"""Found nowhere else: a deck has no other list of objects, and a string's quotes are escaped."""
_END_OF_DECK = b"]}"

Slices = list[tuple[Card, ...]]


async def decode(body: bytes) -> Deck:
    """Decode a deck's JSON, as `encode_deck` spells it."""
    if len(body) <= SMALL_BYTES:
        return msgspec.json.decode(body, type=Deck)
    deck, slices = await long_work.run(_decode_in_slices, body)
    # The slices hold the cards for longer than the deck does, so its end frees none of them.
    weakref.finalize(deck, _begin_freeing, asyncio.get_running_loop(), slices).atexit = False
    return deck


def _decode_in_slices(body: bytes) -> tuple[Deck, Slices]:
    pieces = _cut_between_cards(body)
    head = msgspec.json.decode(next(pieces) + _END_OF_DECK, type=Deck)
    rest = (msgspec.json.decode(b"[%b]" % piece, type=tuple[Card, ...]) for piece in pieces)
    slices = [head.cards, *rest]
    return replace(head, cards=tuple(chain.from_iterable(slices))), slices


def _cut_between_cards(body: bytes) -> Iterator[bytes]:
    """Cut a deck's JSON into pieces, without the commas between them or its closing brackets."""
    start = 0
    while (found := body.find(_BETWEEN_CARDS, start + SLICE_BYTES)) >= 0:
        comma = found + 1
        yield body[start:comma]
        start = comma + 1
    yield body[start : -len(_END_OF_DECK)]


def _begin_freeing(loop: asyncio.AbstractEventLoop, slices: Slices) -> None:
    with suppress(RuntimeError):  # The loop is closed, so nobody is kept waiting.
        loop.call_soon_threadsafe(_free_one, loop, slices)


def _free_one(loop: asyncio.AbstractEventLoop, slices: Slices) -> None:
    slices.pop()
    if slices:
        loop.call_later(_FREEING_GAP_SECONDS, _free_one, loop, slices)
