"""Make raw cards from the records of a table or a JSON file, deciding their kind and answers."""

import re
from collections import Counter
from collections.abc import Iterator

from sobremesa.decks.categories import guess_difficulty
from sobremesa.decks.choices import AnswerStyle
from sobremesa.decks.errors import DeckError, no_text, too_few_options
from sobremesa.decks.formats import answer_key, would_you_rather
from sobremesa.decks.formats.answer_key import Counting, KeyedQuestion
from sobremesa.decks.formats.answer_marks import without_marks
from sobremesa.decks.formats.headers import Role
from sobremesa.decks.formats.open_answers import make_answers_options
from sobremesa.decks.formats.option_labels import unlabelled
from sobremesa.decks.formats.raw_card import RawCard, only_answer
from sobremesa.decks.formats.records import QuestionRecord
from sobremesa.decks.formats.sampling import SAMPLE_SIZE
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.true_false import says_yes
from sobremesa.decks.limits import (
    MAX_AUTHOR,
    MAX_OPTIONS,
    MAX_TOPIC,
    MIN_OPTIONS,
    SITUATION_OPTIONS,
)
from sobremesa.decks.model import TRAITS, Card
from sobremesa.decks.text_cleanup import excerpt, words

_NO_PICTURE = ("", "-", "no", "não", "none", "null", "false", "n/a", "0")
_IMAGE_FORMULA = re.compile(r'=\s*(?:IMAGE[NM]?|HYPERLINK)\(\s*"([^"]+)"', re.IGNORECASE)


def read_cards(
    source: Source, records: list[QuestionRecord], counting: Counting
) -> Iterator[RawCard]:
    """A card for each record, emptying `records`. Those with no card go to `source.skipped`."""
    _warn_of_broken_options(source, records)
    _drop_labels(records)
    style = None
    if not _are_situations(source, records):
        make_answers_options(records)
        style = _answer_style(source, records, counting)
    records.reverse()
    while records:  # Emptied as it goes, so that a large file is never in memory twice.
        record = records.pop()
        try:
            if not record.texts:
                raise no_text()
            yield _raw_card(record, _answer(record, style) if style else None)
        except DeckError as error:
            text = record.question.text or " | ".join(record.question.options)
            source.skip(record.row, error, text)


def _warn_of_broken_options(source: Source, records: list[QuestionRecord]) -> None:
    """Warn of the records whose options may have been split in the wrong place.

    In a list parted by commas, "Portland, Oregon" shows only as one option too many.
    """
    counts = [(each.row, len(each.question.options)) for each in records if each.is_loosely_split]
    seen = Counter(count for _, count in counts if count > MIN_OPTIONS)
    usual = max(sorted(seen), key=seen.__getitem__, default=MIN_OPTIONS)
    message = (
        "Some cards have more options than the rest. If an option holds a comma or a slash, "
        "put | between the options instead."
    )
    for row, count in counts:
        if count > usual:
            source.warn("options_split", message, row)


def _drop_labels(records: list[QuestionRecord]) -> None:
    labelled = [record for record in records if record.shape.may_be_labelled]
    for language in {language for record in labelled for language in record.texts}:
        worded = [record for record in labelled if language in record.texts]
        for index, options in unlabelled([each.texts[language].options for each in worded]).items():
            worded[index].reword(language, options)


def _are_situations(source: Source, records: list[QuestionRecord]) -> bool:
    if source.choices.kind or source.choices.answers:
        return source.choices.kind == "situations"
    if any(record.question.key or record.right is not None for record in records):
        return False
    if any(Role.SITUATION in record.shape.roles for record in records):
        return True
    if _are_marked(records) or any(record.shape.keys for record in records):
        return False
    questions = [record.question for record in records]
    if sum(bool(would_you_rather.language_of(q.text)) for q in questions) * 2 > len(questions):
        return True
    if not any(sum(map(bool, question.options)) == SITUATION_OPTIONS for question in questions):
        return False
    source.warn(
        "read_as_situations",
        "No right answers were found, so the cards were read as situations. "
        "If they are questions, add a column headed Answer: bold and colour are not read.",
        alternatives=[answer_key.alternative(questions, "first")],
    )
    return True


def _are_marked(records: list[QuestionRecord]) -> bool:
    """Whether most records mark an option, as in "*Lima"."""
    sample = records[:SAMPLE_SIZE]
    marked = sum(bool(without_marks(record.question.options)[1]) for record in sample)
    return marked * 2 > len(sample)


