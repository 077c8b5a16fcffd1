"""Bringing a snapshot of an older format up to date, as plain JSON, one format at a time.

A released upgrade never changes, and so uses none of the model's structs.
"""

from collections.abc import Callable
from typing import Any

from sobremesa.refusals import Refusal
from sobremesa.rooms.model.room import FORMAT

Json = dict[str, Any]


def upgraded(room: Json) -> Json:
    """Upgrade a snapshot to this version's format, or refuse one that is newer."""
    if room["format"] > FORMAT:
        raise Refusal("room_unreadable", "This room was saved by a newer Sobremesa.")
    for old_format in range(room["format"], FORMAT):
        room = _FROM_FORMAT[old_format](room) | {"format": old_format + 1}
    return room


def _from_format_1(room: Json) -> Json:
    """Set seats apart from people. Format 1 had one record for a person and their seat."""
    seats, audience, removed = (room.get(place, []) for place in ("seats", "audience", "removed"))

    def person(old: Json) -> Json:
        kept = ("id", "name", "key", "language", "wants_seat", "score", "wins", "earlier_ids")
        return _only(old, *kept) | {"last_level": old.get("level", "anyone")}

    def seat(old: Json) -> Json:
        return _only(old, "pawn", "level", "bot", "gone") | {"members": [old["id"]]}

    def removal(old: Json) -> Json:
        return {"person": old["id"], "seat": seat(old) if old.get("pawn") else None}

    if play := room.get("play"):
        room = room | {"play": play | {"unkept_cards": _unkept_cards_of_format_1(play)}}
    return room | {
        "people": {str(old["id"]): person(old) for old in (*seats, *audience, *removed)},
        "seats": [seat(old) for old in seats],
        "audience": [old["id"] for old in audience],
        "removed": [removal(old) for old in removed],
    }


def _unkept_cards_of_format_1(play: Json) -> Json:
    """Format 1 offered to keep only the card in Situación Límite's reveal, if that was written."""
    reveal = play["state"].get("reveal") or {}
    is_on_offer = isinstance(reveal.get("card"), dict) and not play.get("card_kept")
    return {str(reveal["reader"]): reveal["card"]} if is_on_offer else {}


def _only(record: Json, *names: str) -> Json:
    return {name: record[name] for name in names if name in record}


_FROM_FORMAT: dict[int, Callable[[Json], Json]] = {1: _from_format_1}
