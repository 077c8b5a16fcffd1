"""A client that is sent patches holds just what whole states would have given it."""

import json
import re
import subprocess
import time
from contextlib import suppress
from functools import cache, partial
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import requests as r
from sobremesa.rooms.live import alarm_scheduler
from sobremesa.rooms.live.patches import difference
from sobremesa.rooms.live.registry import Registry
from sobremesa.rooms.live.services import Services
from sobremesa.rooms.model import room as model
from sobremesa.storage.store import open_store
from sobremesa.web.assets import CLIENT
from tests.kit.clients import Room
from tests.kit.commands import ROOT
from tests.kit.patches import patched
from tests.kit.steering import PREGUNTADOS, SETUPS, SITUACION
from tests.rooms.evening import NO_HURRY, ON_TIME, Evening, states_afresh, viewers
from tests.rooms.kit import drain, fix_chance, url_of

STEPS = 300
EVENINGS = {
    "preguntados": (PREGUNTADOS, None, ON_TIME),
    "situacion": (SITUACION, None, {}),
    "all-play-in-teams": (PREGUNTADOS, 3, {"all_play": True, "duels": False, **ON_TIME}),
    "situacion-in-teams": (SITUACION, 3, ON_TIME),
}
THE_PAGE = """
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
const { patched } = await import(process.argv[1]);
const cases = JSON.parse(readFileSync(0, "utf8"));
for (const [held, patch, expected] of cases) {
  const before = structuredClone(held);
  deepStrictEqual(patched(held, patch), expected);
  deepStrictEqual(held, before);
}
console.log(cases.length);
"""

VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["", "a", True, False]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)
PEOPLE = st.lists(st.fixed_dictionaries({"id": st.integers(2, 6)}), max_size=8)


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def check_with_the_page(cases):
    """Have the page's own code apply each patch."""
    module = (CLIENT / "room" / "connection" / "patches.js").as_uri()
    command = ["node", "--input-type=module", "--eval", THE_PAGE, module]
    done = subprocess.run(
        command, input=json.dumps(cases), capture_output=True, text=True, check=False
    )
    assert done.stdout.strip() == str(len(cases)), done.stderr[-2000:]


async def test_the_manuals_example_is_what_a_watcher_is_sent(site, http):
    rules = {"first_reader": 0, "blank_cards": 0}
    room = await (await Room.create(http, url_of(site), SITUACION, 4, rules=rules)).start()
    await room.done(room.seats[0].move({"type": "draw"}))
    await room.done(room.seats[0].move({"type": "choose", "option": 0}))
    watcher = await room.watch(patches=True)

    await room.done(room.seats[2].move({"type": "guess", "option": 0}))
    await drain(watcher)

    page = (ROOT / "docs" / "protocol.md").read_text("utf-8")
    assert json.loads(re.search(r'^\{"type": "patch".*', page, re.MULTILINE)[0]) in watcher.messages


def test_a_patch_makes_the_new_value_of_the_old_whatever_they_are():
    cases = []

    @settings(max_examples=300, derandomize=True, deadline=None)
    @given(st.tuples(VALUES, VALUES) | st.tuples(PEOPLE, PEOPLE))
    def check(pair):
        old, new = pair
        cases.append((old, as_json(difference(old, new)), new))
        assert patched(old, cases[-1][1]) == new

    check()
    check_with_the_page(cases)


class Socket:
    """Keeps the state that a client would hold, and the events that it has been told."""

    is_hidden = True  # So that the dice alone say who is online.
    is_far_away = wants_reactions = False
    language = state = held = None

    def __init__(self, key, applied=None):
        self.key, self.wants_patches, self.applied = key, applied is not None, applied
        self.events = []

    def send(self, message):
        message = as_json(message)
        if message["type"] == "patch":
            before, self.held = self.held, patched(self.held, message["state"])
            self.applied.append((before, message["state"], self.held))
        elif message["type"] == "state":
            assert self.held is None or not self.wants_patches
            self.held = message
        else:
            return
        self.events += self.held["events"]
        self.told_at = time.time()

    def dismiss(self, refusal):
        assert refusal.code == "bad_token"


class Twins:
    """Two sockets for each token on one server, of which one asks for patches."""

    def __init__(self, live, applied):
        self.live, self.applied, self.by_key = live, applied, {}

    async def connect_the_missing(self):
        for key in viewers(self.live.room):
            if key not in self.by_key:
                self.by_key[key] = Socket(key), Socket(key, self.applied)
                for socket in self.by_key[key]:
                    await self.live.connect(socket)

    def drop_one(self, dice):
        for socket in self.by_key.pop(dice.choice([*self.by_key])):
            self.live.disconnect(socket)

    def check(self):
        live = self.live
        live.connections.presence_is_news = True
        live.refresh()
        afresh_at = cache(partial(states_afresh, live, live.connections))
        self.by_key = {key: self.by_key[key] for key in viewers(live.room) if key in self.by_key}
        for key, (whole, in_patches) in self.by_key.items():
            assert in_patches.held == whole.held
            assert in_patches.events == whole.events
            assert whole.held | {"events": []} == as_json(afresh_at(whole.told_at)[key])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("game", "teams", "rules"), EVENINGS.values(), ids=EVENINGS)
async def test_patches_give_the_whole_state_through_reconnections_and_lost_races(
    tmp_path, monkeypatch, game, teams, rules, seed
):
    fix_chance(monkeypatch, str(seed))
    monkeypatch.setattr(model, "LARGE", 6)
    monkeypatch.setattr(alarm_scheduler, "presence_alarms", lambda *_: {})  # The dice ring them.
    dice, applied, races_lost, now = Random(seed), [], 0, time.time()
    monkeypatch.setattr(time, "time", lambda: now)  # So that no timer differs between two states.
    async with open_store(tmp_path) as store:
        evening = Evening(store, game, seed, phases=(), teams=teams)
        await evening.open(SETUPS[game]["rules"] | rules, guests_write=bool(seed))
        other_server = Registry(Services(store, NO_HURRY))
        here, there = (
            Twins(evening.live, applied),
            Twins(await other_server.find(evening.code), applied),
        )
        try:
            for step in range(STEPS):
                now += 0.1
                if here.live is not evening.live:
                    here = Twins(evening.live, applied)
                await here.connect_the_missing()
                await evening.step(bad_luck=0.3)
                here.check()
                if dice.random() < 0.3:
                    here.drop_one(dice)
                if step % 20 == 0:
                    races_lost += await write_from_behind(there, evening, f"Latecomer {step}")
        finally:
            await evening.registry.close()
            await other_server.close()

    assert races_lost > 3
    check_with_the_page(dice.sample(applied, 500))


async def write_from_behind(there, evening, name):
    """Have someone arrive through a server that has missed changes. True if it lost that race."""
    await there.connect_the_missing()
    is_behind = there.live.room.seq < evening.room.seq
    with suppress(Refusal):
        await there.live.submit(r.JoinRoom(name, "audience", name, sponsor=evening.room.host_key))
        evening.held.add(name)
        async with evening.live.lock:
            await evening.live.reload()
        assert evening.room == there.live.room
        there.check()
        return is_behind
    return False
