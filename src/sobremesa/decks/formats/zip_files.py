"""Read the files in a zip, within the limits, and find one as its author's computer would."""

import io
import lzma
import posixpath
import zipfile
import zlib
from functools import cached_property
from urllib.parse import unquote

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.size_limits import validate_unpacked_size
from sobremesa.decks.formats.source import Source
from sobremesa.decks.limits import MAX_FILE_BYTES, MAX_PICTURE_FILE_BYTES, file_too_large
from sobremesa.decks.text_cleanup import fold_path

_MOST_FOLDERS = 6
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    ValueError,
    RuntimeError,
    OverflowError,
)
"""What opening or reading a damaged zip may raise."""


class ZipFiles:
    """The files in a zip, less the hidden ones that macOS and Word leave beside them."""

    def __init__(self, zip_file: zipfile.ZipFile) -> None:
        self.unpacked_size = sum(each.file_size for each in zip_file.infolist())
        validate_unpacked_size(self.unpacked_size)
        self.zip_file = zip_file
        self._embedded: dict[str, str] = {}
        self.names = [
            name
            for name in dict.fromkeys(zip_file.namelist())
            if (base := posixpath.basename(name)) and not base.startswith((".", "~$"))
        ]

    def ending_in(self, path: str) -> list[str]:
        """The files at this path from any folder, since people zip the folder around them too."""
        return [name for name in self.names if f"/{name}".endswith(f"/{path}")]

    def read(self, name: str, most: int) -> bytes:
        """The beginning of a file."""
        try:
            with self.zip_file.open(name) as stream:
                return stream.read(most)
        except DAMAGE:
            message = "The zip is damaged, or has a password. Unpack it, and zip it again."
            raise DeckError("damaged_file", message) from None

    def read_whole(self, name: str) -> bytes:
        if self.zip_file.getinfo(name).file_size > MAX_FILE_BYTES:
            raise file_too_large()
        return self.read(name, MAX_FILE_BYTES)

    def picture(self, path: str, beside: str) -> bytes | None:
        """The picture that the file `beside` names."""
        name = self._find(path, beside)
        return self.read(name, MAX_PICTURE_FILE_BYTES + 1) if name else None

    def embed(self, source: Source, path: str, beside: str) -> str:
        """What a card's `picture` should be: the picture embedded, or the path if it is absent."""
        if "://" in path or not (name := self._find(unquote(path), beside)):
            return path
        if name not in self._embedded:
            self._embedded[name] = source.embed(self.read(name, MAX_PICTURE_FILE_BYTES + 1))
        return self._embedded[name]

    def _find(self, path: str, beside: str) -> str | None:
        """The file at that path in any case, or else the only one whose path ends in it."""
        wanted = _comparable(posixpath.join(posixpath.dirname(beside), path))
        if wanted in self._by_path:
            return self._by_path[wanted]
        return self._by_ending.get(_comparable(path).lstrip("./"))

    @cached_property
    def _by_path(self) -> dict[str, str]:
        return {_comparable(self._spelled(name)): name for name in self.names}

    @cached_property
    def _by_ending(self) -> dict[str, str | None]:
        """Each file by its bare name and with ever more folders. `None` where several are alike."""
        found: dict[str, str | None] = {}
        for path, name in self._by_path.items():
            parts = path.split("/")[-_MOST_FOLDERS:]
            for ending in ("/".join(parts[start:]) for start in range(len(parts))):
                found[ending] = None if ending in found else name
        return found

    def _spelled(self, name: str) -> str:
        """A name with its accents, which macOS writes as UTF-8 and Windows as DOS 850, unsaid."""
        if name.isascii() or self.zip_file.getinfo(name).flag_bits & 0x800:
            return name
        written = name.encode("cp437", "replace")
        try:
            return written.decode()
        except UnicodeError:
            return written.decode("cp850")


def opened(data: bytes) -> ZipFiles | None:
    """The files in `data`, or `None` if it is not a zip that can be opened."""
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return None
    try:
        zip_file = zipfile.ZipFile(io.BytesIO(data))
    except DAMAGE:
        return None
    return ZipFiles(zip_file)


def _comparable(path: str) -> str:
    return fold_path(posixpath.normpath(path.replace("\\", "/")))
