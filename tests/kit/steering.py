"""Steering a room to any moment of its game, with decks whose right answers the tests know.

Those are the built-in questions, and any whose right option begins with `RIGHT`. A strategy is a
function from an awaited seat's client to its move.
"""

from functools import cache, partial

from sobremesa.decks import builtin
from sobremesa.decks.model import CATEGORIES
from tests.kit.clients import Room, filled_in

PREGUNTADOS, SITUACION = "preguntados", "situacion-limite"
PHASES = [
    *((PREGUNTADOS, each) for each in ("spin", "landed", "question", "crown", "duel", "tiebreak")),
    *((SITUACION, each) for each in ("draw", "write", "choose", "guess")),
]
SETUPS = {
    PREGUNTADOS: {
        "rules": {"duels": True, "steps_to_crown": 1, "first_turn_cap": 1},
        "decks": ["known"],
    },
    SITUACION: {"rules": {"blank_cards": 288}},
}
"""What to create a room with, so that every phase comes soon."""

RIGHT = "right"


def question(name, category, options=(RIGHT, "wrong", "worse", "worst"), **more):
    """A card in three languages, whose first option is right."""
    texts = {
        language: {
            "text": f"{name}? ({language})",
            "options": [f"{option} ({language})" for option in options],
            "note": f"Because of {name}. ({language})",
        }
        for language in ("en", "es", "pt")
    }
    return {"id": name, "category": category, "answer": 0, "texts": texts, **more}


def deck(name, cards, kind="trivia"):
    return {"format": "sobremesa-deck/1", "kind": kind, "name": name, "cards": cards}


def known_deck(name="known", each=12):
    """A deck with so many questions in each category, of every difficulty."""
    cards = [
        question(f"{category}-{number}", category, difficulty=1 + number % 3)
        for category in CATEGORIES
        for number in range(each)
    ]
    return deck(name, cards)


def would_you_rather(name):
    """A deck of one situation with two options, so that every draw gives that."""
    wording = {"text": "Would you rather…", "options": ["Fly", "Be invisible"]}
    return deck(name, [{"id": "powers", "texts": {"en": wording}}], "situations")


@cache
def _builtin_answers():
    return {
        wording.text: wording.options[card.answer]
        for card in builtin.load("trivia").cards
        for wording in card.texts.values()
    }


def right_option(asked):
    """The place of the right option of a question, as a view or a screen shows it.

    `RIGHT` comes first, since a test's card may borrow a built-in question and its options.
    """
    options = asked["options"]
    marked = next((text for text in options if text.startswith(RIGHT)), None)
    return options.index(marked or _builtin_answers()[asked["text"]])


def wrong_option(asked):
    """The place of the first wrong option that has not been ruled out."""
    return min(set(range(len(asked["options"]))) - {right_option(asked), *asked["ruled_out"]})


def right(client):
    return right_option(client.view["question"])


def wrong(client):
    return wrong_option(client.view["question"])


def answer(option):
    return {"type": "answer", "option": option}


def aid(name):
    return {"type": "aid", "aid": name}


async def room_at(http, url, phase, game=PREGUNTADOS, players=3, **rules):
    """A room that has just come to a phase, on a server that has the known deck."""
    setup = {**SETUPS[game], "rules": {**SETUPS[game]["rules"], **rules}}
    room = await (await Room.create(http, url, game, players, **setup)).start()
    await reach(room, phase)
    return room


async def steer(room, strategy, until):
    """Make the strategy's moves for every seat, until `until` is true of the host's view."""
    while not until(room.host.view):
        seat = room.awaited[0]
        await room.done(seat.move(strategy(seat)))


async def play_with_no_score(room, until):
    """Miss every question and every guess until `until()`, so that nobody can win before that."""
    while not until():
        # A captain who has picked still has aids to use, so those yet to pick go first.
        picking = [each for each in room.awaited if first_move(each)["type"] in ("answer", "guess")]
        seat = (picking or room.awaited)[0]
        if not picking:
            move = filled_in(first_move(seat))
        else:
            move = miss(seat) if seat.view.get("question") else seat.state["moves"][-1]
        await room.done(seat.move(move))


async def reach(room, phase):
    """Play well until the phase comes, and return the first seat that is then awaited."""
    await steer(room, partial(towards, phase), until=lambda view: view["phase"] == phase)
    return room.awaited[0] if room.awaited else None


async def reach_for_seat_0(room, phase, when=lambda view: True):
    """Play until seat 0 must move in this phase, and `when` is true of the view."""

    def has_come(view):
        return view["phase"] == phase and room.seats[0] in room.awaited and when(view)

    await steer(room, one_token_each, until=has_come)


def is_for_token(view):
    return bool(view["question"] and view["question"]["for_token"])


def towards(phase, seat):
    """Answer right, and head for the phase. Nobody uses an aid, and every duel is a tie."""
    view, moves = seat.view, seat.state["moves"]
    if view.get("question"):
        return answer(right(seat))
    if view["phase"] == "crown":
        held = {token for player in view["players"] for token in player["tokens"]}
        duels = [move for move in moves if move["type"] == "challenge" and phase != "over"]
        return (duels or [move for move in moves if move["category"] not in held] or moves)[0]
    if view["phase"] == "choose" and phase == "write":
        return {"type": "draw"}
    return filled_in(moves[0])


def one_token_each(seat):
    """Win one token, each seat a different one, and then miss every question for another."""
    view, moves, place = seat.view, seat.state["moves"], seat.state["seat"]
    if view["phase"] == "crown":
        claims = [move for move in moves if move["type"] == "claim"]
        return claims[place % len(claims)]
    if asked := view.get("question"):
        has_enough = asked["for_token"] and view["players"][place]["tokens"]
        return answer(wrong(seat) if has_enough else right(seat))
    return next(move for move in moves if move["type"] != "write")


def first_move(seat):
    return seat.state["moves"][0]


def all_right(seat):
    return answer(right(seat)) if seat.view["question"] else first_move(seat)


def all_wrong(seat):
    return miss(seat) if seat.view["question"] else first_move(seat)


def seat_0_wins(seat):
    """Seat 0 knows every answer, and the others none."""
    return all_right(seat) if seat.state["seat"] == 0 else all_wrong(seat)


def miss(seat):
    return answer(wrong(seat))
