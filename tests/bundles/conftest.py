import os
import platform
import sys

import pytest

from tests.bundles.zips import NAMES, unzip
from tests.kit.commands import ROOT, run
from tests.kit.manual import commands
from tests.kit.programs import program


@pytest.fixture(scope="session")
def zips(tmp_path_factory):
    """Each bundle's zip by its name. The first of pytest's processes to ask builds them for all."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        pytest.skip("The bundles are tested from Linux on x86-64")
    import fcntl

    program("micromamba")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    found = {name: shared / "dist" / f"Sobremesa-{name}.zip" for name in NAMES}
    with (shared / "dist.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not all(path.exists() for path in found.values()):
            [(script, *systems)] = commands("bundles.md", "scripts/bundle")
            run(sys.executable, ROOT / script, *systems, "--to", shared / "dist")
    return found


@pytest.fixture
def unzipped(zips, tmp_path):
    """Unzips a bundle where a person might, and gives its folder."""
    return lambda name, **how: unzip(zips[name], tmp_path / "Juegos de José & Inês (1)!", **how)
