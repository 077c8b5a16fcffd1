"""Reading snapshots: older formats, in the corners that `tests/promises` misses, and damage."""

import json

import pytest

from sobremesa import Refusal
from sobremesa.engine.seats import Bot
from sobremesa.rooms.model.people import Person, Removal, Seat
from sobremesa.rooms.model.room import FORMAT
from sobremesa.rooms.saved import snapshots
from sobremesa.storage import migrations

BOT = {"strength": "weak", "character": 7}
FORMAT_1 = {
    "format": 1,
    "code": "KXQM",
    "seq": 40,
    "language": "es",
    "setup": {"game": "situacion-limite", "rules": {"track_length": 9}, "decks": ["situations"]},
    "founder": "host",
    "seats": [
        {"id": 20, "name": "Ana", "key": "a", "pawn": "fish", "wins": 2, "earlier_ids": [1]},
        {"id": 2, "name": "Chip", "pawn": "lemon", "bot": BOT},
        {"id": 3, "name": "Benched", "key": "b", "pawn": "chili", "level": "child", "gone": True},
    ],
    "audience": [
        {"id": 3, "name": "Benched", "key": "b", "level": "child"},
        {"id": 4, "name": "Zé", "key": "z", "language": "pt", "wants_seat": True, "score": 5},
    ],
    "removed": [
        {"id": 5, "name": "Player", "key": "p", "pawn": "teapot", "level": "expert", "bot": BOT},
        {"id": 6, "name": "Guest", "key": "g"},
    ],
}


def test_snapshots_and_tables_have_one_format_number():
    assert migrations.latest() == FORMAT


def test_format_1_has_reactions_bots_at_their_usual_pace_and_an_opening_spin():
    setup = {"game": "preguntados", "rules": {"duels": True}, "decks": ["trivia"]}
    room = snapshots.decode(json.dumps(FORMAT_1 | {"setup": setup}).encode())

    assert (room.reactions, room.brisk, room.setup.rules.first_player) == (True, False, None)


def test_format_1_has_its_seats_set_apart_from_its_people():
    room = snapshots.decode(json.dumps(FORMAT_1).encode())

    assert room.seats == (
        Seat(pawn="fish", members=(20,)),
        Seat(pawn="lemon", members=(2,), bot=Bot("weak", 7)),
        Seat(pawn="chili", members=(3,), level="child", gone=True),
    )
    assert room.audience == (3, 4)
    assert room.removed == (
        Removal(5, Seat(pawn="teapot", members=(5,), level="expert", bot=Bot("weak", 7))),
        Removal(6),
    )
    assert list(room.people.values()) == [
        Person(id=20, name="Ana", key="a", wins=2, earlier_ids=(1,)),
        Person(id=2, name="Chip"),
        Person(id=3, name="Benched", key="b", last_level="child"),
        Person(id=4, name="Zé", key="z", language="pt", wants_seat=True, score=5),
        Person(id=5, name="Player", key="p", last_level="expert"),
        Person(id=6, name="Guest", key="g"),
    ]
    assert (room.format, room.setup.rules.track_length) == (FORMAT, 9)
    assert snapshots.decode(snapshots.encode(room, now=0).body) == room


@pytest.mark.parametrize(
    "damage",
    [
        {"host": 99},
        {"audience": [3, 4, 99]},
        {"audience": [3]},
        {"claims": [{"id": 9, "person": 99, "key": "c"}]},
        {"seats": [{"pawn": "fish", "members": [20, 2, 3]}, {"pawn": "lemon", "members": []}]},
        {"seats": [{"pawn": "fish", "members": [20, 2, 3]}, {"pawn": "lemon", "members": [2]}]},
    ],
)
def test_a_snapshot_whose_people_do_not_add_up_is_unreadable(damage):
    sound = snapshots.encode(snapshots.decode(json.dumps(FORMAT_1).encode()), now=0).body

    with pytest.raises(Refusal, match="cannot be read"):
        snapshots.decode(json.dumps(json.loads(sound) | damage).encode())
