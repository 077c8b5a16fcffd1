"""What does not change during a game: the house rules, and the questions by category."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from sobremesa.decks.by_category import Rows, sort_into_rows, topped_up
from sobremesa.decks.headings import Headings
from sobremesa.decks.model import CATEGORIES, Card, Category, in_language
from sobremesa.engine.card_sources import CardSources
from sobremesa.engine.game import BaseRules, Objection

DUEL_PLAYERS = 3
FEW_QUESTIONS = 5
MOST_IN_A_WHOLE_DECK = 200
"""The most questions for a game that ends only when it has asked them all (E2)."""
SUDDEN_DEATH_QUESTIONS = 3
_SPARES_OF_A_DIFFICULTY = SUDDEN_DEATH_QUESTIONS + 1  # One may be voided.


class HouseRules(BaseRules, frozen=True, kw_only=True):
    mode: Literal["normal", "easy", "intermediate", "hard"] = "normal"
    duels: bool = False
    steps_to_crown: Annotated[int, Meta(ge=1, le=6)] = 3
    first_turn_cap: Annotated[int, Meta(ge=1, le=6)] = 2
    aids_per_token: Annotated[int, Meta(ge=1, le=4)] = 1
    tokens_to_win: Annotated[int, Meta(ge=1, le=6)] = 6
    all_play: bool = False
    once_through: bool = False
    categories: Annotated[tuple[Category, ...], Meta(min_length=2)] | None = None
    own_cards: Literal["first", "spread"] = "first"
    first_player: Annotated[int, Meta(ge=0, le=5)] | None = None

    def __post_init__(self) -> None:
        """Put the categories in the wheel's order, and ask for no more tokens than exist (C1)."""
        if self.categories is not None:
            chosen = tuple(each for each in CATEGORIES if each in self.categories)
            if len(chosen) < 2:
                raise ValueError("a wheel needs two categories")
            force_setattr(self, "categories", chosen)
            force_setattr(self, "tokens_to_win", min(self.tokens_to_win, len(chosen)))

    @property
    def wheel(self) -> tuple[Category, ...]:
        """The categories in play."""
        return self.categories or CATEGORIES

    @property
    def asks_whole_deck(self) -> bool:
        """Whether the game goes on to the last question, whatever tokens are won (E2)."""
        return self.all_play and self.once_through


@dataclass(frozen=True, slots=True)
class Box:
    rules: HouseRules
    cards: Sequence[Card]
    rows: Rows
    """The questions of each category in play, in dealing order, as places in `cards`."""
    own: int
    """How many of `cards` are the host's. The rest only fill in."""
    uncategorised: Rows
    """The places in each row of the host's questions that are not about its category."""
    spares: range
    """The places in `cards` of built-in questions that are in no row. Only E3 asks them."""
    sources: CardSources
    on_topic: Rows
    """For each named slot that has other questions too, the places in its row of its own."""
    with_built_in: frozenset[Category]
    """Those of them that have questions to go on with under the built-in name."""

    def question(self, category: Category, place: int) -> Card:
        return self.cards[self.rows[category][place]]


def pack(
    rules: HouseRules, cards: Sequence[Card], own: int, spare: int, sources: CardSources
) -> Box:
    in_play, headings = len(cards) - spare - sources.written, sources.headings
    rows = _rows(rules, cards[:in_play], headings)
    if rules.once_through:
        rows = _without_copies(rows, cards[:in_play])

    def is_stray(card: int, category: Category) -> bool:
        return card < own and headings.slot_of(cards[card], card) != category

    if rules.own_cards == "spread":  # At the bottom of a pile, they come only when they are due.
        rows = {
            name: array("I", sorted(row, key=partial(is_stray, category=name)))
            for name, row in rows.items()
        }
    named = {slot: rows[slot] for slot in headings.slots}
    on_topic = _places_in(named, lambda card, slot: headings.of(card) is headings.slots[slot])
    on_topic = {slot: found for slot, found in on_topic.items() if len(found) < len(rows[slot])}
    return Box(
        rules=rules,
        cards=cards,
        rows=rows,
        own=own,
        uncategorised=_places_in(rows, is_stray) if own else {},
        spares=range(in_play, in_play + spare),
        sources=sources,
        on_topic=on_topic,
        with_built_in=frozenset(slot for slot in on_topic if not all(map(headings.of, rows[slot]))),
    )