def _answer_style(source: Source, records: list[QuestionRecord], counting: Counting) -> AnswerStyle:
    """How the records name their right options. It may take marks off options, or add to them."""
    if source.choices.answers:
        return source.choices.answers
    unsettled = [record for record in records if record.right is None and record.texts]
    keyed = [each for each in unsettled if each.question.key and any(each.question.options)]
    if not keyed and _are_marked(unsettled):
        _take_marks(unsettled)
    if all(Role.RIGHT_LETTER in record.shape.roles for record in keyed):
        return "letter"
    if _are_options_themselves([record.question for record in keyed[:SAMPLE_SIZE]]):
        _join_answers_to_options(source, keyed)
        return "text"
    questions = [record.question for record in keyed]
    style = answer_key.choose_style(source, questions, counting)
    if style.startswith("from") and _may_be_amounts(questions[:SAMPLE_SIZE], style):
        message = (
            "The answers were read as option numbers or letters, but some match no option. If they "
            "are the right answers themselves, name the other columns Wrong 1, Wrong 2 and so on."
        )
        source.warn("answers_as_places", message)
    return style


def _may_be_amounts(sample: list[KeyedQuestion], style: AnswerStyle) -> bool:
    """Whether the keys may be the answers to sums, and not the places of options.

    An answer of 2 beside 3, 4 and 5 may be itself, and not the second.
    """
    sums = [question for question in sample if "".join(question.options).isdigit()]
    return len(sums) * 2 > len(sample) and any(
        answer_key.position(question, style) is None for question in sample
    )


def _are_options_themselves(sample: list[KeyedQuestion]) -> bool:
    """Whether the keys are the right options' own texts, which the other options do not include.

    Keys that name options in a way not known here would repeat, whereas real answers vary.
    """
    own = {question.key for question in sample if answer_key.is_another_option(question)}
    return len(own) > max(1, min(len(sample) / 2, MAX_OPTIONS)) and (
        answer_key.share_explained(sample) < 0.5
    )


def _take_marks(records: list[QuestionRecord]) -> None:
    for record in records:
        record.right = without_marks(record.question.options)[1]
        for language, wording in record.texts.items():
            record.reword(language, without_marks(wording.options)[0])
    _drop_labels(records)  # A mark may have stood before one.


def _join_answers_to_options(source: Source, records: list[QuestionRecord]) -> None:
    """Put each answer that is not among its options before them, as the right one."""
    for record in records:
        question = record.question
        is_listed = answer_key.position(question, "text") is not None
        if len(record.texts) == 1 and not is_listed:
            record.reword(next(iter(record.texts)), (question.key, *question.options))
            message = "The answers are not among the options, which were taken as the wrong ones."
            source.warn("answer_added", message)


def _answer(record: QuestionRecord, style: AnswerStyle) -> int:
    if record.is_open:
        return 0
    options = record.question.options
    if len(options) - options.count("") < MIN_OPTIONS:
        raise too_few_options()
    if record.right is None:
        if not record.shape.keys and style != "first":
            raise DeckError(
                "no_answer_column",
                "No column or field names its right answer, and bold and colour are not read. "
                "Add one called Answer.",
            )
        return answer_key.answer(record.question, style)
    return only_answer([place for place in record.right if any(options[place : place + 1])])


def _raw_card(record: QuestionRecord, answer: int | None) -> RawCard:
    if len(record.texts) > 1 or "" in record.question.options:
        answer = _drop_empty_options(record, answer)
    details = record.details
    if not details:
        return RawCard(record.row, Card(id="", answer=answer, texts=record.texts))
    category, topic = details.get(Role.CATEGORY), details.get(Role.TOPIC)
    if category is None:
        category, topic = topic, None
    if (group := details.get(Role.GROUP)) and not group.isdigit():
        category, topic = (group, None) if category is None else (category, topic or group)
    family, author = details.get(Role.FAMILY), details.get(Role.AUTHOR)
    regions, picture = details.get(Role.REGIONS), details.get(Role.PICTURE)
    traits, young = details.get(Role.TRAITS), details.get(Role.YOUNG)
    card = Card(
        id=details.get(Role.ID, ""),
        topic=excerpt(topic, MAX_TOPIC) if topic else None,
        difficulty=guess_difficulty(details.get(Role.DIFFICULTY, "")),
        young=bool(young and says_yes(young)),
        regions=tuple(words(regions)) if regions else (),
        answer=answer,
        family=says_yes(family) if family else None,
        traits=tuple(t for word in words(traits) for t in TRAITS if t == word) if traits else (),
        author=(excerpt(author, MAX_AUTHOR) or None) if author else None,
        picture=_picture(picture) if picture else None,
        texts=record.texts,
    )
    return RawCard(record.row, card, category or "", record.category_name)


def _picture(cell: str) -> str | None:
    if formula := _IMAGE_FORMULA.match(cell):
        cell = formula[1]
    return None if cell.lower() in _NO_PICTURE else cell.encode(errors="replace").decode()


def _drop_empty_options(record: QuestionRecord, answer: int | None) -> int | None:
    """Drop the empty options, and give the answer's new place."""
    places = {
        tuple(place for place, option in enumerate(wording.options) if option)
        for wording in record.texts.values()
    }
    if len(places) > 1:
        raise DeckError("uneven_options", "An option is missing in one of its languages.")
    for language, wording in record.texts.items():
        record.reword(language, tuple(filter(None, wording.options)))
    return None if answer is None else places.pop().index(answer)
