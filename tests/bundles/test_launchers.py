"""What a bundle's launcher does when all is not well, and when it has no window."""

import shutil
import signal
import subprocess
import tomllib
from contextlib import suppress

import pytest

from tests.bundles.computers import PATIENCE, Linux, Windows
from tests.install.terminal import Terminal
from tests.kit.commands import ROOT, run

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION = f"sobremesa {PROJECT['version']}\n"
EVERY_MODULE = """
import importlib, pkgutil, sobremesa
for module in pkgutil.walk_packages(sobremesa.__path__, "sobremesa."):
    if "windows" not in module.name:
        print(importlib.import_module(module.name).__name__)
"""


@pytest.fixture
def linux(tmp_path):
    computer = Linux(tmp_path / "home")
    yield computer
    computer.turn_off()


@pytest.fixture
def windows(zips, tmp_path):
    computer = Windows(tmp_path / "home")
    yield computer
    computer.turn_off()


def window(computer, bundle, *arguments):
    command = computer.command(bundle, *arguments)
    return Terminal(*command, variables=computer.variables(), cwd=computer.documents)


def held_open(terminal, prompt):
    """All that a failed launcher shows while it waits for a key, and then its status."""
    with terminal:
        shown = terminal.shows(prompt)
        assert terminal.process.poll() is None
        # Again and again, since Wine misreads a key that comes before its program is listening.
        for _ in range(PATIENCE):
            with suppress(OSError):  # It has just ended.
                terminal.type("\r")
            with suppress(subprocess.TimeoutExpired):
                return shown, terminal.process.wait(1)
        raise TimeoutError(shown)


def says_to_extract(shown):
    return all(word in shown for word in ("Extract", "Extrae", "Extrai"))


def stand_in(path, script):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
    path.chmod(0o755)


def test_windows_keeps_its_window_open_on_an_error(windows, unzipped):
    bundle = unzipped("windows")

    shown, status = held_open(window(windows, bundle, "--colour"), "Enter")
    assert ("--colour" in shown, status) == (True, 2)

    (bundle / "program/library.zip").unlink()
    shown, status = held_open(window(windows, bundle), "any key")
    assert ("could not run" in shown, status) == (True, 1)

    shutil.rmtree(bundle / "program")  # As when Explorer runs it from inside the zip.
    shown, status = held_open(window(windows, bundle), "any key")
    assert status == 1
    assert says_to_extract(shown)


def test_linux_keeps_its_window_open_on_an_error(linux, unzipped):
    bundle = unzipped("linux")

    shown, status = held_open(window(linux, bundle, "--data", "/dev/null/games"), "Enter")
    assert ("/dev/null/games" in shown, status) == (True, 1)

    shutil.rmtree(bundle / "program/site-packages/msgspec")
    shown, status = held_open(window(linux, bundle), "Enter")
    assert ("No module named 'msgspec'" in shown, status) == (True, 1)

    shutil.rmtree(bundle / "program")
    shown, status = held_open(window(linux, bundle), "Enter")
    assert status == 1
    assert says_to_extract(shown)


async def test_a_signal_to_the_launcher_stops_the_server_in_good_order(linux, unzipped):
    flags = "--no-browser", "--host", "127.0.0.1", "--port", "0", "--data", "mis partidas"
    server = await linux.launch(unzipped("linux"), *flags).ready()

    server.process.send_signal(signal.SIGTERM)

    assert await server.status() == 0
    assert "Every game is saved" in server.output
    assert (linux.documents / "mis partidas/sobremesa.db").exists()


def test_it_runs_through_a_link_and_after_losing_its_permissions(unzipped, tmp_path):
    bundle = unzipped("linux", permissions=False)
    (tmp_path / "link").symlink_to((bundle / "Sobremesa.sh").relative_to(tmp_path))

    assert "--no-browser" in run("sh", "link", "--help", cwd=tmp_path, NO_COLOR="1").stdout
    assert run("sh", "Sobremesa.sh", "--version", cwd=bundle).stdout == VERSION
    assert "storage.postgres" in run(bundle / "program/bin/python3.11", "-c", EVERY_MODULE).stdout


def test_a_file_manager_with_no_terminal_gets_one(unzipped, tmp_path):
    bundle = unzipped("linux")
    stand_in(tmp_path / "bin/konsole", 'shift; "$@" --version')
    variables = {"PATH": str(tmp_path / "bin"), "DISPLAY": ":none"}

    printed = subprocess.check_output(
        bundle / "Sobremesa.sh", env=variables, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT
    )

    assert printed.decode() == VERSION


def test_a_mac_is_cleared_of_quarantine_or_told_what_the_zip_is_for(unzipped, tmp_path):
    bundle = unzipped("macos-apple-silicon")
    launcher, program = bundle / "Sobremesa.command", bundle / "program"
    for name in ("xattr", "python"):
        stand_in(tmp_path / "bin" / name, 'printf "%s\\n" "$@"')
    variables = {"PATH": str(tmp_path / "bin")}

    shown, status = held_open(Terminal(launcher, variables=variables), "Enter")
    assert ("macOS 11.0+, Apple silicon" in shown, status) == (True, 1)

    shutil.copy(tmp_path / "bin/python", program / "bin/python3.11")
    assert run(launcher, "--data", "a b", **variables).stdout.splitlines() == [
        *("-d", "-r", "com.apple.quarantine", str(program)),
        *("-I", "-c", ""),
        *("-I", str(program / "start.py"), "--data", "a b"),
    ]
