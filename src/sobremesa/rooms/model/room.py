"""A room, as it is stored."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from sobremesa.decks.model import Category, Name, Wording
from sobremesa.engine.capabilities import SharedScore
from sobremesa.engine.game import AnyGame, BaseRules, Objection
from sobremesa.engine.messages import Answer
from sobremesa.engine.steps import Position
from sobremesa.games import GAMES
from sobremesa.rooms.model.ballot import Ballot
from sobremesa.rooms.model.countdown import Countdown
from sobremesa.rooms.model.guest_cards import GuestCards
from sobremesa.rooms.model.people import Pawn, People, Person, PlaceClaim, Removal, Seat
from sobremesa.rooms.model.team_names import team_name

FORMAT = 2
"""The version of these structs. `saved/upgrades.py` brings older snapshots up to it."""

CROWD = 20
"""With more players than this, their picks and arrivals are shown together, twice a second."""
LARGE = 20
"""With more people than this, a room stores `saved/additions.py` between its snapshots."""

Status = Literal["lobby", "playing", "over"]
LanguageTag = Annotated[str, Meta(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}\Z")]


def language_of(tag: str) -> str:
    return tag.replace("_", "-").partition("-")[0].lower()


class Setup(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What the host has chosen for a game."""

    game: str
    rules: BaseRules
    decks: tuple[str, ...]
    private_decks: tuple[str, ...] = ()
    """Those of `decks` that are private, and that the owner's key has chosen."""
    family: bool = True
    adults_only: bool = False
    country: str | None = None
    """The country whose regional cards are dealt. With none, every country's are."""
    card_objections: tuple[Objection, ...] = ()
    cards: int | None = None
    """How many are in play. Format 1 did not count them."""
    categories: dict[Category, Name] = {}
    """The slots that its decks name."""
    lost_decks: tuple[str, ...] = ()
    """Those that were chosen and have left the library, until the host next changes something."""


class Tally(Struct, frozen=True, omit_defaults=True):
    """How the room answered a question on the side, and how its teams split."""

    number: int
    right: int
    counts: tuple[int, ...]
    seats: tuple[Answer, ...]
    teams: tuple[tuple[int, ...], ...] = ()
    """By seat, the picks for each option."""


class LastCall(Struct, frozen=True):
    """An answer that would reveal a card, held back while others answer on the side (E4)."""

    seat: int
    option: int
    timer: Countdown


class Play(Position, frozen=True, omit_defaults=True, kw_only=True):
    """A game that has begun: its position, and what the room keeps beside it."""

    began: int
    """The room's `seq` at the start. The game's cards are stored under it."""
    prompt: int
    """The room's `seq` when the present decision came up."""
    paused: bool = False
    clock: Countdown | None = None
    """The timer, if there is one. While the game is paused, its `seconds` are what is left."""
    stepped_at: float = 0
    """When the game took its last step, if it has a timer."""
    ready: tuple[int, ...] = ()
    """The seats that have said when their buttons for this prompt would show."""
    has_picture: bool = False
    """Whether the latest card has one, for which the timer may wait."""
    resting: bool = False
    """Whether the timer and the game clock have stopped because nobody is playing (N33)."""
    timeouts: dict[int, int] = field(default_factory=dict)
    """By seat, how many times running its time has run out."""
    moved_by_bots: tuple[int, ...] = ()
    """The seats that a bot was playing when they last moved or were skipped."""
    left_after_end: tuple[int, ...] = ()
    """The seats gone since the game ended. Its rules are not told, so its result holds."""
    votes: dict[int, int] = field(default_factory=dict)
    """Side answers to the open question, by person."""
    tally: Tally | None = None
    scorers: tuple[int, ...] = ()
    """Who scored in that tally."""
    former_voters: dict[int, str] = field(default_factory=dict)
    """The names of those whom the room has forgotten, and whose answers are in the log."""
    unkept_cards: dict[int, Wording] = field(default_factory=dict)
    """By seat, the last card that it wrote and played, until that is sent to the library."""
    card_writers: dict[int, int] = field(default_factory=dict)
    """By seat, the member of a team who wrote that card."""
    ballot: Ballot = field(default_factory=Ballot)
    last_mover: int | None = None
    """With teams, the captain who made the last move that was not voted on (G5)."""
    final_members: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """By team id, who was in it when the game ended."""
    game_clock: Countdown | None = None
    """What was left of the game's `minutes` at the room's last change."""
    last_call: LastCall | None = None
    side_voters: dict[int, int] = field(default_factory=dict)
    """Whom a last call waits for, and how many cards running each has let pass."""
    cut_off: dict[int, int] = field(default_factory=dict)
    """Until the next card, who missed the last call, and the number of its card."""
    open_author: int | None = None
    """The person who wrote the open question, if they are here (W3)."""

    @property
    def stands_still(self) -> bool:
        return self.paused or self.resting

    @property
    def running_clock(self) -> Countdown | None:
        """The answer timer, unless it is standing still."""
        return None if self.stands_still or self.last_call else self.clock


class TeamRecord(Struct, frozen=True):
    """A team as it was when its game ended."""

    name: str | None
    pawn: Pawn
    members: tuple[int, ...]


class GameRecord(Struct, frozen=True):
    """Where one game is in a room's log, and who was there."""

    game: str
    first_seq: int = field(name="first_step")
    last_seq: int = field(name="last_step")
    seats: tuple[int, ...]
    """Each seat's id."""
    names: dict[int, str]
    """Everyone's name, by id."""
    bots: tuple[int, ...] = ()
    """The ids that only give a bot's seat its name."""
    teams: dict[int, TeamRecord] = {}
    absent: tuple[int, ...] = ()
    """The named ids that were in no seat, team or audience when it ended."""


