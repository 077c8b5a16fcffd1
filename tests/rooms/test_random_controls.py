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
from sobremesa.rooms.changes import alarms, seat_settings
from sobremesa.rooms.changes.allowed_controls import AllowedControls
from sobremesa.rooms.changes.requests import ClaimPlace, JoinRoom, SentControl, SentMove, TimeUp
from sobremesa.rooms.live.registry import Registry
from sobremesa.rooms.live.services import Pace, Services
from sobremesa.rooms.live.views import PeopleViews, Views
from sobremesa.rooms.model import controls as c
from sobremesa.rooms.model import free_seats
from sobremesa.rooms.model.viewers import viewers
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
        self.registry = Registry(Services(self.store, NO_HURRY))
        await self.registry.services.catalog.put(msgspec.convert(known_deck(each=4), Deck))
        rules, decks = {**rules, "answer_seconds": 600}, SETUPS[self.game].get("decks")
        self.code, _ = await self.registry.create(self.game, rules=rules, decks=decks)
        self.live = await self.registry.find(self.code)
        for _ in range(4):
            await self.arrive("seat")

    @property
    def room(self):
        return self.live.room

    @property
    def view(self):
        play = self.room.play
        return play and self.room.game.view(play.state, self.live.dealt.box, ("en",))

    def offers(self):
        """By kind: who may use which control."""
        found, offers = {}, AllowedControls(self.room, host_is_away=False)
        for key, viewer in viewers(self.room).items():
            for control in offers.of(viewer):
                if control not in map(c.Rematch, {PREGUNTADOS, SITUACION} - {self.game}):
                    found.setdefault(control.__struct_config__.tag, []).append((key, control))
        return found

    async def step(self, bad_luck):
        """Do one thing, and return its kind. Whatever is on offer must be taken without error."""
        room, offers, dice = self.room, self.offers(), self.dice
        phase = room.play and self.view.phase
        others = {"restart": self.restart, "arrive": self.arrive, "resend": self.resend}
        if room.status == "playing":
            others |= {"claim": self.claim} | (
                {"timeout": self.ring} if room.play.running_clock else {}
            )
        kinds = sorted({*offers, *others})
        wanted = [kind for kind in kinds if (kind, phase) in self.untried]
        onward = [kind for kind in ("start", "resume", "rematch") if kind in offers]
        if len(room.taken_seats) < 3:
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
            await self.send(key, SentControl(key, self.filled_in(control)))
        return kind

    def filled_in(self, control):
        match control:
            case c.Rename(person):
                return c.Rename(person, f"Name {next(self.ids)}")
            case c.SetLevel(person):
                return c.SetLevel(person, self.dice.choice(LEVELS))
            case c.Reorder():
                return c.Reorder(tuple(seat.captain for seat in reversed(self.room.seats)))
        return control

    async def send(self, key, request):
        receipt = Receipt(key, str(next(self.ids)))
        self.last = request, receipt, await self.live.submit(request, receipt)

    async def resend(self):
        if self.last:
            request, receipt, seq = self.last
            assert await self.live.submit(request, receipt) == seq

    async def move(self):
        room, play, box = self.room, self.room.play, self.live.dealt.box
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
        key = room.people[room.seats[seat].captain].key
        await self.send(key, SentMove(key, play.prompt, filled_in(self.dice.choice(moves))))

    async def ring(self, alarm=None):
        await self.live.submit(alarm or TimeUp(self.room.play.prompt, self.room.play.clock))

    async def arrive(self, place="audience"):
        name = f"Person {next(self.ids)}"
        if not self.room.locked:
            await self.live.submit(JoinRoom(f"key of {name}", place, name, wants_seat=True))

    async def claim(self):
        seat = self.room.seats.index(self.dice.choice(self.room.taken_seats))
        await self.live.submit(ClaimPlace(f"key of claim {self.room.seq + 1}", seat))

    async def restart(self):
        before = self.room
        await self.registry.close()
        self.registry = Registry(Services(self.store, NO_HURRY))
        self.live = await self.registry.find(self.code)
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
        assert all(person.score == points[person.id] for person in room.people.values()), kind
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
        for seat, place in enumerate(room.seats):
            gone = place.gone and seat not in room.play.left_after_end
            if seat == len(self.board) or gone != (seat in self.left_with):
                cards = shown[seat] - Counter(square=100)
                if gone:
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
    views = Views(
        room, evening.live.dealt, PeopleViews.of(room, None), time.time(), host_is_away=False
    )
    states = {key: views.state(viewer, None, ()) for key, viewer in viewers(room).items()}
    host = states[room.host_key]
    assert [state for state in states.values() if state.you.host] == [host]
    if room.status != "playing":
        assert {c.Configure(), c.Reopen()} & {*host.controls}
        return
    assert c.Skip(room.play.prompt) in host.controls
    assert (c.Resume() in host.controls) == room.play.paused
    for seat in (room.seats[number] for number in host.awaited):
        assert not seat.gone
        assert room.play.paused or seat.bot or states[room.people[seat.captain].key].moves


def check_the_people(room):
    pawns = [seat.pawn for seat in room.taken_seats]
    assert len(set(pawns)) == len(pawns) <= MAX_PLAYERS
    not_benched = [seat for seat in room.seats if not free_seats.is_benched(room, seat)]
    seated = [member for seat in not_benched for member in seat.members]
    placed = [*seated, *room.audience, *room.waiting, *(removal.person for removal in room.removed)]
    assert sorted(placed) == sorted(room.people)
    present = [person.name for person in room.present]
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
    monkeypatch.setattr(seat_settings, "secrets", SimpleNamespace(randbelow=Random(seed).randrange))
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
            await evening.registry.close()

    assert evening.untried == set()
