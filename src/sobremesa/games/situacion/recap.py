"""The recap of a finished game: the race, who guessed whom, characters and awards."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from sobremesa.decks.model import TRAITS, Trait
from sobremesa.engine.messages import Event
from sobremesa.engine.seats import leaders
from sobremesa.games.situacion.bot import leaning
from sobremesa.games.situacion.events import TurnedOver, Walked
from sobremesa.games.situacion.state import Player

AwardName = Literal["mind_reader", "open_book", "enigma"]


class Bond(Struct, frozen=True):
    """How well one player guessed another."""

    guesser: int
    reader: int
    right: int
    guesses: int


class Award(Struct, frozen=True):
    name: AwardName
    seats: tuple[int, ...]
    percent: int
    """The share of right guesses: by the mind reader, or about the open book and the enigma."""


class Recap(Struct, frozen=True):
    race: list[list[int]]
    """For each seat, its square at the start and after every card."""
    bonds: list[Bond]
    characters: list[Trait | None]
    awards: list[Award]


def recap(players: Sequence[Player], events: Sequence[Event]) -> Recap:
    seats = range(len(players))
    outcomes: dict[tuple[int, int], list[bool]] = {}
    race = [[0] for _ in seats]
    for event in events:
        if isinstance(event, TurnedOver):
            for squares in race:
                squares.append(squares[-1])
            for guess in event.answers:
                pair = (guess.seat, event.reader)
                outcomes.setdefault(pair, []).append(guess.option == event.right)
        elif isinstance(event, Walked):
            race[event.seat][-1] = event.square
    bonds = [Bond(*pair, sum(each), len(each)) for pair, each in sorted(outcomes.items())]
    return Recap(race, bonds, [_character(player) for player in players], _awards(bonds))


def _character(player: Player) -> Trait | None:
    return max(TRAITS, key=partial(leaning, player)) if any(player.chosen) else None


def _awards(bonds: list[Bond]) -> list[Award]:
    guessing = {b.guesser: _percent([o for o in bonds if o.guesser == b.guesser]) for b in bonds}
    being_read = {b.reader: _percent([o for o in bonds if o.reader == b.reader]) for b in bonds}
    awards = []
    if best := leaders(guessing):
        awards.append(Award("mind_reader", best, guessing[best[0]]))
    if len(set(being_read.values())) > 1:
        easiest = leaders(being_read)
        hardest = leaders({seat: 100 - percent for seat, percent in being_read.items()})
        awards.append(Award("open_book", easiest, being_read[easiest[0]]))
        awards.append(Award("enigma", hardest, being_read[hardest[0]]))
    return awards


def _percent(bonds: list[Bond]) -> int:
    return round(100 * sum(bond.right for bond in bonds) / sum(bond.guesses for bond in bonds))
