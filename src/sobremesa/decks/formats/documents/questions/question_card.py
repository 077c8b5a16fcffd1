"""Make one question of a document into a card, or say why it cannot be played."""

import re

from sobremesa.decks.categories import guess_difficulty
from sobremesa.decks.errors import DeckError, too_few_options
from sobremesa.decks.formats.documents.answers.right_answers import RightAnswers
from sobremesa.decks.formats.documents.answers.stated_answers import without_reason
from sobremesa.decks.formats.documents.answers.typed_options import typed_options
from sobremesa.decks.formats.documents.blocks import UNREADABLE
from sobremesa.decks.formats.documents.lines.asides import CHOOSE, TRUE_OR_FALSE
from sobremesa.decks.formats.documents.lines.line import Kind
from sobremesa.decks.formats.documents.questions.question import Question
from sobremesa.decks.formats.html_text import picture_options, warn_of_dropped_media
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.true_false import as_true_or_false, true_false_options
from sobremesa.decks.limits import MAX_OPTIONS
from sobremesa.decks.model import UNKNOWN_LANGUAGE, Card, Wording

_FOR_THE_PUPIL = re.compile(
    r"[(\[](?:valor:? )?\d{1,2}(?:[.,]\d\d?)? ?(?:points?|marks?|p[ou]ntos?|pto?s?)\.?[)\]]"
    rf"|(?<=[?.]) {CHOOSE}$|\({TRUE_OR_FALSE}\)$|(?<=\?) \*$",
    re.IGNORECASE,
)
_SURE_LABEL = re.compile(r"\W{0,8}(?:[a-f]\.|[a-fA-F]\)) ")
_LETTER = re.compile(r"\(?[a-eA-E][.)]?")
_LEVEL_AT_THE_END = re.compile(r"(?<=\?) +(?:[(\[](\w+)[)\]]|([A-ZÁÉÍ]{4,}))$")


def card_of(source: Source, question: Question, answers: RightAnswers | None) -> RawCard:
    """Raises `DeckError` if it cannot be played. With no `answers`, it is a situation."""
    text, level = _FOR_THE_PUPIL.sub("", question.text), question.level
    said = _LEVEL_AT_THE_END.search(text)
    if said and not (said[1] or "").isdigit() and (named := guess_difficulty(said[0])):
        text, level = text[: said.start()], named
    options, answer = _options(source, question, answers)
    if UNREADABLE in text or any(UNREADABLE in option for option in options):
        message = "It has a formula or a symbol that cannot be read. Type it as text."
        raise DeckError("unreadable_formula", message)
    pictures = [*question.pictures, *(n for o in question.options for n in o.block.pictures)]
    if len(set(pictures)) > 1:
        warn_of_dropped_media(source, question.row)
    wording = Wording(text, options, "\n".join(question.notes).replace(UNREADABLE, "…"))
    picture = next(iter(pictures), None)
    texts = {UNKNOWN_LANGUAGE: wording}
    card = Card(id="", difficulty=level, answer=answer, picture=picture, texts=texts)
    return RawCard(question.row, card, question.topic)


def _options(
    source: Source, question: Question, answers: RightAnswers | None
) -> tuple[tuple[str, ...], int | None]:
    """The options, and the right one. A question with only its answer has that alone."""
    lines = question.options
    if not question.asking:
        raise DeckError("no_text", "An option or an answer comes with no question.")
    if sum(bool(line.block.pictures) for line in lines) > 1:
        raise picture_options()
    if _has_bad_labels(question):
        raise DeckError("bad_labels", "Its options are not lettered A, B, C in order.")
    if len(lines) > MAX_OPTIONS:
        message = f"A question needs 2 to {MAX_OPTIONS} options, and this has {len(lines)}."
        raise DeckError("too_many_options", message)
    if len(lines) > 1:
        return answers.settle(question) if answers else (typed_options(question)[0], None)
    if lines or not question.answers or _LETTER.fullmatch(question.answers[0]):
        raise too_few_options()
    answer = question.answers[0]
    if (is_true := as_true_or_false(without_reason(answer).strip(". "))) is None:
        return (answer,), 0
    options = true_false_options(source.choices.language, f"{question.text} {answer}")
    return options, int(not is_true)


def _has_bad_labels(question: Question) -> bool:
    """Whether its letters skip one, or only some options have one. A word processor's may go on."""
    lines = question.options
    if not question.is_listed:
        return any(_SURE_LABEL.match(line.block.text) for line in lines)
    if lines[0].kind is not Kind.LETTERED:
        return False
    first = lines[0].label if lines[0].block.style == "list item" else 0
    return [line.label for line in lines] != list(range(first, first + len(lines)))
