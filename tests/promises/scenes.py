"""What is stored before a format is frozen: decks, and rooms that are stopped at some moment.

A scene is given `new`, which makes a room. It returns that room, and the clients of anyone who has
a token and no seat. It must leave no bot or vote about to move, or its state could not be compared.
"""

from functools import partial

from sobremesa.decks.model import CATEGORIES
from tests.kit.api import OWNER, ask
from tests.kit.clients import Client
from tests.kit.guests import play_to_a_written_card, upload, write
from tests.kit.pictures import data_uri, drawing, sideways_photo
from tests.kit.server import OWNER_KEY
from tests.kit.steering import (
    PHASES,
    PREGUNTADOS,
    SETUPS,
    SITUACION,
    aid,
    all_wrong,
    answer,
    deck,
    known_deck,
    question,
    reach,
    right,
    steer,
    towards,
    wrong,
)
from tests.promises.playing import good_move, play_on

RULES = {PREGUNTADOS: {"tokens_to_win": 2}, SITUACION: {"track_length": 5}}
DECKS = {PREGUNTADOS: ["known"], SITUACION: ["lifts"]}
RESTLESS = ("timer_running", "clock_running", "large_audience")
"""Rooms with a deadline. Past it, loading one stores a change, which puts it off."""
EXPIRED = ("teams_long_ago",)
"""Rooms of which only the report is left."""


def rules_of(game, **more):
    return {**SETUPS[game]["rules"], **RULES[game], **more}


def situations(name="lifts", options=("Sing", "Nap", "Shout", "Climb")):
    traits = ["playful", "careful", "honest", "bold"][: len(options)]
    cards = [
        {
            "id": str(floor),
            "traits": traits,
            "texts": {"en": {"text": f"Stuck on floor {floor}.", "options": options}},
        }
        for floor in range(12)
    ]
    return deck(name, cards, "situations")


async def library(room, method, path, **more):
    url = f"{room.url}api/library/{path}"
    status, body = await ask(room.http, method, url, headers=OWNER, **more)
    assert status < 300, body
    return body


async def control(room, kind, **fields):
    await room.done(room.host.control(kind, **fields))


async def use(client, kind):
    """Send back the first such control that the client is offered."""
    offer = await client.until(lambda: client.offered(kind))
    await client.room.done(client.request({"type": "control", "control": offer[0]}))


def revealed(view):
    return view["reveal"]


def asking(view):
    return view["question"]


async def first_decks(new):
    room = await new(players=0, decks=None)
    for each in (known_deck(each=4), situations()):
        await library(room, "POST", "decks", json=each)
    rows = "Pregunta;Opción 1;Opción 2;Correcta\n¿Qué es un ñandú?;Un pez;Un ave;2\n"
    await library(room, "PUT", "decks/Año nuevo", data=rows.encode("cp1252"))
    await control(room, "configure", decks=["known"], rules=rules_of(PREGUNTADOS))
    for name in ("Ana", "Zé", "Tom"):
        await room.join(name)
    return [room]


async def in_phase(game, phase, new):
    room = await new(game)
    guest, removed = await room.join("Guest", "audience"), await room.join("Out", "audience")
    await control(room, "remove", person=removed.person)
    await control(room, "set_level", person=room.seats[0].person, level="child")
    claimant = Client(room, (await room.post("claims", seat=1))[1]["token"])
    if phase != "lobby":
        await reach(await room.start(), phase)
        await guest.until(lambda: guest.state["seq"] >= room.host.state["seq"])
        if guest.offered("vote"):
            await use(guest, "vote")
        if len(room.awaited) > 1:
            await room.done(room.awaited[0].move(towards("over", room.awaited[0])))
    if phase == "write":
        await control(room, "pause")
    return room, guest, removed, claimant


async def bots_and_builtin_cards(game, new):
    room = await new(
        game, decks=None, language="pt", rules={"blank_cards": 0} if game == SITUACION else {}
    )
    await control(room, "add_bot", strength="strong")
    await play_on(await room.start(), until=revealed)
    await control(room, "pause")
    await control(room, "hand_to_bot", person=room.seats[0].person)
    return [room]


async def timer_running(new):
    room = await (await new(rules={"answer_seconds": 600})).start()
    await reach(room, "question")
    return [room]


async def timer_paused(new):
    await control((scene := await timer_running(new))[0], "pause")
    return scene


async def second_try(new):
    room = await (
        await new(rules={"tokens_to_win": 4, "aids_per_token": 4, "duels": False})
    ).start()

    def may_try_twice(_):
        return any(aid("double_chance") in seat.state["moves"] for seat in room.seats)

    await play_on(room, until=may_try_twice)
    [seat] = room.awaited
    await room.done(seat.move(aid("double_chance")))
    await room.done(seat.move(answer(wrong(seat))))
    return [room]


