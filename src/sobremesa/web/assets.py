"""The page's files. Their address holds a digest of them all, so a cached one is never stale."""

import gzip
import hashlib
import re
from functools import cached_property
from pathlib import Path

CLIENT = Path(__file__).parent.parent / "client"

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}
_JSDOC_OR_COMMENT_LINE = re.compile(rb"/\*\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
_INDENTATION = re.compile(rb"^ +", re.MULTILINE)
_CSS_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)
_CSS_IMPORT = re.compile(rb'@import "(.+?)";')


class Asset:
    def __init__(self, path: Path) -> None:
        self.content_type = _TYPES[path.suffix]
        self.body = path.read_bytes()
        if path.suffix == ".js":
            self.body = _INDENTATION.sub(b"", _without_comments(self.body))
        elif path.suffix == ".css":
            self.body = _INDENTATION.sub(b"", _with_imports(path))

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


class Assets:
    def __init__(self, folder: Path = CLIENT) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
        self.files = {path.relative_to(folder).as_posix(): Asset(path) for path in paths}
        digest = hashlib.sha256()
        for name, asset in self.files.items():
            digest.update(name.encode() + asset.body)
        self.build = digest.hexdigest()[:12]


def _with_imports(sheet: Path) -> bytes:
    """Read a style sheet without its comments, and with each import replaced by its sheet."""
    text = _CSS_COMMENT.sub(b"", sheet.read_bytes())
    return _CSS_IMPORT.sub(lambda found: _with_imports(sheet.parent / found[1].decode()), text)


def _without_comments(script: bytes) -> bytes:
    """Drop a script's JSDoc and comment lines, and keep its line numbers.

    It does not parse strings, so a test holds each script to the same code with and without them.
    """
    return _JSDOC_OR_COMMENT_LINE.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)
