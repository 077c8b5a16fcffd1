"""Moodle's GIFT format."""

import re
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.html_text import plain_text, warn_of_media
from sobremesa.decks.formats.option_labels import without_labels
from sobremesa.decks.formats.raw_card import RawCard, only_answer, plain_card, right_options
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.text.gift_export import CARD_COMMENT, SPECIAL
from sobremesa.decks.formats.text.lines import lines
from sobremesa.decks.formats.true_false import true_false_options
from sobremesa.decks.model import Card, Wording
from sobremesa.decks.text_cleanup import tidy

_SIGNS = re.compile(
    r"^[^\S\n]*+(?:\$CATEGORY:|::.{1,200}::)|\{\s*+(?:[~∼˜]|=[^{}]{0,2000}[~}]|(?:T|F|TRUE|FALSE)\s*[#}])",
    re.MULTILINE,
)
# While a question is taken apart, each escaped sign stands as a surrogate, which no text holds.
_STAND_INS = {sign: chr(0xD800 + index) for index, sign in enumerate(SPECIAL + "n")}
_RESTORED = {ord(code): "\n" if sign == "n" else sign for sign, code in _STAND_INS.items()}
_ESCAPE = re.compile(rf"\\([{re.escape(SPECIAL)}n])")
_TITLE = re.compile(r"^::.*?::", re.DOTALL)
_MARKUP = re.compile(r"\s*\[(html|plain|markdown|moodle)\]")
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d+)?)%")
_SIGN = re.compile("([=~])")
_LEADING_SIGN = re.compile("\n([=~])")
_GOES_ON = re.compile(r"\w|^[.?!]$")
_TRUE_OR_FALSE = re.compile(r"(?:(T|TRUE|V|VERDADEI?RO)|F|FALS[EO])\s*(?:#|$)", re.IGNORECASE)


def recognises(text: str) -> bool:
    return bool(_SIGNS.search(text))


def read_cards(source: Source, text: str) -> Iterator[RawCard]:
    if "~" not in text:
        text = text.replace("∼", "~").replace("˜", "~")  # As a tilde is copied from a PDF.
    category = ""
    for number, block, comment in _blocks(text):
        if block[:10].upper() == "$CATEGORY:":
            category = block[10:].translate(_RESTORED).strip()
            continue
        question = _TITLE.sub("", block)
        markup = _without_markup(question, "")[1]
        before, brace, rest = question.partition("{")
        answers, closed, after = rest.partition("}")
        answers, _, note = answers.strip().partition("####")
        if kind := _unplayable_type(answers.strip()) if brace else "description":
            source.skip_type(number, kind, _plain(before, markup))
            continue
        try:
            if not closed:
                raise DeckError("unfinished", "Its answers have no closing brace.")
            options, right = _options(before, answers.strip(), markup, source.choices.language)
            is_situation = source.kind == "situations" or (comment and not right)
            answer = None if is_situation else only_answer(right)
        except DeckError as error:
            source.skip(number, error.code, error.message, _plain(before, markup))
            continue
        has_gap = after and _GOES_ON.search(_plain(after, markup))
        shown = _plain(f"{before}_____{after}" if has_gap else before, markup)
        warn_of_media(source, number, before + after if markup != "plain" else "")
        card = plain_card(
            shown, options if comment else without_labels(options), answer, _plain(note, markup)
        )
        yield RawCard(number, _with_comment(source, number, card, comment), category)


def _blocks(text: str) -> Iterator[tuple[int, str, str]]:
    """Each question or category: its first line's number, its text, and our comment on it."""
    block: list[str] = []
    start, comment, coming = 0, "", ""
    inside = answered = apart = False
    for number, typed, after_blank in lines(text):
        apart = apart or after_blank
        if typed.startswith("//"):
            coming = typed.removeprefix(CARD_COMMENT) if typed.startswith(CARD_COMMENT) else coming
            continue
        if inside and typed[0] in "=~" and "}" not in typed and "\\" not in typed:
            block.append(typed)
            apart = False
            continue
        line = _ESCAPE.sub(_stand_in, typed) if "\\" in typed else typed
        # People leave blank lines inside a question, and none between two.
        continues = line[0] in "=~#}" if inside else line[0] == "{" and not answered
        continues = continues or (len(block) == 1 and bool(_TITLE.fullmatch(block[0])))
        begins = line.startswith(("::", "$CATEGORY:")) or (answered and "{" in line)
        if block and (begins or (apart and not continues) or block[0].startswith("$CATEGORY:")):
            yield start, "\n".join(block), comment
            block, inside, answered = [], False, False
        if not block:
            start, comment, coming = number, coming, ""
        block.append(line)
        if "{" in line or "}" in line:
            inside = line.rfind("{") > line.rfind("}")
            answered = not inside
        apart = False
    if block:
        yield start, "\n".join(block), comment


def _stand_in(escape: re.Match[str]) -> str:
    return _STAND_INS[escape[1]]


def _unplayable_type(answers: str) -> str | None:
    if not answers:
        return "essay"
    if answers.startswith("#"):
        return "numerical"
    if "~" in answers or _TRUE_OR_FALSE.match(answers):
        return None
    return "matching" if "->" in answers else "short answer"


def _options(
    asked: str, answers: str, markup: str, language: str | None
) -> tuple[list[str], list[int]]:
    if found := _TRUE_OR_FALSE.match(answers):
        return list(true_false_options(language, asked)), [0 if found[1] else 1]
    # With an option to a line, an equals sign inside one is part of its text.
    one_to_a_line = "\n" in answers and answers.count("~") == f"\n{answers}".count("\n~")
    parts = (_LEADING_SIGN if one_to_a_line else _SIGN).split(f"\n{answers}", maxsplit=50)
    options, weights = [], []
    for sign, part in zip(parts[1::2], parts[2::2], strict=True):
        weight = _WEIGHT.match(part)
        weights.append(float(weight[1].replace(",", ".")) if weight else 100 * (sign == "="))
        options.append(_plain(part[weight.end() if weight else 0 :].partition("#")[0], markup))
    return options, right_options(weights)


def _without_markup(text: str, inherited: str) -> tuple[str, str]:
    found = _MARKUP.match(text)
    return (text[found.end() :], found[1]) if found else (text, inherited)


def _plain(text: str, inherited: str) -> str:
    text, markup = _without_markup(text, inherited) if "[" in text else (text, inherited)
    text = text.strip()
    return plain_text(text if text.isprintable() else text.translate(_RESTORED), markup)


def _with_comment(source: Source, number: int, card: Card, comment: str) -> Card:
    """The whole card that an export noted in a comment, unless the question has since changed."""
    if not comment:
        return card
    try:
        whole = msgspec.json.decode(comment, type=Card)
    except msgspec.DecodeError:
        whole = card
    seen = card.wording()
    if whole is not card and (
        seen in whole.texts.values() or _tidied(seen) in map(_tidied, whole.texts.values())
    ):
        return replace(whole, answer=card.answer)
    message = "A question was edited after its export, so its translations were left out."
    source.warn("translations_dropped", message, number)
    return card


def _tidied(wording: Wording) -> list[str]:
    return [tidy(part) for part in (wording.text, wording.note, *wording.options)]
