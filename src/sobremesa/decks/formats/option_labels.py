"""How people label options, mark the right one, and write true and false."""

import re
from collections.abc import Sequence

from sobremesa.decks.text_cleanup import fold

LETTERS = "abcdefghij"

_PAIRS = {"en": ("True", "False"), "es": ("Verdadero", "Falso"), "pt": ("Verdadeiro", "Falso")}
_TELLS = {
    "en": re.compile(r"\b(?:the|is|are|was|were|of|in|and|has|have|can|true|false)\b"),
    "es": re.compile(r"[¿¡]|\b(?:el|l[ao]s?|es|son|fue|una?|del?|en|y|tienen?|verdadero|falso)\b"),
    "pt": re.compile(r"[ãõç]|\b(?:os?|é|foi|uma?|d[aeo]|em|na|t[eê]m|verdadeiro|falso)\b"),
}
_TRUTH = {
    **dict.fromkeys(("true", "verdadero", "verdadeiro", "verdadera", "cierto", "t", "v"), True),
    **dict.fromkeys(("false", "falso", "falsa", "f"), False),
}
_YES = {*"1xys*✓✔✅", "yes", "si", "sim", "correct", "correcta", "correta"}
_NO = {"", "0", "n", "-", "no", "nao", "incorrect", "incorrecta", "incorreta"}
_LABEL = re.compile(
    r"[(\[]?([a-j1-9])(?:[)\]]\s*+(?:-\s+)?|\.-\s*+|\.\s+|(?<!\d)(?::|\s*+[-–])\s+)(\S.*)",
    re.IGNORECASE | re.DOTALL,
)
_INLINE_LABEL = re.compile(r"[,;]?\s+(?=\(?[a-j](?:\)|\.\s))", re.IGNORECASE)
_NUMBER = re.compile(
    r"^(?:(?:question|pregunta|pergunta|quest[aã]o) ?\d{1,5}\s?[.:)-]*+\s+|[qp]\d{0,5}[:)]\s+"
    r"|[qp]?\d{1,5}[.)]-?(?:\s+|(?=¿))|\d{1,3}\s?[-–]\s+(?=¿|[^\W\d]{2}))",
    re.IGNORECASE,
)
_SUBTRACTION = re.compile(
    r"\d+\s?[-–]\s+[a-zà-ÿ-]+\s?(?:[=?]|\b(?:is|equals|makes|es|son|é|são|d[aá])\b[\s.…:?]*$)"
)
_NUMBERING = re.compile(r"(?:[^\W\d]+ ?)?\d+\.?|")
_RIGHT = r"(?:respuesta |resposta )?(?:correct|correc?t[ao]|certa)(?: answer)?"
_TICK = re.compile(
    rf"^[✓✔✅]\ufe0f?(?=.)|(?<=.)(?:[✓✔✅]\ufe0f?|[(\[]{_RIGHT}[)\]]|(?:<-+|←) ?{_RIGHT})$",
    re.IGNORECASE,
)
_MARK = re.compile(
    rf"^(?:\+\+\+|\*(?!\*)|\[x\]|\(x\))(?=.)|(?<=.)(?:\+\+\+|(?<!\*)\*)$|{_TICK.pattern}",
    re.IGNORECASE,
)
_ANSWER_LINE = re.compile(
    r"(?:(?:correct |right )?answer|ans|(?:respuesta|resposta)(?: correc?ta| certa)?|gabarito"
    r"|(?:alternativa |opci[oó]n |op[cç][aã]o )?correc?ta|correct|soluci[oó]n|solu[cç][aã]o|r)"
    r"(?:\s?[:=]\s*+|\s+(?=[a-j]$))(.*)",
    re.IGNORECASE,
)
_DECORATION = re.compile(r"^(?:[-•]|#{1,4})\s+(?:\[ \]\s+)?|^[-_=]{3,}$")
_BOLD = re.compile(r"(?<![^\s¿])\*\*(?=\S)((?:[^*]++|\*(?!\*))++)\*\*(?!\d)")


def truth(text: str) -> bool | None:
    return _TRUTH.get(fold(text))


def says_yes(text: str) -> bool:
    return bool(truth(text)) or fold(text) in _YES


def is_yes_or_no(text: str) -> bool:
    return says_yes(text) or truth(text) is False or fold(text) in _NO


def true_and_false(language: str | None, sample: str) -> tuple[str, str]:
    """The two options, in the language given or else in the one that `sample` seems to be in."""
    if pair := _PAIRS.get((language or "").partition("-")[0]):
        return pair
    sample = sample[-500:].lower()
    return _PAIRS[max(_TELLS, key=lambda spoken: len(_TELLS[spoken].findall(sample)))]


def label(text: str) -> tuple[int, str] | None:
    """The position and text of an option written as "B) Lima" or "2) Lima"."""
    if not (found := _LABEL.match(text)):
        return None
    return int(found[1]) - 1 if found[1].isdigit() else LETTERS.find(fold(found[1])), found[2]


def without_labels(options: Sequence[str]) -> tuple[str, ...]:
    """Labels go only if every option has the one for its place: "C. S. Lewis" has none."""
    if not options or not _LABEL.match(options[0]):
        return tuple(options)
    bare = []
    for position, option in enumerate(options):
        labelled = label(option) if option else (position, "")
        if not labelled or labelled[0] != position:
            return tuple(options)
        bare.append(labelled[1])
    return tuple(bare)


def split_at_labels(line: str) -> list[str]:
    """The options in "a) Quito b) Lima", or else the line whole."""
    parts = _INLINE_LABEL.split(line[:2000])
    return parts if len(parts) > 1 and without_labels(parts) != tuple(parts) else [line]


def without_marks(options: Sequence[str]) -> tuple[tuple[str, ...], list[int]]:
    """The options, and the positions of those marked as right, as in "*Lima" or "Lima +++"."""
    marked = [position for position, option in enumerate(options) if _MARK.search(option)]
    return tuple(_MARK.sub("", option).strip() for option in options), marked


def without_tick(option: str) -> str:
    """A tick would give the answer away. A star stays, since it may be text, as in "A*"."""
    return _TICK.sub("", option).strip()


def is_numbering(text: str) -> bool:
    """Whether it only counts a question, as "7" and "Pregunta 7" do."""
    return bool(_NUMBERING.fullmatch(text))


def without_number(question: str) -> str:
    return question if _SUBTRACTION.match(question) else _NUMBER.sub("", question)


def has_number(question: str) -> bool:
    return without_number(question) != question


def without_decoration(line: str) -> str:
    """A typed line without its bullet, or the Markdown that came with it from a chat."""
    line = _DECORATION.sub("", line) if line[0] in "-•#_=" else line
    return _BOLD.sub(r"\1", line) if "**" in line else line


def stated_answer(line: str) -> str | None:
    """The B of a line such as "ANSWER: B"."""
    found = _ANSWER_LINE.match(line)
    return found[1] if found else None
