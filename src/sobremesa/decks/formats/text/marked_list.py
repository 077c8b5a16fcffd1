"""Questions typed down a page or a column, each above its options.

The right option is marked, as in "*Lima", or named on a last line.
"""

from collections.abc import Iterator

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.answer_key import KeyedQuestion, answer, choose_style
from sobremesa.decks.formats.answer_marks import stated_answer, without_marks
from sobremesa.decks.formats.option_labels import LETTERS, label, without_labels
from sobremesa.decks.formats.question_numbers import has_number, without_number
from sobremesa.decks.formats.raw_card import RawCard, only_answer, plain_card
from sobremesa.decks.formats.size_limits import validate_cell_count
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.text.lines import lines, without_decoration
from sobremesa.decks.validation import validate_card_count

_SAMPLE = 20_000


def recognises(text: str) -> bool:
    found = [_question(block) for _, block in _blocks(text[:_SAMPLE]) if len(block) > 2]
    answered = sum(len(marked) == 1 or bool(question.key) for question, marked in found)
    return answered * 2 > len(found)


def read_cards(source: Source, text: str) -> Iterator[RawCard]:
    found = []
    for number, block in _blocks(text):
        found.append((number, *_question(block)))
        validate_card_count(len(found))
    keyed = [question for _, question, _ in found if question.key]
    style = source.choices.answers or choose_style(source, keyed, "usually from 1")
    for number, question, marked in found:
        try:
            right = answer(question, style) if question.key else only_answer(marked)
        except DeckError as error:
            source.skip(number, error.code, error.message, question.text)
        else:
            yield RawCard(number, plain_card(question.text, question.options, right))


def _question(block: list[str]) -> tuple[KeyedQuestion, list[int]]:
    """A block's question, and the positions of its marked options."""
    text, *listed = block
    options, marked = without_marks(listed)
    key = stated_answer(listed[-1]) if listed else None
    # A lone letter is the answer only under options that are more than letters.
    if len(listed) > 2 and not marked and [*map(_is_letter, listed)].count(True) == 1:
        key = key or (listed[-1] if _is_letter(listed[-1]) else None)
    options = options if key is None else options[:-1]
    return KeyedQuestion(without_number(text), without_labels(options), key or ""), marked


def _is_letter(line: str) -> bool:
    return len(line) == 1 and line.lower() in LETTERS


def _blocks(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each question's first line number, and its parts.

    Blank lines part the questions. Where there are none, question marks or numbers do.
    """
    spaced = any(after_blank for *_, after_blank in list(lines(text[:_SAMPLE]))[2:])
    block: list[tuple[str, str]] = []
    start = 0
    for number, indent, typed, after_blank in lines(text):
        line = without_decoration(typed)
        labelled = label(line.lstrip("*"))
        is_next_option = labelled is not None and labelled[0] == len(block) - 1
        asks = line.endswith("?") or has_number(line)
        awaits_options = len(block) == 1 and not asks
        ends = (after_blank and not awaits_options) or (asks and not spaced)
        if block and ends and not (is_next_option and not line.endswith("?")):
            yield start, _parts(block)
            block = []
        if not block:
            start = number
        if line:
            block.append((line, indent + typed))
            validate_cell_count(len(block) * 10)  # An option weighs about as much as ten cells.
    if block:
        yield start, _parts(block)


def _parts(block: list[tuple[str, str]]) -> list[str]:
    """The question, and each line below it. It runs over several lines only above labels."""
    lines = _with_minus_signs([(line, typed.lstrip()) for line, typed in block])
    places = [(label(line.lstrip("*")) or (None,))[0] for line in lines]
    first = next((n for n in range(1, len(lines)) if places[n : n + 2] == [0, 1]), 1)
    question = "\n".join([lines[0], *(typed for _, typed in block[1:first])])
    return [question, *lines[first:]]


def _with_minus_signs(block: list[tuple[str, str]]) -> list[str]:
    """The block's lines, keeping the dash of "- 2" as a minus if another number has no bullet."""
    is_signed = any(typed[0].isdigit() for _, typed in block[1:])
    return [
        typed if is_signed and typed[0] == "-" and line[0].isdigit() else line
        for line, typed in block
    ]
