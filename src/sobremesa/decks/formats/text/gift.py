"""Read Moodle's GIFT format.

A question with every optional part looks like this:

    ::Title::[html]The capital of Peru is {=Lima#Feedback ~%50%Cusco ~Quito ####A note} today.

`gift_blocks` cuts the file into questions. Here each is taken apart, and made into a card.
"""

import re
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.html_text import card_picture
from sobremesa.decks.formats.option_labels import without_labels
from sobremesa.decks.formats.raw_card import RawCard, only_answer, plain_card, right_options
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.text.gift_blocks import Block, blocks
from sobremesa.decks.formats.text.gift_markup import as_html, as_plain, markup_of, may_show_media
from sobremesa.decks.formats.text.gift_syntax import CATEGORY, TITLE, is_category, restore_escapes
from sobremesa.decks.formats.true_false import true_false_options
from sobremesa.decks.model import Card, Wording
from sobremesa.decks.text_cleanup import tidy
from sobremesa.structs import replace

_ONLY_IN_GIFT = re.compile(
    r"""
      ^[^\S\n]*+ (?: (?i: \$CATEGORY: ) | ::.{1,200}:: )  # A category or a title begins a line,
    | \{ \s*+ (?:                                  # or an opening brace, and then
          [~∼˜]                                    # a wrong option,
        | = [^{}]{0,2000} [~}]                     # a right one before a wrong one or the end,
        | (?:T|F|TRUE|FALSE) \s* [#}]              # or a true-or-false answer.
    )
    """,
    re.MULTILINE | re.VERBOSE,
)
_TRUE_OR_FALSE = re.compile(
    r"""
    (?: (?P<true> T|TRUE|V|VERDADEI?RO ) | F|FALS[EO] )  # In English, Spanish or Portuguese,
    \s* (?: \# | $ )                                     # with nothing after it but feedback.
    """,
    re.IGNORECASE | re.VERBOSE,
)
# The "%50%" or "%-33,3%" that may begin an option, to say what share of the marks it earns.
_WEIGHT = re.compile(r"\s*%(?P<percent>-?\d+(?:[.,]\d+)?)%")
# What begins an option: "=" if it is right, "~" if it is wrong. A split keeps the sign.
_SIGN_ANYWHERE = re.compile("([=~])")
_SIGN_AT_LINE_START = re.compile("\n([=~])")
# Any word, or the mark that ends a sentence and nothing else.
_REST_OF_A_SENTENCE = re.compile(r"\w|^[.?!]$")

_MAX_OPTIONS_SPLIT = 50
_FULL_MARKS = 100
_GAP = "_____"


class _GiftQuestion(Struct, gc=False):
    """A question cut at its braces. Each part is as typed, with its escapes still hidden."""

    before: str
    answers: str
    note: str
    after: str
    markup: str
    """How its parts are written, unless one says otherwise. Empty if the question does not say."""
    has_opening_brace: bool
    has_closing_brace: bool


def recognises(text: str) -> bool:
    return bool(_ONLY_IN_GIFT.search(text))


def read_cards(source: Source, text: str) -> Iterator[RawCard]:
    """A card for each question with one option to pick. The others go to `source.skipped`."""
    category = ""
    for block in blocks(_with_plain_tildes(text)):
        typed = "\n".join(block.lines)
        if is_category(typed):
            category = restore_escapes(typed[len(CATEGORY) :]).strip()
        elif card := _read_question(source, block, _take_apart(typed)):
            yield RawCard(block.line_number, card, category)


def _with_plain_tildes(text: str) -> str:
    """The text with the look-alikes that a PDF gives for tildes mended, if it has no real one."""
    return text if "~" in text else text.replace("∼", "~").replace("˜", "~")


def _take_apart(typed: str) -> _GiftQuestion:
    before, opening_brace, rest = TITLE.sub("", typed).partition("{")
    between_braces, closing_brace, after = rest.partition("}")
    answers, _, note = between_braces.strip().partition("####")
    return _GiftQuestion(
        before=before,
        answers=answers.strip(),
        note=note,
        after=after,
        markup=markup_of(before),
        has_opening_brace=bool(opening_brace),
        has_closing_brace=bool(closing_brace),
    )