class Room(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """All that there is to a room but its cards and its log. This is what a snapshot holds."""

    format: int
    code: str
    seq: int
    """Counts the room's changes."""
    language: str
    setup: Setup
    other_setups: tuple[Setup, ...] = ()
    """What was chosen for the other games, should the table go back to one."""
    founder: str
    """The key of the host's token, which goes on watching if hosting passes to a player."""
    host: int | None = None
    """The person that hosting has passed to."""
    teams: int | None = None
    """How many seats the lobby has, if they are teams. A bot is a team by itself."""
    guests_write: bool = False
    guest_cards: GuestCards = GuestCards()
    brisk: bool = False
    """Whether its bots wait only as long as a page that tells their turns briefly needs."""
    reactions: bool = True
    locked: bool = False
    holds_arrivals: bool = False
    kept_out: tuple[str, ...] = ()
    """The devices that may not come in."""
    address: str | None = None
    people: People = field(default_factory=People)
    """Everyone that `seats`, `audience`, `waiting` and `removed` name, by id."""
    seats: tuple[Seat, ...] = ()
    audience: tuple[int, ...] = ()
    """Ids, in order of arrival. One who was benched in this game also has a seat that is `gone`."""
    waiting: tuple[int, ...] = ()
    """The ids of the newcomers who are being held, in order of arrival."""
    removed: tuple[Removal, ...] = ()
    claims: tuple[PlaceClaim, ...] = ()
    play: Play | None = None
    cleared_at: tuple[int, ...] = ()
    """The `seq`s at which its latest games were cleared. The log has a `GameRecord` at each."""
    earlier_scores: tuple[SharedScore, ...] = ()
    """Those of its latest games that the table played as one (S10)."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.setup.game]

    @property
    def status(self) -> Status:
        if self.play is None:
            return "lobby"
        return "playing" if self.game.awaited(self.play.state) else "over"

    @property
    def awaited(self) -> Sequence[int]:
        """The seats that have a move to make. One whose answer is held back has made it."""
        if self.play is None:
            return ()
        seats, held = self.game.awaited(self.play.state), self.play.last_call
        return [seat for seat in seats if seat != held.seat] if held else seats

    @property
    def running_clock(self) -> Countdown | None:
        return self.play.running_clock if self.play else None

    @property
    def running_game_clock(self) -> Countdown | None:
        play = self.play
        if play and play.game_clock and not play.stands_still and self.status == "playing":
            return play.game_clock
        return None

    @property
    def host_key(self) -> str | None:
        return self.founder if self.host is None else self.people[self.host].key

    @property
    def taken_seats(self) -> list[Seat]:
        """The seats that are not gone."""
        return [seat for seat in self.seats if not seat.gone]

    @property
    def players(self) -> list[Person]:
        return [person for seat in self.taken_seats for person in self.members(seat)]

    @property
    def present(self) -> list[Person]:
        """The players, and then the audience."""
        return [*self.players, *(self.people[guest] for guest in self.audience)]

    @property
    def is_crowded(self) -> bool:
        return sum(len(seat.members) for seat in self.seats) > CROWD

    @property
    def is_large(self) -> bool:
        return len(self.people) > LARGE

    def is_a_bots_own(self, seat: Seat) -> bool:
        """Whether a seat was made for a bot, and so is neither a person's nor a team's."""
        return seat.team is None and self.people[seat.id].key is None

    def members(self, seat: Seat) -> list[Person]:
        return [self.people[member] for member in seat.members]

    def seat_of(self, id_: int) -> int | None:
        """The number of a person's or a team's seat, even if it is gone."""
        seats = enumerate(self.seats)
        return next((n for n, seat in seats if id_ in seat.members or id_ == seat.id), None)

    def seat_name(self, seat: Seat, language: str) -> str:
        if seat.team:
            return team_name(seat.team.name, seat.pawn, language)
        return self.people[seat.id].name

    def everyone_listed(self) -> Iterator[Person]:
        """Everyone who is in a seat, in the audience, waiting or among the removed."""
        for seat in self.seats:
            yield from self.members(seat)
        yield from (self.people[person] for person in (*self.audience, *self.waiting))
        yield from (self.people[removal.person] for removal in self.removed)

    def name_holders(self) -> list[Person]:
        """Those whose names nobody else may take: the present, and the waiting."""
        return [*self.present, *(self.people[person] for person in self.waiting)]

    def names(self) -> dict[int, str]:
        """The name of everyone who has been let in, under each id that they have had."""
        let_in = (person for person in self.everyone_listed() if person.id not in self.waiting)
        former = self.play.former_voters if self.play else {}
        return former | {id_: person.name for person in let_in for id_ in person.ids}

    def game_record(self, last_seq: int) -> GameRecord:
        assert self.play
        final, names = self.play.final_members, self.names()
        seated = (id_ for seat in self.seats for id_ in final.get(seat.id, seat.members))
        # A person's id is the `seq` at which they came, and the last prompt that of the end.
        ended = self.play.prompt if self.status == "over" else self.seq
        placed = {id_ for id_ in (*seated, *self.audience) if id_ <= ended}
        return GameRecord(
            game=self.setup.game,
            first_seq=self.play.began,
            last_seq=last_seq,
            seats=tuple(seat.id for seat in self.seats),
            names=names,
            bots=tuple(seat.id for seat in self.seats if self.is_a_bots_own(seat)),
            teams={
                seat.id: TeamRecord(seat.team.name, seat.pawn, final.get(seat.id, seat.members))
                for seat in self.seats
                if seat.team
            },
            absent=tuple(id_ for id_ in names if id_ not in placed),
        )
