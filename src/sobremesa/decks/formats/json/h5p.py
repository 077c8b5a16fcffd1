"""H5P: a package or its content.json, with the questions wherever its activities nest them."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats import encoding
from sobremesa.decks.formats.html_text import card_picture, picture_html, plain_text
from sobremesa.decks.formats.json import json_records, lenient_json
from sobremesa.decks.formats.json.json_records import JsonQuestion
from sobremesa.decks.formats.json.json_values import scalar
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.true_false import as_true_or_false, says_yes, true_false_options
from sobremesa.decks.formats.zip_files import ZipFiles
from sobremesa.decks.validation import validate_card_count

_CONTENT = "content/content.json"
_LIBRARY = re.compile(r'"library"\s*+:\s*+"H5P\.')
_PLAYABLE = ("MultiChoice", "SingleChoiceSet", "TrueFalse")
# Activities that ask nothing themselves, though some hold others that do.
_NOT_QUESTIONS = {
    *("QuestionSet", "Column", "Row", "RowColumn", "InteractiveBook", "InteractiveVideo"),
    *("CoursePresentation", "BranchingScenario", "GameMap", "Accordion"),
    *("Text", "AdvancedText", "ContinuousText", "Table", "Link", "Nil"),
    *("Image", "ImageSlider", "ImageSlide", "ImageHotspots", "Collage", "Agamotto", "Shape"),
    *("Chart", "Timeline", "Video", "Audio", "IFrameEmbed", "GoToQuestion", "TwitterUserFeed"),
}
_TEXTS = ("question", "taskDescription", "text", "intro", "description", "title")


def is_package(files: ZipFiles) -> bool:
    return bool(files.ending_in("h5p.json") and files.ending_in(_CONTENT))


def read_package(source: Source, files: ZipFiles) -> Iterator[RawCard]:
    name = files.ending_in(_CONTENT)[0]
    about, content = (
        lenient_json.parse(encoding.decode(source, files.read_whole(each)))
        for each in (min(files.ending_in("h5p.json"), key=len), name)
    )
    activity = {"library": _at(about, "mainLibrary"), "params": content}
    return read_cards(source, activity, lambda path: files.embed(source, path, beside=name))


def recognises(document: Any, text: str) -> bool:
    """Whether parsed JSON is the content of an activity. `text` is what it was parsed from."""
    return bool(_unnamed_kind(document) or _LIBRARY.search(text))


def read_cards(
    source: Source, content: Any, embed: Callable[[str], str] = str
) -> Iterator[RawCard]:
    source.format, source.unit = "h5p", "record"
    kind = _unnamed_kind(content)
    found = []
    for number, (name, params) in enumerate(
        _activities({"library": f"H5P.{kind}", "params": content} if kind else content), start=1
    ):
        validate_card_count(number)
        asked = next(filter(None, (scalar(_at(params, key)) for key in _TEXTS)), "")
        text = plain_text(asked, "html")
        if name not in _PLAYABLE:
            source.skip_type(number, name, text)
            continue
        options = _options(name, params, text, source.choices.language)
        try:
            picture = card_picture(source, number, _media(params) + asked, [o for o, _ in options])
        except DeckError as error:
            source.skip(number, error, text)
            continue
        listed = [{"text": plain_text(each, "html"), "correct": right} for each, right in options]
        fields = {"question": text, "options": listed, "picture": picture and embed(picture)}
        found.append(JsonQuestion(fields, row=number))
    if not (found or source.skipped):
        raise source.no_questions("an H5P activity that asks nothing")
    return json_records.read_cards(source, found) if found else iter(())


def _activities(value: Any) -> Iterator[tuple[str, Any]]:
    """The type and the parameters of each question, in the order that they are shown in."""
    params = _at(value, "params")
    if not isinstance(params, dict):
        for item in value.values() if isinstance(value, dict) else _list(value):
            if isinstance(item, dict | list):
                yield from _activities(item)
        return
    name = (scalar(value.get("library")).split() or ["unnamed"])[0].removeprefix("H5P.")
    if name == "SingleChoiceSet":
        # Its editor starts with two blank questions, and saves any that is left so.
        yield from ((name, each) for each in _list(_at(params, "choices")) if _at(each, "question"))
    elif name in _PLAYABLE:
        yield name, params
    elif name == "Summary":
        # Every interactive video has one, most often blank.
        yield from (
            (name, params) for each in _list(_at(params, "summaries")) if _at(each, "summary")
        )
    elif (nested := list(_activities(params))) or name in _NOT_QUESTIONS:
        yield from nested
    elif params:  # An empty place in a layout is saved as an activity with none.
        yield name, params


def _unnamed_kind(content: Any) -> str | None:
    """The type of a lone question or set, which only the package around its content names."""
    has_settings = any(_at(content, key) for key in ("behaviour", "l10n", "UI", "overallFeedback"))
    first = next(iter(_list(_at(content, "choices"))), None)
    if _at(first, "answers") and (has_settings or _at(first, "subContentId")):
        return "SingleChoiceSet"
    if not (has_settings and _at(content, "question")):
        return None
    return "MultiChoice" if "answers" in content else "TrueFalse" if "correct" in content else None


def _options(name: str, params: Any, text: str, language: str | None) -> list[tuple[str, bool]]:
    """Each option's HTML, and whether it is right."""
    answers = _list(_at(params, "answers"))
    if name == "SingleChoiceSet":
        return [(scalar(answer), place == 0) for place, answer in enumerate(answers)]
    if name == "MultiChoice":
        return [(scalar(_at(a, "text")), says_yes(scalar(_at(a, "correct")))) for a in answers]
    true, false = (scalar(_at(params, "l10n", key)) for key in ("trueText", "falseText"))
    if not (true and false) or (true, false) == ("True", "False"):  # As its editor fills them in.
        true, false = true_false_options(language, text)
    is_true = as_true_or_false(scalar(_at(params, "correct")))
    return [(true, is_true is True), (false, is_true is False)]


def _media(params: Any) -> str:
    """The picture or recording above a question, as HTML."""
    media = _at(params, "media", "type", "params") or _at(params, "media", "params")
    if path := scalar(_at(media, "file", "path")):
        return picture_html(path.removesuffix("#tmp"))
    return "<video>" if _at(media, "sources") or _at(media, "files") else ""


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
