"""The examples in the manual, as read from its pages."""

import re
import shlex

from tests.kit.commands import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def examples(name):
    """The text of each shell example on a page."""
    return re.findall(r"^```sh\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def commands(name, program):
    """The words of each line of those examples that runs a program. There must be one."""
    lines = [shlex.split(line) for example in examples(name) for line in example.splitlines()]
    found = [words for words in lines if words[:1] == [program]]
    assert found, f"{name} has no example of {program}"
    return found
