"""The real server and the real page, which runs `record_faults.js` before anything else.

usage: python tests/browser/engines/launch_with_recorder.py serve
"""

import runpy
import shutil
import tempfile
from pathlib import Path

from sobremesa.web import assets
from sobremesa.web.assets import CLIENT, Assets

RECORDER = Path(__file__).with_name("record_faults.js")


def _assets_with_the_recorder() -> Assets:
    with tempfile.TemporaryDirectory() as folder:
        page = shutil.copytree(CLIENT, Path(folder) / "client")
        shutil.copy(RECORDER, page)
        html = (page / "index.html").read_text(encoding="utf-8")
        script = f'<script src="{{assets}}/{RECORDER.name}"></script>'
        html = html.replace("</title>", f"</title>{script}", 1)
        (page / "index.html").write_text(html, encoding="utf-8")
        return Assets(page)


if __name__ == "__main__":
    assets.Assets = _assets_with_the_recorder
    runpy.run_module("sobremesa", run_name="__main__")
