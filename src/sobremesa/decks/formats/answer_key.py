"""Work out which option each answer names. The style is decided for a file's answers as a whole.

A key is an answer as the file writes it, such as "2", "B" or "Lima".
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct

from sobremesa.decks.choices import AnswerStyle
from sobremesa.decks.errors import DeckError, no_answer
from sobremesa.decks.formats.headers import OPTION_WORD
from sobremesa.decks.formats.option_labels import LETTERS, label, without_labels
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.true_false import as_true_or_false
from sobremesa.decks.text_cleanup import excerpt, fold, tidy, tidy_lines

STYLES: tuple[AnswerStyle, ...] = ("from-1", "from-0", "letter", "text")
Counting = Literal["always from 1", "usually from 1", "either way"]
"""How numbered answers count: in a maker's template, in a home-made sheet, and in JSON."""

_MEANINGS: dict[AnswerStyle, str] = {
    "from-1": "1 is the first option",
    "from-0": "0 is the first option",
    "letter": "A is the first option",
    "text": "the answer is the option's own text",
    "first": "the first option is always right",
}
_PLACE = re.compile(
    rf"(?:(?:{OPTION_WORD}|letra|item|la)[ _]?|[aor](?=\d))?[(\[]?"
    r"(?:(\d\d?)(?:[.,]0+)?(?:e\+0+)?|([a-j]))[.)\]]?"
)
# These are words, and not "altA" or "la B".
_LOOKS_LIKE_A_PLACE = re.compile(r"[Aa]lt[ae]|ALT[AE]|[Ll]a[a-j]|LA[A-J]")
_SEVERAL = re.compile(r"[\da-j](?:(?:\s*[,;.|/&+]\s*|\s(?:and\s|[ye]\s)?)[\da-j])+")
_BETWEEN_TEXTS = re.compile(r"\s?[,;|]\s?")
_CURRENCY = re.compile(r" ?R?[$€£¥] ?")
_TRUTH_INITIALS = frozenset("tvfTVF")
_TRIED_AT_EACH_END = 200
_PREVIEWS = 3
_CLEAR_MAJORITY = 3


class KeyedQuestion(Struct, gc=False):
    """A question with its answer as written. Empty options still hold their places."""

    text: str
    options: Sequence[str]
    key: str


def position(question: KeyedQuestion, style: AnswerStyle) -> int | None:
    """The option that the key names if it is read in this style."""
    key, options = question.key, question.options
    if style == "text":
        return _by_text(key, options)
    found = _place(key, style)
    if found is None and style == "letter" and len(key) > 2 and (labelled := label(key)):
        found = labelled[0] if _by_text(labelled[1], options) == labelled[0] else None
    return found if found is not None and 0 <= found < len(options) and options[found] else None


def answer(question: KeyedQuestion, style: AnswerStyle) -> int:
    """The position of the right option. Raises `DeckError` if the key names none, or several.

    A key that fails in the column's style is still taken if it can mean only one option.
    """
    found = position(question, style)
    if found is not None:
        return found
    key = excerpt(question.key, 40)
    if not key:
        raise no_answer()
    others = {position(question, "letter"), position(question, "text")} - {None}
    if len(others) == 1 and (found := others.pop()) is not None:
        return found
    if _names_several(question):
        raise DeckError("several_answers", f"It has more than one right answer ({key}).")
    raise DeckError("bad_answer", f"The answer {key!r} is not one of its options.")


def share_explained(questions: Sequence[KeyedQuestion]) -> float:
    """The share of keys that name an option, in the style that suits them best."""
    best = 0
    for style in STYLES:
        if best < len(questions):
            best = max(best, sum(position(q, style) is not None for q in questions))
    return best / max(len(questions), 1)


def is_another_option(question: KeyedQuestion) -> bool:
    """Whether its key is a text of its own, rather than an attempt to name an option."""
    key = fold(question.key)
    place = _place(key, "from-0")
    is_place = (place is not None and place < len(LETTERS)) or _place(key, "letter") is not None
    return not (is_place or _names_several(question) or share_explained([question]))


