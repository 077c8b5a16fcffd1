"""A change to a room while it is being worked out. Nobody sees it until it is stored."""

from collections.abc import Container

from msgspec import Struct

from sobremesa.decks.model import Card
from sobremesa.engine.messages import Event
from sobremesa.engine.seats import seated
from sobremesa.library.catalog import Catalog
from sobremesa.rooms.model.ballot import Pick
from sobremesa.rooms.model.dealt_cards import DealtCards
from sobremesa.rooms.model.people import Person, Seat
from sobremesa.rooms.model.room import GameRecord, Play, Room
from sobremesa.storage.database import Statement
from sobremesa.storage.store import Store
from sobremesa.structs import replace


class Change(Struct, kw_only=True):
    """The room as one request leaves it, and all that is to be stored and shown with it.

    It is thrown away if the request is refused halfway, or if another is stored first.
    """

    room: Room
    """The room so far. It already has its next `seq`."""
    dealt: DealtCards | None
    now: float
    host_is_away: bool
    online: Container[str]
    """The keys of the tokens that are online: connected to any server, and not hidden."""
    stalled_at: float
    """The latest moment at which a server may have been unable to take a move."""
    store: Store
    catalog: Catalog

    by_owner: bool = False
    """Whether the server owner's key came with the request."""
    events: list[Event] = []
    statements: list[Statement] = []
    """What else must be stored in the same transaction."""
    counted_votes: dict[int, int] = {}
    """The side answers that it counted, by person."""
    counted_picks: dict[int, Pick] = {}
    """The picks that it counted, by person."""
    chooser: int | None = None
    """If it revealed a card, the member of a team whose choice was the right option."""
    bots: tuple[int, ...] = ()
    """If it revealed a card, the seats whose last move was a bot's."""
    sat_out: tuple[int, ...] = ()
    """If it revealed a guest's question, its author and their teammates."""
    unstored_cards: dict[int, Card] = {}
    """What guests wrote in this change, or in an earlier one that shares its write."""
    cleared: GameRecord | None = None
    """The finished game that it cleared away."""
    quiet: bool = False
    """Whether only its sender is shown it at once. The others get it with the next refresh."""

    @property
    def play(self) -> Play:
        """The game in play, where there is known to be one."""
        assert self.room.play
        return self.room.play

    @play.setter
    def play(self, play: Play) -> None:
        self.room = replace(self.room, play=play)

    @property
    def dealt_cards(self) -> DealtCards:
        """The cards of the game in play, where there is known to be one."""
        assert self.dealt
        return self.dealt

    def put_people(self, *people: Person) -> None:
        """Add people, or replace those with their ids."""
        if people:
            self.room = replace(self.room, people=self.room.people.updated(people))

    def put_seat(self, number: int, seat: Seat) -> None:
        """Replace a seat, or add a last one."""
        self.room = replace(self.room, seats=seated(self.room.seats, number, seat))
