"""Gather the pictures that a deck's cards hold or name. No address on the web is ever fetched."""

import posixpath
import re
from collections.abc import Callable, Container
from functools import cache
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from sobremesa.decks import limits
from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Deck
from sobremesa.decks.pictures.addresses import ADDRESS, address_of, from_data_uri, is_data_uri
from sobremesa.decks.text_cleanup import excerpt, fold_path
from sobremesa.structs import replace

FindFile = Callable[[str], bytes | None]
"""Gives the file at a relative path with forward slashes, if it came with the deck."""

_Outcomes = dict[str | bytes, str | DeckError]
"""Each picture's address or fault, by what a card calls it and by the digest of its file."""

_ON_THE_WEB = re.compile(r"(?!file:)[a-z][a-z0-9+.-]+://|www\.", re.IGNORECASE)


def no_files(_path: str) -> None:
    return None


def files_beside(file: Path) -> FindFile:
    """Find files in this one's folder and below it, so that no deck can name a private photo.

    A name may be in any case, as it may on the author's computer.
    """
    folder = file.absolute().parent.resolve()

    @cache
    def entries(directory: Path) -> dict[str, Path]:
        return {fold_path(entry.name): entry for entry in sorted(directory.iterdir())}

    def find(path: str) -> bytes | None:
        try:
            found = folder
            for name in posixpath.normpath(path).split("/"):
                exact = found / name
                found = exact if exact.exists() else entries(found).get(fold_path(name), exact)
            found = found.resolve()
            if not (found.is_relative_to(folder) and found.is_file()):
                return None
            with found.open("rb") as stream:
                return stream.read(limits.MAX_PICTURE_FILE_BYTES + 1)
        except (OSError, ValueError, RuntimeError):
            return None

    return lambda path: None if path.startswith("/") else find(path)


class PictureCollector:
    """Turns what cards say of their pictures into addresses, and keeps the pictures."""

    def __init__(self, find_file: FindFile, is_stored: Container[str] = ()) -> None:
        self.pictures: dict[str, bytes] = {}
        self.total_bytes = 0
        self._find_file = find_file
        self._is_stored = is_stored
        self._outcomes: _Outcomes = {}
        self._paths_by_bare_name: dict[str, str] = {}

    def address(self, named: str) -> str:
        """Prepare the picture in a `data:` URI or at a path, once. Raises `DeckError`."""
        return _once(self._outcomes, named, lambda: self._collect(named))

    def _collect(self, named: str) -> str:
        if named in self._is_stored:
            return named
        data = from_data_uri(named) if is_data_uri(named) else self._file(named)
        # One file may be named in many ways.
        return _once(self._outcomes, sha256(data).digest(), lambda: self._keep(data))

    def _keep(self, data: bytes) -> str:
        from sobremesa.decks.pictures.preparing import prepare  # Slow to import.

        picture = prepare(data)
        if (address := address_of(picture)) not in self.pictures:
            self.pictures[address] = picture
            self.total_bytes += len(picture)
        return address

    def _file(self, named: str) -> bytes:
        if _ON_THE_WEB.match(named):
            message = "Pictures are not fetched from the web. Save it, and add it to its card."
            raise DeckError("picture_on_the_web", message)
        path = named.replace("\\", "/")
        spellings = dict.fromkeys((path, unquote(path)))
        for find in (self._find_file, self._find_by_bare_name):
            if data := next(filter(None, map(find, spellings)), None):
                return data
        message = f"The picture {excerpt(named, 80)!r} did not come with the file."
        raise DeckError("picture_missing", message, {"name": excerpt(named, 80)})

    def _find_by_bare_name(self, path: str) -> bytes | None:
        """Find `fotos/uno.png` beside the file. Then `mapas/uno.png` is not that picture too."""
        name, whole = posixpath.basename(path), fold_path(posixpath.normpath(path))
        if name == path or self._paths_by_bare_name.setdefault(fold_path(name), whole) != whole:
            return None
        return self._find_file(name)


def _once(outcomes: _Outcomes, key: str | bytes, collect: Callable[[], str]) -> str:
    """Collect a picture the first time, and after that give the same address or error."""
    if key not in outcomes:
        try:
            outcomes[key] = collect()
        except DeckError as error:
            outcomes[key] = _copy(error)
    if isinstance(outcome := outcomes[key], DeckError):
        raise _copy(outcome)
    return outcome


def _copy(error: DeckError) -> DeckError:
    """The error without its traceback, which would keep the picture's bytes in memory."""
    return DeckError(error.code, error.message, error.details)


def set_apart(deck: Deck) -> tuple[Deck, dict[str, bytes]]:
    """Take the pictures out of a deck's cards, leaving addresses. One bad picture refuses all."""
    collector, cards = PictureCollector(no_files), list(deck.cards)
    for place, card in enumerate(cards):
        if card.picture is not None and not ADDRESS.fullmatch(card.picture):
            try:
                cards[place] = replace(card, picture=collector.address(card.picture))
            except DeckError as error:
                raise error.about_card(card.id) from None
    return replace(deck, cards=tuple(cards)), collector.pictures
