"""A workbook's cell as text, with as much of its number format as changes its meaning."""

import datetime
import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial

NumberWriter = Callable[[float], str]

_PADDING = re.compile(r'\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]')
_PERCENT = re.compile(r"[0#] ?%")
_FRACTION = re.compile(r"\?/[?\d]")
_MONEY = re.compile(r"(?P<before>[A-Z]{0,2}[$€£¥] ?)-?[0#]|[0#](?P<after> ?[$€£¥]| [A-Z]{3}$)")
_ZEROS = re.compile("0{2,15}")
_LARGEST_DENOMINATOR = 999


def text(value: object) -> str:
    if isinstance(value, float):
        # Spreadsheets keep fifteen digits: any beyond them are noise.
        return f"{value:.0f}" if value.is_integer() else f"{value:.15g}"
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return str(value)


@lru_cache(maxsize=256)
def number_writer(code: str) -> NumberWriter | None:
    """What writes a number of this format as it was typed, as with 50%, 1/4, $5 or 007.

    It is `None` for a format that does not change the meaning.
    """
    code = _PADDING.sub(r"\1", code[:255].partition(";")[0]).strip()
    if _PERCENT.search(code):
        return _percentage
    if _FRACTION.search(code):
        return _fraction
    if money := _MONEY.search(code):
        return partial(_money, money["before"] or "", money["after"] or "")
    return partial(_padded, len(code)) if _ZEROS.fullmatch(code) else None


def _percentage(value: float) -> str:
    return f"{text(value * 100)}%"


def _fraction(value: float) -> str:
    whole, part = divmod(Fraction(abs(value)).limit_denominator(_LARGEST_DENOMINATOR), 1)
    return "-" * (value < 0) + (" ".join(str(each) for each in (whole, part) if each) or "0")


def _money(before: str, after: str, value: float) -> str:
    amount = f"{abs(value):.2f}" if round(value, 2) == value else text(abs(value))
    return f"{'-' * (value < 0)}{before}{amount.removesuffix('.00')}{after}"


def _padded(digits: int, value: float) -> str:
    return text(value).zfill(digits)
