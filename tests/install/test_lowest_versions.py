"""The project, built and tested on the lowest version that it allows of each dependency (N49)."""

import sys
import tomllib
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement

from tests.kit.commands import ROOT, in_venv, install_in, new_venv, run

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
DIRECT = [
    *SETTINGS["build-system"]["requires"],
    *SETTINGS["project"]["dependencies"],
    *SETTINGS["project"]["optional-dependencies"]["postgres"],
]
TEST_TOOLS = (
    "hypothesis",
    "playwright",
    "psutil",
    "pytest",
    "pytest-asyncio",
    "pytest-timeout",
    "python-docx",
)
# Between them, these use every dependency.
TESTS = (
    "tests/decks",
    "tests/faults/test_addresses.py",
    "tests/games/test_simulate.py",
    "tests/install/test_data_folder.py",
    "tests/server/test_routes.py",
    "tests/server/test_socket.py",
    "tests/storage/test_store.py",
)
OLDEST_PYTHON = SETTINGS["project"]["requires-python"].removeprefix(">=")


def at_its_lowest(dependency):
    [bound] = [each for each in Requirement(dependency).specifier if each.operator == ">="]
    return dependency.replace(str(bound), f"=={bound.version}")


@pytest.mark.skipif(
    not sys.version.startswith(f"{OLDEST_PYTHON}."),
    reason="The lowest versions have no wheels for later Pythons",
)
def test_n49_it_works_on_the_lowest_version_of_every_dependency(tmp_path):
    tools = [f"{name}=={version(name)}" for name in TEST_TOOLS]
    folder = new_venv(tmp_path / "venv", *map(at_its_lowest, DIRECT), *tools)
    install_in(folder, "--no-deps", "--no-build-isolation", ROOT)

    own_files = ["--basetemp", tmp_path / "tests", "-p", "no:cacheprovider"]
    run(in_venv(folder, "pytest"), "--tb=short", *own_files, *TESTS, cwd=ROOT)
