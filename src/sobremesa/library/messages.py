"""What the library's routes take and give."""

from typing import Annotated

from msgspec import Meta, Struct

from sobremesa.decks import limits
from sobremesa.decks.model import Card, Category, Name, Wording
from sobremesa.library.builtin_decks import Correction
from sobremesa.library.encoded_deck import DeckSummary
from sobremesa.library.inbox import InboxItem


class Limits(Struct, frozen=True):
    file_bytes: int = limits.MAX_FILE_BYTES
    name: int = limits.MAX_NAME
    text: int = limits.MAX_TEXT
    option: int = limits.MAX_OPTION
    note: int = limits.MAX_NOTE
    alt: int = limits.MAX_ALT
    category_name: int = limits.MAX_CATEGORY_NAME
    min_options: int = limits.MIN_OPTIONS
    max_options: int = limits.MAX_OPTIONS
    situation_options: int = limits.SITUATION_OPTIONS


class Overview(Struct, frozen=True):
    decks: list[DeckSummary]
    inbox: list[InboxItem]
    corrections: list[Correction]
    replaced: list[DeckSummary]
    """The decks whose replacing can still be undone."""
    limits: Limits = Limits()


class Progress(Struct, frozen=True):
    cards: int
    """How many have been read so far, of the file that is being read now."""


class Edit(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    version: Annotated[str, Meta(pattern=r"^[0-9a-f]+\Z")] | None = None
    """The version that its editor last saw. One who only adds cards need not have seen any."""
    put: tuple[Card, ...] = ()
    """Cards to store. Each takes the place of the card with its id, or else goes last."""
    remove: tuple[str, ...] = ()
    name: str | None = None
    categories: dict[Category, Name] | None = None
    """The names of its slots, in place of all that it had."""


class Mend(Struct, frozen=True, forbid_unknown_fields=True):
    card: Card | None
    """What to play in the place of a built-in card, or `None` to retire that."""


class Privacy(Struct, frozen=True, forbid_unknown_fields=True):
    private: bool


class StoredDeck(Struct, frozen=True):
    entry: DeckSummary
    version: str


class StoredPicture(Struct, frozen=True):
    picture: str
    """Its address, for a card's `picture`."""


class PrintedFace(Struct, frozen=True):
    """A question or a situation as it is printed."""

    wording: Wording
    answer: int | None
    picture: str | None


class PaperCard(Struct, frozen=True):
    category: Category | None
    """The pile that it goes on."""
    faces: list[PrintedFace]
    uncategorised: bool = False
    """Whether its questions are on that pile only to fill it."""
