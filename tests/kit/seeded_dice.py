"""Runs a server whose games take their seeds from a file, so that a test plays one game each time.

usage: python -P tests/kit/seeded_dice.py SCRIPT [ARGUMENTS]

Each seed is the hash of the one before. They are kept in a file, which `DICE_FILE` names, so that
they go on through restarts and across servers. Without the variable, the dice are left alone.
"""

import hashlib
import os
import runpy
import sys
from pathlib import Path

from sobremesa.engine import chance

FILE_VARIABLE = "DICE_FILE"


def begin_with(name):
    """From now on, the seeds follow from this name, and from `DICE` if it is set."""
    _file().write_text(f"{name} {os.environ.get('DICE', '')}", encoding="utf-8")


def install():
    chance.new_seed = _next_seed


def _next_seed():
    seed = hashlib.sha256(_file().read_bytes()).hexdigest()[:32]
    _file().write_text(seed, encoding="utf-8")
    return seed


def _file():
    return Path(os.environ[FILE_VARIABLE])


if __name__ == "__main__":
    if FILE_VARIABLE in os.environ:
        install()
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
