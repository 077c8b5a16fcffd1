"""A room to which seeded dice do everything that people and clocks can."""

import time
from functools import partial
from itertools import count, product
from random import Random

import msgspec
import pytest

from sobremesa.decks.model import Deck
from sobremesa.engine import steps
from sobremesa.engine.seats import LEVELS
from sobremesa.games.preguntados.questions import right_option
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import alarms, allowed_moves, side_votes
from sobremesa.rooms.changes import requests as r
from sobremesa.rooms.changes.allowed_controls import AllowedControls
from sobremesa.rooms.live.lasting_views import LastingViews
from sobremesa.rooms.live.registry import Registry
from sobremesa.rooms.live.services import Pace, Services
from sobremesa.rooms.live.views import Views
from sobremesa.rooms.model import authors, free_seats
from sobremesa.rooms.model import controls as c
from sobremesa.rooms.model.viewers import viewer_with
from sobremesa.storage.rooms import Receipt
from tests.kit.clients import filled_in
from tests.kit.steering import PREGUNTADOS, SETUPS, SITUACION, known_deck

IN_EVERY_PHASE = (
    *("pause", "skip", "timeout", "restart", "end"),
    *("remove", "bench", "admit", "hand_to_bot"),
    *("remove_many", "restore", "approve", "withdraw"),
)
FOLLOW_UPS = ("vote", "admit", "bench", "remove", "restore", "hand_to_bot", "hand_back")
IN_TEAMS = ("set_team", "shuffle_teams", "sleep")
ENDS = ("end", "last_round")
ON_TIME = {"minutes": 240, "last_call_seconds": 20}
NO_HURRY = Pace(bots=100)
"""Bots and clocks act only when the dice say so."""


def viewers(room):
    """Every viewer, by the key of their token."""
    holders = (*room.everyone_listed(), *room.claims)
    keys = (*(each.key for each in holders if each.key), room.founder, None)
    return {key: viewer_with(room, key) for key in keys}


def states_afresh(live, online, now):
    """Every viewer's state, by key, built from nothing that was kept."""
    room, lasting = live.room, LastingViews.of(live.room, None)
    waiting = len(side_votes.waited_for(room, online))
    views = Views(room, live.dealt, lasting, now, online, host_is_away=False, waited_for=waiting)
    return {key: views.state(lasting.own(key), None, ()) for key in viewers(room)}


