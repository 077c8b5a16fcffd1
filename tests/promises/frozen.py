"""Reading the frozen folders, and comparing what they recorded with what is answered today."""

import gzip
import json
import re
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent
FOLDERS = ("release-1", "format-2")
"""Those that `freeze.py` wrote. `format-1` has only a data folder, its rooms and its names."""
FREE_TO_CHANGE = ("message", "minutes", "left", "closes_in", "starts_in")
"""Wording, an estimate, and what depends on the moment of asking."""


def contents(folder, name):
    """The bytes of a frozen file, which may be kept compressed."""
    path = HERE / folder / name
    return path.read_bytes() if path.exists() else gzip.decompress(Path(f"{path}.gz").read_bytes())


def lines_of(path):
    return path.read_text(encoding="utf-8").splitlines()


@cache
def recorded(folder):
    if folder in FOLDERS:
        return json.loads(contents(folder, "answers.json"))
    rooms = map(json.loads, lines_of(HERE / folder / "rooms.jsonl"))
    return {"rooms": [{"name": f"{room['game']}-{room['phase']}", **room} for room in rooms]}


def format_of(folder):
    return int(folder.partition("-")[2])


def assert_as_recorded(now, then, folder):
    found = [*differences(now, then, _types_in(format_of(folder)))]
    assert not found, "\n".join(found)


@cache
def _types_in(format_):
    """The controls, moves and events that a format's release had."""
    names = (HERE / f"format-{format_}" / "names.txt").read_text(encoding="utf-8")
    return {*re.findall(r"(?:control|move|event) (\w+)$", names, re.MULTILINE)}


def differences(now, then, types, path=""):
    """Say what is not as it was. Fields, columns, controls and events may have been added."""
    if isinstance(then, dict) and isinstance(now, dict):
        if "rows" in then and "rows" in now:
            now = {"rows": [row[: len(then["rows"][0])] for row in now["rows"]]}
        for name in then:
            if name not in now:
                yield f"{path}/{name} is gone"
            elif name not in FREE_TO_CHANGE or path.endswith("/rules"):
                yield from differences(now[name], then[name], types, f"{path}/{name}")
    elif isinstance(then, list) and isinstance(now, list):
        now = [each for each in now if not _has_type(each) or each["type"] in types]
        if len(now) != len(then):
            yield f"{path} was {then!r}, and is {now!r}"
            return
        if path.endswith("/controls"):  # Their order means nothing.
            now, then = (sorted(each, key=_control_order) for each in (now, then))
        for place, pair in enumerate(zip(now, then, strict=True)):
            yield from differences(*pair, types, f"{path}/{place}")
    elif now != then:
        yield f"{path} was {then!r}, and is {now!r}"


def _control_order(control):
    return control["type"], control.get("person", 0)


def _has_type(item):
    return isinstance(item, dict) and "type" in item