async def changed_places(new):
    room = await (await new(players=5, rules={"duels": False})).start()
    await play_on(room, until=revealed)
    benched, left = room.seats.pop(), room.seats.pop()
    await control(room, "bench", person=benched.person)
    await control(room, "remove", person=left.person)
    late = await room.join("Late", "audience", wants_seat=True, language="es")
    await control(room, "admit", person=late.person)
    room.seats.append(late)
    await control(room, "rename", person=late.person, name="Tarde 🌙")
    await control(room, "skip", prompt=room.awaited[0].state["prompt"])
    await control(room, "lock")
    return room, benched, left


async def evening(new):
    """Three games in one room, with side answers, a voided question and a written blank."""
    room = await (await new(language="es")).start()
    guest = await room.join("Guest", "audience")
    await reach(room, "question")
    await use(room.host, "void")
    await guest.until(lambda: guest.state["seq"] >= room.host.state["seq"])
    await use(guest, "vote")
    await room.done(room.awaited[0].move(answer(wrong(room.awaited[0]))))
    await play_on(room)
    await control(room, "reopen")
    await control(room, "configure", game=SITUACION, decks=["lifts"], rules=rules_of(SITUACION))
    writer = await reach(await room.start(), "write")
    await play_on(room, until=revealed)
    await use(writer, "keep_card")
    await play_on(room)
    await control(room, "rematch", game=PREGUNTADOS)
    await play_on(room)
    return room, guest


async def large_deck_since_edited(new):
    """The deck is larger than one part of format 2, before and after the edit."""
    room = await new()
    await library(room, "POST", "decks", json=known_deck("large", each=240))
    await control(room, "configure", decks=["large"])
    await reach(await room.start(), "question")
    edit = {"put": [question("added", "art", family=False, topic="Later")], "remove": ["art-0"]}
    await library(room, "PATCH", "decks/large", json=edit)
    return [room]


async def deck_since_deleted(new):
    room = await new()
    await library(room, "POST", "decks", json=known_deck("deleted", each=2))
    await control(room, "configure", decks=["deleted"])
    await reach(await room.start(), "question")
    await library(room, "DELETE", "decks/deleted")
    return [room]


async def in_teams(new, game=PREGUNTADOS, **body):
    room = await new(game, players=0, teams=2, **body)
    for number in range(1, 7):
        await room.join(f"Pupil {number}", device=f"phone-{number}")
    await control(room, "rename", person=room.host.state["seats"][0]["id"], name="Owls")
    return room


async def teams_picking(game, new):
    """One of three has picked, which is too few for the vote to close by itself."""
    room = await in_teams(new, game, rules={"duels": False} if game == PREGUNTADOS else {})
    await play_on(await room.start(), until=revealed)
    await play_on(room, until=lambda view: view["phase"] in ("question", "guess"))
    await room.done(room.awaited[-1].move(good_move(room.awaited[-1])))
    return [room]


async def all_answer(new):
    """One team has answered, and the other has a pick."""
    room = await in_teams(new, rules={"all_play": True, "duels": False})
    await play_on(await room.start(), until=asking)
    for member in (*room.team(0), room.team(1)[1]):
        await room.done(member.move(answer(right(member))))
    return [room]


async def sudden_death(new):
    """Everyone has been wrong, and so the last round leaves them level."""
    room = await new(rules={"all_play": True, "duels": False})
    await control(await room.start(), "last_round")
    await steer(room, all_wrong, until=lambda view: view["phase"] == "sudden_death")
    await room.done(room.awaited[0].move(good_move(room.awaited[0])))
    return [room]


async def clock_running(new):
    room = await (await new(rules={"minutes": 240}, brisk=True)).start()
    await play_on(room, until=revealed)
    await control(room, "mute_reactions")
    return [room]


async def last_round(new):
    room = await (await new(SITUACION, rules={"minutes": 240})).start()
    await play_on(room, until=revealed)
    await control(room, "last_round")
    return [room]


async def last_call(new):
    room = await (await new(rules={"last_call_seconds": 20})).start()
    guest = await room.join("Slow", "audience")
    await reach(room, "question")
    await use(guest, "vote")
    await play_on(room, until=lambda _: "last_call" in room.host.state["room"])
    await control(room, "pause")
    return room, guest


async def together_with_two_options(new):
    room = await new(SITUACION, rules={"together": True, "rounds": 1, "blank_cards": 0})
    await library(room, "POST", "decks", json=situations("either", ("Stay", "Go")))
    await control(room, "configure", decks=["either"])
    await play_on(await room.start())
    await control(room, "rematch", game=SITUACION)
    await reach(room, "guess")
    return [room]