def choose_style(source: Source, questions: list[KeyedQuestion], counting: Counting) -> AnswerStyle:
    """The style that explains the most keys. It raises if another would do about as well.

    One doubt gets only a warning: numbers that could count from 0 where people seldom do.
    """
    # A style that explains nothing at either end is not tried on the thousands in between.
    ends = (
        questions
        if len(questions) < 2 * _TRIED_AT_EACH_END
        else questions[:_TRIED_AT_EACH_END] + questions[-_TRIED_AT_EACH_END:]
    )
    styles = [style for style in STYLES if any(position(q, style) is not None for q in ends)]
    if not styles:
        return "from-1"
    readings = {style: [position(question, style) for question in questions] for style in styles}
    misses = {style: reading.count(None) for style, reading in readings.items()}
    best = min(styles, key=misses.__getitem__)
    rivals = [
        style for style in styles if style != best and _is_rival(readings[style], readings[best])
    ]
    has_zero = any(question.key == "0" for question in questions)
    if best == "from-1" and counting == "always from 1" and not has_zero:
        return best
    if not rivals:
        if best == "from-0" and counting != "either way" and "from-1" in styles:
            message = f"An answer is 0, so the answers were read so that {_MEANINGS[best]}."
            source.warn("answers_from_0", message, alternatives=[alternative(questions, "from-1")])
        return best
    doubted = [
        question
        for index, question in enumerate(questions)
        if readings[best][index] != readings[rivals[0]][index]
    ]
    offered = [alternative(doubted, style) for style in (best, *rivals)]
    if [best, *rivals] == ["from-1", "from-0"] and counting != "either way" and not has_zero:
        message = (
            "The answers are numbers that could count from 1 or from 0. They were read "
            f"so that {offered[0]['label']}."
        )
        source.warn("answers_from_1", message, alternatives=offered[1:])
        return best
    raise ambiguity_error(offered)


def ambiguity_error(offered: list[dict[str, Any]]) -> DeckError:
    """The error that asks the owner to choose among these results of `alternative`."""
    ways = "; or ".join(way["label"] for way in offered)
    message = f"The answers can be read in more than one way: {ways}. Choose one."
    return DeckError("ambiguous_answers", message, {"alternatives": offered})


def alternative(questions: Sequence[KeyedQuestion], style: AnswerStyle | None) -> dict[str, Any]:
    """A way to read the file: its label, a preview, and the choices that select it.

    With no style, the questions are read as situations.
    """
    preview: list[dict[str, Any]] = []
    for question in questions[:_PREVIEWS]:
        found = position(question, style) if style else None
        preview.append(
            {
                "text": excerpt(question.text),
                "options": [excerpt(option) for option in question.options[:10] if option],
                "answer": None if found is None else excerpt(question.options[found]),
            }
        )
    if style is None:
        meaning = "they are situations, with no right answer"
        return {"choices": {"kind": "situations"}, "label": meaning, "preview": preview}
    return {"choices": {"answers": style}, "label": _MEANINGS[style], "preview": preview}


def warn_of_guessed_key(source: Source, name: str) -> None:
    name = excerpt(name, 40)
    message = f"The column {name!r} was taken for the right answers."
    source.warn("answer_column_guessed", message, column=name)


def _names_several(question: KeyedQuestion) -> bool:
    texts = _BETWEEN_TEXTS.split(question.key, len(LETTERS))
    by_text = len(texts) > 1 and all(text in question.options for text in texts)
    return by_text or bool(_SEVERAL.fullmatch(fold(question.key)))


def _is_rival(other: list[int | None], best: list[int | None]) -> bool:
    """Whether another reading leaves the best in doubt.

    It does if it reads some key differently, and the keys that only one of the two explains do not
    clearly favour the best.
    """
    pairs = list(zip(other, best, strict=True))
    if all(ours == theirs or None in (ours, theirs) for theirs, ours in pairs):
        return False
    only_best = sum(theirs is None and ours is not None for theirs, ours in pairs)
    only_other = sum(ours is None and theirs is not None for theirs, ours in pairs)
    return only_best == 0 or only_best < _CLEAR_MAJORITY * only_other


@lru_cache(maxsize=256)
def _place(key: str, style: AnswerStyle) -> int | None:
    """The position that a key names as a number or a letter, if it is written in that style."""
    if style == "first":
        return 0
    if not (found := _PLACE.fullmatch(fold(key))) or _LOOKS_LIKE_A_PLACE.fullmatch(key):
        return None
    if style == "letter":
        return LETTERS.index(found[2]) if found[2] else None
    return int(found[1]) - (style == "from-1") if found[1] else None


def _by_text(key: str, options: Sequence[str]) -> int | None:
    """The position of the option whose text the key is, if there is one."""
    if key and key in options:
        return options.index(key)
    if key.isdigit() and _CURRENCY.search("".join(options)):
        amounts = [_CURRENCY.sub("", option) for option in options]
        return amounts.index(key) if amounts.count(key) == 1 else None
    if len(key) < 2 and key not in _TRUTH_INITIALS:
        return None
    # Ever more loosely, since options may differ by no more than a capital or an accent.
    for loosen in (tidy_lines, tidy, _lowered, _loosest):
        loose, wanted = [loosen(option) for option in options], loosen(key)
        if wanted != "" and loose.count(wanted) == 1:
            return loose.index(wanted)
    bare = without_labels(options)
    return bare.index(key) if key and bare.count(key) == 1 else None


def _lowered(text: str) -> str:
    return tidy(text).lower()


def _loosest(text: str) -> str | bool:
    text = fold(tidy(text)).rstrip(".").replace("’", "'")
    meaning = as_true_or_false(text)
    return text if meaning is None else meaning
