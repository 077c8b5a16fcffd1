"""Controls, timers, leaving and restarts, thrown at random into every phase of both games."""

import time
from collections import Counter
from itertools import count, product
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from sobremesa.decks.model import Deck
from sobremesa.engine.messages import Revealed, Voided
from sobremesa.engine.seats import LEVELS, MAX_PLAYERS
from sobremesa.games.preguntados.events import AidGained, AidUsed, Stepped, TokenLost, TokenWon
from sobremesa.games.preguntados.questions import right_option
from sobremesa.games.preguntados.state import AIDS
from sobremesa.games.situacion.events import Walked
from sobremesa.rooms.changes import alarms, check_request, seating
from sobremesa.rooms.changes.allowed_controls import Offers
from sobremesa.rooms.live.registry import House
from sobremesa.rooms.live.services import Pace, Premises
from sobremesa.rooms.live.views import Company, Views
from sobremesa.rooms.model import controls as c
from sobremesa.rooms.model.viewers import host_key, viewers
from sobremesa.rooms.saved import room_log
from sobremesa.storage.rooms import Receipt
from sobremesa.storage.store import open_store
from tests.kit.clients import filled_in
from tests.kit.steering import PHASES, PREGUNTADOS, SETUPS, SITUACION, known_deck
from tests.rooms.kit import fix_chance

STEPS = 500
"""And then as many more as it takes to bring each of these about in every phase."""
IN_EVERY_PHASE = (
    *("pause", "skip", "timeout", "restart", "end"),
    *("remove", "bench", "admit", "hand_to_bot"),
)
NO_HURRY = Pace(bots=100)
"""Bots and clocks act only when the dice say so."""