async def pictures_and_named_categories(new):
    cards = [
        question(f"photo-{n}", slot, picture=data_uri(drawing(n)), young=True, regions=["AR"])
        for n, slot in enumerate(CATEGORIES[:2] * 3)
    ]
    for card in cards:
        card["texts"]["en"]["alt"] = "Coloured dots"
    names = {"art": {"en": "Holidays", "es": "Vacaciones"}, "science": {"en": "Pets"}}
    room = await new(rules={"categories": CATEGORIES[:2], "once_through": True}, country="AR")
    await library(room, "POST", "decks", json={**deck("album", cards), "categories": names})
    await control(room, "configure", decks=["album"])
    await reach(await room.start(), "question")
    await use(room.host, "void")
    await play_on(room, until=revealed)
    await reach(room, "question")
    return [room]


async def private_deck(new):
    room = await new()
    await library(room, "POST", "decks?private=true", json=known_deck("exam", each=1))
    await library(room, "PUT", "decks/exam?replace=true&undoable=true", json=known_deck("exam", 2))
    choice = {"type": "configure", "decks": ["exam"]}
    request = {"type": "control", "control": choice, "owner_key": OWNER_KEY}
    await room.done(room.host.request(request))
    return [room]


async def corrected_builtin_cards(new):
    room = await new(decks=None)
    mended, retired, *_ = (await library(room, "GET", "decks/trivia"))["deck"]["cards"]
    card = {**question(mended["id"], mended["category"]), "picture": data_uri(drawing(10))}
    await library(room, "PUT", f"corrections/trivia/{mended['id']}", json={"card": card})
    await library(room, "PUT", f"corrections/trivia/{retired['id']}", json={"card": None})
    return [await room.start()]


async def guests_writing(new):
    room = await new(guests_write=True)
    ana, ze, _ = room.seats
    photo = (await upload(ana, sideways_photo((96, 64))))[1]["picture"]
    await write(ana, "Where was this taken?", picture=photo, alt="Red above blue")
    await write(ze, "¿Quién llegó tarde?")
    await control(room, "drop_cards", person=ze.person, number=await write(ze, "Too rude?"))
    await control(room, "read_cards")
    return [room]


async def written_card_open(new):
    room = await new(guests_write=True, rules={"tokens_to_win": 3})
    for seed, seat in enumerate(room.seats, 20):
        picture = (await upload(seat, drawing(seed)))[1]["picture"]
        await write(seat, f"What is drawing {seed}?", picture=picture, alt="Coloured dots")
    await play_to_a_written_card(await room.start())
    return [room]


async def held_arrivals(new):
    room = await new()
    prankster = await room.join("Prankster", "audience", device="prankster")
    await control(room, "remove_many", people=[prankster.person], keep_out=True)
    await control(room, "hold_arrivals")
    return room, prankster, await room.join("Waiting", "audience", device="waiting")


async def large_audience(new):
    """Its last arrivals and votes are additions, which no snapshot has taken in."""
    room = await (await new(rules={"minutes": 240})).start()
    await reach(room, "question")
    guests = [await room.join(f"Guest {number}", "audience") for number in range(24)]
    for guest in guests[-5:]:
        await use(guest, "vote")
    return room, guests[0], guests[-1]


async def teams_long_ago(new):
    """Listing the reports fills them. Only this one then keeps the guest's card and picture."""
    room = await in_teams(new, rules={"duels": False}, guests_write=True, decks=["album", "known"])
    picture = (await upload(room.seats[0], drawing(30)))[1]["picture"]
    await write(room.seats[0], "Who drew this?", picture=picture)
    await play_to_a_written_card(await room.start())
    await play_on(room)
    await ask(room.http, "GET", f"{room.url}api/reports", headers=OWNER)
    return [room]


async def report_pending(new):
    """It comes last, so that the server stops before it fills this game's report."""
    room = await in_teams(new, SITUACION)
    await play_on(await room.start())
    return [room]


def _named(*scenes):
    return {scene.__name__: scene for scene in scenes}


def _in_both_games(scene):
    return {f"{scene.__name__}-{game}": partial(scene, game) for game in DECKS}


_STOPS = [*PHASES, *((game, phase) for game in DECKS for phase in ("lobby", "over"))]
SCENES = {
    1: {
        **_named(first_decks),
        **{f"{game}-{phase}": partial(in_phase, game, phase) for game, phase in _STOPS},
        **_in_both_games(bots_and_builtin_cards),
        **_named(timer_running, timer_paused, second_try, changed_places, evening),
        **_named(large_deck_since_edited, deck_since_deleted),
    },
    2: {
        **_in_both_games(teams_picking),
        **_named(all_answer, sudden_death, clock_running, last_round, last_call),
        **_named(together_with_two_options, pictures_and_named_categories, private_deck),
        **_named(corrected_builtin_cards, guests_writing, written_card_open),
        **_named(held_arrivals, large_audience, teams_long_ago, report_pending),
    },
}
"""By the first format that can store them. A later format is frozen with them all."""
