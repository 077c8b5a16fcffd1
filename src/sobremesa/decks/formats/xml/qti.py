"""QTI, the format in which Canvas, Blackboard and other platforms exchange questions."""

from collections.abc import Iterable, Iterator

from sobremesa.decks.errors import DeckError
from sobremesa.decks.formats.html_text import card_picture, plain_text
from sobremesa.decks.formats.markup_tree import Element
from sobremesa.decks.formats.option_labels import without_labels
from sobremesa.decks.formats.raw_card import RawCard, only_answer, plain_card
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.xml import qti_1, qti_2
from sobremesa.decks.formats.xml.qti_item import Item
from sobremesa.decks.text_cleanup import trimmed
from sobremesa.structs import replace


def items(root: Element) -> list[Item]:
    """The questions in a file of any version of QTI. Other XML has none."""
    return qti_1.items(root) if root.tag == "questestinterop" else qti_2.items(root)


def read_cards(source: Source, found: Iterable[Item], start: int = 1) -> Iterator[RawCard]:
    for number, item in enumerate(found, start):
        text, note, *options = (
            trimmed(plain_text(part, "html")) for part in (item.text, item.note, *item.options)
        )
        if item.other_type:
            source.skip_type(number, item.other_type, text)
            continue
        try:
            card = plain_card(text, without_labels(options), only_answer(item.right), note)
            picture = card_picture(source, number, item.text, item.options)
        except DeckError as error:
            source.skip(number, error, text)
        else:
            yield RawCard(number, replace(card, picture=picture))
