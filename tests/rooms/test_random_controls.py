"""Controls, claims, timers, comings and goings, thrown at random into every phase of both games.

`SEARCH_TIMES=10` makes the search ten times as long, with ten times the seeds.
"""

import os
import time
from collections import Counter
from random import Random

import pytest

from sobremesa.engine.messages import Revealed, Voided
from sobremesa.engine.seats import MAX_PLAYERS
from sobremesa.games.preguntados.events import AidGained, AidUsed, Stepped, TokenLost, TokenWon
from sobremesa.games.preguntados.state import AIDS
from sobremesa.games.situacion.events import Walked
from sobremesa.rooms.changes import removals, seat_settings
from sobremesa.rooms.live import alarm_scheduler
from sobremesa.rooms.model import controls as c
from sobremesa.rooms.model import free_seats
from sobremesa.rooms.saved import answers_export, given_answers, recap, room_log, transcripts
from sobremesa.storage.store import open_store
from tests.kit.steering import PHASES, PREGUNTADOS, SETUPS, SITUACION
from tests.rooms.evening import ON_TIME, Evening, states_afresh
from tests.rooms.kit import fix_chance

SEEDS = 2 * int(os.environ.get("SEARCH_TIMES", "1"))
STEPS = {PREGUNTADOS: 700, SITUACION: 2000}
"""And then as many more as it takes to bring each of the evening's mishaps about in every phase."""
EVENINGS = {
    "preguntados": (PREGUNTADOS, None, {"mode": "normal"}),
    "easy": (PREGUNTADOS, None, {"mode": "easy"}),
    "situacion": (SITUACION, None, {}),
    "preguntados-in-teams": (PREGUNTADOS, 3, ON_TIME),
    "all-play-in-teams": (PREGUNTADOS, 3, {"all_play": True, "duels": False, **ON_TIME}),
    "situacion-in-teams": (SITUACION, 3, ON_TIME),
    "together": (SITUACION, None, {"together": True, **ON_TIME}),
    "guests-write": (PREGUNTADOS, None, {"guests_write": True}),
    "guests-write-all-play": (
        PREGUNTADOS,
        3,
        {"all_play": True, "duels": False, "guests_write": True},
    ),
}
"""The game, the number of teams and the house rules of each, with whether guests write."""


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
                picks = {person: pick.option for person, pick in entry.picks.items()}
                self.follow(event, entry.votes | picks)
        self.seq = room.seq
        self.follow_comings_and_goings(room, shown)

        assert shown == self.board, kind
        aids = Counter(aid for player in view.players for aid in getattr(player, "aids", ()))
        assert max(aids.values(), default=0) <= 6
        points = Counter(person for people in self.scorers.values() for person in people)
        for person in room.people.values():
            assert person.score == sum(points[id_] for id_ in person.ids), kind
        if asked := getattr(view, "question", None):
            away = self.left_with if self.voids_reach_leavers else {}
            board = [Counter(away.get(seat, each)) for seat, each in enumerate(shown)]
            self.boards.setdefault(asked.number, board)

    @property
    def voids_reach_leavers(self):
        """With `all_play`, any seat may have gained by a question before it left."""
        return getattr(self.evening.room.setup.rules, "all_play", False)

    def follow(self, event, votes):
        match event:
            case Revealed(number=number, right=right):
                assert number not in self.scorers
                self.scorers[number] = [who for who, option in votes.items() if option == right]
            case Voided(number):
                self.scorers[number] = []
                self.board = [Counter(each) for each in self.boards[number]]
                for seat in self.left_with if self.voids_reach_leavers else ():
                    self.left_with[seat] = self.board[seat]
                    self.board[seat] = held(self.evening.view.players[seat])
            case Walked(seat) if seat == len(self.board):
                assert self.evening.room.setup.rules.together  # A newcomer joins the others.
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
                    if board is self.board or seat == len(board) or not self.voids_reach_leavers:
                        board[seat : seat + 1] = [Counter(shown[seat])]


def held(player):
    cards = (*getattr(player, "tokens", ()), *getattr(player, "aids", ()))
    return Counter(cards, square=player.square)


def check_that_somebody_can_move(evening):
    room = evening.room
    states = states_afresh(evening.live, evening.online, time.time())
    host = states[room.host_key]
    assert [state for state in states.values() if state.you.host] == [host]
    if room.status != "playing":
        assert {c.Configure(), c.Reopen()} & {*host.controls}
        return
    assert c.Skip(room.play.prompt) in host.controls
    assert (c.Resume() in host.controls) == room.play.paused
    alarms = evening.presence_alarms()
    assert room.play.paused or host.awaited or alarms
    for number in host.awaited:
        seat = room.seats[number]
        assert not seat.gone
        if room.play.paused or seat.bot:
            continue
        keys = {member.key for member in room.members(seat)}
        goes_on_by_itself = number in [getattr(alarm, "seat", None) for alarm in alarms]
        # G2: only a team that is all asleep waits for a phone to wake.
        assert goes_on_by_itself or any(states[key].moves for key in keys & evening.online or keys)


