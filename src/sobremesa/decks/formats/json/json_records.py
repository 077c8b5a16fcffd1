"""Read home-made JSON: objects with a question, wherever in the file they are."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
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
    header,
)
from sobremesa.decks.formats.json import json_values
from sobremesa.decks.formats.json.json_values import JsonOption, scalar
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.records import QuestionRecord, RecordShape, read_record
from sobremesa.decks.formats.sampling import MAX_FIELDS, MAX_GUESSED_FIELDS, MIN_FIT, SAMPLE_SIZE
from sobremesa.decks.formats.source import Source
from sobremesa.decks.validation import validate_card_count
from sobremesa.structs import replace

_LANGUAGES = {"en", "es", "pt"}
_NAMES = ("name", "nombre", "nome")
_ANSWER_ROLES = (*OPTION_ROLES, *KEY_ROLES)
# Which list holds the options, best first. Beside the wrong ones, a list of all is a repeat.
_LISTS = (Role.WRONG, Role.OPTIONS, Role.ANSWER, Role.OPTION, Role.BARE_OPTION, Role.UNKNOWN)


class JsonQuestion(Struct, gc=False):
    """A JSON object that is taken for a question."""

    fields: dict[str, Any]
    group: str
    """The category of the list that holds it."""


def find_questions(value: Any, group: str = "") -> Iterator[JsonQuestion]:
    """Every object that is a question, and any that stands in a list among such."""
    if isinstance(value, list):
        among_questions = any(map(_is_question, value))
        for item in value:
            if among_questions and isinstance(item, dict):
                yield JsonQuestion(item, group)
            else:
                yield from find_questions(item, group)
    elif _is_question(value):
        yield JsonQuestion(value, group)
    elif isinstance(value, dict):
        for key, item in islice(value.items(), MAX_FIELDS):
            names_group = header(key).role in (Role.CATEGORY, Role.TOPIC) or key in _NAMES
            if isinstance(item, str) and names_group:
                group = item
        for key, item in value.items():
            is_keyed_by_text = isinstance(item, dict) and " " in key and not _is_question(item)
            if is_keyed_by_text and _is_question(asked := {"question": key, **item}):
                yield JsonQuestion(asked, group)
            elif isinstance(item, list | dict):
                yield from find_questions(item, key if guess_category(key) else group)


def read_cards(source: Source, found: list[JsonQuestion]) -> Iterator[RawCard]:
    validate_card_count(len(found))
    key = _unnamed_key(source, found[:SAMPLE_SIZE])
    records: list[QuestionRecord] = []
    by_id: list[tuple[QuestionRecord, int]] = []
    found.reverse()
    while found:  # Emptied as it goes, so that a large file is never in memory twice.
        made, options = _record(len(records) + 1, found.pop(), key, source.choices.language)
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
        if isinstance(item, list | dict) and header(key).role not in _ANSWER_ROLES
    )


def _has_text_and_answers(value: Any) -> bool:
    if not isinstance(value, dict) or len(value) > MAX_FIELDS:
        return False
    asks = answers = False
    for key, item in value.items():
        role = header(key).role
        if role in _ANSWER_ROLES:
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
    for name in [name for name in sample[0].fields if header(name).role in roles][
        :MAX_GUESSED_FIELDS
    ]:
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
    if list_role is Role.UNKNOWN and found.question.key and is_another_option(found.question):
        found.question.options = ()  # It lists something else, such as keywords.
    if question.group and Role.TOPIC not in found.details:
        found.details.setdefault(Role.CATEGORY, question.group)
    if not found.question.key and any(option.is_right is not None for option in options):
        flags = [bool(option.is_right) for option in options]
    if flags:
        found.right = [place for place, flag in enumerate(flags) if flag]
    return found, options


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
        named = Header(Role.RIGHT) if name == key else header(name)
        if name in _NAMES:
            named = Header(Role.TITLE)
        if isinstance(value, list) and value and all(map(_is_by_language, value)):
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
        header(name).role is Role.RIGHT and not isinstance(value, bool)
        for name, value in options.items()
    )
