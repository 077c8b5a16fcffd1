"""The real server and the real page, with the third game added to both.

usage: python tests/third_game/launch_with_page.py serve
"""

import runpy
import shutil
import tempfile
from pathlib import Path

from sobremesa.web import assets
from sobremesa.web.assets import CLIENT, Assets

HERE = Path(__file__).parent

LISTING = """
  "last-olive": {
    title: "The Last Olive",
    blurb: () => words.blurbs.lastOlive,
    load: () => import("./last-olive/index.js"),
  },"""
BLURBS = {
    "en": "Take one, two or three. The last one wins.",
    "es": "Toma una, dos o tres. La última gana.",
    "pt": "Pegue uma, duas ou três. A última vence.",
}
PICTURE = """
  <symbol id="last-olive" viewBox="0 0 64 64">
    <ellipse cx="32" cy="32" rx="20" ry="27" fill="#8a9a2f"/>
    <circle cx="32" cy="18" r="7" fill="#d6402b"/>
  </symbol>"""


def page_with_the_game(folder: Path) -> Path:
    """Copy the page into a folder, and add the game to it as CONTRIBUTING says."""
    page = shutil.copytree(CLIENT, folder / "client")
    shutil.copytree(HERE / "page", page / "games/last-olive")
    _insert(page / "games/index.js", LISTING, after="export const GAMES = {")
    _insert(page / "art/sprites.svg", PICTURE, after="</symbol>")
    for language, blurb in BLURBS.items():
        _insert(page / f"locales/{language}.js", f'lastOlive: "{blurb}",', after="blurbs: {")
    return page


def _insert(path: Path, text: str, after: str) -> None:
    start, end = path.read_text(encoding="utf-8").split(after, 1)
    path.write_text(start + after + text + end, encoding="utf-8")


def _assets_with_the_game() -> Assets:
    with tempfile.TemporaryDirectory() as folder:
        return Assets(page_with_the_game(Path(folder)))


if __name__ == "__main__":
    assets.Assets = _assets_with_the_game
    runpy.run_path(str(HERE / "last_olive.py"), run_name="__main__")
