"""The list of answers that ends a typed quiz, as in "Answers: 1-B, 2-A"."""

import re

_HEADING = re.compile(
    r"^[^\w\n]{0,8}(?:(?:correct )?answers|answer key|key|solutions|soluciones|solucionario"
    r"|(?:clave de )?respuestas(?: correctas)?|respostas(?: corretas)?|gabarito)\b[^\w\n]{0,8}",
    re.IGNORECASE | re.MULTILINE,
)
_ENTRY = re.compile(
    r"(?<!\S)(\d{1,4})[ \t.):=*–-]{0,6}\(?([a-j])(?:\)|(?![^\s,;.*|]))", re.IGNORECASE
)
_LONGEST = 100_000


def split(text: str) -> tuple[str, dict[int, str]]:
    """The quiz without its list of answers, and the letter for each question's number."""
    headings = list(_HEADING.finditer(text, max(0, len(text) - _LONGEST)))
    if not headings:
        return text, {}
    listed = re.sub("[,;|]", " ", text[headings[-1].end() :])
    entries = _ENTRY.findall(listed)
    letters = {int(number): letter for number, letter in entries}
    lines = [line for line in listed.splitlines() if line.strip()]
    # With a number twice, or with other text among them, there is no telling which goes where.
    if len(letters) < len(entries) or not lines or not all(map(_ENTRY.search, lines)):
        return text, {}
    return text[: headings[-1].start()], letters
