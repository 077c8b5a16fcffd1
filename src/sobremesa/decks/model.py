"""A deck and its cards, exactly as deck JSON spells them."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar, get_args

import msgspec
from msgspec import Struct, field

Category = Literal["art", "science", "sports", "entertainment", "geography", "history"]
CATEGORIES: tuple[Category, ...] = get_args(Category)

Trait = Literal["bold", "careful", "loyal", "cunning", "honest", "playful"]
TRAITS: tuple[Trait, ...] = get_args(Trait)

Kind = Literal["trivia", "situations"]
Difficulty = Literal[1, 2, 3]

FORMAT = "sobremesa-deck/1"
UNKNOWN_LANGUAGE = "und"

Name = dict[str, str]
"""A name, by language."""

T = TypeVar("T")


# Cards are in no cycle. With `gc=False`, no collection has to walk all those of a large deck.
class Wording(Struct, frozen=True, omit_defaults=True, gc=False):
    """One card in one language."""

    text: str
    options: tuple[str, ...]
    note: str = ""
    alt: str = ""
    """The card's picture in words, which must not give the answer away."""


class Card(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    """A question or a situation. Options are in the same order in every language."""

    id: str
    category: Category | None = None
    topic: str | None = None
    difficulty: Difficulty | None = None
    young: bool = False
    """Whether a child of six to eight has a fair chance, when it is read aloud."""
    regions: tuple[str, ...] = ()
    """The codes of the countries whose people it is fair to, unless it is fair to all."""
    answer: int | None = None
    family: bool | None = None
    """Whether it suits a family. Only a card marked `false` is left out by the family switch."""
    traits: tuple[Trait, ...] = ()
    author: str | None = None
    picture: str | None = None
    """A `data:` URI or, in a stored deck, the picture's address."""
    texts: dict[str, Wording]

    @property
    def option_count(self) -> int:
        return len(self.wording().options)

    @property
    def contents(self) -> bytes:
        """What two copies of a card have in common, whatever their decks and ids."""
        return msgspec.json.encode((self.texts, self.answer, self.picture))

    def is_fair_in(self, country: str | None) -> bool:
        """Whether a table in a country may be asked it. With no country, any card may be."""
        return not (country and self.regions) or country in self.regions

    def wording(self, *languages: str) -> Wording:
        """The card in the first of these languages that it has, or else in its own first."""
        return in_language(self.texts, languages)


class Deck(Struct, frozen=True, omit_defaults=True, kw_only=True, weakref=True):
    format: str = field(default_factory=lambda: FORMAT)  # A plain default would not be written.
    kind: Kind
    name: str
    categories: dict[Category, Name] = {}
    """The slots of the wheel that it gives names of its own (C2)."""
    cards: tuple[Card, ...]


def languages_of(cards: Iterable[Card]) -> tuple[str, ...]:
    """The languages that any of the cards has, in the order that they first come."""
    return tuple(dict.fromkeys(language for card in cards for language in card.texts))


def in_language(by_language: Mapping[str, T], languages: Iterable[str]) -> T:
    """What there is in the first of these languages that has any, or else the first there is.

    What is in no stated language may be in the reader's, so it comes before a second choice.
    """
    for language in languages:
        if language in by_language:
            return by_language[language]
        if language and UNKNOWN_LANGUAGE in by_language:
            return by_language.get(language.partition("-")[0], by_language[UNKNOWN_LANGUAGE])
    return next(iter(by_language.values()))
