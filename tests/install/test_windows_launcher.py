"""`Sobremesa.cmd`, under Wine."""

import json
import shutil

import pytest

from tests.install.terminal import Terminal
from tests.kit.commands import ROOT, run
from tests.kit.programs import program
from tests.kit.wine import Wine, windows_path

DESKTOP = r"HKCU\Control Panel\Desktop"
WORDS = {
    "de-DE": ("needs Python 3.11 or newer", "Extract All"),
    "es-MX": ("necesita Python 3.11 o posterior", "Extraer todo"),
    "pt-BR": ("precisa do Python 3.11 ou mais novo", "Extrair tudo"),
}
HOLD_THE_LOCK = """\
import subprocess, sys, setup_lock
with setup_lock.held():
    wait = "import setup_lock\\nwith setup_lock.held(): print('Its turn')"
    second = subprocess.Popen([sys.executable, "-c", wait], stderr=subprocess.PIPE, text=True)
    print(second.stderr.readline(), end="", flush=True)
second.wait()
"""
IMPORT_FROM_THE_VENV = """\
import environment as e, subprocess, venv
venv.create(e.VENV)
(e.VENV / "Lib/site-packages/_sobremesa.pth").write_text(str(e.ROOT / "src"), encoding="utf-8")
finds_it = lambda: not subprocess.run([e.PYTHON, "-c", "import sobremesa"]).returncode
as_pip_left_it = finds_it()
e._point_to_the_source_in_ascii()
print("Found:", as_pip_left_it, finds_it(), "End")
"""


@pytest.fixture
def wine(tmp_path):
    with Wine(tmp_path / "wine") as computer:
        yield computer


def window(wine, *command, cwd, **variables):
    return Terminal(*wine.command(*command), variables=wine.variables(**variables), cwd=cwd)


def test_from_no_python_to_scripts_play(wine, launchers, tmp_path):
    """One story, since a new prefix takes a while."""
    launcher = "cmd", "/c", "Sobremesa.cmd"
    alone = tmp_path / "inside the zip"
    alone.mkdir()
    shutil.copy(launchers / "Sobremesa.cmd", alone)

    for language, (get_python, extract) in WORDS.items():
        value = "/v", "PreferredUILanguages", "/t", "REG_MULTI_SZ", "/d", language
        wine.attempt("reg", "add", DESKTOP, *value, "/f")
        for folder, advice in ((launchers, get_python), (alone, extract)):
            refused = wine.attempt(*launcher, cwd=folder)
            assert refused.returncode == 1
            assert advice in refused.stdout

    with window(wine, *launcher, cwd=launchers) as refused:
        assert "https://www.python.org/downloads/" in refused.shows("any key")
        assert refused.process.poll() is None
        refused.type("\r")
        assert refused.status() == 1

    # Where python.org's installer puts it for all users. It is on no PATH.
    python = wine.drive_c / "Program Files" / "Python311" / "python.exe"
    conda = "--yes", "--platform", "win-64", "--override-channels", "--channel", "conda-forge"
    run(program("micromamba"), "create", *conda, "--prefix", python.parent, "python=3.11")
    # Like the Microsoft Store's stub, this python.exe comes first on the PATH, and only fails.
    system = wine.drive_c / "windows" / "system32"
    shutil.copy(system / "reg.exe", system / "python.exe")

    caller = wine.drive_c / "elsewhere.cmd"
    caller.write_text('@"%LAUNCHER%" --data "a & b (2)" %1', encoding="ascii")
    from_elsewhere = "cmd", "/c", caller.name
    path = windows_path(launchers / "Sobremesa.cmd")
    with window(wine, *from_elsewhere, "--no-browser", cwd=caller.parent, LAUNCHER=path) as played:
        assert json.loads(played.shows("}")) == {
            "python": r"C:\Program Files\Python311\python.exe",
            "arguments": ["--reuse", "--data", "a & b (2)", "--no-browser"],
        }
        assert played.status() == 0

    with window(wine, *launcher, "--fail", cwd=launchers) as failed:
        failed.shows("any key")
        failed.type("\r")
        assert failed.status() == 7

    scripts = shutil.copytree(ROOT / "scripts", launchers / "scripts", dirs_exist_ok=True)
    shutil.copytree(ROOT / "src/sobremesa/cli", launchers / "src/sobremesa/cli")
    with window(wine, python, "-c", HOLD_THE_LOCK, cwd=scripts) as in_turn:
        assert "Another window" in in_turn.shows("Its turn")

    with window(wine, python, "-c", IMPORT_FROM_THE_VENV, cwd=scripts) as with_accents:
        assert "Found: False True" in with_accents.shows(" End")
