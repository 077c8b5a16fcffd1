"""The parts of a room's states that moves leave as they are, and so are kept between them."""

from msgspec import Struct

from sobremesa.rooms.changes.allowed_controls import lasting_controls
from sobremesa.rooms.live.guest_card_views import own_cards
from sobremesa.rooms.live.people_views import host_view, person_view, seat_views
from sobremesa.rooms.live.room_view import lasting_room_view
from sobremesa.rooms.live.state_message import SeatView, You
from sobremesa.rooms.model.controls import AnyControl
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.team_names import PAWN_NAMES
from sobremesa.rooms.model.viewers import Viewer, viewer_with
from sobremesa.structs import replace


class OwnViews(Struct, frozen=True):
    """The lasting parts that are one viewer's own."""

    viewer: Viewer
    language: str
    """For a socket that has asked for none."""
    you: You
    controls: list[AnyControl]


class LastingViews:
    """Builds each part when it is first asked for. None may read more of `play` than `of` does."""

    def __init__(self, room: Room, built_from: object) -> None:
        self._room = room
        self._built_from = built_from
        self._seats: dict[str, list[SeatView]] = {}
        self._own: dict[str | None, OwnViews | None] = {}
        self.room = lasting_room_view(room)

    @classmethod
    def of(cls, room: Room, last: "LastingViews | None") -> "LastingViews":
        """Give the last ones again if they still hold, or else new ones."""
        play = room.play
        outcome = play and (room.status, room.game.winners(play.state), play.left_after_end)
        built_from = replace(room, seq=0, play=None), outcome
        return last if last and last._built_from == built_from else cls(room, built_from)

    def seats(self, language: str) -> list[SeatView]:
        language = language if self._room.teams and language in PAWN_NAMES else "en"
        if language not in self._seats:
            self._seats[language] = seat_views(self._room, language)
        return self._seats[language]

    def own(self, key: str | None) -> OwnViews | None:
        """Give those of the token with this key, if it is valid."""
        if key not in self._own:
            viewer = viewer_with(self._room, key)
            self._own[key] = _own_views(self._room, viewer) if viewer else None
        return self._own[key]


def _own_views(room: Room, viewer: Viewer) -> OwnViews:
    person = viewer.person
    you = You(
        role=viewer.role,
        host=viewer.is_host,
        person=person_view(person) if person else None,
        desk=host_view(room) if viewer.is_host else None,
        written=None if room.play and person else own_cards(room, viewer),
    )
    language = (person.language if person else None) or room.language
    return OwnViews(viewer, language, you, lasting_controls(room, viewer))