def check_the_people(evening):
    room = evening.room
    for seat in room.taken_seats:
        assert seat.members or not room.play
        assert seat.bot or all(member.key in evening.held for member in room.members(seat))
    assert all(claim.key in evening.held for claim in room.claims)
    pawns = [seat.pawn for seat in room.taken_seats]
    assert len(set(pawns)) == len(pawns) <= MAX_PLAYERS
    not_benched = [seat for seat in room.seats if not free_seats.is_benched(room, seat)]
    seated = [member for seat in not_benched for member in seat.members]
    placed = [*seated, *room.audience, *room.waiting, *(removal.person for removal in room.removed)]
    assert sorted(placed) == sorted(room.people)
    present = [person.name for person in room.name_holders()]
    assert len(set(present)) == len(present)


async def check_the_results(evening):
    """A finished game's spreadsheet holds what was said, and agrees with its scores and recap."""
    room, store, catalog = evening.room, evening.store, evening.registry.services.catalog
    games = await transcripts.of_room(store, catalog, room)
    answers = [*given_answers.in_order(games[-1], ("en",))]
    check_who_said_what(evening, answers)
    for person in room.people.values():
        own = [a for a in answers if a.author.person in person.ids]
        assert person.score == sum(a.is_right for a in own if a.is_on_the_side or a.team)
    if not room.teams:
        check_the_recap(evening, await recap.recap(room, evening.live.dealt, store, "en"), answers)

    sheets = answers_export.sheets_of(games, room.names(), ("en",))
    totals, rows = ([*sheet.rows][1:] for sheet in sheets)
    cells = [(game, number, name) for game, number, _, _, name, *_ in rows]
    assert len(set(cells)) == len(cells)
    assert "?" not in [name for _, _, name in cells]
    assert sum(row[1] for row in totals) == sum(row[5] != "" for row in rows)
    assert sum(row[2] for row in totals) == sum(row[6] for row in rows)
    of_this_game = 2 + 2 * (len(room.cleared_at) + 1)
    assert sum(row[of_this_game] for row in totals) == sum(answer.is_right for answer in answers)


def check_that_no_author_is_asked(evening):
    room = evening.room
    if room.play and (author := room.play.open_author) in room.people:
        assert author not in room.play.votes
        assert room.teams or room.seat_of(author) not in room.awaited


def check_who_said_what(evening, answers):
    room, answered = evening.room, Counter()
    people = {id_: person for person in room.people.values() for id_ in person.ids}
    for answer in answers:
        person = people.get(answer.author.person)
        ids = person.ids if person else (answer.author.person,)
        answered[answer.question.number, ids] += 1
        if answer.option is not None:
            by_bot = answer.author.is_stand_in or bool(person and not person.key)
            said = evening.said[room.play.began, answer.question.number]
            assert said & {(id_, by_bot, answer.option) for id_ in ids}
    assert set(answered.values()) <= {1}


def check_the_recap(evening, told, answers):
    for number, (seat, player) in enumerate(
        zip(evening.room.seats, evening.view.players, strict=True)
    ):
        own = [a for a in answers if not a.is_on_the_side and a.author.person == seat.captain]
        if evening.game == PREGUNTADOS:
            record, ahead = told.players[number], len(player.tokens)
            asked, right = record.asked, record.right
        else:
            bonds, ahead = [bond for bond in told.bonds if bond.guesser == number], player.square
            asked, right = sum(b.guesses for b in bonds), sum(b.right for b in bonds)
        assert (asked, right) == (len(own), sum(answer.is_right for answer in own))
        assert seat.gone or told.race[number][-1] == ahead


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize(("game", "teams", "rules"), EVENINGS.values(), ids=EVENINGS)
async def test_t1_t2_t3_n36_g2_g6_somebody_can_move_seats_are_held_and_all_counts_agree(
    tmp_path, monkeypatch, game, teams, rules, seed
):
    fix_chance(monkeypatch, str(seed))
    monkeypatch.setattr(removals, "REMOVALS_REMEMBERED", 3)
    monkeypatch.setattr(seat_settings, "new_seed", Random(seed).random)
    monkeypatch.setattr(alarm_scheduler, "presence_alarms", lambda *_: {})  # The dice ring them.
    phases = [phase for of_game, phase in PHASES if of_game == game]
    if rules.get("all_play"):
        phases = ["spin", "crown", "all_answer"]
    async with open_store(tmp_path) as store:
        evening = Evening(store, game, seed, phases, teams)
        rules = SETUPS[game]["rules"] | rules
        guests_write = rules.pop("guests_write", False)
        await evening.open(rules, guests_write=guests_write)
        scorer, steps = Scorer(evening), STEPS[game]
        try:
            for step in range(30 * steps):
                await scorer.check(await evening.step(0.35 if step < steps else 0.05))
                check_that_somebody_can_move(evening)
                check_the_people(evening)
                check_that_no_author_is_asked(evening)
                if evening.room.status == "over":
                    await check_the_results(evening)
                if step >= steps and not evening.untried:
                    break
        finally:
            await evening.registry.close()

    assert evening.untried == set()
