"""A file being read, and what its reader has to say about it."""

from hashlib import blake2b
from typing import Any, Literal

from msgspec import Struct

from sobremesa.decks.choices import Choices
from sobremesa.decks.errors import DeckError
from sobremesa.decks.model import Category, Kind, Name
from sobremesa.decks.text_cleanup import excerpt
from sobremesa.decks.validation import validate_card_count

Unit = Literal["row", "line", "record", "paragraph"]

_ROWS_NAMED = 20


class SkippedRecord(Struct, frozen=True):
    """A row, line or record that cannot be played, and why. `row` counts from 1, in `unit`s."""

    row: int
    code: str
    message: str
    excerpt: str
    unit: Unit = "row"
    sheet: str = ""

    @property
    def place(self) -> str:
        return f"{self.unit} {self.row}" + (f" of sheet {self.sheet!r}" if self.sheet else "")


class ReadingWarning(Struct, frozen=True):
    """Something that the owner of a file should know about how it was read.

    `details` may hold `alternatives`, like those of an ambiguous file's error.
    """

    code: str
    message: str
    details: dict[str, Any]


class Source:
    """A file being read: its bytes, its owner's choices, and its skips and warnings so far."""

    def __init__(self, data: bytes, name: str, choices: Choices) -> None:
        self.data = data
        self.name = name
        self.choices = choices
        self.kind: Kind | None = choices.kind
        self.format = ""
        self.category_names: dict[Category, Name] = {}
        """The names that the file itself gives to slots of the wheel."""
        self.embedded: dict[str, bytes] = {}
        """The pictures inside the file, by the names that `embed` gave them."""
        self.unit: Unit = "row"
        self.sheet = ""
        self.skipped: list[SkippedRecord] = []
        self._warnings: dict[str, tuple[str, dict[str, Any], list[int]]] = {}

    def embed(self, picture: bytes) -> str:
        """Keep a picture found inside the file, and give the name for a card's `picture`."""
        name = f"embedded/{blake2b(picture, digest_size=16).hexdigest()}"
        self.embedded[name] = picture
        return name

    def skip(self, row: int, why: DeckError, text: str) -> None:
        """Report a record that gives no card. `text` is what its owner will know it by."""
        record = SkippedRecord(row, why.code, why.message, excerpt(text), self.unit, self.sheet)
        self.skipped.append(record)
        validate_card_count(len(self.skipped))

    def skip_type(self, row: int, spelled: str, text: str) -> None:
        """Skip a question of a type that cannot be played, such as an essay."""
        message = f"It is of the type {excerpt(spelled, 30)!r}, which has no one option to pick."
        self.skip(row, DeckError("unsupported_type", message), text)

    def skip_stray_text(self, row: int, text: str) -> None:
        self.skip(row, DeckError("not_a_question", "It is part of no question."), text)

    def warn(self, code: str, message: str, row: int | None = None, **details: Any) -> None:
        """Add a warning. The same message, given for many rows, makes only one."""
        _, _, rows = self._warnings.setdefault(message, (code, details, []))
        if row is not None and rows[-1:] != [row]:
            rows.append(row)

    def warnings(self) -> tuple[ReadingWarning, ...]:
        return tuple(self._warning(message, *rest) for message, rest in self._warnings.items())

    def no_questions(self, found: str) -> DeckError:
        """The error for a file with no questions. `found` says what it is instead."""
        return DeckError(
            "no_questions",
            f"No questions found. This is {found}. Sobremesa looks for a document with each "
            "question above its options and the right one marked, or a table with a question, "
            "its options and the right answer in each row (headed, for example, Question, "
            "Option 1, Option 2, Answer).",
            {"found": found},
        )

    def _warning(
        self, message: str, code: str, details: dict[str, Any], rows: list[int]
    ) -> ReadingWarning:
        if not rows:
            return ReadingWarning(code, message, details)
        named = rows[:_ROWS_NAMED]
        more = f" and {len(rows) - len(named)} more" if len(rows) > len(named) else ""
        message += f" See {self.unit} {', '.join(map(str, named))}{more}."
        return ReadingWarning(code, message, {**details, "rows": named, "count": len(rows)})
