"""The one reader of documents: it finds the questions in their blocks, and makes their cards."""

import re
from collections.abc import Iterator
from itertools import compress

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.documents.answers import answer_lists, short_answers
from sobremesa.decks.formats.documents.answers.right_answers import RightAnswers, singled_out
from sobremesa.decks.formats.documents.answers.typed_options import typed_options
from sobremesa.decks.formats.documents.blocks import Block
from sobremesa.decks.formats.documents.lines import neighbours
from sobremesa.decks.formats.documents.lines.line import Kind, line_of
from sobremesa.decks.formats.documents.lines.shared_lines import split_shared_lines
from sobremesa.decks.formats.documents.questions import loose_pictures, other_lines
from sobremesa.decks.formats.documents.questions.outline import outline
from sobremesa.decks.formats.documents.questions.question import Question
from sobremesa.decks.formats.documents.questions.question_card import card_of
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.would_you_rather import ASKS
from sobremesa.decks.text_cleanup import excerpt, fold
from sobremesa.decks.validation import validate_card_count

_WHAT_WOULD_YOU_DO = re.compile(
    r"\bwhat (?:do|would|will) you do\b|\bque (?:haces|harias|voce faz|voce faria)\b"
)
_MISPARTED = ("bad_answer", "too_many_options", "bad_labels")
_FEWEST_UNASKED = 4
_UNEXPLAINED_ALLOWED = 10


class Quiz:
    """The questions of a document, and whatever in it is left over."""

    def __init__(self, source: Source, blocks: list[Block]) -> None:
        self._source = source
        blocks, keys = answer_lists.take_out(blocks)
        self.lines = [*map(line_of, split_shared_lines(blocks))]
        neighbours.reconsider(self.lines)
        self._outline = outline(self.lines)
        self.questions = [item for item in self._outline if isinstance(item, Question)]
        validate_card_count(len(self.questions))
        self._unmatched_keys = answer_lists.hand_out(keys, self.questions)
        short_answers.take_from_text(self.questions)

    @property
    def is_aiken(self) -> bool:
        return any(
            question.answers and question.is_listed and question.options[0].kind is Kind.LETTERED
            for question in self.questions
        )

    def is_found(self) -> bool:
        """Whether the document is a quiz at all, be its questions playable or not."""
        if any(each.is_listed and each.is_asked for each in self.questions):
            return True
        shown = [each for each in self.questions if each.answers or _has_a_mark(each)]
        if len(shown) < _FEWEST_UNASKED:  # A README has lists with a box or a bold item too.
            shown = [each for each in shown if each.answers or each.is_asked or _has_a_star(each)]
        is_listed = any(each.is_listed and each.answers for each in self.questions)
        is_said = bool(self._source.choices.answers) or self._source.choices.kind == "situations"
        has_options = sum(
            len(each.options) > 1 and (each.is_asked or is_said) for each in self.questions
        )
        enough = max(len(shown), has_options if is_said or has_options > 2 else 0)
        return is_listed or 2 * enough > len(self.questions)

    def cards(self) -> Iterator[RawCard]:
        """Raises `DeckError` if the answers are shown nowhere, or most lines are not understood."""
        source = self._source
        answers = RightAnswers(source, self.questions)
        are_situations = self._are_situations(answers)
        self._account_for_the_rest()
        if not (are_situations or any(map(answers.is_shown, self.questions))):
            raise self._no_answers()
        misparted = []
        for question in _without_pupils_copy(self.questions, answers):
            try:
                yield card_of(source, question, None if are_situations else answers)
            except DeckError as error:
                shown = question.text or " | ".join(line.text for line in question.options)
                source.skip(question.row, error, shown)
                if not question.is_listed and error.code in _MISPARTED:
                    misparted.append(question)
        # With no labels to go by, the cards that seem right may have been parted wrongly too.
        if len(misparted) > max(2, sum(len(each.options) > 1 for each in self.questions) // 4):
            raise _mostly_unread(source, misparted[0].first.block)

    def _are_situations(self, answers: RightAnswers) -> bool:
        if self._source.choices.kind or any(map(answers.is_shown, self.questions)):
            return self._source.choices.kind == "situations"
        texts = [fold(each.text) for each in self.questions]
        asking = sum(bool(ASKS.search(text) or _WHAT_WOULD_YOU_DO.search(text)) for text in texts)
        return 2 * asking > len(texts)

    def _account_for_the_rest(self) -> None:
        source = self._source
        for question in loose_pictures.hand_out(self._outline):
            message = "A picture stands between two questions. See that it went to the right one."
            source.warn("picture_place_guessed", message, question.row)
        left = other_lines.settle(self._outline)
        unexplained = sum(map(len, left))
        if unexplained > _UNEXPLAINED_ALLOWED and 2 * unexplained > len(self.lines):
            raise _mostly_unread(source, left[0][0].block)
        for first_line, *_ in left:
            block = first_line.block
            source.skip_stray_text(block.number, block.text)
        for key in self._unmatched_keys:
            message = "These answers do not match the questions in number. Number both alike."
            source.skip(key.first.number, DeckError("key_not_matched", message), key.first.text)

    def _no_answers(self) -> DeckError:
        if self._unmatched_keys:
            message = (
                "The list of answers does not match the questions, so none was used. "
                "Give each question and its answer the same number."
            )
            return DeckError("key_not_matched", message)
        count = sum(len(each.options) > 1 for each in self.questions)
        message = (
            f"Found {count} question(s), and nothing shows their right answers. Put each right "
            "option in bold or after a *, or add a line such as “Answer: B” below the options."
        )
        return DeckError("no_answers", message, {"count": count})


def _mostly_unread(source: Source, first: Block) -> DeckError:
    message = (
        f"Much of this document is not understood as questions, from {source.unit} {first.number}: "
        f"{excerpt(first.text)!r}. Keep only the questions, each above its options a), b), c)."
    )
    details = {"row": first.number, "unit": source.unit, "excerpt": excerpt(first.text)}
    return DeckError("mostly_unread", message, details)


def _has_a_mark(question: Question) -> bool:
    return len(typed_options(question)[1]) == 1 or bool(singled_out(question))


def _has_a_star(question: Question) -> bool:
    return any(line.bullet != "☐" for line in question.options) and bool(typed_options(question)[1])


def _without_pupils_copy(questions: list[Question], answers: RightAnswers) -> list[Question]:
    """The questions, less the unanswered ones that the document has again with their answers."""
    shown = [*map(answers.is_shown, questions)]
    if all(shown):
        return questions
    answered = {fold(question.text) for question in compress(questions, shown)}
    pairs = zip(questions, shown, strict=True)
    return [each for each, is_shown in pairs if is_shown or fold(each.text) not in answered]
