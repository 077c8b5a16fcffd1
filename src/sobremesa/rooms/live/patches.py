"""The `patch` message, which tells a socket only how its state differs from its last one.

A patch is worked out from two whole states of one viewer, and so can tell nothing that they do not.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from operator import attrgetter, eq
from typing import Any

from msgspec import Struct, to_builtins

from sobremesa.engine.messages import Tagged
from sobremesa.rooms.live.state_message import RoomState

_OWN = ("seat", "prompt", "moves", "controls", "you")
_SHARED = tuple(name for name in RoomState.__struct_fields__ if name not in _OWN)
_SENT_WHOLE = frozenset(("seq", "status", "seat", "prompt", "moves", "events", "awaited"))
_own_fields, _shared_fields = attrgetter(*_OWN), attrgetter(*_SHARED)
_ABSENT = object()

_Fields = tuple[object, ...]


class Patch(Tagged, frozen=True):
    state: dict[str, Any]


class Patches:
    """Works out the patches of one moment. What viewers have in common is worked out once."""

    def __init__(self) -> None:
        self._known: list[tuple[_Fields, _Fields, dict[str, object]]] = []

    def between(self, old: RoomState, new: RoomState) -> Patch:
        shared = self._of_shared(_shared_fields(old), _shared_fields(new))
        return Patch(shared | _of_fields(_OWN, _own_fields(old), _own_fields(new)))

    def _of_shared(self, old: _Fields, new: _Fields) -> dict[str, object]:
        for known_old, known_new, changed in self._known:
            if known_old == old and known_new == new:
                return changed
        changed = _of_fields(_SHARED, old, new)
        self._known.append((old, new, changed))
        return changed


def _of_fields(names: Sequence[str], old: _Fields, new: _Fields) -> dict[str, object]:
    return {
        name: after if name in _SENT_WHOLE else difference(before, after)
        for name, before, after in zip(names, old, new)  # noqa: B905 - `strict` doubles its cost.
        if before != after
    }


def difference(old: object, new: object) -> object:
    """Say how to make one value of another, in the terms of `docs/protocol.md`."""
    if isinstance(new, Struct):
        old, new = to_builtins(old), to_builtins(new)
    if isinstance(old, dict) and isinstance(new, dict):
        return _of_objects(old, new)
    if isinstance(old, (list, tuple)) and isinstance(new, (list, tuple)):
        return _of_lists(old, new)
    return new


def _of_objects(old: Mapping[str, object], new: Mapping[str, object]) -> dict[str, object]:
    changed = {
        name: difference(before, after)
        for name, after in new.items()
        if (before := old.get(name, _ABSENT)) != after
    }
    if not old.keys() <= new.keys():
        changed["$drop"] = [name for name in old if name not in new]
    return changed


def _of_lists(old: Sequence[object], new: Sequence[object]) -> object:
    if not (old and new and isinstance(new[0], (dict, Struct))):
        return new
    if len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return {"$items": {str(n): difference(a, b) for n, (a, b) in pairs if a != b}}
    head = _alike_at_first(old, new)
    tail = _alike_at_first(reversed(old[head:]), reversed(new[head:]))
    return {"$splice": [head, len(old) - head - tail, *new[head : len(new) - tail]]}


def _alike_at_first(one: Iterable[object], other: Iterable[object]) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
