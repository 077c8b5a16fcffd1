"""Read home-made JSON, YAML or XML: objects with a question, wherever in the file they are."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from msgspec import Struct

from sobremesa.decks.categories import guess_category
from sobremesa.decks.formats import record_cards
from sobremesa.decks.formats.answer_key import (
    is_another_option,
    share_explained,
    warn_of_guessed_key,
)
from sobremesa.decks.formats.headers import (
    KEY_ROLES,
    OPTION_ROLES,
    TEXT_ROLES,
    Header,
    Role,
)
from sobremesa.decks.formats.html_text import picture_options, warn_of_dropped_media
from sobremesa.decks.formats.json import json_values
from sobremesa.decks.formats.json.json_values import ANSWER_ROLES, JsonOption, field, scalar
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.records import QuestionRecord, RecordShape, read_record
from sobremesa.decks.formats.sampling import MAX_FIELDS, MAX_GUESSED_FIELDS, MIN_FIT, SAMPLE_SIZE
from sobremesa.decks.formats.source import Source
from sobremesa.decks.validation import validate_card_count
from sobremesa.structs import replace

_LANGUAGES = {"en", "es", "pt"}
_NAMES = ("name", "nombre", "nome")
# Which list holds the options, best first. Beside the wrong ones, a list of all is a repeat.
_LISTS = (Role.WRONG, Role.OPTIONS, Role.ANSWER, Role.OPTION, Role.BARE_OPTION, Role.UNKNOWN)


class JsonQuestion(Struct, gc=False):
    """A JSON object that is taken for a question."""

    fields: dict[str, Any]
    group: str = ""
    """The category of the list that holds it."""
    row: int = 0
    """Its number in the file, if that is not its place among the questions found."""
    is_whole: bool = True
    """Whether it has a text and answers. One that has not is found only to be reported."""


def find_questions(value: Any, group: str = "") -> Iterator[JsonQuestion]:
    """Every object that is a question or part of one, and all that stands in a list among such."""
    if isinstance(value, list):
        yield from _questions_in_list(value, group)
    elif _is_question(value):
        yield JsonQuestion(value, group)
    elif isinstance(value, dict):
        inside = _questions_in_object(value, group)
        if first := next(inside, None):
            yield from chain([first], inside)
        elif _is_part_of_a_question(value):
            yield JsonQuestion(value, group, is_whole=False)


def _questions_in_list(items: list[Any], group: str) -> Iterator[JsonQuestion]:
    among_questions = any(map(_is_question, items))
    for item in items:
        inside = find_questions(item, group)
        if first := next(inside, None):
            yield from chain([first], inside)
        elif among_questions and item:
            fields = item if isinstance(item, dict) else {"question": scalar(item)}
            yield JsonQuestion(fields, group, is_whole=False)


def _questions_in_object(value: dict[str, Any], group: str) -> Iterator[JsonQuestion]:
    for key, item in islice(value.items(), MAX_FIELDS):
        names_group = field(key).role in (Role.CATEGORY, Role.TOPIC) or key in _NAMES
        if isinstance(item, str) and names_group:
            group = item
    for key, item in value.items():
        if " " in key and (asked := _keyed_by_its_text(key, item)):
            yield JsonQuestion(asked, group)
        elif isinstance(item, list | dict):
            yield from find_questions(item, key if guess_category(key) else group)


def _keyed_by_its_text(key: str, item: Any) -> dict[str, Any] | None:
    """The question, if a field is named by its text and holds its answer or its options."""
    if isinstance(item, dict):
        asked = {"question": key, **item}
        return asked if not _is_question(item) and _is_question(asked) else None
    if not key.endswith("?") or (isinstance(item, list) and any(map(_is_question, item))):
        return None
    return {"question": key, "options" if isinstance(item, list) else "answer": item}


def _is_part_of_a_question(value: dict[str, Any]) -> bool:
    """Whether an object asks something and has no answers, or the reverse."""
    roles = {field(key).role: item for key, item in islice(value.items(), MAX_FIELDS)}
    asked = roles.get(Role.QUESTION)
    is_answered = Role.OPTIONS in roles and not roles.keys().isdisjoint(KEY_ROLES)
    return is_answered or (isinstance(asked, str) and " " in asked.strip())


def read_cards(source: Source, found: list[JsonQuestion]) -> Iterator[RawCard]:
    validate_card_count(len(found))
    key = _unnamed_key(source, [each for each in found[:SAMPLE_SIZE] if each.is_whole] or found[:1])
    records: list[QuestionRecord] = []
    by_id: list[tuple[QuestionRecord, int]] = []
    found.reverse()
    for number in range(1, len(found) + 1):
        question = found.pop()  # So that a large file is never in memory twice.
        made, options = _record(question.row or number, question, key, source.choices.language)
        if any(option.has_picture for option in options):
            if not all(option.text for option in options):
                source.skip(made.row, picture_options(), made.question.text)
                continue
            warn_of_dropped_media(source, made.row)
        records.append(made)
        if made.question.key and made.question.key in (ids := [each.id for each in options]):
            by_id.append((made, ids.index(made.question.key)))
    # Answers refer to their options' ids only if all do: else they are places that look like ids.
    if not source.choices.answers and len(by_id) == sum(bool(r.question.key) for r in records):
        for made, place in by_id:
            made.right = made.right or (place,)
    return record_cards.read_cards(source, records, "either way")


def _is_question(value: Any) -> bool:
    """Whether a value is one question.

    A whole quiz is not, though its title and settings may look like a text and options.
    """
    return _has_text_and_answers(value) and not any(
        any(map(_has_text_and_answers, item.values() if isinstance(item, dict) else item))
        for key, item in value.items()
        if isinstance(item, list | dict) and field(key).role not in ANSWER_ROLES
    )


def _has_text_and_answers(value: Any) -> bool:
    if not isinstance(value, dict) or len(value) > MAX_FIELDS:
        return False
    asks = answers = False
    for key, item in value.items():
        role = field(key).role
        if role in ANSWER_ROLES:
            answers = True
        elif role in TEXT_ROLES or (key in _NAMES and "?" in str(item)):
            asks = asks or not isinstance(item, list)
    return asks and answers


def _unnamed_key(source: Source, sample: list[JsonQuestion]) -> str | None:
    """The field that holds the right answers, if none is named so and one behaves so."""
    first, options = _record(0, sample[0], None, None)
    is_answered = first.shape.keys or first.right is not None
    if is_answered or Role.SITUATION in first.shape.roles or source.kind == "situations":
        return None
    roles = (Role.UNKNOWN, Role.BARE_OPTION) if options else (Role.UNKNOWN,)
    unnamed = [name for name in sample[0].fields if field(name).role in roles]
    for name in unnamed[:MAX_GUESSED_FIELDS]:
        if share_explained([_record(0, each, name, None)[0].question for each in sample]) > MIN_FIT:
            warn_of_guessed_key(source, name)
            return name
    return None


def _record(
    number: int, question: JsonQuestion, key: str | None, language: str | None
) -> tuple[QuestionRecord, list[JsonOption]]:
    fields = list(islice(_fields(question.fields, key), MAX_FIELDS))
    list_role = _list_role(fields)
    headers: list[Header] = []
    values: list[str] = []
    options: list[JsonOption] = []
    flags = None
    for named, value in fields:
        if not isinstance(value, list | dict):
            if not (list_role and named.role is Role.BARE_OPTION):
                headers.append(named)
                values.append(scalar(value))
        elif named.role is list_role:
            options = json_values.options(value)
            role = Role.WRONG if list_role is Role.WRONG else Role.OPTION
            headers += [Header(role, 0, named.language)] * len(options)
            values += [option.text for option in options]
        elif named.role in KEY_ROLES and (said := json_values.flags(value)):
            flags = said
        elif named.role not in OPTION_ROLES or not list_role:
            headers.append(named)
            values.append(scalar(value))
    found = read_record(number, _shape(*headers), values, language)
    if not list_role:
        options = _options_in_fields(fields, len(found.question.options))
    if list_role is Role.UNKNOWN and found.question.key and is_another_option(found.question):
        found.question.options = ()  # It lists something else, such as keywords.
    if question.group and Role.TOPIC not in found.details:
        found.details.setdefault(Role.CATEGORY, question.group)
    if not found.question.key and any(option.is_right is not None for option in options):
        flags = [bool(option.is_right) for option in options]
    if flags:
        found.right = [place for place, flag in enumerate(flags) if flag]
    return found, options


def _options_in_fields(fields: list[tuple[Header, Any]], count: int) -> list[JsonOption]:
    """The options that each have a field of their own, if any of them says more than its text."""
    apart = [each for each in fields if each[0].role in (Role.OPTION, Role.BARE_OPTION)]
    if len(apart) != count or not any(isinstance(value, dict) for _, value in apart):
        return []
    apart.sort(key=lambda each: each[0].place)
    return json_values.options([value for _, value in apart])


@lru_cache(maxsize=64)
def _shape(*headers: Header) -> RecordShape:
    return RecordShape(headers)


def _list_role(fields: list[tuple[Header, Any]]) -> Role | None:
    """The role of the field that lists the options, unless each has a field of its own."""
    roles = [named.role for named, _ in fields]
    if roles.count(Role.OPTION) > 1 or roles.count(Role.BARE_OPTION) > 2:
        return None
    lists = {
        named.role
        for named, value in fields
        if isinstance(value, list | dict) and (len(value) > 1 or named.role in _LISTS[:2])
    }
    if lists.isdisjoint(_LISTS[:2]) and not set(roles).isdisjoint(_LISTS[:2]):
        return None  # The options are typed into one text.
    return next((role for role in _LISTS if role in lists), None)


def _fields(fields: dict[str, Any], key: str | None) -> Iterator[tuple[Header, Any]]:
    """An object's fields with their meanings. Translations and nested answers are flattened."""
    for name, value in fields.items():
        named = Header(Role.RIGHT) if name == key else field(name)
        if name in _NAMES:
            named = Header(Role.TITLE)
        elif name in ("a", "A") and isinstance(value, str) and not {"b", "B"} & fields.keys():
            named = Header(Role.ANSWER)
        if named.role is Role.PICTURE:
            yield named, json_values.picture(value)
        elif isinstance(value, list) and value and all(map(_is_by_language, value)):
            for tag in sorted(_LANGUAGES.intersection(value[0])):
                yield replace(named, language=tag), [item.get(tag) for item in value]
        elif not isinstance(value, dict):
            yield named, value
        elif _is_by_language(value):
            yield from ((replace(named, language=tag), item) for tag, item in value.items())
        elif named.role in (Role.OPTIONS, Role.ANSWER) and _holds_answer(value):
            yield from _fields(value, None)
        else:
            yield named, value


def _is_by_language(value: Any) -> bool:
    return isinstance(value, dict) and not _LANGUAGES.isdisjoint(value)


def _holds_answer(options: dict[str, Any]) -> bool:
    """Whether an object of options names the right one, as {"right": "Lima", "wrong": []} does."""
    return any(
        field(name).role is Role.RIGHT and not isinstance(value, bool)
        for name, value in options.items()
    )
