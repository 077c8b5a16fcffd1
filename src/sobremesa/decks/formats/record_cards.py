"""From the records of a table or a JSON file to drafts: their kind, and their right answers."""

from collections import Counter
from collections.abc import Iterator

from sobremesa.decks.categories import guess_difficulty
from sobremesa.decks.choices import AnswerStyle
from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats import answer_key
from sobremesa.decks.formats.answer_key import Counting, Keyed
from sobremesa.decks.formats.answer_marks import without_marks
from sobremesa.decks.formats.headers import Role
from sobremesa.decks.formats.option_labels import without_labels
from sobremesa.decks.formats.raw_card import Draft, only_answer
from sobremesa.decks.formats.records import Record
from sobremesa.decks.formats.sampling import SAMPLE
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.true_false import says_yes
from sobremesa.decks.limits import MAX_OPTIONS, MAX_TOPIC, MIN_OPTIONS, SITUATION_OPTIONS
from sobremesa.decks.model import TRAITS, Card
from sobremesa.decks.text_cleanup import excerpt, words


def drafts(source: Source, records: list[Record], counting: Counting) -> Iterator[Draft]:
    _warn_of_broken_options(source, records)
    style = None if _are_situations(source, records) else _style(source, records, counting)
    records.reverse()
    while records:  # Emptied as it goes, so that a large file is never in memory twice.
        found = records.pop()
        try:
            if not found.texts:
                raise DeckError("no_text", "The text is missing.")
            yield _draft(found, _answer(found, style) if style else None)
        except DeckError as error:
            text = found.question.text or " | ".join(found.question.options)
            source.skip(found.row, error.code, error.message, text)


def _warn_of_broken_options(source: Source, records: list[Record]) -> None:
    """In a list parted by commas, "Washington, D.C." shows only as one option too many."""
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


def _are_situations(source: Source, records: list[Record]) -> bool:
    if source.choices.kind or source.choices.answers:
        return source.choices.kind == "situations"
    if any(found.question.key or found.right is not None for found in records):
        return False
    if any(Role.SITUATION in found.shape.roles for found in records):
        return True
    if _are_marked(records) or any(found.shape.keys for found in records):
        return False
    questions = [found.question for found in records]
    if not any(sum(map(bool, question.options)) == SITUATION_OPTIONS for question in questions):
        return False
    source.warn(
        "read_as_situations",
        "No right answers were found, so the cards were read as situations. "
        "If they are questions, add a column headed Answer.",
        alternatives=[answer_key.alternative(questions, "first")],
    )
    return True


def _are_marked(records: list[Record]) -> bool:
    """Whether most records mark an option, as in "*Lima"."""
    sample = records[:SAMPLE]
    return sum(bool(without_marks(found.question.options)[1]) for found in sample) * 2 > len(sample)


def _style(source: Source, records: list[Record], counting: Counting) -> AnswerStyle:
    if source.choices.answers:
        return source.choices.answers
    unsettled = [found for found in records if found.right is None and found.texts]
    keyed = [found for found in unsettled if found.question.key]
    if not keyed and _are_marked(unsettled):
        _take_marks(unsettled)
    if all(Role.RIGHT_LETTER in found.shape.roles for found in keyed):
        return "letter"
    if _are_options_themselves([found.question for found in keyed[:SAMPLE]]):
        _join_answers_to_options(source, keyed)
        return "text"
    questions = [found.question for found in keyed]
    style = answer_key.choose_style(source, questions, counting)
    if style.startswith("from") and _may_be_amounts(questions[:SAMPLE], style):
        message = (
            "The answers were taken for the places of the options, and some name none. If they are "
            "the right answers themselves, head the other columns Wrong 1, Wrong 2 and so on."
        )
        source.warn("answers_as_places", message)
    return style


def _may_be_amounts(sample: list[Keyed], style: AnswerStyle) -> bool:
    """In a quiz of sums, an answer of 2 beside 3, 4 and 5 may be itself, and not the second."""
    sums = [question for question in sample if "".join(question.options).isdigit()]
    return len(sums) * 2 > len(sample) and any(
        answer_key.position(question, style) is None for question in sample
    )


def _are_options_themselves(sample: list[Keyed]) -> bool:
    """Keys that name options in a way not known here would repeat: real answers vary."""
    own = {question.key for question in sample if answer_key.is_another_option(question)}
    return len(own) > max(1, min(len(sample) / 2, MAX_OPTIONS)) and (
        answer_key.share_explained(sample) < 0.5
    )


def _take_marks(records: list[Record]) -> None:
    for found in records:
        found.right = without_marks(found.question.options)[1]
        for language, wording in found.texts.items():
            found.reword(language, without_labels(without_marks(wording.options)[0]))


def _join_answers_to_options(source: Source, records: list[Record]) -> None:
    """An answer column that names no option holds the right one, beside the wrong ones."""
    for found in records:
        question = found.question
        is_listed = answer_key.position(question, "text") is not None
        if len(found.texts) == 1 and any(question.options) and not is_listed:
            found.reword(next(iter(found.texts)), (question.key, *question.options))
            message = "The answers are not among the options, which were taken as the wrong ones."
            source.warn("answer_added", message)


def _answer(found: Record, style: AnswerStyle) -> int:
    options = found.question.options
    if len(options) - options.count("") < MIN_OPTIONS:
        raise DeckError("too_few_options", "A question needs at least two options to pick from.")
    if found.right is None:
        return answer_key.answer(found.question, style)
    return only_answer([place for place in found.right if any(options[place : place + 1])])


def _draft(found: Record, answer: int | None) -> Draft:
    if len(found.texts) > 1 or "" in found.question.options:
        answer = _close_gaps(found, answer)
    details = found.details
    if not details:
        return Draft(found.row, Card(id="", answer=answer, texts=found.texts))
    topic, family = details.get(Role.TOPIC, ""), details.get(Role.FAMILY)
    traits = details.get(Role.TRAITS)
    card = Card(
        id=details.get(Role.ID, ""),
        topic=excerpt(topic, MAX_TOPIC) if topic and Role.CATEGORY in details else None,
        difficulty=guess_difficulty(details.get(Role.DIFFICULTY, "")),
        answer=answer,
        family=says_yes(family) if family else None,
        traits=tuple(t for word in words(traits) for t in TRAITS if t == word) if traits else (),
        texts=found.texts,
    )
    return Draft(found.row, card, details.get(Role.CATEGORY, topic))


def _close_gaps(found: Record, answer: int | None) -> int | None:
    """Drop the empty options, and give the answer's new place."""
    places = {
        tuple(place for place, option in enumerate(wording.options) if option)
        for wording in found.texts.values()
    }
    if len(places) > 1:
        raise DeckError("uneven_options", "An option is missing in one of its languages.")
    for language, wording in found.texts.items():
        found.reword(language, tuple(filter(None, wording.options)))
    return None if answer is None else places.pop().index(answer)
