"""Made-up decks that are as large as a server takes, in cards or in pictures."""

import io
import random
import zipfile
from collections.abc import Sequence

import msgspec
from PIL import Image

from benchmarks.quizzes import Question
from sobremesa.decks.limits import PICTURE_BYTES
from sobremesa.decks.model import Card, Deck, Kind, Wording

_PHOTO_SIZE = (1600, 1200)
_LARGE_PHOTO_SIZE = (6000, 4000)
_GRAIN_SIZE = (100, 75)
"""Noise of this size, enlarged, makes a JPEG a little under the limit for a card's picture."""


def _cards(kind: Kind, asked: Sequence[Question], pictures: Sequence[str] = ()) -> list[Card]:
    """Make a card with no category of each question. The first ones get the pictures."""
    return [
        Card(
            id=f"card-{number}",
            answer=right if kind == "trivia" else None,
            picture=pictures[number] if number < len(pictures) else None,
            texts={"es": Wording(text, tuple(options))},
        )
        for number, (text, options, right) in enumerate(asked)
    ]


def deck_json(
    kind: Kind, name: str, asked: Sequence[Question], pictures: Sequence[str] = ()
) -> bytes:
    return msgspec.json.encode(Deck(kind=kind, name=name, cards=(*_cards(kind, asked, pictures),)))


def photos(count: int) -> list[bytes]:
    """Make JPEGs that all differ, and that a server stores as they are."""
    width, height = _GRAIN_SIZE
    grain = Image.frombytes("L", _GRAIN_SIZE, random.Random(1).randbytes(width * height))
    image = grain.resize(_PHOTO_SIZE, Image.Resampling.BICUBIC)
    made = []
    for number in range(count):
        image.paste(255, (8 * number, 0, 8 * number + 8, 8))
        image.save(file := io.BytesIO(), "JPEG", quality=70)
        made.append(file.getvalue())
    assert all(0.8 * PICTURE_BYTES < len(each) <= PICTURE_BYTES for each in made)
    return made


def large_photo() -> bytes:
    """Make a JPEG of nearly as many bytes as a server takes."""
    width, height = _LARGE_PHOTO_SIZE
    noise = Image.frombytes("L", _LARGE_PHOTO_SIZE, random.Random(1).randbytes(width * height))
    noise.save(file := io.BytesIO(), "JPEG", quality=95)
    return file.getvalue()


def zipped(asked: Sequence[Question], pictures: Sequence[bytes]) -> bytes:
    """Make a zip with a question for each picture."""
    paths = [f"photo-{number}.jpg" for number in range(len(pictures))]
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("deck.json", deck_json("trivia", "photos", asked[: len(paths)], paths))
        for path, picture in zip(paths, pictures, strict=True):
            archive.writestr(path, picture)
    return file.getvalue()
