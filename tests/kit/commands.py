"""Commands, run as a user's shell would run them."""

import asyncio
import subprocess
import sys
import venv
from pathlib import Path

from tests.kit.programs import is_root, program
from tests.kit.server import SOBREMESA, clean_environment

ROOT = Path(__file__).parents[2]


def attempt(*command, cwd=None, **variables):
    return subprocess.run(
        command,
        cwd=cwd,
        env={**clean_environment(), **variables},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def run(*command, **options):
    done = attempt(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


async def sobremesa(*arguments, **options):
    """Run the command, and return what it printed. The test's own clients go on meanwhile."""
    return (await asyncio.to_thread(run, *SOBREMESA, *arguments, **options)).stdout


def complaint(*command, **options):
    """The one line that a command which must fail has to say."""
    done = attempt(*command, **options)
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    [line] = done.stderr.splitlines()
    return line


def bound_by_permissions():
    """What to put before a command so that it cannot write in a read-only folder, even as root."""
    return [program("setpriv"), "--bounding-set=-dac_override"] if is_root() else []


def new_venv(folder, *requirements):
    """Make an environment with these in it. `uv` is far quicker at it than `pip`."""
    venv.create(folder, symlinks=sys.platform != "win32")
    install_in(folder, *requirements)
    return folder


def install_in(folder, *arguments):
    run(sys.executable, "-m", "uv", "pip", "install", "--python", folder, *arguments)


def in_venv(folder, name):
    return folder / ("Scripts" if sys.platform == "win32" else "bin") / name
