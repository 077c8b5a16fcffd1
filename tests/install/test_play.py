"""`scripts/play`, in a fresh clone."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.kit.commands import attempt, run
from tests.kit.server import clean_environment, eventually

PYTHON = Path(sys.executable).resolve()
SETTING_UP = "Getting Sobremesa ready"


def play(clone, *arguments):
    return [PYTHON, clone / "scripts" / "play", *arguments]


@contextmanager
def serving(clone, log, variables):
    flags = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", "saved"]
    with log.open("wb") as output:
        process = subprocess.Popen(
            play(clone, *flags),
            cwd=log.parent,
            env={**clean_environment(), **variables},
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


async def serves_and_stops(clone, log, variables, http):
    with serving(clone, log, variables) as process:
        await eventually(lambda: b"Ctrl-C" in log.read_bytes() or process.poll() is not None)
        port = re.search(r"ready at http://\S+:(\d+)/", log.read_text(encoding="utf-8"))[1]
        async with http.get(f"http://127.0.0.1:{port}/", raise_for_status=True) as response:
            assert "Sobremesa" in await response.text()
        process.terminate()
        await eventually(lambda: process.poll() is not None)
    assert process.returncode == 0
    return log.read_text(encoding="utf-8")


def test_n49_a_32_bit_python_is_told_why_and_leaves_nothing_in_the_way(clone, offline):
    """Each Python here only says that it is 32-bit, and pip is left with nothing to install."""
    as_32_bit = "import sys; sys.maxsize = 2**31 - 1"
    launch = f"{as_32_bit}; import runpy; runpy.run_path('play', run_name='__main__')"
    refused = attempt(PYTHON, "-c", launch, cwd=clone / "scripts", PIP_NO_INDEX="1")
    assert refused.returncode == 1
    assert "This Python is 32-bit" in refused.stderr

    [packages] = clone.glob(".venv/**/site-packages")
    (packages / "as_32_bit.pth").write_text(as_32_bit, encoding="utf-8")
    assert "Connect to the internet" in attempt(*play(clone), **offline).stderr
    assert not (packages / "as_32_bit.pth").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to pass on")
async def test_it_sets_up_once_serves_offline_and_mends_itself(
    clone, offline, tmp_path, http, monkeypatch
):
    """One story, since each setting up takes a while."""
    monkeypatch.setenv("PIP_COMPILE", "false")
    refused = attempt(*play(clone, "--help"), **offline)
    assert refused.returncode == 1
    assert "Connect to the internet" in refused.stderr

    [said] = run(*play(clone, "--help")).stderr.splitlines()
    assert SETTING_UP in said

    output = await serves_and_stops(clone, tmp_path / "play.log", offline, http)
    assert "Every game is saved" in output
    assert SETTING_UP not in output
    assert (tmp_path / "saved").is_dir()

    nowhere = offline["PIP_INDEX_URL"].replace("http", "postgresql")
    with_the_extra = attempt(*play(clone, "--no-browser", "--database", nowhere))
    assert "nothing is listening there" in with_the_extra.stderr

    for lost in list(clone.glob(".venv/**/site-packages/msgspec*")):
        shutil.rmtree(lost)
    assert SETTING_UP in run(*play(clone, "--help")).stderr

    moved = clone.rename(tmp_path / "elsewhere")
    assert "--public-url" in run(*play(moved, "--help"), TERM="dumb").stdout