class Evening:
    def __init__(self, store, game, seed):
        self.store, self.game, self.dice = store, game, Random(seed)
        self.ids = count()
        self.untried = set(product(IN_EVERY_PHASE, (p for g, p in PHASES if g == game)))
        self.last = None

    async def open(self, rules):
        self.house = House(Premises(self.store, NO_HURRY))
        await self.house.premises.shelf.put(msgspec.convert(known_deck(each=4), Deck))
        rules, decks = {**rules, "answer_seconds": 600}, SETUPS[self.game].get("decks")
        self.code, _ = await self.house.create(self.game, rules=rules, decks=decks)
        self.table = await self.house.table(self.code)
        for _ in range(4):
            await self.arrive(seating.take_seat)

    @property
    def room(self):
        return self.table.room

    @property
    def view(self):
        play = self.room.play
        return play and self.room.game.view(play.state, self.table.deal.box, ("en",))

    def offers(self):
        """By kind: who may use which control."""
        found, offers = {}, Offers(self.room, host_is_away=False)
        for key, viewer in viewers(self.room).items():
            for control in offers.to(viewer):
                if control not in map(c.Rematch, {PREGUNTADOS, SITUACION} - {self.game}):
                    found.setdefault(control.__struct_config__.tag, []).append((key, control))
        return found

    async def step(self, bad_luck):
        """Do one thing, and return its kind. Whatever is on offer must be taken without error."""
        room, offers, dice = self.room, self.offers(), self.dice
        phase = room.play and self.view.phase
        others = {"restart": self.restart, "arrive": self.arrive, "resend": self.resend}
        if room.status == "playing":
            others |= {"claim": self.claim} | ({} if room.play.paused else {"timeout": self.ring})
        kinds = sorted({*offers, *others})
        wanted = [kind for kind in kinds if (kind, phase) in self.untried]
        onward = [kind for kind in ("start", "resume", "rematch") if kind in offers]
        if len(room.players) < 3:
            onward = [kind for kind in ("restore", "admit", "add_bot") if kind in offers] or onward

        if wanted:
            kind = dice.choice(wanted)
        elif dice.random() < bad_luck or (room.status != "playing" and not onward):
            kind = dice.choice([each for each in kinds if each != "end" or dice.random() < 0.1])
        elif "void" in offers and room.play.scorers and dice.random() < bad_luck:
            kind = "void"
        elif onward:
            kind = dice.choice(onward)
        else:
            kind = "vote" if "vote" in offers and dice.random() < 0.4 else "move"
        self.untried.discard((kind, phase))

        if kind == "move":
            await self.move()
        elif kind in others:
            await others[kind]()
        else:
            key, control = dice.choice(offers[kind])
            await self.send(key, check_request.control(key, self.filled_in(control)))
        return kind

    def filled_in(self, control):
        match control:
            case c.Rename(person):
                return c.Rename(person, f"Name {next(self.ids)}")
            case c.SetLevel(person):
                return c.SetLevel(person, self.dice.choice(LEVELS))
            case c.Reorder():
                return c.Reorder(tuple(person.id for person in reversed(self.room.seats)))
        return control

    async def send(self, key, action):
        receipt = Receipt(key, str(next(self.ids)))
        self.last = action, receipt, await self.table.submit(action, receipt)

    async def resend(self):
        if self.last:
            action, receipt, seq = self.last
            assert await self.table.submit(action, receipt) == seq

    async def move(self):
        room, play, box = self.room, self.room.play, self.table.deal.box
        if play.paused:
            return
        seat = self.dice.choice(room.game.awaited(play.state))
        if room.seats[seat].bot:
            await self.ring(alarms.next_alarm(room, time.time(), 1)[0])
            return
        moves = msgspec.to_builtins(list(room.game.moves(play.state, seat, box)))
        if self.dice.random() < 0.75:  # Good play, or there would seldom be a duel.
            asked = getattr(play.state.phase, "asked", None)
            best = {"type": "answer", "option": right_option(asked, box)} if asked else None
            moves = [m for m in moves if m == best or m["type"] == "challenge"] or moves
        key = room.seats[seat].key
        await self.send(
            key, check_request.move(key, play.prompt, filled_in(self.dice.choice(moves)))
        )

    async def ring(self, alarm=None):
        alarm = alarm or alarms.Alarm(self.room.play.prompt, None, self.room.play.clock)
        await self.table.submit(alarms.ring(alarm, table_could_move=True))

    async def arrive(self, place=seating.join_audience):
        name = f"Person {next(self.ids)}"

        async def action(draft):
            place(draft, seating.newcomer(draft, name, None, f"key of {name}", wants_seat=True))

        if not self.room.locked:
            await self.table.submit(action)

    async def claim(self):
        seat = self.room.seat_of(self.dice.choice(self.room.players).id)

        async def action(draft):
            seating.claim_place(draft, seat, f"key of claim {draft.room.seq}")

        await self.table.submit(action)

    async def restart(self):
        before = self.room
        await self.house.close()
        self.house = House(Premises(self.store, NO_HURRY))
        self.table = await self.house.table(self.code)
        assert without_clock(self.room) == without_clock(before)


def without_clock(room):
    play = room.play and msgspec.structs.replace(room.play, clock=None)
    return msgspec.structs.replace(room, seq=0, play=play)


