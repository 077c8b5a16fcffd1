"""The longest cards and names that are allowed (N26)."""

from itertools import cycle, islice

from sobremesa.decks import limits
from sobremesa.decks.model import CATEGORIES
from tests.kit.api import store_deck
from tests.kit.steering import RIGHT, deck

NAMES = (
    "Maximiliano Montenegro W",
    "Guadalupe Wojciechowska",
    "Bartholomew Hammersmith",
    "Maria Aparecida Gonçalvo",
    "Wolfeschlegelsteinhausen",
    "Hermenegildo Zumárraga M",
)

_FILLER = " and then, without warning, everybody at the table remembered something different"


def padded(start, length):
    """A sentence of exactly this length."""
    return (start + "".join(islice(cycle(_FILLER), length)))[: length - 1] + "."


async def store(http, server, kind, name):
    """Store a deck whose every text is as long as it may be, and return its name."""
    is_trivia = kind == "trivia"
    starts = [RIGHT, *"BCDEF"][: limits.MAX_OPTIONS if is_trivia else 4]
    cards = [
        {
            "id": f"long-{number}",
            **({"answer": 0, "category": CATEGORIES[number % 6]} if is_trivia else {}),
            "texts": {
                "en": {
                    "text": padded(f"Card {number}", limits.MAX_TEXT),
                    "options": [padded(start, limits.MAX_OPTION) for start in starts],
                    "note": padded("Note", limits.MAX_NOTE),
                }
            },
        }
        for number in range(300)
    ]
    await store_deck(http, server, deck(name, cards, kind))
    return name
