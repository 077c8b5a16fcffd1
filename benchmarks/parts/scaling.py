"""Whether a move costs more with ten times the rooms, the game or the deck."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from operator import truediv

from benchmarks import load, report
from benchmarks.contenders import sobremesa
from benchmarks.plan import Plan
from benchmarks.report import Target, spread
from sobremesa.decks import builtin
from sobremesa.decks.model import Deck
from sobremesa.structs import replace

_AT_ONCE = 20
"""Rooms in play at any moment. More would share each commit, and so hide a growing cost."""
_MOST_GROWTH = 1.3

Rooms = list[sobremesa.SobremesaRoom]


async def run(plan: Plan) -> list[Target]:
    report.progress("scaling")
    rounds, cards = plan.game_rounds, len(builtin.load("situations").cards)
    costs: dict[str, tuple[list[float], ...]] = {}
    async with _playing(plan.rooms) as usual:
        async with _playing(10 * plan.rooms) as crowded:
            name = f"{plan.rooms:,} → {10 * plan.rooms:,} rooms"
            costs[name] = await _by_turns(usual, crowded, 10 * plan.rooms, plan.repeats)
        async with _playing(plan.rooms, decks=10) as well_stocked:
            name = f"{cards:,} → {10 * cards:,} cards"
            costs[name] = await _by_turns(usual, well_stocked, 10 * plan.rooms, plan.repeats)
    async with _playing(2 * _AT_ONCE) as young, _playing(2 * _AT_ONCE) as old:
        await load.flat_out(old, rounds=9 * rounds * len(old), at_once=_AT_ONCE)
        share = rounds * len(old) // (plan.repeats + 1)
        name = f"{rounds:,} → {10 * rounds:,} rounds"
        costs[name] = await _by_turns(young, old, share, plan.repeats)

    report.section(
        "Ten times as much",
        f"The server's CPU time for a move, with {_AT_ONCE} rooms playing flat out at any moment."
        " Two servers run side by side, and take turns. The long game's figure is that of its last"
        f" {rounds} rounds.",
    )
    report.table(
        ("growth", "before, µs", "after, µs"),
        ((name, spread(before), spread(after)) for name, (before, after) in costs.items()),
    )
    return [
        Target.under(_MOST_GROWTH, f"cost of a move, {name}", [*map(truediv, after, before)], 2)
        for name, (before, after) in costs.items()
    ]


@asynccontextmanager
async def _playing(count: int, decks: int = 1) -> AsyncIterator[Rooms]:
    deck = _deck(decks)
    async with (
        sobremesa.serving(deck=deck) as server,
        load.opened(lambda: sobremesa.SobremesaRoom(server, decks=[deck.name]), count) as rooms,
    ):
        yield rooms


async def _by_turns(one: Rooms, other: Rooms, rounds: int, repeats: int) -> tuple[list[float], ...]:
    """The cost of a move in each, turn by turn, after one turn to warm up."""
    costs: tuple[list[float], ...] = [], []
    for _ in range(1 + repeats):
        for rooms, its_costs in zip((one, other), costs, strict=True):
            spell = await load.flat_out(rooms, rounds=rounds, at_once=_AT_ONCE)
            its_costs.append(spell.microseconds_per_move)
    return tuple(each[1:] for each in costs)


def _deck(copies: int) -> Deck:
    """The built-in cards so many times over, each numbered so that none is taken for a repeat."""
    deck = builtin.load("situations")
    cards = (
        replace(
            card,
            id=f"{card.id}-{copy}",
            texts={
                language: replace(wording, text=f"{wording.text} ({copy})")
                for language, wording in card.texts.items()
            },
        )
        for copy in range(copies)
        for card in deck.cards
    )
    return replace(deck, name="numbered", cards=tuple(cards))
