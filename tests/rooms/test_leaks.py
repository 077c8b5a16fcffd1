"""Two games that differ only in a secret send the same bytes to all who may not know it."""

import itertools
from functools import partial

import pytest

from sobremesa.rooms.live import background
from sobremesa.rooms.model.countdown import Countdown
from tests.kit import clients, pictures
from tests.kit.api import address, bearing
from tests.kit.clients import Client, Room
from tests.kit.guests import typed, upload
from tests.kit.steering import (
    PREGUNTADOS,
    SITUACION,
    aid,
    answer,
    known_deck,
    reach,
    right,
    room_at,
)
from tests.kit.teams import READING, ask_team, captain_of, pick_all, team_room_at
from tests.rooms.kit import drain, fix_chance, site_in, url_of

pytestmark = pytest.mark.slow

SEED = "a-seed-that-nobody-may-see"
ALL_PLAY = {"all_play": True, "duels": False}


class Night:
    """One game, with every kind of viewer, and all that each was sent, whole and in patches."""

    async def begin(self, site, room):
        self.room, self.live = room, site.registry.in_memory[room.code]
        self.viewers = {"host": room.host, **dict(enumerate(room.seats))}
        self.viewers["tv"] = await room.watch(language="es")
        for name in ("guest", "other guest", "removed"):
            self.viewers[name] = await room.join(name, "audience", language="pt")
        _, claim = await room.post("claims", name=name_of((room.awaited or room.seats)[0]))
        self.viewers["claimant"] = await Client(room, claim["token"]).connect()
        self.sockets, self.downloads = [*self.viewers.values()], []
        for viewer in self.viewers.values():
            self.sockets.append(await Client(room, viewer.token, patches=True).connect())
        await self.do(room.host.control("remove", person=self.viewers["removed"].person))

    def names_of(self, clients):
        return {name for name, viewer in self.viewers.items() if viewer in clients}

    async def do(self, request):
        assert (await request)["type"] == "ack"
        await self.flush()

    async def flush(self):
        self.live.refresh()
        await drain(*self.sockets)

    async def look_everywhere(self):
        """Connect again as everyone, and ask for all that can be asked for."""
        for viewer in self.viewers.values():
            self.sockets.append(await Client(self.room, viewer.token).connect())
        for path in ("", "events", "recap", "answers.csv", "report", "written", "written/all"):
            url, headers = address(self.room, path), bearing(self.room.host.token)
            async with self.room.http.get(url, headers=headers) as response:
                self.downloads.append(await response.text())
        await self.flush()

    def sent(self):
        frames = {
            name: [list(each.frames) for each in self.sockets if each.token == viewer.token]
            for name, viewer in self.viewers.items()
        }
        return {**frames, "downloads": list(self.downloads)}


def name_of(client):
    return client.state["you"]["person"]["name"]


@pytest.fixture
def night_in(http, tmp_path, monkeypatch):
    """Plays a script on a server of its own, in the room that `opening` makes there."""
    fix_chance(monkeypatch, SEED)
    monkeypatch.setattr(background, "REFRESH_SECONDS", 3600)  # `flush` stands in for its timing.
    folders = itertools.count()

    async def play(opening, script, deck=None):
        ids = itertools.count()
        monkeypatch.setattr(clients, "new_id", lambda: str(next(ids)))
        async with site_in(tmp_path / str(next(folders)), deck) as site:
            night = Night()
            await night.begin(site, await opening(http, url_of(site)))
            night.knower = await script(night)
            await night.look_everywhere()
            # A game that is ended with a secret open keeps it, in the recap too.
            if night.room.awaited:
                await night.do(night.room.host.control("end"))
                await night.look_everywhere()
            night.result = night.sent()
        assert SEED not in str(night.result)
        assert '"type":"patch"' in str(night.result["tv"])
        return night

    return play


@pytest.fixture
def night_of(night_in):
    """Plays a script with four players, from a phase."""

    def play(script, phase, game=PREGUNTADOS, deck=None, **rules):
        return night_in(partial(room_at, phase=phase, game=game, players=4, **rules), script, deck)

    return play


@pytest.fixture
def night_in_teams(night_in):
    """Plays a script with three teams of three, from the start of a game."""

    def play(script, game=PREGUNTADOS, deck=None, **rules):
        return night_in(partial(team_room_at, game=game, people=9, teams=3, **rules), script, deck)

    return play


def who_can_tell(one, other):
    return {name for name in one.result if one.result[name] != other.result[name]}


def changed(deck, change):
    return {**deck, "cards": [change(card) for card in deck["cards"]]}


def another_truth(card):
    texts = {language: {**text, "note": "Other."} for language, text in card["texts"].items()}
    return {**card, "answer": 1, "texts": texts}


