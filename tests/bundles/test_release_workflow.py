import sys

import pytest

from scripts.bundling.targets import SYSTEMS
from tests.kit.commands import ROOT, run
from tests.kit.programs import program

WORKFLOW = ROOT / ".github/workflows/release.yml"


@pytest.mark.skipif(sys.platform == "win32", reason="conda-forge puts it elsewhere")
def test_the_workflow_passes_actionlint_and_builds_for_every_system(tmp_path):
    where = "--root-prefix", tmp_path / "downloads", "--prefix", tmp_path / "tools"
    channel = "--override-channels", "--channel", "conda-forge"
    run(program("micromamba"), "create", "--yes", *where, *channel, "actionlint")

    run(tmp_path / "tools/bin/actionlint", WORKFLOW)

    assert f"scripts/bundle {' '.join(SYSTEMS)}\n" in WORKFLOW.read_text(encoding="utf-8")
