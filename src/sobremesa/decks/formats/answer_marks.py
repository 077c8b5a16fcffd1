"""How people type which option is right: a star, a tick, or a line that names it."""

import re
from collections.abc import Sequence

TICK_CELLS = ("x", "X", "*", "✓", "✔")
"""What marks an option as right from the next cell of a table."""

_RIGHT = (
    r"(?:(?:respuesta|resposta|opci[oó]n|op[cç][aã]o|alternativa) )?"
    r"(?:correct|correc?t[ao]|certa)(?: answer)?!?"
)
_WRONG = r"(?:incorrect|incorrec?t[ao]|errad[ao])"
_CHECK = r"(?:[✓✔✅☑]\ufe0f?|(?<= )√)"
_TICK = re.compile(
    rf"^{_CHECK}(?=.)|(?<=.)(?:{_CHECK}(?: ?\(?{_RIGHT}\)?)?|[(\[|](?:{_CHECK} ?)?{_RIGHT}[)\]|]"
    rf"|(?:<[-=]{{1,9}}|←|⬅\ufe0f?| [-–—]) ?{_RIGHT})\.?$",
    re.IGNORECASE,
)
_CROSS = re.compile(rf"^[❌✗✘](?=.)|(?<=.)(?:[❌✗✘]|[(\[]{_WRONG}[)\]])$", re.IGNORECASE)
_MARK = re.compile(
    rf"^(?:\+\+\+|\*(?!\*)|\[x\]|\(x\))(?=.)"
    rf"|(?<=.)(?:\+\+\+|(?<!\*)\*| \*\*"
    rf"|\((?:\*|answer|respuesta|resposta)\)|(?-i: \(X\))| <[-=]{{1,9}}| ←)$|{_TICK.pattern}",
    re.IGNORECASE,
)
_ANSWER_LINE = re.compile(
    r"""
    (?:[✓✔✅👉➡→>]\ufe0f?\s?)? (?P<bracket>[(\[])?
    (?: (?:the\ (?:correct\ )?answer\ is | (?:la\ respuesta|a\ resposta)\ correc?ta\ (?:es|é))\b
        :?\s*+ (?!.*[?:…]$|.*\.\.\.$)
      | r/\.?\s*+
      | (?:the\ |la\ |a\ )?
        (?: (?:correct\ |right\ )answers? | answer | ans | correct(?:\ option|\ choice)?
          | (?:respuesta|resposta)(?:\ correc?ta|\ certa)? | re?sp | rp?ta | r | gabarito
          | (?:alternativa\ |opci[oó]n\ |op[cç][aã]o\ |letra\ )?correc?ta
          | sol(?:ution|uci[oó]n|u[cç][aã]o)? | clave | (?:answer\ )?key )
        (?: \.?\s?(?:[:=→]|->)\s*+
          | (?: \s?\.\s*+ | \ \d+:\s*+ | \s(?:[-–—]\s|is\ )? ) (?=(?:letra\ )?\(?[a-j][.)]?$) ) )
    (?P<answer>.*?) (?(bracket)[)\]]) $
    """,
    re.IGNORECASE | re.VERBOSE,
)


def without_marks(options: Sequence[str]) -> tuple[tuple[str, ...], list[int]]:
    """The options unmarked, and the positions of those marked right, as "*Lima" is."""
    return _without(_MARK, options)


def without_ticks(options: Sequence[str]) -> tuple[tuple[str, ...], list[int]]:
    """The same where the answer is stated too, so that a star may be text, as in "A*"."""
    return _without(_TICK, options)


def _without(mark: re.Pattern[str], options: Sequence[str]) -> tuple[tuple[str, ...], list[int]]:
    marked = [position for position, option in enumerate(options) if mark.search(option)]
    if not marked:
        return tuple(options), marked
    return tuple(_CROSS.sub("", mark.sub("", option)).strip() for option in options), marked


def stated_answer(line: str) -> str | None:
    """The answer that a line states, such as the B of "ANSWER: B", if it states one."""
    found = _ANSWER_LINE.match(line.partition("\n")[0])
    return found["answer"] if found else None
