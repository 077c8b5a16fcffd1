"""What the user sees at the top of a bundle: the launcher, and a note on how to start."""

import re
import shutil
from pathlib import Path

from bundling.targets import Target
from bundling.wheels import ROOT

TEMPLATES = Path(__file__).with_name("templates")


def write(folder: Path, target: Target) -> None:
    script = "launcher.cmd" if target.system == "windows" else "launcher.sh"
    for template, name in (
        (script, target.launcher),
        (f"read-me-{target.system}.txt", "Read me.txt"),
    ):
        text = (TEMPLATES / template).read_text(encoding="utf-8")
        for field in ("system", "python", "needs"):
            text = text.replace(f"@{field.upper()}@", getattr(target, field))
        write_text(folder / name, text.replace("@SHARED@", _shared_part()), target)
    shutil.copyfile(TEMPLATES / "start.py", folder / "program/start.py")


def _shared_part() -> str:
    """The lines of the repository's launcher that set `tool` and `here`, and open a terminal."""
    script = (ROOT / "Sobremesa.sh").read_text(encoding="utf-8")
    _, shared, _ = re.split(r"\n# (?:Start|End) of the shared part\.\n", script)
    return shared


def write_text(path: Path, text: str, target: Target) -> None:
    """Write with the line endings of the system that will read it."""
    path.write_text(text, encoding="utf-8", newline="\r\n" if target.system == "windows" else "\n")
