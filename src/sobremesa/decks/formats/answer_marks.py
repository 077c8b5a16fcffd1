"""How people show which option is right: a star, a tick, or a line that names it."""

import re
from collections.abc import Sequence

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


def without_marks(options: Sequence[str]) -> tuple[tuple[str, ...], list[int]]:
    """The options unmarked, and the positions of those marked right, as "*Lima" is."""
    marked = [position for position, option in enumerate(options) if _MARK.search(option)]
    return tuple(_MARK.sub("", option).strip() for option in options), marked


def without_tick(option: str) -> str:
    """The option without a tick, which would give the answer away.

    A star stays, since it may be text, as in "A*".
    """
    return _TICK.sub("", option).strip()


def stated_answer(line: str) -> str | None:
    """The answer that a line states, such as the B of "ANSWER: B", if it states one."""
    found = _ANSWER_LINE.match(line)
    return found[1] if found else None
