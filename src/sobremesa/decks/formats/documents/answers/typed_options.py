"""The texts of a question's options, without the boxes, ticks and stars typed beside them."""

import re

from sobremesa.decks.formats.answer_marks import without_marks, without_ticks
from sobremesa.decks.formats.documents.lines.line import Kind, Line
from sobremesa.decks.formats.documents.questions.question import Question

_BOX = r"(?:\(\s{0,4}+([xX]?)\s{0,4}+\)|\[([ xX]?)\]|☐|([☒☑]))"
_VERDICT = r"(?:, | [-–] | \()(?i:(true|verdadei?r[oa]|(?<=\()[tv])|fals[eoa]|(?<=\()f)\)?\.?"
_BOXES = tuple(map(re.compile, (rf"^{_BOX}\s*+(?=\S)", rf"\s{_BOX}$", rf"{_VERDICT}$")))
"""What every option may have. Its group holds something in that of a right one."""
_COUNTS = (
    (re.compile(r"\(?([ivx]{1,4}|[IVX]{1,4})[.)] ++"), ["i", "ii", "iii", "iv", "v", "vi"]),
    (re.compile(r"([A-F]) ++(?=\S)"), [*"abcdef"]),
)


def typed_options(question: Question) -> tuple[tuple[str, ...], list[int]]:
    """The texts of the options, and the positions of those with a tick, a star or a cross."""
    lines = question.options
    texts = [line.text if question.is_listed else _as_typed(line) for line in lines]
    ticked = {n for n, line in enumerate(lines) if line.is_ticked and texts[n] == line.text}
    for box in _BOXES:
        if texts and box.search(texts[0]) and all(boxes := [*map(box.search, texts)]):
            if len({box.sub("", text) for text in texts}) < len(texts):
                continue  # It is all that tells them apart, as in "True, false".
            ticked |= {
                n for n, each in enumerate(boxes) if each and "".join(each.groups("")).strip()
            }
            texts = [box.sub("", text) for text in texts]
    bullets = [line.bullet for line in lines]
    if len(set(bullets)) == 2 and not question.answers:  # One has a bullet of its own.
        odd = [bullet for bullet in "*+●" if bullets.count(bullet) == 1]
        ticked |= {bullets.index(bullet) for bullet in odd[:1]}
    options, marked = without_ticks(texts)
    if not (marked or ticked or question.answers):
        options, marked = without_marks(texts)
    is_lettered = question.is_listed and lines[0].kind is Kind.LETTERED
    return options if is_lettered else _without_counts(options), sorted({*ticked, *marked})


def _as_typed(line: Line) -> str:
    """An option that is in no list. What looks like its label is text, and a dash is a minus."""
    keeps_all = line.kind is not Kind.BULLETED or (line.bullet == "-" and line.text[:1].isdigit())
    return line.block.text if keeps_all else line.text


def _without_counts(options: tuple[str, ...]) -> tuple[str, ...]:
    """The options without Roman numerals or bare letters, if those count all of them in order."""
    for label, counts in _COUNTS:
        typed = [found and found[1].lower() for found in map(label.match, options)]
        if typed == counts[: len(options)]:
            return tuple(label.sub("", option, count=1) for option in options)
    return options
