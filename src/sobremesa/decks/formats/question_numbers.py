"""The numbers that people put before their questions, as in "7." or "Pregunta 7:"."""

import re

_NUMBER = re.compile(
    r"^(?:(?:question|pregunta|pergunta|quest[aã]o) ?\d{1,5}\s?[.:)-]*+\s+|[qp]\d{0,5}[:)]\s+"
    r"|[qp]?\d{1,5}[.)]-?(?:\s+|(?=¿))|\d{1,3}\s?[-–]\s+(?=¿|[^\W\d]{2}))",
    re.IGNORECASE,
)
_SUBTRACTION = re.compile(
    r"\d+\s?[-–]\s+[a-zà-ÿ-]+\s?(?:[=?]|\b(?:is|equals|makes|es|son|é|são|d[aá])\b[\s.…:?]*$)"
)
_NUMBERING = re.compile(r"(?:[^\W\d]+ ?)?\d+\.?|")


def is_numbering(text: str) -> bool:
    """Whether a text only counts a question, as "7" and "Pregunta 7" do."""
    return bool(_NUMBERING.fullmatch(text))


def without_number(question: str) -> str:
    """The question without the number before it. The 7 of "7 - two = ?" stays."""
    return question if _SUBTRACTION.match(question) else _NUMBER.sub("", question)


def has_number(question: str) -> bool:
    return without_number(question) != question
