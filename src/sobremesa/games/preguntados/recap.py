"""The recap of a finished game: the race, each player's record, misses and awards."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from sobremesa.decks.model import Category
from sobremesa.engine.game import Languages
from sobremesa.engine.messages import Event, Tied, Voided
from sobremesa.engine.options import as_shown
from sobremesa.engine.seats import leaders, present
from sobremesa.games.preguntados.box import Box
from sobremesa.games.preguntados.events import Answered, DuelEnded, TokenLost, TokenWon
from sobremesa.games.preguntados.state import Player

AwardName = Literal["streak", "duellist", "scholar", "all_rounder"]
_WORTH_AN_AWARD: dict[AwardName, int] = {"streak": 3, "duellist": 1, "scholar": 2}
Subject = tuple[Category, str | None]
"""A slot, and any name that a deck gives it."""


class PlayerRecord(Struct, frozen=True):
    right: int
    asked: int
    best: Category | None
    worst: Category | None
    best_name: str | None = None
    """What a deck calls that category, if it was the deck's own topic."""
    worst_name: str | None = None


class Miss(Struct, frozen=True):
    seats: tuple[int, ...]
    category: Category
    text: str
    answer: str
    note: str
    category_name: str | None = None
    picture: str | None = None
    alt: str = ""
    author: str | None = None


class Award(Struct, frozen=True):
    name: AwardName
    seats: tuple[int, ...]
    count: int


class Recap(Struct, frozen=True):
    race: list[list[int]]
    """For each seat, its tokens at the start and after every question."""
    players: list[PlayerRecord]
    missed: list[Miss]
    awards: list[Award]
    finishers: list[int] = []
    """The seats that were still in the game when it ended."""


def recap(
    players: Sequence[Player], events: Sequence[Event], box: Box, languages: Languages
) -> Recap:
    seats, finishers = range(len(players)), present(players)
    events = _without_voided(events)
    questions = [event for event in events if isinstance(event, Answered)]
    outcomes = [
        [(q, a.option == q.right) for q in questions for a in q.answers if a.seat == seat]
        for seat in seats
    ]
    before_tie = takewhile(lambda event: not isinstance(event, Tied), events)
    regular = {event.number for event in before_tie if isinstance(event, Answered)}
    misses = (_miss(question, box, languages) for question in questions)
    return Recap(
        race=[_race(seat, events) for seat in seats],
        players=[_record(each, regular, box, languages) for each in outcomes],
        missed=[miss for miss in misses if miss.seats],
        awards=_awards({seat: outcomes[seat] for seat in finishers}, events, box),
        finishers=finishers,
    )


def _without_voided(events: Sequence[Event]) -> list[Event]:
    """Drop each voided answer, and all that followed it until it was voided."""
    kept: list[Event] = []
    answered_at: dict[int, int] = {}
    for event in events:
        if isinstance(event, Answered):
            answered_at[event.number] = len(kept)
        if isinstance(event, Voided):
            del kept[answered_at.get(event.number, len(kept)) :]
        else:
            kept.append(event)
    return kept


def _race(seat: int, events: Sequence[Event]) -> list[int]:
    tokens = [0]
    for event in events:
        if isinstance(event, Answered):
            tokens.append(tokens[-1])
        elif isinstance(event, TokenWon | TokenLost) and event.seat == seat:
            tokens[-1] += 1 if isinstance(event, TokenWon) else -1
    return tokens


def _subject(question: Answered, box: Box, languages: Languages) -> Subject | None:
    """What a question is about. The slot that it came up for says nothing of one with none."""
    assert isinstance(question.card, int)
    category = box.cards[question.card].category
    return category and (category, box.sources.headings.worded(question.card, languages))


def _record(
    outcomes: list[tuple[Answered, bool]], regular: set[int], box: Box, languages: Languages
) -> PlayerRecord:
    """Only the questions numbered in `regular`, which broke no tie, make a best or a worst."""
    about = [(_subject(q, box, languages), ok) for q, ok in outcomes if q.number in regular]
    asked = Counter(subject for subject, _ in about if subject)
    right = Counter(subject for subject, is_right in about if subject and is_right)
    # As if one more were right and one more wrong, so that 5 of 5 ranks above 1 of 1.
    rate = {category: (right[category] + 1) / (asked[category] + 2) for category in asked}
    ranked = sorted(asked, key=rate.__getitem__)
    best = next((category for category in reversed(ranked) if right[category]), None)
    weaker = (category for category in ranked if best is None or rate[category] < rate[best])
    worst = next((category for category in weaker if right[category] < asked[category]), None)
    (best_slot, best_name), (worst_slot, worst_name) = best or (None, None), worst or (None, None)
    known = sum(is_right for _, is_right in outcomes)
    return PlayerRecord(known, len(outcomes), best_slot, worst_slot, best_name, worst_name)


def _miss(question: Answered, box: Box, languages: Languages) -> Miss:
    assert isinstance(question.card, int)
    card = box.cards[question.card]
    wording = card.wording(*languages)
    seats = tuple(answer.seat for answer in question.answers if answer.option != question.right)
    answer = as_shown(wording, question.order)[question.right]
    return Miss(
        seats=seats,
        category=question.category,
        text=wording.text,
        answer=answer,
        note=wording.note,
        category_name=box.sources.headings.worded(question.card, languages),
        picture=card.picture,
        alt=wording.alt,
        author=card.author,
    )


def _awards(
    outcomes: dict[int, list[tuple[Answered, bool]]], events: Sequence[Event], box: Box
) -> list[Award]:
    """Give each award to the best of the seats that are in `outcomes`."""
    duels = Counter(event.winner for event in events if isinstance(event, DuelEnded))
    known = {seat: [q for q, is_right in each if is_right] for seat, each in outcomes.items()}
    counts: dict[AwardName, dict[int, int]] = {
        "streak": {seat: _longest_run(each) for seat, each in outcomes.items()},
        "duellist": {seat: duels[seat] for seat in outcomes},
        "scholar": {seat: sum(_is_hard(q, box) for q in each) for seat, each in known.items()},
        "all_rounder": {seat: _count_categories(each, box) for seat, each in known.items()},
    }
    enough: dict[AwardName, int] = _WORTH_AN_AWARD | {"all_rounder": len(box.rules.wheel)}
    awards = [
        Award(name, leaders(scores), best)
        for name, scores in counts.items()
        if (best := max(scores.values())) >= enough[name]
    ]
    if box.rules.all_play:  # Seats that hear the same questions often all earn the same award.
        return [award for award in awards if len(award.seats) < max(2, len(outcomes))]
    return awards


def _count_categories(questions: list[Answered], box: Box) -> int:
    return len({subject[0] for each in questions if (subject := _subject(each, box, ()))})


def _is_hard(question: Answered, box: Box) -> bool:
    return isinstance(question.card, int) and box.cards[question.card].difficulty == 3


def _longest_run(outcomes: list[tuple[Answered, bool]]) -> int:
    longest = run = 0
    for _, is_right in outcomes:
        run = run + 1 if is_right else 0
        longest = max(longest, run)
    return longest
