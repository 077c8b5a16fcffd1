"""Make playable cards from the raw ones that a format's reader found."""

from hashlib import blake2b

import msgspec

from sobremesa.decks.debris import refuse_debris
from sobremesa.decks.errors import DeckError
from sobremesa.decks.file_categories import FileCategories
from sobremesa.decks.formats.raw_card import RawCard
from sobremesa.decks.formats.source import Source
from sobremesa.decks.limits import MAX_ALT, MAX_NOTE, validate_picture_bytes
from sobremesa.decks.line_breaks import tidy_wording
from sobremesa.decks.model import UNKNOWN_LANGUAGE, Card, Wording
from sobremesa.decks.pictures.collecting import PictureCollector
from sobremesa.decks.pictures.missing import MissingPictures
from sobremesa.decks.text_cleanup import all_tidy, excerpt
from sobremesa.decks.validation import validate_card
from sobremesa.structs import replace


class CardBuilder:
    """Collects a file's cards, giving each tidy texts, an id, a category and its picture.

    Those that cannot be played go to `source.skipped`.
    """

    def __init__(self, source: Source, pictures: PictureCollector) -> None:
        self.cards: dict[str, Card] = {}
        self.categories = FileCategories(source)
        self._source = source
        self._pictures = pictures
        self._missing_pictures = MissingPictures(source)

    def add(self, raw: RawCard) -> None:
        """Keep a card, unless it cannot be played or repeats an earlier one exactly."""
        source, card = self._source, raw.card
        texts = self._tidied(card.texts, raw.row)
        answer = None if source.choices.kind == "situations" else card.answer
        card_id = self._unique_id(card, texts, answer, raw.row)
        if card_id is None:
            return
        card = replace(
            card,
            id=card_id,
            category=self.categories.guessed(raw.category),
            regions=tuple(dict.fromkeys(map(str.upper, card.regions))),
            answer=answer,
            texts=self._with_stated_language(texts),
        )
        # Unless the file or its owner says otherwise, the first playable card decides the kind.
        kind = source.kind or ("situations" if answer is None else "trivia")
        try:
            validate_card(card, kind)
            if not raw.card.id:  # One with an id comes from a deck, which is kept as it was.
                _refuse_repeated_answer(card)
                refuse_debris(card)
        except DeckError as error:
            text = next((wording.text for wording in texts.values()), "")
            source.skip(raw.row, error, text)
            return
        source.kind = kind
        self.cards[card_id] = card if card.picture is None else self._with_picture(card, raw.row)
        self.categories.count(raw)

    def _with_picture(self, card: Card, row: int) -> Card:
        """Give a card its picture's address. If that cannot be had, the card is kept without."""
        try:
            address = self._pictures.address(card.picture) if card.picture else None
        except DeckError as error:
            self._missing_pictures.warn(card, row, error)
            address = None
        validate_picture_bytes(self._pictures.total_bytes)
        return replace(card, picture=address)

    def _with_stated_language(self, texts: dict[str, Wording]) -> dict[str, Wording]:
        """The texts, with one of unknown language put under the language that the owner gave."""
        stated = self._source.choices.language
        if not stated or stated in texts:
            return texts
        return {stated if tag == UNKNOWN_LANGUAGE else tag: found for tag, found in texts.items()}

    def _tidied(self, texts: dict[str, Wording], row: int) -> dict[str, Wording]:
        for language, wording in texts.items():
            parts = filter(None, (wording.text, wording.note, wording.alt, *wording.options))
            if len(wording.note) <= MAX_NOTE and len(wording.alt) <= MAX_ALT and all_tidy(*parts):
                continue
            tidied = tidy_wording(wording)
            if len(tidied.note) > MAX_NOTE:
                tidied = replace(tidied, note=excerpt(tidied.note, MAX_NOTE))
                message = f"A note was cut to {MAX_NOTE} characters."
                self._source.warn("note_shortened", message, row)
            if len(tidied.alt) > MAX_ALT:
                tidied = replace(tidied, alt=excerpt(tidied.alt, MAX_ALT))
                message = f"A picture's description was cut to {MAX_ALT} characters."
                self._source.warn("note_shortened", message, row)
            texts[language] = tidied
        return texts

    def _unique_id(
        self, card: Card, texts: dict[str, Wording], answer: int | None, row: int
    ) -> str | None:
        """An id that no other card has, or `None` if the card repeats an earlier one exactly."""
        if card.id and card.id not in self.cards:
            return card.id
        if card.id:
            self._source.warn("repeated_id", "An id was used twice, so a new one was given.", row)
        content = [(wording.text, wording.options) for wording in texts.values()]
        parts = [content, answer, card.picture] if card.picture else [content, answer]
        digest = blake2b(msgspec.json.encode(parts), digest_size=8).hexdigest()
        if digest in self.cards:
            self._source.warn("repeat_dropped", "An exact repeat of a card was left out.", row)
            return None
        return digest


def _refuse_repeated_answer(card: Card) -> None:
    for wording in card.texts.values():
        if card.answer is not None and wording.options.count(wording.options[card.answer]) > 1:
            raise DeckError("answer_repeated", "The right answer appears twice among the options.")
