"""Building each viewer's `state` message, field by field, from what they may know."""

from collections.abc import Container, Sequence

from sobremesa.decks.model import in_language
from sobremesa.engine.messages import Event, Move
from sobremesa.engine.view import GameView
from sobremesa.rooms.changes import allowed_moves
from sobremesa.rooms.changes.allowed_controls import AllowedControls
from sobremesa.rooms.live.lasting_views import LastingViews, OwnViews
from sobremesa.rooms.live.room_view import room_view, slot_names
from sobremesa.rooms.live.state_message import PickView, RoomState, RoomView, SeatView, You
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.room import Play, Room
from sobremesa.structs import replace

_Shared = tuple[list[SeatView], GameView | None, RoomView]


class Views:
    """Builds the states of one moment of a room. What its viewers share is built once."""

    def __init__(
        self,
        room: Room,
        dealt: DealtCards | None,
        lasting: LastingViews,
        now: float,
        online: Container[str],
        *,
        host_is_away: bool,
        waited_for: int,
    ) -> None:
        """`waited_for` is how many people any last call is waiting for."""
        self._room = room
        self._box = dealt.box if dealt else None
        self._lasting = lasting
        self._now = now
        self._online = online
        self._controls = AllowedControls(room, online, host_is_away=host_is_away)
        self._room_view = room_view(room, lasting.room, now, waited_for)
        self._awaited = room.awaited
        self._shared: dict[tuple[str, bool], _Shared] = {}
        self._picks_by_seat: dict[int, list[PickView]] = {}

    def state(
        self,
        own: OwnViews,
        language: str | None,
        events: Sequence[Event],
        *,
        is_far_away: bool = False,
    ) -> RoomState:
        room, play, viewer = self._room, self._room.play, own.viewer
        if (group := (language or own.language, is_far_away)) not in self._shared:
            self._shared[group] = self._shared_by(*group)
        seats, view, about_the_room = self._shared[group]
        moves: Sequence[Move] = ()
        if viewer.seat in self._awaited:
            moves = allowed_moves.of_viewer(room, viewer, self._box, self._online)
        return RoomState(
            seq=room.seq,
            status=self._controls.status,
            seat=viewer.seat,
            seats=seats,
            view=view,
            prompt=play.prompt if play and moves else None,
            moves=moves,
            controls=self._controls.of(viewer, own.controls),
            events=events,
            awaited=self._awaited,
            room=about_the_room,
            you=self._you(own),
        )

    def _you(self, own: OwnViews) -> You:
        room, play, person, seat = self._room, self._room.play, own.viewer.person, own.viewer.seat
        if play is None or person is None:
            return own.you
        you = replace(
            own.you,
            hand=None if seat is None else allowed_moves.hand_of(room, seat, person.id),
            vote=play.votes.get(person.id),
            cut_off=play.cut_off.get(person.id),
        )
        if seat is None or room.teams is None:
            return you
        closes_at = self._controls.closing_times.get(seat)
        closes_in = closes_at and round(max(0.0, closes_at - self._now), 1)
        return replace(you, picks=self._picks(play, seat), closes_in=closes_in)

    def _picks(self, play: Play, seat: int) -> list[PickView]:
        """A team's picks: those of its open vote, or else of the vote that gave its answer."""
        if seat not in self._picks_by_seat:
            # After a reveal, a team may be awaited for a move that is no vote.
            has_question = play.ballot.open or allowed_moves.open_poll(self._room)
            is_voting = has_question and seat in self._awaited
            picks = play.ballot.open if is_voting else play.ballot.closed
            self._picks_by_seat[seat] = [
                PickView(person, each.option) for person, each in picks.items() if each.seat == seat
            ]
        return self._picks_by_seat[seat]

    def _shared_by(self, language: str, is_far_away: bool) -> _Shared:
        room, about_the_room = self._room, self._room_view
        languages = language, room.language
        if named := slot_names(room, self._box):
            names = {slot: in_language(name, languages) for slot, name in named.items()}
            about_the_room = replace(about_the_room, categories=names)
        if is_far_away:
            about_the_room = replace(about_the_room, address=None)
        view = room.game.view(room.play.state, self._box, languages) if room.play else None
        return self._lasting.seats(language), view, about_the_room
