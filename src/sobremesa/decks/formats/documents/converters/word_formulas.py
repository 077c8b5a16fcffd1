"""Write Word's equations and symbols as plain text, where that loses nothing."""

from sobremesa.decks.formats.documents.blocks import UNREADABLE
from sobremesa.decks.formats.documents.converters.word_xml import attribute, value
from sobremesa.decks.formats.markup_tree import Element, local_name
from sobremesa.decks.formats.superscripts import shifted

_IN_A_ROW = {"oMath", "oMathPara", "r", "e", "num", "den", "sup", "sub", "deg", "func", "fName"}
_SYMBOL_FONT = dict(
    zip(
        "abgdqlmprstwDSW£³´¸±¹°®¥Ö»",
        "αβγδθλμπρστωΔΣΩ≤≥×÷±≠°→∞√≈",
        strict=True,
    )
)
_WINGDINGS = dict(zip("üþýxo¨q¡àèßç", "✓☑☒☒☐☐☐☐→→←←", strict=True))


def formula(element: Element) -> str:
    """An equation on one line. What has no such form, as a matrix has not, is `UNREADABLE`."""

    def part(name: str) -> str:
        return "".join(map(formula, element.iterfind(f"{{*}}{name}")))

    match name := local_name(element):
        case "t":
            return element.text or ""
        case "f":
            return f"{_bracketed(part('num'))}/{_bracketed(part('den'))}"
        case "sSup":
            power = part("sup")
            return part("e") + shifted(power if power[1:].isdigit() else _bracketed(power), "up")
        case "sSub":
            return part("e") + shifted(part("sub"), "down")
        case "rad":
            return f"{shifted(part('deg'), 'up')}√{_bracketed(part('e'))}"
        case "d":
            opening, closing = value(element, "dPr", "begChr"), value(element, "dPr", "endChr")
            inside = ", ".join(map(formula, element.iterfind("{*}e")))
            return (
                ("(" if opening is None else opening)
                + inside
                + (")" if closing is None else closing)
            )
        case _ if name in _IN_A_ROW:
            return "".join(map(formula, element))
    return "" if name.endswith("Pr") or not len(element) else UNREADABLE


def symbol(element: Element) -> str:
    """The character that a symbol font shows for a code."""
    font = _SYMBOL_FONT if attribute(element, "font") == "Symbol" else _WINGDINGS
    try:
        return font[chr(int(attribute(element, "char")[-2:], 16))]
    except (KeyError, ValueError):
        return UNREADABLE


def _bracketed(text: str) -> str:
    return text if text.isalnum() else f"({text})"