def _rows(rules: HouseRules, cards: Sequence[Card], headings: Headings) -> Rows:
    rows = sort_into_rows(cards, rules.wheel, headings)
    return rows if rules.once_through else topped_up(rows, headings)


def _places_in(rows: Rows, is_wanted: Callable[[int, Category], bool]) -> Rows:
    """Find the places of some of the cards in each row that has any."""
    found = {
        category: array("I", (at for at, card in enumerate(row) if is_wanted(card, category)))
        for category, row in rows.items()
    }
    return {category: places for category, places in found.items() if places}


def _without_copies(rows: Rows, cards: Sequence[Card]) -> Rows:
    """Keep only the first of a question that several of the chosen decks hold (E2)."""
    firsts = {*{cards[place].contents: place for place in reversed(range(len(cards)))}.values()}
    return {name: array("I", filter(firsts.__contains__, row)) for name, row in rows.items()}


def pick_spares(cards: Sequence[Card], built_in: Iterable[Card]) -> list[Card]:
    """Pick enough questions for a tie-break at any level, and none that the table has a copy of."""
    known = {wording.text for card in cards for wording in card.texts.values()}
    picked: dict[tuple[int | None, bool], list[Card]] = {}
    for card in built_in:
        alike = picked.setdefault((card.difficulty, card.young), [])
        if len(alike) < _SPARES_OF_A_DIFFICULTY and known.isdisjoint(
            wording.text for wording in card.texts.values()
        ):
            alike.append(card)
    return [card for turn in zip_longest(*picked.values()) for card in turn if card]


def rule_objections(rules: HouseRules, players: int) -> list[Objection]:
    found = []
    if rules.first_player is not None and rules.first_player >= players:
        found.append(Objection("first_player_absent", "Nobody sits in the first player's seat."))
    if rules.duels and rules.all_play:  # A5
        message = "With all_play there are no duels, so the game is played without them."
        found.append(Objection("no_duels_in_all_play", message, blocks=False))
    elif rules.duels and players < DUEL_PLAYERS:
        found.append(Objection("duels_need_three", "Duels need three players or more."))
    return found


def card_objections(
    rules: HouseRules, cards: Sequence[Card], headings: Headings
) -> list[Objection]:
    return [*_to_the_supply(rules, cards, headings), *_to_disputed_slots(headings)]


def _to_disputed_slots(headings: Headings) -> list[Objection]:
    objections = []
    for slot, *names, other_deck in headings.disputes:
        name, other = (in_language(each, ()) for each in names)
        message = (
            f"Two decks name the {slot} slot. It is “{name}”, and the questions on “{other}” fill "
            f"in. Put “{other_deck}” first to have it the other way round."
        )
        about = (slot, name, other, other_deck)
        objections.append(Objection("slot_named_twice", message, about, blocks=False))
    return objections


def _to_the_supply(rules: HouseRules, cards: Sequence[Card], headings: Headings) -> list[Objection]:
    if rules.asks_whole_deck and len(cards) > MOST_IN_A_WHOLE_DECK:
        message = (
            f"With all_play and once_through, all {len(cards)} questions would be asked. "
            f"Choose decks with {MOST_IN_A_WHOLE_DECK} or fewer."
        )
        return [Objection("too_many_questions", message, (str(len(cards)),))]
    if rules.once_through and cards:  # Nothing repeats, and the wheel leaves out what is empty.
        return []
    rows = _rows(rules, cards, headings)
    empty = tuple(category for category, row in rows.items() if not row)
    thin = tuple(category for category, row in rows.items() if 0 < len(row) < FEW_QUESTIONS)
    objections = []
    if empty:
        message = f"There are no questions in {', '.join(empty)}. Add the built-in deck."
        objections.append(Objection("empty_categories", message, empty))
    if thin:
        message = f"There are few questions in {', '.join(thin)}, so they will repeat."
        objections.append(Objection("thin_categories", message, thin, blocks=False))
    return objections