async def test_n19_n20_nobody_can_tell_the_right_answer_or_the_note_before_the_reveal(night_of):
    async def try_everything(night):
        (player,) = night.room.awaited
        await night.do(player.move(aid("pass")))
        asked = player.view["question"]
        await night.do(night.viewers["guest"].control("vote", number=asked["number"], option=0))
        await night.do(player.move(aid("double_chance")))
        await night.do(player.move(answer(asked["options"].index("worst (en)"))))

    async def reveal(night):
        await night.do(night.room.awaited[0].move(answer(0)))

    decks = known_deck(), changed(known_deck(), another_truth)
    before = [await night_of(try_everything, "question", deck=deck) for deck in decks]
    after = [await night_of(reveal, "question", deck=deck) for deck in decks]

    assert who_can_tell(*before) == set()
    assert who_can_tell(*after) == set(after[0].result)


async def test_n19_n20_nobody_can_tell_the_cards_to_come(night_of):
    async def play_on(night):
        await reach(night.room, "duel")

    first = await night_of(play_on, "spin")
    seen = str(first.result)

    def unless_seen(card):
        other = {"en": {"text": f"Not {card['id']}.", "options": ["Yes", "No"]}}
        return card if f"{card['id']}?" in seen else {**card, "answer": 1, "texts": other}

    deck = changed(known_deck(), unless_seen)

    assert deck != known_deck()
    assert who_can_tell(first, await night_of(play_on, "spin", deck=deck)) == set()


@pytest.mark.parametrize(
    ("game", "phase", "which"),
    [
        (PREGUNTADOS, "duel", 0),
        (PREGUNTADOS, "duel", 1),
        (SITUACION, "choose", 0),
        (SITUACION, "guess", 1),
    ],
)
async def test_n19_n20_a_card_laid_down_is_known_only_to_its_seat(night_of, game, phase, which):
    def laying(option):
        async def lay(night):
            seat = night.room.awaited[which]
            await night.do(seat.move(seat.state["moves"][option]))
            if game == SITUACION:  # Right in one game and wrong in the other.
                await night.do(night.room.awaited[0].move({"type": "guess", "option": 0}))
            return seat.state["seat"]

        return lay

    one, other = [await night_of(laying(option), phase, game) for option in (0, 1)]

    assert who_can_tell(one, other) == {one.knower}


@pytest.mark.parametrize(
    ("game", "phase", "is_seated"),
    [(PREGUNTADOS, "question", True), (PREGUNTADOS, "duel", False), (SITUACION, "guess", False)],
)
async def test_n19_n20_a_side_answer_is_known_only_to_its_giver(night_of, game, phase, is_seated):
    def voting(option):
        async def vote(night):
            name = next(
                name
                for name, viewer in night.viewers.items()
                if viewer.offered("vote") and isinstance(name, int) == is_seated
            )
            number = night.viewers[name].offered("vote")[0]["number"]
            await night.do(night.viewers[name].control("vote", number=number, option=option))
            return name

        return vote

    one, other = [await night_of(voting(option), phase, game) for option in (0, 1)]

    assert who_can_tell(one, other) == {one.knower}


async def test_n20_a_host_who_plays_learns_no_more_than_before(night_of):
    def laying(option):
        async def lay(night):
            reader = night.room.awaited[0]
            host = next(seat for seat in night.room.seats if seat is not reader)
            await night.do(night.room.host.control("hand_over", person=host.person))
            await night.do(reader.move({"type": "choose", "option": option}))
            await night.look_everywhere()
            await night.do(host.control("end"))
            return reader.state["seat"]

        return lay

    one, other = [await night_of(laying(option), "choose", SITUACION) for option in (0, 1)]

    assert who_can_tell(one, other) == {one.knower}


async def test_a1_an_answer_given_at_once_is_known_only_to_its_seat(night_of):
    def answering(option):
        async def give(night):
            first, second, *_ = night.room.awaited
            await night.do(first.move(answer(option)))
            await night.do(second.move(answer(0)))  # It agrees in one game and not in the other.
            return first.state["seat"]

        return give

    one, other = [await night_of(answering(n), "all_answer", **ALL_PLAY) for n in (0, 1)]

    assert who_can_tell(one, other) == {one.knower}


async def test_e3_an_answer_in_a_sudden_death_is_known_only_to_its_seat(night_of):
    def answering(option):
        async def give(night):
            await night.do(night.room.host.control("last_round"))
            first = await reach(night.room, "sudden_death")
            await night.do(first.move(answer(option)))
            return first.state["seat"]

        return give

    one, other = [await night_of(answering(n), "spin", **ALL_PLAY) for n in (0, 1)]

    assert who_can_tell(one, other) == {one.knower}


@pytest.mark.parametrize("rules", [{}, ALL_PLAY], ids=["in-turn", "all-play"])
async def test_g3_an_open_vote_is_known_only_to_its_team(night_in_teams, rules):
    def picking(option):
        async def pick(night):
            _, member, third = team = await ask_team(night.room)
            await night.do(member.move(answer(option)))
            await night.do(third.move(answer(0)))
            await night.do(third.control("take_back"))
            return night.names_of(team)

        return pick

    one, other = [await night_in_teams(picking(option), **rules) for option in (0, 1)]

    assert who_can_tell(one, other) == one.knower


