"""What each zip holds, and what it must not."""

import re
import stat
import tempfile
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.bundles.zips import NAMES
from tests.kit.commands import ROOT

pytestmark = pytest.mark.parametrize("name", NAMES)

EXTENSIONS = {"windows": "cmd", "linux": "sh", "macos": "command"}


@pytest.fixture
def zipped(zips, name):
    with zipfile.ZipFile(zips[name]) as opened:
        yield opened


def test_it_is_one_folder_that_any_unzipper_restores(name, zipped):
    launcher = f"Sobremesa.{EXTENSIONS[name.partition('-')[0]]}"
    python = "python.exe" if name == "windows" else "bin/python3.11"
    modes = {entry.filename: entry.external_attr >> 16 for entry in zipped.infolist()}

    assert {tuple(path.split("/")[:2]) for path in modes} == {
        ("Sobremesa", each) for each in (launcher, "Read me.txt", "Licenses", "program")
    }
    assert all(map(stat.S_ISREG, modes.values()))
    assert {path for path, mode in modes.items() if mode & stat.S_IXUSR} == {
        f"Sobremesa/{launcher}",
        f"Sobremesa/program/{python}",
    }
    assert len({path.lower() for path in modes}) == len(modes)
    assert all(map(str.isascii, modes))
    # Windows allows 260 characters, and the rest are for the user's own folders.
    assert name != "windows" or max(map(len, modes)) <= 130
    assert sum(entry.compress_size for entry in zipped.infolist()) < 40e6


def test_nothing_in_it_tells_where_it_was_built(zipped):
    places = f"{tempfile.gettempdir()}/sobremesa-", f"{ROOT}/src", f"{ROOT}/scripts", ROOT.as_uri()
    for path in zipped.namelist():
        content = zipped.read(path)
        assert [place for place in places if place.encode() in content] == [], path
        assert not re.search(r"conda-meta|direct_url|uv_\w+\.json", path)


def test_each_library_is_at_its_pinned_version_and_has_its_licence(name, zipped):
    paths = zipped.namelist()
    installed = {
        f"{canonicalize_name(found[1])}=={found[2]}"
        for path in paths
        if (found := re.search(r"/(\w+)-([^/]+)\.dist-info/METADATA$", path))
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8").split()
    libraries = {pin.partition("==")[0] for pin in installed}
    licensed = {path.split("/")[2] for path in paths if path.startswith("Sobremesa/Licenses/")}

    assert installed - set(pins) == {f"sobremesa=={project['version']}"}
    assert {Requirement(each).name for each in project["dependencies"]} - libraries == (
        {"uvloop"} if name == "windows" else set()
    )
    assert licensed >= {*libraries, "python", "openssl", "libffi", "libzlib", "libexpat"}
    assert name != "windows" or "vc14_runtime" in licensed
    lgpl = zipped.read("Sobremesa/Licenses/pi-heif/LGPL-3.0-and-GPL-3.0.txt")
    assert b"GNU LESSER GENERAL PUBLIC LICENSE" in lgpl
