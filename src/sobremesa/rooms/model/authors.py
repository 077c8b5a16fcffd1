"""Who in a room may write cards, and who the author of one is now."""

from sobremesa.decks.model import Kind
from sobremesa.engine.capabilities import TakesGuestCards, UsesCards
from sobremesa.rooms.model.guest_cards import NAMELESS_HOST, Writer
from sobremesa.rooms.model.people import Person
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import Viewer, present_named

_THE_HOST = {"en": "Host", "es": "Anfitrión", "pt": "Anfitrião"}


def kind_written(room: Room) -> Kind | None:
    """The kind of card that guests write for the room's game, if they do."""
    game = room.game
    if room.guests_write and isinstance(game, TakesGuestCards) and isinstance(game, UsesCards):
        return game.deck_kind
    return None


def writer_id(room: Room, viewer: Viewer) -> int | None:
    """The id under which a viewer writes, if they are someone who may."""
    if viewer.person and viewer.role in ("player", "audience"):
        return room.guest_cards.writer_of(viewer.person.id)
    return NAMELESS_HOST if viewer.is_founder else None


def may_write(room: Room, viewer: Viewer) -> bool:
    return (
        room.play is None and kind_written(room) is not None and writer_id(room, viewer) is not None
    )


def may_read_all(room: Room, viewer: Viewer) -> bool:
    """Whether a viewer may choose to read everyone's cards: a host with no seat (W2)."""
    return viewer.is_host and viewer.seat is None


def name_of(room: Room, writer: int) -> str:
    if (id_ := _latest_id(room, writer)) == NAMELESS_HOST:
        return _THE_HOST.get(room.language, _THE_HOST["en"])
    return (room.people.get(id_) or room.guest_cards.writers.get(writer) or Writer("?")).name


def people_behind(room: Room, writers: tuple[int, ...]) -> list[Person | None]:
    """Find each writer among those present, even one who has joined again under their name."""
    writer_of = room.guest_cards.writer_of
    by_id = {writer_of(id_): person for person in room.present for id_ in person.ids}
    return [by_id.get(writer) or _namesake(room, writer) for writer in writers]


def knows_the_answer(room: Room, person: int, seat: int | None) -> bool:
    """Whether someone wrote the open question, or is in a team with its author (W3)."""
    author = room.play.open_author if room.play else None
    if author is None:
        return False
    return author == person or (seat is not None and author in room.seats[seat].members)


def _latest_id(room: Room, writer: int) -> int:
    ids = room.guest_cards.earlier_ids.items()
    return next((person for person, earlier in ids if earlier == writer), writer)


def _namesake(room: Room, writer: int) -> Person | None:
    if _latest_id(room, writer) == NAMELESS_HOST:
        return None
    return present_named(room, name_of(room, writer))
