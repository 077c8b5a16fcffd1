"""A question as a document has it, and the lines that are part of none."""

from msgspec import Struct

from sobremesa.decks.formats.documents.lines.line import Kind, Line
from sobremesa.decks.model import Difficulty


class Question(Struct, gc=False):
    asking: list[Line]
    """The lines above its options. There are none if the options came with no question."""
    options: list[Line]
    is_listed: bool = False
    """Whether its options have labels or bullets, which leaves no doubt that they are options."""
    answers: list[str] = []
    """What its answer lines and the document's key say."""
    notes: list[str] = []
    pictures: list[str] = []
    topic: str = ""
    level: Difficulty | None = None

    @property
    def first(self) -> Line:
        return (self.asking or self.options)[0]

    @property
    def row(self) -> int:
        return self.first.block.number

    @property
    def number(self) -> int | None:
        is_numbered = self.asking and self.first.kind is Kind.NUMBERED
        return (self.first.label or None) if is_numbered else None

    @property
    def is_asked(self) -> bool:
        """Whether its number or its punctuation shows that it is a question."""
        return bool(self.number) or "?" in self.text or self.text.endswith(("…", "..."))

    @property
    def text(self) -> str:
        if not self.asking:
            return ""
        first, *rest = self.asking
        opening = first.text if first.kind in (Kind.NUMBERED, Kind.BULLETED) else first.block.text
        return "\n".join([opening, *(line.block.indent + line.block.text for line in rest)])


Outline = list[Question | Line]
"""A document from top to bottom."""
