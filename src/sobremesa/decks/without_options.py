"""Questions that come with only their answers, as in a pub quiz or a list of terms."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from sobremesa.decks.errors import DeckError, too_few_options
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.limits import MAX_OPTION
from sobremesa.decks.text_cleanup import excerpt, tidy, words
from sobremesa.decks.validation import validate_card_count
from sobremesa.structs import replace

_WRONG_OPTIONS = 3
_FEWEST_ANSWERS = 3
_DRAWN = 12
_SENT_TO_THE_EDITOR = 500
_PREVIEWS = 3
_SHAPES = (re.compile(r"(?:1\d|20)\d\d"), re.compile(r"\W?\d.*"), re.compile(r"\S+(?: \S+){0,2}"))


def settled(source: Source, raws: Iterable[RawCard]) -> Iterator[RawCard]:
    """The cards, of which those with only an answer borrow options or are skipped.

    Raises `DeckError` if there are no others, and the owner has not asked to borrow.
    """
    bare, others = [], 0
    for raw in raws:
        if raw.card.answer == 0 and raw.card.texts and raw.card.option_count == 1:
            bare.append((raw, source.sheet))
            validate_card_count(len(bare))
        else:
            others += 1
            yield raw
    if not bare:
        return
    lender = _Lender([raw for raw, _ in bare])
    if source.choices.borrow_options and lender.has_enough:
        message = "Wrong options were borrowed from the other answers. See that none is right too."
        source.warn("options_borrowed", message)
        for raw, source.sheet in bare:
            yield lender.with_options(raw)
        return
    if len(bare) > others:
        _offer_to_borrow(source, [raw for raw, _ in bare], lender, is_all=not others)
    for raw, source.sheet in bare:
        source.skip(raw.row, too_few_options(), raw.card.wording().text)


class _Lender:
    """Lends each question the answers of others, as like its own as there are."""

    def __init__(self, raws: list[RawCard]) -> None:
        self._alike: defaultdict[tuple[str, int] | int | None, list[RawCard]] = defaultdict(list)
        self._right_for: defaultdict[str, set[str]] = defaultdict(set)
        seen = set()
        for raw in raws:
            answer = _answer(raw)
            self._right_for[_question(raw)].add(_comparable(answer))
            if 0 < len(answer) <= MAX_OPTION and (raw.category, _comparable(answer)) not in seen:
                seen.add((raw.category, _comparable(answer)))
                for group in _groups(raw):
                    self._alike[group].append(raw)
        self.has_enough = len({answer for _, answer in seen}) >= _FEWEST_ANSWERS

    def with_options(self, raw: RawCard) -> RawCard:
        """The card with its answer among up to three others. The same file gives the same."""
        chance = random.Random(_question(raw))
        right, taken, lent = self._right_for[_question(raw)], set(), [raw]
        for group in map(self._alike.__getitem__, _groups(raw)):
            for other in chance.sample(group, min(len(group), _DRAWN)):
                answer = _comparable(_answer(other))
                is_new = answer not in right and answer not in taken
                fits = is_new and raw.card.texts.keys() <= other.card.texts.keys()
                if fits and len(lent) <= _WRONG_OPTIONS:
                    taken.add(answer)
                    lent.append(other)
        chance.shuffle(lent)
        texts = {
            tag: replace(wording, options=tuple(each.card.texts[tag].options[0] for each in lent))
            for tag, wording in raw.card.texts.items()
        }
        return replace(raw, card=replace(raw.card, texts=texts, answer=lent.index(raw)))


def _groups(raw: RawCard) -> tuple[tuple[str, int], int, None]:
    """Whom to borrow from, best first: a year from the years, and in its own category."""
    shape = next((n for n, each in enumerate(_SHAPES) if each.fullmatch(_answer(raw))), -1)
    return (raw.category, shape), shape, None


def _answer(raw: RawCard) -> str:
    return tidy(raw.card.wording().options[0])


def _question(raw: RawCard) -> str:
    return tidy(raw.card.wording().text) + (raw.card.picture or "")[-80:]


def _comparable(answer: str) -> str:
    return " ".join(words(answer)) or answer


def _offer_to_borrow(source: Source, raws: list[RawCard], lender: _Lender, is_all: bool) -> None:
    details: dict[str, Any] = {
        "count": len(raws),
        "questions": [
            {"text": tidy(raw.card.wording().text), "answer": _answer(raw)}
            for raw in islice(raws, _SENT_TO_THE_EDITOR)
        ],
        "alternatives": [_borrowing(raws, lender)] if lender.has_enough else [],
    }
    how = "Borrow wrong options from the other answers, or add" if lender.has_enough else "Add"
    message = f"{len(raws)} question(s) have an answer but no options to pick from. {how} your own."
    if is_all:
        raise DeckError("no_options", message, details)
    source.warn("no_options", message, **details)


def _borrowing(raws: list[RawCard], lender: _Lender) -> dict[str, Any]:
    preview = [
        {
            "text": excerpt(wording.text),
            "options": [excerpt(option) for option in wording.options],
            "answer": excerpt(_answer(raw)),
        }
        for raw in raws[:_PREVIEWS]
        for wording in [lender.with_options(raw).card.wording()]
    ]
    label = "the wrong options are borrowed from the other answers"
    return {"choices": {"borrow_options": True}, "label": label, "preview": preview}