async def test_g3_a1_a_closed_vote_is_known_only_to_its_team(night_in_teams):
    def picking(option):
        async def pick(night):
            await ask_team(night.room)
            await pick_all(night.room, 1, answer(option))
            await pick_all(night.room, 2, answer(0))
            return night.names_of(night.room.team(1))

        return pick

    one, other = [await night_in_teams(picking(option), **ALL_PLAY) for option in (0, 1)]

    assert who_can_tell(one, other) == one.knower


async def test_g3_a1_a_team_that_has_answered_cannot_tell_if_it_is_right(night_in_teams):
    async def pick(night):
        await ask_team(night.room)
        await pick_all(night.room, 1, answer(right(night.room.host)))  # Wrong by another truth.

    decks = known_deck(), changed(known_deck(), another_truth)

    assert who_can_tell(*[await night_in_teams(pick, deck=d, **ALL_PLAY) for d in decks]) == set()


async def test_g4_only_the_team_can_tell_whether_a_bomb_hit_its_picks(night_in_teams):
    def picking(option):
        async def pick(night):
            captain, member, _ = team = await ask_team(night.room)
            await night.do(member.move(answer(option)))
            await night.do(captain.move(aid("bomb")))
            return night.names_of(team)

        return pick

    first, *others = [await night_in_teams(picking(option)) for option in range(4)]

    assert [who_can_tell(first, other) for other in others] == [first.knower] * 3


async def test_g5_a_readers_choice_is_kept_from_their_own_team(night_in_teams):
    def choosing(option):
        async def choose(night):
            reader, teammate, _ = night.room.team(0)
            for move in ({"type": "draw"}, {"type": "choose", "option": option}):
                await night.do(reader.move(move))
            await night.do(teammate.control("vote", number=1, option=0))
            await pick_all(night.room, 1, {"type": "guess", "option": 0})
            await night.do(captain_of(night.room, 2).move({"type": "guess", "option": 1}))
            return night.names_of([reader])

        return choose

    one, other = [await night_in_teams(choosing(n), SITUACION, **READING) for n in (0, 1)]

    assert who_can_tell(one, other) == one.knower


async def test_e4_an_answer_that_waits_for_a_last_call_is_known_only_to_its_seat(
    night_of, monkeypatch
):
    monkeypatch.setattr(Countdown, "seconds_left", lambda timer, now: timer.seconds)

    def answering(option):
        async def give(night):
            await night.do(night.viewers["guest"].control("vote", number=1, option=0))
            await night.do(night.room.awaited[0].move(answer(0)))
            seat = await reach(night.room, "question")
            await night.do(seat.move(answer(option)))
            assert night.room.host.state["room"]["last_call"]["waiting"] == 1
            await night.look_everywhere()
            await night.do(night.room.host.control("end"))
            return seat.state["seat"]

        return give

    one, other = [await night_of(answering(n), "question", last_call_seconds=20) for n in (0, 1)]

    assert who_can_tell(one, other) == {one.knower}


async def test_n20_nobody_can_tell_the_pictures_to_come(night_of):
    async def play_on(night):
        await reach(night.room, "duel")

    def with_pictures(seed_of):
        def add(card):
            return {**card, "picture": pictures.data_uri(pictures.drawing(seed_of(card["id"])))}

        return changed(known_deck(), add)

    first = await night_of(play_on, "spin", deck=with_pictures(str))
    seen = str(first.result)
    unseen_changed = with_pictures(lambda id_: id_ if f"{id_}?" in seen else f"other {id_}")
    all_changed = with_pictures(lambda id_: f"other {id_}")

    assert who_can_tell(first, await night_of(play_on, "spin", deck=unseen_changed)) == set()
    assert who_can_tell(first, await night_of(play_on, "spin", deck=all_changed)) == {*first.result}


@pytest.mark.parametrize("game", [PREGUNTADOS, SITUACION])
@pytest.mark.parametrize("is_dealt", [False, True])
async def test_w2_nobody_can_tell_a_written_card_or_its_picture_before_it_is_dealt(
    night_in, game, is_dealt
):
    def writing(secret):
        async def write_and_play(night):
            room, author = night.room, night.room.seats[0]
            _, picture = await upload(author, pictures.drawing(secret))
            options = [f"{secret} {n}" for n in range(4)]
            answer = secret if game == PREGUNTADOS else None
            card = typed(f"{secret}?", options=options, answer=answer, alt=f"{secret}!", **picture)
            await night.do(author.control("write_card", card=card))
            await night.look_everywhere()
            await night.do(room.host.control("start"))
            while is_dealt and room.host.state["room"]["written"]["waiting"]:
                await room.step()
            while is_dealt and not room.host.view["reveal"]:
                await room.step()

        return write_and_play

    lobby = partial(Room.create, game=game, players=3, guests_write=True)
    one, other = [await night_in(lobby, writing(secret)) for secret in (0, 1)]

    assert who_can_tell(one, other) == (set(one.result) if is_dealt else set())
