"""The clone's `.venv`, which `play` and `test` set up and share.

Python 3.6 can parse this file, `setup_messages` and `play`, so it gets as far as the message.
"""

import sys

import setup_messages as messages

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(messages.OLD_PYTHON.text(version=sys.version.split()[0]))

import json
import os
import re
import shutil
import subprocess
import tomllib
from importlib.util import find_spec
from pathlib import Path

import setup_lock

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / ("python.exe" if sys.platform == "win32" else "python")
PINS = ROOT / "requirements-dev.txt"
RECEIPT = VENV / "receipt.json"

PIP = "pip install --no-input --retries 2 --disable-pip-version-check --prefer-binary"
UV = "uv pip install"
NO_CONNECTION = re.compile(r"Connect\w*Error|ProxyError|connection broken|timed out", re.IGNORECASE)


def prepare(*, for_tests: bool = False, for_postgres: bool = False) -> None:
    """Make `.venv` ready, or exit with the reason. A ready one needs no network."""
    wanted = {"project": _project()}
    if for_tests:
        wanted["pins"] = PINS.read_text(encoding="utf-8")
    if for_tests or for_postgres:
        wanted["extras"] = "[postgres]"
    try:
        with setup_lock.held():
            _bring_up_to_date(wanted)
    except OSError as error:
        sys.exit(messages.FOLDER_FAILED.text(folder=VENV, error=error))
    except KeyboardInterrupt:
        sys.exit(messages.STOPPED.text())


def _bring_up_to_date(wanted: dict[str, str]) -> None:
    usable = _is_usable()
    if usable and _holds(wanted):
        return
    print(messages.GETTING_READY.text(), file=sys.stderr)
    if not usable:
        _create()
    project = ["--editable", "." + wanted.get("extras", "")]
    if "pins" in wanted:  # The tests need uv anyway, and it is far quicker than pip.
        _install(PIP, "--constraint", PINS.name, "uv")
        _install(UV, "--requirement", PINS.name, *project)
    else:
        _install(PIP, *project)
    _point_to_the_source_in_ascii()
    _write_receipt(wanted)


def _project() -> str:
    """The parts of `pyproject.toml` that an installation depends on."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return json.dumps([project[key] for key in ("version", "dependencies", "scripts")])


def _receipt() -> dict[str, str]:
    try:
        return dict(json.loads(RECEIPT.read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return {}


def _write_receipt(wanted: dict[str, str]) -> None:
    receipt = {**wanted, "folder": str(ROOT), "packages": " ".join(sorted(_packages()))}
    RECEIPT.write_text(json.dumps(receipt), encoding="utf-8")


def _packages() -> set[str]:
    places = ("Lib/site-packages/*.dist-info", "lib/*/site-packages/*.dist-info")
    return {found.stem for place in places for found in VENV.glob(place)}


def _is_usable() -> bool:
    """Whether the venv still works. It stops when its folder or its Python moves.

    One that a 32-bit Python made is given up for a 64-bit Python's.
    """
    if _receipt().get("folder", str(ROOT)) != str(ROOT):
        return False
    check = f"import pip, sys; sys.exit(sys.maxsize < {sys.maxsize})"
    try:
        return _run(PYTHON, "-P", "-c", check).returncode == 0
    except OSError:
        return False


def _holds(wanted: dict[str, str]) -> bool:
    receipt = _receipt()
    return wanted.items() <= receipt.items() and set(receipt["packages"].split()) <= _packages()


def _create() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(messages.NO_VENV_MODULE.text(package=f"python3.{sys.version_info.minor}-venv"))
    # From inside the venv, `sys.executable` is about to be deleted.
    python = Path(sys.executable) if sys.platform == "win32" else Path(sys.executable).resolve()
    if VENV.exists():
        shutil.rmtree(VENV)
    made = _run(python, "-P", "-m", "venv", VENV)
    if made.returncode:
        sys.exit(f"{made.stdout}\n{messages.VENV_FAILED.text(folder=VENV)}")


def _install(installer: str, *what: str) -> None:
    done = _run(PYTHON, "-Pm", *installer.split(), *what)
    if done.returncode and NO_CONNECTION.search(done.stdout):
        sys.exit(messages.NO_INTERNET.text())
    # Said only once pip has failed, since a 32-bit Python with a C compiler at hand can succeed.
    if done.returncode and sys.maxsize < 2**32:
        sys.exit(f"{done.stdout}\n{messages.NEEDS_64_BITS.text()}")
    if done.returncode:
        sys.exit(f"{done.stdout}\n{messages.INSTALL_FAILED.text()}")


def _point_to_the_source_in_ascii() -> None:
    """Make the installed path to `src` relative, so that it holds no accent of the user's folders.

    It is written in UTF-8, and on Windows Python 3.11 reads it in the system's old code page.
    """
    for pointer in VENV.glob("Lib/site-packages/*sobremesa.pth"):
        pointer.write_text(os.path.relpath(ROOT / "src", pointer.parent), encoding="ascii")


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
