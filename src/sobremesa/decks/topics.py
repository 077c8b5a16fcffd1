"""Put a file's own topics on the wheel, under their own names (C2)."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sobremesa.decks.categories import guess_category, is_built_in_name
from sobremesa.decks.limits import MAX_CATEGORY_NAME
from sobremesa.decks.model import CATEGORIES, Category
from sobremesa.decks.text_cleanup import excerpt, fold

MAX_TOPICS = 30
"""With more labels than this, they are tags, and no wheel would be made of them."""

_NO_TOPIC = re.compile(
    r"(?:cultura |conocimientos? |conhecimentos? )?(?:general(?:es)?|geral|gerais)(?: knowledge)?"
    r"|misc\w*|others?|otr[ao]s?|outr[ao]s?|vari[ao]s|various|none|top|-*"
    r"|(?:default for|por defecto en|padrao para) .*|(?:un|no |sin |sem )categor\w+"
)
_PATH = re.compile(r"^(?:\$\w+\$|top)/(?:.*/)?")


class Wheel(NamedTuple):
    slots: dict[str, Category]
    """Where each topic goes, by its label."""
    names: dict[Category, str]


def own_wheel(cards_by_label: Mapping[str, int]) -> Wheel | None:
    """Lay out a file's topics, unless they are too few, or the six categories suit them."""
    topics = {label: _last_part(label) for label in cards_by_label}
    topics = {label: name for label, name in topics.items() if not _NO_TOPIC.fullmatch(fold(name))}
    if not 2 <= len(topics) <= MAX_TOPICS:
        return None
    guesses = [guess_category(label) for label in topics]
    if len(topics) > len(CATEGORIES):
        if guesses.count(None) * 2 <= len(guesses):
            return None
        slots = _grouped({label: cards_by_label[label] for label in topics})
    elif None not in guesses and len(set(guesses)) == len(guesses):
        return None
    else:
        slots = _one_each(topics)
    return Wheel(slots, names_after_topics({label: slots[label] for label in topics}))


def names_after_topics(slots: Mapping[str, Category | None]) -> dict[Category, str]:
    """Name each slot that holds topics, unless its own name says what it holds."""
    names = {}
    for slot in filter(None, dict.fromkeys(slots.values())):
        held = [_last_part(label) for label in slots if slots[label] == slot]
        if len(held) > 1 or not is_built_in_name(held[0], slot):
            names[slot] = _name_for(held)
    return names


def _name_for(topics: list[str]) -> str:
    """Name a slot after the topics in it, or after the first if they are too long together."""
    if len(joined := " / ".join(topics)) <= MAX_CATEGORY_NAME:
        return joined
    more = f" +{len(topics) - 1}" if len(topics) > 1 else ""
    return excerpt(topics[0], MAX_CATEGORY_NAME - len(more)) + more


def _last_part(label: str) -> str:
    """Moodle names a category by its whole path, as in $course$/top/Cells."""
    return _PATH.sub("", label)


def _one_each(topics: Mapping[str, str]) -> dict[str, Category]:
    """Give each topic a slot: the one that it is about if that is free, or else the next."""
    by_slot: dict[Category, str] = {}
    for is_exact in (True, False):
        for label, name in topics.items():
            slot = guess_category(label)
            if slot and is_built_in_name(name, slot) == is_exact:
                by_slot.setdefault(slot, label)
    others = [label for label in topics if label not in by_slot.values()]
    free = [slot for slot in CATEGORIES if slot not in by_slot]
    by_slot.update(zip(free, others, strict=False))
    return {label: slot for slot, label in by_slot.items()}


def _grouped(sizes: Mapping[str, int]) -> dict[str, Category]:
    """Join the smallest neighbours until six groups are left. A file's order tells what is akin."""
    groups = [[label] for label in sizes]
    while len(groups) > len(CATEGORIES):
        first = min(
            range(len(groups) - 1),
            key=lambda at: sum(sizes[label] for label in groups[at] + groups[at + 1]),
        )
        groups[first] += groups.pop(first + 1)
    return {label: slot for slot, group in zip(CATEGORIES, groups, strict=True) for label in group}
