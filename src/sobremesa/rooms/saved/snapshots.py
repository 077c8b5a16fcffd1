"""A room as bytes, and how long it is kept."""

from typing import TypeVar

import msgspec
from msgspec.structs import replace

from sobremesa.games import GAMES
from sobremesa.refusals import Refusal
from sobremesa.rooms.model.room import FORMAT, Room, Setup, Status
from sobremesa.storage.rooms import Snapshot

DAYS_KEPT: dict[Status, int] = {"lobby": 7, "playing": 90, "over": 7}
"""Counted from a room's last change."""

T = TypeVar("T")


class _Header(msgspec.Struct):
    format: int


def snapshot(room: Room, now: float) -> Snapshot:
    status = room.status
    expires = int(now) + DAYS_KEPT[status] * 24 * 3600
    return Snapshot(room.code, room.seq, status, expires, msgspec.json.encode(room))


def restore(body: bytes) -> Room:
    try:
        if msgspec.json.decode(body, type=_Header).format > FORMAT:
            raise Refusal("room_unreadable", "This room was saved by a newer Sobremesa.")
        room = msgspec.json.decode(body, type=Room)
        play = room.play and replace(room.play, state=_typed(room.play.state, room.game.state_type))
        others = tuple(map(_with_typed_rules, room.other_setups))
        return replace(room, setup=_with_typed_rules(room.setup), other_setups=others, play=play)
    except (ValueError, KeyError, TypeError, msgspec.MsgspecError) as error:
        raise Refusal("room_unreadable") from error


def _with_typed_rules(setup: Setup) -> Setup:
    return replace(setup, rules=_typed(setup.rules, GAMES[setup.game].rules_type))


def _typed(decoded: object, shape: type[T]) -> T:
    """JSON has turned any numbers that were a dict's keys into text."""
    return msgspec.convert(decoded, shape, str_keys=True)