class Evening:
    def __init__(self, store, game, seed, phases, teams=None):
        self.store, self.game, self.teams, self.dice = store, game, teams, Random(seed)
        self.ids = count()
        self.untried = set(product((*IN_EVERY_PHASE, *(IN_TEAMS if teams else ())), phases))
        self.last = None
        self.latest = None
        """The name of whoever something last happened to. Faults lie in what follows for them."""
        self.held = set()
        """The keys of the tokens that some device still has."""
        self.asleep = set()
        self.said = {}
        """By game and card: each person's id, whether a bot spoke for them, and their option."""

    async def open(self, rules, *, guests_write=False):
        self.registry = Registry(Services(self.store, NO_HURRY))
        await self.registry.services.catalog.put(msgspec.convert(known_deck(each=4), Deck))
        rules, decks = {**rules, "answer_seconds": 600}, SETUPS[self.game].get("decks")
        await self.new_room(rules=rules, decks=decks, teams=self.teams, guests_write=guests_write)
        for _ in range(8 if self.teams else 4):
            await self.arrive()
        for person in self.room.present * 5 if guests_write else ():
            await self.use(person.key, c.WriteCard())

    async def new_room(self, **settings):
        self.code, _ = await self.registry.create(self.game, **settings)
        self.live = await self.registry.find(self.code)

    @property
    def room(self):
        return self.live.room

    @property
    def view(self):
        play = self.room.play
        return play and self.room.game.view(play.state, self.live.dealt.box, ("en",))

    @property
    def online(self):
        return frozenset(self.held - self.asleep)

    def presence_alarms(self):
        return [*alarms.presence_alarms(self.room, time.time(), self.online)]

    def offers(self):
        """By kind: who may use which control."""
        found, offers = {}, AllowedControls(self.room, self.online, host_is_away=False)
        for key, viewer in viewers(self.room).items():
            for control in offers.of(viewer):
                if control not in map(c.Rematch, {PREGUNTADOS, SITUACION} - {self.game}):
                    found.setdefault(control.__struct_config__.tag, []).append((key, control))
        if self.teams and any(map(self.room.is_a_bots_own, self.room.taken_seats)):
            found.pop("add_bot", None)  # Or in time they would take the place of every team.
        for kind, wanted in (("write_card", range(10)), ("withdraw_card", range(1, 11))):
            if can := [
                each for each in found.pop(kind, ()) if len(self.cards_of(each[0])) in wanted
            ]:
                found[kind] = can
        return found

    def cards_of(self, key):
        """The numbers of someone's cards that have not been asked."""
        room = self.room
        writer = room.guest_cards.writers.get(authors.writer_id(room, viewer_with(room, key)))
        return writer.unasked(self.room.game.deck_kind) if writer else []

    def happenings(self):
        """By kind: what can happen now that is not a control."""
        room = self.room
        found = {"restart": self.restart, "arrive": self.arrive, "resend": self.resend}
        if self.claimable():
            found["claim"] = self.claim
        if self.free_to_rejoin():
            found["rejoin"] = self.rejoin
        if room.running_clock:
            found |= {"timeout": self.ring, "ready": self.ready, "desert": self.desert}
        if room.play and room.play.resting:
            found["hello"] = self.hello
        if room.teams and room.players:
            found["sleep"] = self.sleep
        if self.presence_alarms():
            found["wait"] = self.wait
        return found

    async def step(self, bad_luck):
        """Do one thing, and return its kind. Whatever is on offer must be taken without error."""
        offers, others = self.offers(), self.happenings()
        self.live.connections.elsewhere = self.online
        if self.dice.random() < bad_luck and (follow_ups := self.follow_ups(offers)):
            kind = self.dice.choice(sorted(follow_ups))
            await follow_ups[kind]()
            return kind
        phase = self.room.play and self.view.phase
        kind = self.choose(offers, sorted({*offers, *others}), phase, bad_luck)
        self.untried.discard((kind, phase))

        if kind == "move":
            await self.move()
        elif kind in others:
            await others[kind]()
        else:
            await self.use(*self.dice.choice(offers[kind]))
        return kind

    def follow_ups(self, offers):
        """By kind: what else could happen now to the `latest` person."""
        found = {}
        for kind in (*FOLLOW_UPS, "set_team", "take_back"):
            offered = offers.get(kind, ())
            meant = ((each, self.person_meant(*each)) for each in offered)
            if theirs := [each for each, person in meant if person and person.name == self.latest]:
                found[kind] = partial(self.use, *self.dice.choice(theirs))
        for kind, people in (("rejoin", self.free_to_rejoin()), ("claim", self.claimable())):
            if named := [person for person in people if person.name == self.latest]:
                found[kind] = partial(getattr(self, kind), named)
        return found

    def person_meant(self, key, control):
        """Whom a control is about: the person that it names, or else its sender, if any."""
        room = self.room
        if getattr(control, "person", None) is None:
            return viewer_with(room, key).person
        if control.person in room.people:
            return room.people[control.person]
        return next(iter(room.members(room.seats[room.seat_of(control.person)])), None)

    def choose(self, offers, kinds, phase, bad_luck):
        room, dice = self.room, self.dice
        wanted = [kind for kind in kinds if (kind, phase) in self.untried]
        if "claim" in kinds and self.untried & {("approve", phase), ("withdraw", phase)}:
            wanted = wanted or ["claim"]
        onward = [kind for kind in ("start", "resume", "rematch") if kind in offers]
        if len(room.taken_seats) < 3:
            onward = [kind for kind in ("restore", "admit", "add_bot") if kind in offers] or onward
        comings = [kind for kind in ("arrive", "rejoin", "let_in", "admit") if kind in kinds]

        if wanted:
            return dice.choice(wanted)
        if dice.random() < bad_luck or (room.status != "playing" and not onward):
            return dice.choice([each for each in kinds if each not in ENDS or dice.random() < 0.1])
        if "void" in offers and room.play.scorers and dice.random() < bad_luck:
            return "void"
        if dice.random() < bad_luck / (1 if room.play and room.play.votes else 4):
            return dice.choice(comings)
        if onward:
            return dice.choice(onward)
        if "wait" in kinds and (not room.awaited or dice.random() < 0.2):
            return "wait"
        return "vote" if "vote" in offers and dice.random() < 0.4 else "move"

    async def use(self, key, control):
        if person := self.person_meant(key, control):
            self.latest = person.name
        match control:
            case c.Vote(number, option):
                self.note(number, person.id, option)
            case c.Withdraw():
                self.held.discard(key)
        await self.send(key, r.SentControl(key, self.filled_in(key, control)))

    def filled_in(self, key, control):
        match control:
            case c.WriteCard():
                answer = 0 if self.game == PREGUNTADOS else None
                return c.WriteCard(c.TypedCard(f"{next(self.ids)}?", tuple("abcd"), answer))
            case c.WithdrawCard():
                return c.WithdrawCard(self.dice.choice(self.cards_of(key)))
            case c.DropCards() | c.RestoreCards():
                return type(control)(self.dice.choice([*self.room.guest_cards.writers]))
            case c.Rename(person):
                return c.Rename(person, f"Name {next(self.ids)}")
            case c.SetLevel(person):
                return c.SetLevel(person, self.dice.choice(LEVELS))
            case c.Reorder():
                return c.Reorder(tuple(seat.id for seat in reversed(self.room.seats)))
            case c.SetTeam(person):
                return c.SetTeam(person, self.dice.choice(self.teams_to_join(person)))
            case c.RemoveMany():
                return c.RemoveMany(self.some(self.room.people, 0.15), self.dice.random() < 0.5)
            case c.LetIn():
                return c.LetIn(self.some(self.room.people, 0.8))
        return control

    def teams_to_join(self, person):
        return [self.room.seat_of(person), *free_seats.open_teams(self.room)]

    def some(self, people, share):
        return tuple(person for person in people if self.dice.random() < share)

    def note(self, number, person, option, *, by_bot=False):
        self.said.setdefault((self.room.play.began, number), set()).add((person, by_bot, option))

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
        seat = self.dice.choice(room.awaited)
        if room.seats[seat].bot:
            turn, *_ = alarms.clock_alarms(room, time.time(), 1)
            seat = turn.seat
            move = steps.bot_move(room.game, play, box, seat, room.seats[seat].bot)
            self.note_move(seat, room.seats[seat].id, msgspec.to_builtins(move))
            await self.live.submit(turn)
            return
        of_the_seat = room.game.moves(play.state, seat, box)
        shares = {
            member: share
            for member in room.seats[seat].members
            if (share := allowed_moves.share_of(room, seat, member, of_the_seat, self.online))
        }
        if not shares:  # The member whom its vote was waiting for has just left it.
            await self.wait()
            return
        member = self.dice.choice([*shares])
        moves = msgspec.to_builtins(list(shares[member]))
        if self.dice.random() < 0.75:  # Good play, or there would seldom be a duel.
            asked = getattr(play.state.phase, "asked", None)
            best = {"type": "answer", "option": right_option(asked, box)} if asked else None
            moves = [m for m in moves if m == best or m["type"] == "challenge"] or moves
        key, move = room.people[member].key, self.dice.choice(moves)
        self.note_move(seat, member, move)
        await self.send(key, r.SentMove(key, play.prompt, filled_in(move)))

    def note_move(self, number, author, move):
        if move["type"] in ("answer", "guess"):
            card, seat = self.room.game.poll(self.room.play.state), self.room.seats[number]
            self.note(card.number, author, move["option"], by_bot=bool(seat.bot))
            self.latest = self.room.people.get(author, self.room.people[seat.captain]).name

    async def sleep(self):
        """A player's phone falls asleep, or wakes."""
        self.asleep ^= {self.dice.choice(self.room.players).key}

    async def wait(self):
        """Time passes, until a captain is passed over, or a vote or a last call ends."""
        await self.live.submit(self.dice.choice(self.presence_alarms()))

    async def ring(self):
        await self.live.submit(r.TimeUp(self.room.play.prompt, self.room.play.clock))

    async def ready(self):
        room, before = self.room, self.room.play
        key = self.dice.choice([person.key for person in room.present])
        await self.live.attempt(r.SentReady(key, before.prompt, self.dice.uniform(0, 40)))
        assert self.room.play.clock.ends >= before.clock.ends

    async def desert(self):
        await self.live.submit(r.RestTimer())

    async def hello(self):
        await self.live.submit(r.WakeTimer())

    async def arrive(self, name=None, device=None):
        room, number = self.room, next(self.ids)
        can_sit = free_seats.takes_newcomers(room) and free_seats.has_free_seat(room)
        place = "seat" if can_sit and len(room.players) < 12 else "audience"
        key, device = f"key {number}", device or f"device {number}"
        request = r.JoinRoom(key, place, name or f"Person {number}", None, True, device)
        if room.locked or device in room.kept_out:
            with pytest.raises(Refusal):
                await self.live.submit(request)
            return False
        await self.live.submit(request)
        self.held.add(key)
        return True

    def free_to_rejoin(self):
        taken = {person.name for person in self.room.name_holders()}
        removed = [v.person for v in viewers(self.room).values() if v.role == "removed"]
        return [
            person for person in removed if person.key in self.held and person.name not in taken
        ]

    async def rejoin(self, among=None):
        """Someone who was removed joins again, in the same browser or after closing it."""
        person = self.dice.choice(among or self.free_to_rejoin())
        device = self.dice.choice([person.device, None])
        if not device:
            self.live.connections.elsewhere -= {person.key}
        if await self.arrive(person.name, device):
            self.held.discard(person.key)

    def claimable(self):
        return [person for person in self.room.present if person.key]

    async def claim(self, among=None):
        """A device asks for a place. One that asks again no longer waits on its earlier claim."""
        person, key = self.dice.choice(among or self.claimable()), f"key {next(self.ids)}"
        self.held -= {claim.key for claim in self.room.claims if claim.person == person.id}
        self.held.add(key)
        await self.live.submit(r.ClaimPlace(key, person.name, f"device of {key}"))

    async def restart(self):
        before = self.room
        await self.registry.close()
        self.registry = Registry(Services(self.store, NO_HURRY))
        self.live = await self.registry.find(self.code)
        assert without_clock(self.room) == without_clock(before)


def without_clock(room):
    play = room.play and msgspec.structs.replace(room.play, clock=None, game_clock=None)
    return msgspec.structs.replace(room, seq=0, play=play)