def _read_question(source: Source, block: Block, question: _GiftQuestion) -> Card | None:
    """The question's card, or `None` once `source` has been told why it is skipped."""
    line = block.line_number
    if unplayable := _unplayable_type(question):
        source.skip_type(line, unplayable, as_plain(question.before, question.markup))
        return None
    try:
        card = _card(source, block, question)
    except DeckError as error:
        source.skip(line, error, as_plain(question.before, question.markup))
        return None

    if block.card_comment:
        if exported := _exported_card(block.card_comment, card.wording()):
            return replace(exported, answer=card.answer)
        message = "A question was edited after its export, so its translations were left out."
        source.warn("translations_dropped", message, line)
    return card


def _unplayable_type(question: _GiftQuestion) -> str | None:
    """Moodle's name for the question's type, unless it is multiple choice or true-or-false."""
    answers = question.answers
    if not question.has_opening_brace:
        return "description"
    if not answers:
        return "essay"
    if answers.startswith("#"):
        return "numerical"
    if "~" in answers or _TRUE_OR_FALSE.match(answers):
        return None
    return "matching" if "->" in answers else "short answer"


def _card(source: Source, block: Block, question: _GiftQuestion) -> Card:
    """The card that a question shows. Raises `DeckError` if it cannot be played."""
    if not question.has_closing_brace:
        raise DeckError("unfinished", "Its answers have no closing brace.")
    typed_options, right = _options(question, source.choices.language)
    options = [as_plain(option, question.markup) for option in typed_options]
    is_our_export = bool(block.card_comment)
    # An export gives full marks to all of a situation's options. Older ones give them to none.
    is_situation = source.kind == "situations" or (
        is_our_export and len(right) in (0, len(options))
    )
    card = plain_card(
        text=_text(question),
        options=options if is_our_export else without_labels(options),
        answer=None if is_situation else only_answer(right),
        note=as_plain(question.note, question.markup),
    )
    if not may_show_media("".join(block.lines)):
        return card
    asked = as_html(question.before + question.after, question.markup)
    offered = [as_html(option, question.markup) for option in typed_options]
    return replace(card, picture=card_picture(source, block.line_number, asked, offered))


def _text(question: _GiftQuestion) -> str:
    """What is asked. Answers that stand in the middle of a sentence leave a gap in it."""
    text = question.before
    if question.after and _REST_OF_A_SENTENCE.search(as_plain(question.after, question.markup)):
        text += _GAP + question.after
    return as_plain(text, question.markup)


def _options(question: _GiftQuestion, language: str | None) -> tuple[list[str], list[int]]:
    """The options as they are typed, and the positions of the right ones."""
    if stated := _TRUE_OR_FALSE.match(question.answers):
        true, false = true_false_options(language, question.before)
        return [true, false], [0 if stated["true"] else 1]

    options: list[str] = []
    percentages: list[float] = []
    for sign, typed in _split_at_signs(question.answers):
        percentage, rest = _take_weight(sign, typed)
        option, _, _feedback = rest.partition("#")
        options.append(option)
        percentages.append(percentage)
    return options, right_options(percentages)


def _split_at_signs(answers: str) -> Iterator[tuple[str, str]]:
    """Each option's sign, and all that is typed between it and the next sign."""
    answer_lines = f"\n{answers}"
    tildes_begin_lines = answer_lines.count("~") == answer_lines.count("\n~")
    # With an option to a line, an equals sign inside one is part of its text.
    has_one_to_a_line = "\n" in answers and tildes_begin_lines
    sign = _SIGN_AT_LINE_START if has_one_to_a_line else _SIGN_ANYWHERE
    _, *pieces = sign.split(answer_lines, maxsplit=_MAX_OPTIONS_SPLIT)
    signs, texts = pieces[0::2], pieces[1::2]
    return zip(signs, texts, strict=True)


def _take_weight(sign: str, typed: str) -> tuple[float, str]:
    """The percentage of the marks that an option earns, and the option without its weight."""
    if weight := _WEIGHT.match(typed):
        return float(weight["percent"].replace(",", ".")), typed[weight.end() :]
    return (_FULL_MARKS if sign == "=" else 0), typed


def _exported_card(card_comment: str, shown: Wording) -> Card | None:
    """The whole card that an export kept in a comment, unless either has since been edited."""
    try:
        card = msgspec.json.decode(card_comment, type=Card)
    except msgspec.DecodeError:
        return None
    wordings = card.texts.values()
    is_unedited = shown in wordings or _tidied(shown) in map(_tidied, wordings)
    return card if is_unedited else None


def _tidied(wording: Wording) -> list[str]:
    return [tidy(part) for part in (wording.text, wording.note, *wording.options)]
