"""Every game that the lobby lets start, ends, whichever settings meet in it.

Games are played until each value of each setting has met each value of every other. The house rules
and their limits are read from each game, so a new one is tried unasked.
"""

import os
import time
from itertools import combinations, product
from random import Random

import msgspec
import pytest
from msgspec import inspect

from sobremesa.decks.model import CATEGORIES, Deck
from sobremesa.games import GAMES
from sobremesa.rooms.changes import alarms, lobby, objections, teams
from sobremesa.rooms.changes import requests as r
from sobremesa.rooms.live import alarm_scheduler
from sobremesa.rooms.model import controls as c
from sobremesa.storage.store import open_store
from tests.kit.steering import PREGUNTADOS, SITUACION, deck, known_deck, question, would_you_rather
from tests.rooms.evening import Evening

SEEDS = range(int(os.environ.get("SEARCH_TIMES", "1")))
MOST_STEPS = 20_000
SECONDS_A_STEP = 3
TRIES = 25

OWN_DECKS = [
    known_deck("small", each=1),
    deck("single", [question("only", None, ("right", "wrong"))]),
    deck("loose", [question(f"loose-{number}", None) for number in range(9)]),
    deck("topics", [question(f"{slot}-{n}", slot) for slot in CATEGORIES[:3] for n in range(3)])
    | {"categories": {slot: {"en": f"Our {slot}"} for slot in CATEGORIES[:3]}},
    would_you_rather("powers"),
]
DECKS = {
    PREGUNTADOS: [("trivia",), ("small",), ("single",), ("topics", "loose"), ("topics", "trivia")],
    SITUACION: [("situations",), ("powers",), ("powers", "situations")],
}
ROOM_SETTINGS = {
    "teams": [None, 2, 6],
    "guests_write": [False, True],
    "brisk": [False, True],
    "country": [None, "AR"],
}
TABLES = {"people": [2, 3, 7], "bots": [0, 1], "levels": [False, True]}
FILTERS = [None, "family", "adults_only"]
FIRST_SEATS = ("first_player", "first_reader")
"""Tried with the seats that every table has."""
WHEELS = [CATEGORIES[:2], CATEGORIES[2:]]
NEVER_START = {PREGUNTADOS: {(("once_through", False), ("decks", ("single",)))}, SITUACION: set()}
"""One question cannot fill a wheel (P7)."""


def values_of(kind):
    """The values at the limits of a house rule's type."""
    match kind:
        case inspect.UnionType():
            return [value for each in kind.types for value in values_of(each)]
        case inspect.NoneType():
            return [None]
        case inspect.BoolType():
            return [False, True]
        case inspect.IntType():
            return [kind.ge, kind.le]
        case inspect.LiteralType():
            return [*kind.values]
        case inspect.VarTupleType():
            return WHEELS
    raise AssertionError(f"No values to try for {kind}")


def house_rules(game):
    fields = inspect.type_info(GAMES[game].rules_type).fields
    found = {each.name: [*dict.fromkeys([each.default, *values_of(each.type)])] for each in fields}
    return found | {name: [None, 0, 1] for name in found if name in FIRST_SEATS}


def choices(game):
    return {**house_rules(game), **ROOM_SETTINGS, **TABLES, "decks": DECKS[game], "only": FILTERS}


def pairs_in(settings):
    return set(combinations(settings.items(), 2))


def all_pairs(game):
    """Every value of every setting, with every value of every other."""
    values = [[(name, value) for value in each] for name, each in choices(game).items()]
    return {pair for one, other in combinations(values, 2) for pair in product(one, other)}


async def lobby_with(pair, evening, untried):
    """Open a lobby that can start with this pair and many untried ones, and give its settings."""
    tries = [
        {name: evening.dice.choice(values) for name, values in choices(evening.game).items()}
        | dict(pair)
        for _ in range(TRIES)
    ]
    for settings in sorted(tries, key=lambda each: -len(pairs_in(each) & untried)):
        if await can_start(evening, settings):
            return settings
    return None


async def can_start(evening, settings):
    """Bring a new room to these settings as its host and guests would, and ask its lobby."""
    await evening.new_room()
    host = evening.room.host_key
    rules = {name: settings[name] for name in house_rules(evening.game)}
    others = {name: settings[name] for name in ROOM_SETTINGS}
    others |= {name: name == settings["only"] for name in filter(None, FILTERS)}
    await evening.use(host, c.Configure(rules=rules, decks=settings["decks"], **others))
    for _ in range(settings["bots"]):
        await evening.use(host, c.AddBot())
    for _ in range(settings["people"]):
        await evening.arrive()
    if objections.blocking(evening.room):
        return False
    for key, _ in evening.offers().get("write_card", []) * 2:
        await evening.use(key, c.WriteCard())
    for key, control in evening.offers().get("set_level", []) * settings["levels"]:
        await evening.use(key, control)
    return True


async def play(evening, wait):
    """Move, answer on the side and let time run out, but never skip or end as a host could."""
    dice, evening.live.connections.elsewhere = evening.dice, evening.online
    for _ in range(MOST_STEPS):
        room, now = evening.room, time.time()
        if room.status == "over":
            return
        due = alarms.clock_alarms(room, now, 1) | alarms.presence_alarms(room, now, evening.online)
        first = min(due, key=due.get, default=None)
        if first and (due[first] <= 0 or not room.awaited or dice.random() < 0.05):
            is_the_game_clock = first == r.GameClockUp()
            await wait(min(due[first], 60) if is_the_game_clock else max(due[first], 0))
            await evening.live.submit(first)
        elif dice.random() < 0.1 and (votes := evening.offers().get("vote")):
            await evening.use(*dice.choice(votes))
        else:
            await evening.move()
            await wait(SECONDS_A_STEP)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
async def test_every_game_that_the_lobby_lets_start_ends(tmp_path, monkeypatch, wait, game, seed):
    for name in ("clock_alarms", "presence_alarms"):
        monkeypatch.setattr(alarm_scheduler, name, lambda *_: {})  # The dice ring them.
    dice, untried = Random(seed), all_pairs(game)
    for module in (lobby, teams):
        monkeypatch.setattr(module, "new_seed", lambda: str(dice.random()))
    async with open_store(tmp_path) as store:
        evening = Evening(store, game, seed, phases=())
        await evening.open({})
        for each in OWN_DECKS:
            await evening.registry.services.catalog.put(msgspec.convert(each, Deck))
        try:
            for pair in dice.sample(sorted(untried, key=repr), len(untried)):
                if pair in untried and (settings := await lobby_with(pair, evening, untried)):
                    await evening.use(evening.room.host_key, c.Start())
                    await play(evening, wait)
                    assert evening.room.status == "over", settings
                    untried -= pairs_in(settings)
        finally:
            await evening.registry.close()

    assert untried == NEVER_START[game]
