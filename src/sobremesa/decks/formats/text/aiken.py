"""The Aiken format: a question, options labelled A) or A., and an ANSWER line."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise

from msgspec import Struct

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.answer_key import KeyedQuestion, answer
from sobremesa.decks.formats.answer_marks import stated_answer, without_tick
from sobremesa.decks.formats.option_labels import LETTERS, split_at_labels
from sobremesa.decks.formats.question_numbers import has_number, without_number
from sobremesa.decks.formats.raw_card import RawCard, plain_card
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.text import answer_list
from sobremesa.decks.formats.text.lines import lines, without_bold, without_decoration
from sobremesa.decks.formats.true_false import as_true_or_false, true_false_options
from sobremesa.decks.line_breaks import is_code

_OPTION = re.compile(r"[(\[]?([A-Ja-j])(?: ?(?:\.-|[.)\]:])| ?[-–](?=\s))\s*(.*)")
_UNDER_A_LABEL = " " * len("A) ")
_REASON = re.compile(r"(?<=^[A-Ja-j]) \(.*")
_NOTE = re.compile(
    r"(?:feedback|explanation|explicaci[oó]n|explica[cç][aã]o|justificativa)\s?:(.*)", re.IGNORECASE
)


class _AikenQuestion(Struct):
    """The lines of one question, sorted into its parts as they are read."""

    line: int
    text: list[str] = []
    letters: list[str] = []
    options: list[str] = []
    key: str | None = None
    note: str = ""

    @property
    def number(self) -> int:
        """The number that its text begins with, or 0."""
        typed = " ".join(self.text)
        return int(re.findall(r"\d+", typed.removesuffix(without_number(typed)) + " 0")[0])

    def add(self, line: str) -> None:
        # One more than there are letters is enough to refuse it.
        if len(self.options) <= len(LETTERS) and (option := _OPTION.match(line)):
            self.letters.append(option[1])
            self.options.append(option[2])


def recognises(text: str) -> bool:
    typed = [line for _, line, _, _ in _lines(text)]
    is_answered = any(map(stated_answer, typed)) or bool(answer_list.split(text)[1])
    return is_answered and any(map(_OPTION.match, typed))


def read_cards(source: Source, text: str) -> Iterator[RawCard]:
    for block in _answered_blocks(text):
        question = without_number("\n".join(block.text))
        try:
            if not question:
                raise DeckError("no_text", "An option or an answer comes with no question.")
            if block.key is None:
                raise DeckError("no_answer", "It has no ANSWER line.")
            if "".join(block.letters).lower() != LETTERS[: len(block.letters)]:
                raise DeckError("bad_labels", "Its options are not lettered A, B, C in order.")
            options = list(map(without_tick, block.options))
            if not options and as_true_or_false(block.key) is not None:
                options += true_false_options(source.choices.language, f"{question} {block.key}")
            right = answer(KeyedQuestion(question, options, _REASON.sub("", block.key)), "letter")
        except DeckError as error:
            shown = question or " ".join(block.options) or block.key or ""
            source.skip(block.line, error.code, error.message, shown)
        else:
            yield RawCard(block.line, plain_card(question, options, right, block.note))


def _lines(text: str) -> Iterator[tuple[int, str, str, bool]]:
    """Each line's number, its text bare and as typed, and whether it follows a blank one."""
    for number, indent, typed, after_blank in lines(text):
        if line := without_decoration(typed):
            yield number, line, indent + typed, after_blank


def _answered_blocks(text: str) -> Iterator[_AikenQuestion]:
    """Each question, with its answer taken from the list at the end if it has no ANSWER line."""
    text, listed = answer_list.split(text)
    # Where two rounds are numbered alike, there is no telling which of them the list is for.
    uses = Counter(block.number for block in _blocks(text) if block.options) if listed else {}
    for block in _blocks(text):
        if listed and block.key is None and uses.get(block.number) == 1:
            block.key = listed.get(block.number)
        yield block


def _blocks(text: str) -> Iterator[_AikenQuestion]:
    block: _AikenQuestion | None = None
    with_next = pairwise(chain(_lines(text), [(0, "", "", True)]))
    for (number, line, typed, after_blank), (_, next_line, _, _) in with_next:
        place, key = _place(line), stated_answer(line)
        is_open = block is not None and bool(block.text) and block.key is None
        if not is_open and _place(next_line) == 0 and (place is not None or (key and len(key) > 1)):
            place = key = None  # A question that only looks labelled, as "C. S. Lewis wrote…" does.
        if place is not None and block and is_open:
            if block.options or place < 2:
                for option in split_at_labels(line) if _place(next_line) is None else [line]:
                    block.add(option)
            else:
                block.text.append(line)  # One of the statements I, II and III.
            continue
        if block and block.options and (note := _NOTE.match(line)):
            block.note = note[1]
            continue
        if block and block.options and is_open and key is None and not after_blank:
            is_last = len(block.options) > 1 and stated_answer(next_line) is not None
            if is_last or _place(next_line) == len(block.options):
                block.options[-1] += "\n" + without_bold(typed).removeprefix(_UNDER_A_LABEL)
                continue
        is_labelled = place is not None or key is not None
        is_apart = after_blank and not (block and _continues_code(block, line))
        if block and (_ends(block, is_labelled, is_apart) or _is_heading(block, line, next_line)):
            yield block
            block = None
        block = block or _AikenQuestion(number)
        if key is not None:
            block.key = key
        elif place is not None:
            block.add(line)
        else:
            block.text.append(without_bold(typed) if block.text else line)
    if block:
        yield block


def _place(line: str) -> int | None:
    option = _OPTION.match(line)
    return LETTERS.index(option[1].lower()) if option else None


def _ends(block: _AikenQuestion, is_labelled: bool, after_blank: bool) -> bool:
    if block.key is not None:
        return True
    if not block.text:
        return after_blank or not is_labelled
    # A title above the first question is set off by a blank line.
    return not is_labelled and (bool(block.options) or after_blank)


def _continues_code(block: _AikenQuestion, line: str) -> bool:
    """Whether a blank line only sets code off, and begins no other question."""
    if not block.text or block.options or has_number(line):
        return False
    return is_code(block.text[-1]) or is_code(line)


def _is_heading(block: _AikenQuestion, line: str, next_line: str) -> bool:
    """Whether the block is text with no number, above a numbered question and its first option."""
    return (
        has_number(line)
        and _place(next_line) == 0
        and not any(has_number(f"{above} ") for above in block.text)
    )