class Scorer:
    """Keeps the board and the side scores by itself, from the log alone."""

    def __init__(self, evening):
        self.evening, self.began = evening, None

    async def check(self, kind):
        room, view = self.evening.room, self.evening.view
        if room.play is None:
            return
        shown = [held(player) for player in view.players]
        if room.play.began != self.began:
            self.began = self.seq = room.play.began
            self.board, self.boards, self.scorers, self.left_with = (
                [*map(Counter, shown)],
                {},
                {},
                {},
            )
        for entry in await room_log.read(self.evening.store, room, since=self.seq):
            for event in entry.events:
                self.follow(event, entry.votes)
        self.seq = room.seq
        self.follow_comings_and_goings(room, shown)

        assert shown == self.board, kind
        aids = Counter(aid for player in view.players for aid in getattr(player, "aids", ()))
        assert max(aids.values(), default=0) <= 6
        points = Counter(person for people in self.scorers.values() for person in people)
        assert all(person.score == points[person.id] for person in room.people), kind
        if asked := getattr(view, "question", None):
            self.boards.setdefault(asked.number, [Counter(each) for each in shown])

    def follow(self, event, votes):
        match event:
            case Revealed(number=number, right=right):
                assert number not in self.scorers
                self.scorers[number] = [who for who, option in votes.items() if option == right]
            case Voided(number):
                self.scorers[number] = []
                self.board = [Counter(each) for each in self.boards[number]]
            case Stepped(seat, square) | Walked(seat, square):
                self.board[seat]["square"] = square
            case TokenWon(seat, card) | AidGained(seat, card):
                self.board[seat][card] += 1
            case TokenLost(seat, card) | AidUsed(seat, card):
                self.board[seat][card] -= 1

    def follow_comings_and_goings(self, room, shown):
        """Only that seat changes, and voiding a question does not change it back (T3)."""
        for seat, person in enumerate(room.seats):
            if seat == len(self.board) or person.gone != (seat in self.left_with):
                cards = shown[seat] - Counter(square=100)
                if person.gone:
                    self.left_with[seat] = Counter(self.board[seat])
                    assert not cards
                else:
                    assert cards <= self.left_with.pop(seat, Counter(AIDS))
                for board in (self.board, *self.boards.values()):
                    board[seat : seat + 1] = [Counter(shown[seat])]


def held(player):
    cards = (*getattr(player, "tokens", ()), *getattr(player, "aids", ()))
    return Counter(cards, square=player.square)


def check_that_somebody_can_move(evening):
    room = evening.room
    views = Views(room, evening.table.deal, Company.of(room, None), time.time(), host_is_away=False)
    states = {key: views.state(viewer, None, ()) for key, viewer in viewers(room).items()}
    host = states[host_key(room)]
    assert [state for state in states.values() if state.you.host] == [host]
    if room.status != "playing":
        assert {c.Configure(), c.Reopen()} & {*host.controls}
        return
    assert c.Skip(room.play.prompt) in host.controls
    assert (c.Resume() in host.controls) == room.play.paused
    for person in (room.seats[seat] for seat in host.awaited):
        assert not person.gone
        assert room.play.paused or person.bot or states[person.key].moves


def check_the_people(room):
    pawns = [person.pawn for person in room.players]
    assert len(set(pawns)) == len(pawns) <= MAX_PLAYERS
    people = (*seating.not_benched(room), *room.audience, *room.removed)
    assert len({person.id for person in people}) == len(people)
    for guest in room.audience:
        if (seat := room.seat_of(guest.id)) is not None:
            assert msgspec.structs.replace(room.seats[seat], pawn=None, gone=False) == guest
            assert room.seats[seat].gone
    present = [person.name for person in (*room.players, *room.audience)]
    assert len(set(present)) == len(present)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("game", "mode"), [(PREGUNTADOS, "normal"), (PREGUNTADOS, "easy"), (SITUACION, None)]
)
async def test_t1_t2_t3_somebody_can_move_nothing_scores_twice_and_no_aid_is_lost_or_made(
    tmp_path, monkeypatch, game, mode, seed
):
    fix_chance(monkeypatch, str(seed))
    monkeypatch.setattr(seating, "secrets", SimpleNamespace(randbelow=Random(seed).randrange))
    async with open_store(tmp_path) as store:
        evening = Evening(store, game, seed)
        await evening.open({**SETUPS[game]["rules"], **({"mode": mode} if mode else {})})
        scorer = Scorer(evening)
        try:
            for step in range(30 * STEPS):
                await scorer.check(await evening.step(0.35 if step < STEPS else 0.05))
                check_that_somebody_can_move(evening)
                check_the_people(evening.room)
                if step >= STEPS and not evening.untried:
                    break
        finally:
            await evening.house.close()

    assert evening.untried == set()
