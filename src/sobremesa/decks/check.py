"""Find what is wrong or suspicious in a deck, for `deck check` and the library's page."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.true_false import as_true_or_false
from sobremesa.decks.model import UNKNOWN_LANGUAGE, Card, Deck, Wording, languages_of
from sobremesa.decks.repeats import is_short_situation, repeats
from sobremesa.decks.tells import tells
from sobremesa.decks.text_cleanup import tidy_lines, words
from sobremesa.decks.validation import validate_card

# Over the limits a card is refused. Over these it is merely tiring to read aloud.
_LONG_TEXT = 300
_LONG_OPTION = 150
_OPENING_WORDS = 5
_OPENING_SHARE = 0.02
_OPENING_USES = 10
_REPEAT_MESSAGES = {
    "repeat": "It repeats",
    "near_repeat": "It is nearly the same as",
    "conflicting_answers": "It has the same text and options, but another answer, as",
}


class Finding(Struct, frozen=True):
    """One fault of a card, of a pair of cards, or of the whole deck."""

    code: str
    message: str
    cards: tuple[str, ...] = ()
    """The ids of the cards at fault, with the one to mend first. Empty for the deck as a whole."""
    language: str | None = None


def check(deck: Deck) -> list[Finding]:
    findings: list[Finding] = []
    cards: list[Card] = []
    for card in deck.cards:
        try:
            validate_card(card, deck.kind)
        except DeckError as error:
            findings.append(Finding(error.code, error.message, (card.id,)))
        else:
            cards.append(card)
    languages = languages_of(cards)
    for card in cards:
        findings += _card_findings(card, languages)
    findings += _repeats(cards, languages)
    for language in languages:
        worded = [(card.texts[language], card.answer) for card in cards if language in card.texts]
        questions = [(wording, answer) for wording, answer in worded if answer is not None]
        findings += (Finding(*tell, language=language) for tell in tells(questions))
        varied = [wording for wording, answer in worded if not is_short_situation(wording, answer)]
        findings += _overused_openings(varied, language)
    return findings


def _card_findings(card: Card, languages: Sequence[str]) -> Iterator[Finding]:
    for language in languages:
        if language in card.texts:
            for code, message in _wording_faults(card.texts[language], card.answer):
                yield Finding(code, message, (card.id,), language)
        elif language != UNKNOWN_LANGUAGE:
            message = "It has no text in this language, as other cards do."
            yield Finding("missing_translation", message, (card.id,), language)


def _wording_faults(wording: Wording, answer: int | None) -> Iterator[tuple[str, str]]:
    # Accents, signs and line breaks count: some questions' options differ by nothing else.
    [(option, uses)] = Counter(tidy_lines(each).lower() for each in wording.options).most_common(1)
    if uses > 1:
        yield "duplicate_options", f"The option {option!r} appears {uses} times."
    if len(wording.text) > _LONG_TEXT:
        yield "long_text", f"The text has {len(wording.text)} characters. Aim under {_LONG_TEXT}."
    if (longest := max(map(len, wording.options))) > _LONG_OPTION:
        yield "long_option", f"An option has {longest} characters. Aim under {_LONG_OPTION}."
    if answer is None:
        return
    right, wrong = wording.options[answer], wording.options[:answer] + wording.options[answer + 1 :]
    longest_wrong = max(map(len, wrong))
    if len(right) > 2 * longest_wrong and len(right) - longest_wrong >= 15:
        yield "length_tell", "The right answer is more than twice as long as any other."
    question = f" {' '.join(words(wording.text))} "
    is_choice = len(wrong) == 1 and as_true_or_false(right) is not None
    if _is_in(right, question) and not is_choice and not any(_is_in(o, question) for o in wrong):
        yield "answer_in_question", f"The question contains its answer, {right!r}."
    if wording.alt and _is_in(right, f" {' '.join(words(wording.alt))} "):
        yield "answer_in_alt", f"The picture's description contains the answer, {right!r}."


def _is_in(option: str, question: str) -> bool:
    spelled = " ".join(words(option))
    return len(spelled) > 3 and f" {spelled} " in question


def _repeats(cards: list[Card], languages: Sequence[str]) -> Iterator[Finding]:
    """A finding for each pair of like cards: only one, however many languages they repeat in."""
    reported: set[tuple[str, str]] = set()
    for language in languages:
        for code, card, earlier in repeats(cards, language):
            if (pair := (card.id, earlier.id)) not in reported:
                reported.add(pair)
                yield Finding(code, f"{_REPEAT_MESSAGES[code]} {earlier.id}.", pair, language)


def _overused_openings(wordings: list[Wording], language: str) -> Iterator[Finding]:
    openings = Counter(" ".join(words(wording.text)[:_OPENING_WORDS]) for wording in wordings)
    for opening, uses in openings.most_common():
        if uses > max(_OPENING_USES, _OPENING_SHARE * len(wordings)):
            message = f"{uses} of {len(wordings)} cards begin with {opening!r}."
            yield Finding("overused_opening", message, language=language)
