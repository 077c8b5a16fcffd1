"""QTI 2, and QTI 3, which differs from it only in how its names are spelled."""

import re

from sobremesa.decks.formats.markup_tree import Element, local_name
from sobremesa.decks.formats.xml.elements import inner_html
from sobremesa.decks.formats.xml.qti_item import Item
from sobremesa.decks.validation import validate_card_count

_AFTER_A_HYPHEN = re.compile(r"-(\w)")
_NOT_THE_QUESTION = {
    *("simpleChoice", "inlineChoice", "feedbackInline", "feedbackBlock", "rubricBlock"),
    *("endAttemptInteraction", "annotation", "rp", "rt"),
}


def items(root: Element) -> list[Item]:
    for element in root.iter("*"):
        if (name := local_name(element)).startswith("qti-"):
            element.tag = _AFTER_A_HYPHEN.sub(lambda found: found[1].upper(), name[4:])
    # Home-made files borrow the name of the item, but declare no response.
    found = [
        item for item in root.iter("assessmentItem") if item.find("responseDeclaration") is not None
    ]
    validate_card_count(len(found))
    return [_item(item) for item in found]


def _item(item: Element) -> Item:
    text = "".join(inner_html(body, _NOT_THE_QUESTION) for body in item.iterfind("itemBody"))
    interactions = [
        each
        for each in item.iter("*")
        if local_name(each).endswith("Interaction") and each.tag not in _NOT_THE_QUESTION
    ]
    if [each.tag for each in interactions] != ["choiceInteraction"]:
        kind = local_name(interactions[0]) if len(interactions) == 1 else "several parts"
        return Item(text, other_type=kind if interactions else "no interaction")
    if item.find("templateProcessing") is not None:
        return Item(text, other_type="calculated")
    [interaction] = interactions
    choices = interaction.findall("simpleChoice")
    response = interaction.get("responseIdentifier") or interaction.get("response-identifier")
    named = _right_identifiers(item, response)
    right = [place for place, choice in enumerate(choices) if choice.get("identifier") in named]
    options = [inner_html(choice, _NOT_THE_QUESTION) for choice in choices]
    return Item(text, options, right, _general_feedback(item))


def _right_identifiers(item: Element, response: str | None) -> set[str]:
    """The options that are declared right, or else those that are mapped to the most marks."""
    for declared in item.iterfind("responseDeclaration"):
        if response in (None, declared.get("identifier")):
            if values := declared.findall("correctResponse/value"):
                return {(value.text or "").strip() for value in values}
            marks = dict(map(_mapped, declared.iter("mapEntry")))
            best = max(marks.values(), default=0)
            return {key for key, earned in marks.items() if earned == best > 0}
    return set()


def _mapped(entry: Element) -> tuple[str, float]:
    key = entry.get("mapKey") or entry.get("map-key", "")
    try:
        return key, float(entry.get("mappedValue") or entry.get("mapped-value", "0"))
    except ValueError:
        return key, 0


def _general_feedback(item: Element) -> str:
    """The feedback that is not for one answer, which only its name tells from the rest."""
    return "".join(
        inner_html(each)
        for each in item.iterfind("modalFeedback")
        if "general" in each.get("identifier", "").lower()
        and "correct" not in each.get("identifier", "").lower()
    )
