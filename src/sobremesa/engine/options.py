"""The order in which a question's options are shown."""

import re
from collections import defaultdict
from string import ascii_lowercase

from sobremesa.decks.model import Card, Wording
from sobremesa.engine.chance import Chance

_HOW_MANY = r"""(
    all | none | both | neither | either | any
    | tod[ao]s | ningun[ao] | amb[ao]s | cualquiera | l[ao]s\ dos | nenhuma? | as\ duas | os\ dois
)"""
_FILLER = r"""(
    of | the | one | two | three | four | are | is | them | these | those | listed | other | others
    | options? | answers? | choices? | correct | true | false | right | wrong
    | d[aeo]s? | l?[ao]s | dos | dois | duas | tr[eê]s | son | es | s[aã]o | [eé] | est[aáã]o?n?
    | d?ell?[aeo]s | otr[ao]s | outr[ao]s | op[cç]\w+ | alternativas? | res(pue|po)stas?
    | correc?t[ao]s? | ci?ert[ao]s? | verdadei?r[ao]s? | fals[ao]s?
)"""
_SUMS_UP = re.compile(
    rf"""
    {_HOW_MANY} (\ {_FILLER})* $
    | ({_HOW_MANY} | todo | tudo | nada | ning[uú]n) (\ \w+)*
      \ (the\ above | previous | preceding | of\ these | anterior(es)? | acima | arriba) \b
    | {_HOW_MANY} (\ {_FILLER})* \ (above | d?[eé]s[st]?[aeo]s) \b
    | n\ ?d\ ?a $
    """,
    re.VERBOSE,
)
# Alone, these answer "How many?". They sum up only beside an option such as "Both".
_ZERO = re.compile("none|ningun[ao]|nenhuma?")
# What may stand between the letters of "both A and B are correct".
_LINK = re.compile(
    rf"{_HOW_MANY} | {_FILLER} | and | n?or | only | y | ni | tanto | como | s[oó]lo"
    "| ou | nem | quanto | apenas | somente | letras?",
    re.VERBOSE,
)


def shuffled_order(card: Card, chance: Chance) -> tuple[int, ...]:
    """Shuffle the options (N21).

    "Point B" goes under the letter B, "All of the above" stays last, and "A and B" stays true.
    """
    languages = [
        [re.findall(r"[\w+#]+", text.lower()) for text in wording.options]
        for wording in card.texts.values()
    ]
    labels = next(filter(None, map(_labels_in_order, languages)), [])
    places = [place for place in range(card.option_count) if place not in labels]
    last, zeros = set(), set()
    for options in languages:
        for place in places:
            if _names_others(options[place], place):
                return (*labels, *places)
            if _ZERO.fullmatch(plain := " ".join(options[place])):
                zeros.add(place)
            elif _SUMS_UP.match(plain):
                last.add(place)
    if last:
        last |= zeros
    shuffled = chance.shuffled(place for place in places if place not in last)
    return (*labels, *shuffled, *sorted(last))


def as_shown(wording: Wording, order: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(wording.options[index] for index in order)


def _names_others(words: list[str], place: int) -> bool:
    """Whether an option is only the letters of options before it, and the words that link them."""
    letters = set(ascii_lowercase[:place]).intersection(words)
    return len(letters) > 1 and all(word in letters or _LINK.fullmatch(word) for word in words)


def _labels_in_order(options: list[list[str]]) -> list[int]:
    """The places of the options that are alike but for a letter, if those run A, B, C with no gap.

    Two are too few beside an ordinary option, as in the blood groups A, B and AB.
    """
    alike = defaultdict(list)
    for place, words in enumerate(options):
        for at, word in enumerate(words):
            if len(word) == 1 and word in ascii_lowercase:
                alike[(*words[:at], None, *words[at + 1 :])].append((word, place))
    for found in alike.values():
        letters, places = zip(*sorted(found), strict=True)
        if len(letters) < 2 or not ascii_lowercase.startswith("".join(letters)):
            continue
        rest = (words for place, words in enumerate(options) if place not in places)
        if len(letters) > 2 or all(_is_about_others(words, len(letters)) for words in rest):
            return list(places)
    return []


def _is_about_others(words: list[str], others: int) -> bool:
    return bool(_SUMS_UP.match(" ".join(words))) or _names_others(words, others)
