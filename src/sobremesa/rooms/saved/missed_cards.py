"""The cards that someone who comes back needs, to make sense of the choices that they missed."""

from collections.abc import Iterable

from sobremesa.decks.model import Wording
from sobremesa.engine.game import Languages
from sobremesa.engine.messages import Event, Revealed
from sobremesa.engine.view import CardFace, face_of
from sobremesa.rooms.model.dealt_cards import DealtCards


def last_of_each_chooser(
    events: Iterable[Event], dealt: DealtCards, languages: Languages
) -> list[CardFace]:
    """Show the last card on which these events reveal each seat's choice."""
    reveals = (event for event in events if isinstance(event, Revealed))
    last = {reveal.chooser: reveal for reveal in reveals if reveal.chooser is not None}
    return [_face(reveal, dealt, languages) for reveal in last.values()]


def _face(reveal: Revealed, dealt: DealtCards, languages: Languages) -> CardFace:
    if isinstance(reveal.card, Wording):
        return CardFace(number=reveal.number, text=reveal.card.text, options=reveal.card.options)
    card = dealt.cards[reveal.card]
    return face_of(card, card.wording(*languages), reveal.number)
