"""`Sobremesa.sh` and `Sobremesa.command`, on a PATH that holds only what each test puts there."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.install.terminal import PATIENCE, Terminal
from tests.kit.commands import run
from tests.kit.server import clean_environment

PYTHON = Path(sys.executable).resolve()


class Computer:
    """One with no Python, no desktop, and English for its language."""

    def __init__(self, home):
        self.home = home
        self.bin = home / "bin"
        self.bin.mkdir(parents=True)
        for name in ("dirname", "tr"):
            (self.bin / name).symlink_to(shutil.which(name))
        self.add("uname", "echo Linux")

    def add(self, name, script):
        (self.bin / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (self.bin / name).chmod(0o755)

    def add_python(self, name="python3"):
        (self.bin / name).symlink_to(PYTHON)

    def add_unsuitable_python(self, name, pretence):
        self.add(name, f'exec "{PYTHON}" -c "import sys; {pretence}; $2"')

    def variables(self, **more):
        return {"PATH": str(self.bin), "HOME": str(self.home), **more}

    def window(self, *command, **variables):
        return Terminal(*command, variables=self.variables(**variables), cwd=self.home)

    def without_window(self, *command, **variables):
        """Run it as a program would, with an input that stays open and says nothing."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(command, env=self.variables(**variables), **pipes) as process:
            status = process.wait(PATIENCE)
            return status, (process.stdout.read() + process.stderr.read()).decode()


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path / "home")


@pytest.mark.parametrize("name", ["Sobremesa.sh", "Sobremesa.command"])
def test_it_passes_over_unsuitable_pythons_and_hands_on_its_arguments(name, launchers, computer):
    computer.add_unsuitable_python("python3", "sys.version_info = (3, 10)")
    computer.add_unsuitable_python("python3.11", "sys.maxsize = 2**31 - 1")
    computer.add_python("python3.12")

    with computer.window(launchers / name, "--data", "a & b's *") as window:
        assert json.loads(window.shows("}")) == {
            "python": str(computer.bin / "python3.12"),
            "arguments": ["--reuse", "--data", "a & b's *"],
        }
        assert window.status() == 0


@pytest.mark.parametrize(
    ("variables", "said", "last_words"),
    [
        ({"LANG": "de_DE.UTF-8"}, "needs Python 3.11 or newer", "Press Enter"),
        ({"LANG": "es_AR.UTF-8"}, "no lo encontró", "Presiona Enter"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:pt_BR:en"}, "não o achou", "Aperte Enter"),
    ],
)
def test_with_no_python_it_says_what_to_get(variables, said, last_words, launchers, computer):
    with computer.window(launchers / "Sobremesa.sh", **variables) as window:
        assert said in window.shows(last_words)
        assert "apt install python3" in window.text
        assert window.process.poll() is None
        window.type("\n")
        assert window.status() == 1


def test_a_failure_holds_a_window_open_but_not_a_program(launchers, computer):
    launcher = launchers / "Sobremesa.sh"
    assert computer.without_window(launcher)[0] == 1
    computer.add_python()
    assert computer.without_window(launcher, "--fail")[0] == 7

    with computer.window(launcher, "--fail") as window:
        window.shows("Press Enter")
        window.type("\n")
        assert window.status() == 7


def test_away_from_its_folder_it_says_to_extract_the_zip(launchers, computer):
    shutil.rmtree(launchers / "scripts")

    status, said = computer.without_window(launchers / "Sobremesa.sh")

    assert status == 1
    assert "Extract the whole zip" in said


def test_through_a_link_it_finds_its_folder(launchers, computer):
    computer.add_python()
    (link := computer.home / "games").symlink_to(launchers / "Sobremesa.sh")

    status, said = computer.without_window(link)

    assert (status, json.loads(said)["arguments"]) == (0, ["--reuse"])


def test_on_macos_it_leaves_apples_python_alone(launchers, computer):
    """This system's /usr/bin/python3 stands in for Apple's."""
    computer.add("uname", "echo Darwin")
    computer.add("defaults", """printf '(\\n    "es-419",\\n    en\\n)\\n'""")
    own = computer.home / ".local" / "bin" / "python3"
    own.parent.mkdir(parents=True)
    own.symlink_to(PYTHON)
    path = f"{computer.bin}:/usr/bin"

    with computer.window(launchers / "Sobremesa.command", "--fail", PATH=path) as window:
        assert json.loads(window.shows("Presiona Enter").splitlines()[0])["python"] == str(own)


def test_started_by_a_file_manager_it_opens_a_terminal(launchers, computer):
    computer.add_python()
    in_a_pty = "import pty, sys; pty.spawn(sys.argv[2:])"
    computer.add("xterm", f'echo "xterm $1"; exec "{PYTHON}" -c "{in_a_pty}" "$@"')

    _, on_a_desktop = computer.without_window(launchers / "Sobremesa.sh", DISPLAY=":0")
    _, on_a_server = computer.without_window(launchers / "Sobremesa.sh")

    opened, played = on_a_desktop.splitlines()
    assert opened == "xterm -e"
    assert json.loads(played) == json.loads(on_a_server)


def test_the_download_keeps_the_line_ends_and_the_executable_bits(repository, tmp_path):
    run("git", "archive", "--output", tmp_path / "download.zip", "HEAD", cwd=repository)

    with zipfile.ZipFile(tmp_path / "download.zip") as download:
        batch = download.read("Sobremesa.cmd")
        assert batch.count(b"\n") == batch.count(b"\r\n") > 0
        assert batch.isascii()
        for name in ("Sobremesa.sh", "Sobremesa.command"):
            assert b"\r" not in download.read(name)
            assert download.getinfo(name).external_attr >> 16 & 0o111 == 0o111


def test_two_double_clicks_set_up_once_and_share_one_server(clone, computer, tmp_path):
    computer.add_python()
    pip_settings = {**clean_environment(), "PIP_COMPILE": "false"}
    variables = {**pip_settings, **computer.variables(), "HOME": str(Path.home()), "LANGUAGE": "es"}
    flags = "--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", tmp_path / "saved"
    launch = clone / "Sobremesa.sh"

    with Terminal(launch, *flags, variables=variables) as first:
        first.shows("Preparando Sobremesa")
        with Terminal(launch, "--help", variables=variables) as impatient:
            assert "Otra ventana está preparando" in impatient.shows("--public-url")
            assert "Preparando Sobremesa" not in impatient.text
        address = re.search(r"http://\S+:\d+/", first.shows("Ctrl-C"))[0]

        with Terminal(launch, *flags, variables=variables) as later:
            later.shows(address)
            assert later.status() == 0

        first.type("\x03")
        assert first.status() == 0
