"""Find the option that an answer line or a key names: by its letter, its number or its text."""

import re

from sobremesa.decks.choices import AnswerStyle
from sobremesa.decks.errors import DeckError, several_answers
from sobremesa.decks.formats import answer_key
from sobremesa.decks.formats.answer_key import Counting, KeyedQuestion
from sobremesa.decks.formats.documents.answers.typed_options import typed_options
from sobremesa.decks.formats.documents.lines.line import Kind
from sobremesa.decks.formats.documents.questions.question import Question
from sobremesa.decks.formats.option_labels import LETTERS
from sobremesa.decks.formats.source import Source

_LETTER_FIRST = re.compile(
    r"(?:(?:la|a) )?(?:(?:letra|letter|option|opci[oó]n|op[cç][aã]o|alternativa|inciso) )?"
    r"[(\[\"“]?(?-i:([a-jA-J]))"
    r"(?:[)\]\"”]|\.(?!\w)|[:\t\u2003]| ?(?:[-–—]|->|→) | (?=\(|(?:is|es|é) )|, (?![a-j]\b)|$)(.*)",
    re.IGNORECASE | re.DOTALL,
)
_ANOTHER_LETTER = re.compile(
    r"^\W*(?:and |[ye] |, ?)\(?[a-j]\.?$|(?:[,;>→]| and| [ye]) ?\(?[a-j]\)", re.IGNORECASE
)
_LETTER_AND_PROSE = re.compile(r"[A-F] (?![B-F]\b)[A-Z](?:\S*+ ){7}")
_SEVERAL_LETTERS = re.compile("[A-F]{2,4}")
_BEFORE_A_REASON = re.compile(r"[.,] | [-–—] | \(")
_DECORATION = " .*✅✔✓\ufe0f"


class StatedAnswers:
    """Knows whether a document's answers are texts or places, since a 2 or an "a" may be either."""

    def __init__(self, source: Source, questions: list[Question]) -> None:
        answered = [each for each in questions if each.options and each.answers]
        self._style = _style(source, answered)
        worded = sum(
            len(each.answers[0]) > 1 and each.answers[0] in _texts(each) for each in answered
        )
        self._are_texts = 2 * worded > len(answered)

    def position(self, question: Question, options: tuple[str, ...], answer: str) -> int:
        """Raises `DeckError` if the answer names no option, or several."""
        is_lettered = question.options[0].kind is Kind.LETTERED
        if len(answer) == 1 and self._are_texts and answer in options:
            return options.index(answer)
        if len(answer) == 1 and is_lettered and answer.lower() in LETTERS[: len(options)]:
            return LETTERS.index(answer.lower())
        if len(answer) > 1 and not answer.isdigit():
            place = _by_text(answer, options)
            if place is not None:
                return place
        if is_lettered and _SEVERAL_LETTERS.fullmatch(answer):
            answer = ",".join(answer)
        answer = _letter_in(answer.lstrip(_DECORATION), options) or answer
        style = "letter" if is_lettered and not answer.isdigit() else self._style
        return answer_key.answer(KeyedQuestion("", options, answer), style)


def without_reason(answer: str) -> str:
    return _BEFORE_A_REASON.split(answer, maxsplit=1)[0]


def _texts(question: Question) -> list[str]:
    return [line.text for line in question.options]


def _letter_in(answer: str, options: tuple[str, ...]) -> str | None:
    """The letter that an answer such as "B) Lima" begins with."""
    letter, _, rest = answer.partition(" ")
    if len(letter) == 1 and _by_text(rest, options) == LETTERS.find(letter.lower()):
        return letter
    if _LETTER_AND_PROSE.match(answer):
        return letter
    if not (found := _LETTER_FIRST.match(answer)):
        return None
    place, named = LETTERS.index(found[1].lower()), _by_text(found[2], options)
    if found[2].strip() not in options and _ANOTHER_LETTER.search(found[2]):
        raise several_answers()
    if named not in (None, place):
        raise DeckError("answers_disagree", "Its answer's letter and text are two options.")
    return found[1]


def _by_text(answer: str, options: tuple[str, ...]) -> int | None:
    """The option whose text the answer is, or begins with before it gives its reason."""

    def place_of(text: str) -> int | None:
        return answer_key.position(KeyedQuestion("", options, text.strip()), "text")

    opening, *rest = _BEFORE_A_REASON.split(answer, maxsplit=1)
    names_two = rest and place_of(rest[0]) is not None
    tries = (answer, answer.strip(_DECORATION), "" if names_two else opening)
    return next((place for place in map(place_of, tries) if place is not None), None)


def _style(source: Source, answered: list[Question]) -> AnswerStyle:
    """How answers that are numbers are meant: as an option's place, or as its text."""
    if source.choices.answers and source.choices.answers != "first":
        return source.choices.answers
    numeric = [each for each in answered if each.answers[0].isdigit()]
    labels = {
        each.options[0].typed_label.strip("*( ")[:1] if each.is_listed else "" for each in numeric
    }
    if labels <= {"a", "A"} and all(each.answers[0] in _texts(each) for each in numeric):
        return "text"
    keyed = [KeyedQuestion(each.text, typed_options(each)[0], each.answers[0]) for each in answered]
    counting: Counting = "always from 1" if labels == {"1"} else "usually from 1"
    return answer_key.choose_style(source, keyed, counting)
