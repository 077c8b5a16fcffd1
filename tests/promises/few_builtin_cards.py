"""Runs `sobremesa` with a sample of the built-in cards.

A game stores the built-in deck that it was dealt, pictures and all. A sample keeps frozen data
small, and makes its built-in decks unlike those of any release, as old data's are.
"""

import runpy
from functools import cache

from msgspec.structs import replace

from sobremesa.decks import builtin

CARDS = 72
_whole = builtin.load


@cache
def _sample(kind):
    cards = (deck := _whole(kind)).cards
    plain = [card for card in cards if not getattr(card, "picture", None)]
    with_picture = [card for card in cards if getattr(card, "picture", None)]
    return replace(deck, cards=(*plain[:: len(plain) // CARDS], *with_picture[:1]))


if __name__ == "__main__":
    builtin.load = _sample
    runpy.run_module("sobremesa", run_name="__main__")
