"""All that people can do in a room besides the moves of its game."""

from typing import Annotated, Any, Self

from msgspec import UNSET, Meta, Struct, UnsetType

from sobremesa.engine.messages import Choice
from sobremesa.engine.seats import Level, Strength
from sobremesa.rooms.model.people import Pawn

DeckNames = Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=20)]
Country = Annotated[str, Meta(pattern=r"^[A-Za-z]{2}\Z")]
SharedAddress = Annotated[str, Meta(pattern=r"^https?://[!-~]+/\Z", max_length=200)]


class Control(Choice, frozen=True):
    """Something to do in a room. One that changes a seat names it by its id, or a member's."""


class Form(Control, frozen=True):
    """A control that is offered empty, and sent with any of its fields."""

    def as_offered(self) -> Self:
        return type(self)()


class Configure(Form, frozen=True):
    game: str | None = None
    rules: dict[str, Any] | None = None
    decks: DeckNames | None = None
    family: bool | None = None
    teams: int | UnsetType | None = UNSET
    adults_only: bool | None = None
    country: Country | UnsetType | None = UNSET
    guests_write: bool | None = None
    brisk: bool | None = None


class Share(Form, frozen=True):
    """Choose the address that the room's QR code shows."""

    address: SharedAddress | None = None


class Reorder(Form, frozen=True):
    people: tuple[int, ...] = ()


class AddBot(Form, frozen=True):
    strength: Strength = "fair"


class RemoveMany(Form, frozen=True):
    """Remove these people, and perhaps refuse their devices from now on."""

    people: tuple[int, ...] = ()
    keep_out: bool = False


class LetIn(Form, frozen=True):
    """Give these waiting people the places that they asked for."""

    people: tuple[int, ...] = ()


class Start(Control, frozen=True):
    pass


class Pause(Control, frozen=True):
    pass


class Resume(Control, frozen=True):
    pass


class Skip(Control, frozen=True):
    """Go on without the awaited seats, or one. The prompt keeps a double tap from skipping two."""

    prompt: int
    seat: int | None = None


class Void(Control, frozen=True):
    number: int


class End(Control, frozen=True):
    pass


class LastRound(Control, frozen=True):
    pass


class Rematch(Control, frozen=True):
    game: str
    rules: dict[str, Any] | None = None

    def as_offered(self) -> Self:
        return type(self)(self.game)


class Reopen(Control, frozen=True):
    pass


class Lock(Control, frozen=True):
    pass


class Unlock(Control, frozen=True):
    pass


class MuteReactions(Control, frozen=True):
    pass


class AllowReactions(Control, frozen=True):
    pass


class HoldArrivals(Control, frozen=True):
    """Make newcomers wait, unseen by the others, until the host lets them in."""


class AdmitArrivals(Control, frozen=True):
    """Stop holding newcomers. Those who are waiting go on waiting."""


class Forgive(Control, frozen=True):
    """Stop keeping any device out."""


class Rename(Control, frozen=True):
    person: int
    name: str = ""

    def as_offered(self) -> Self:
        return type(self)(self.person)


class SetLevel(Control, frozen=True):
    person: int
    level: Level = "anyone"

    def as_offered(self) -> Self:
        return type(self)(self.person)


class SetTeam(Control, frozen=True):
    """Move someone to the team that has this seat."""

    person: int
    seat: int | None = None

    def as_offered(self) -> Self:
        return type(self)(self.person)


class ShuffleTeams(Control, frozen=True):
    pass


class PickPawn(Control, frozen=True):
    pawn: Pawn


class Remove(Control, frozen=True):
    person: int


class Restore(Control, frozen=True):
    person: int


class Admit(Control, frozen=True):
    person: int


class DeclineSeat(Control, frozen=True):
    """Say no to a member of the audience who would like to play."""

    person: int


class Bench(Control, frozen=True):
    """Move a player to the audience."""

    person: int


class HandToBot(Control, frozen=True):
    person: int


class HandBack(Control, frozen=True):
    person: int


class HandOver(Control, frozen=True):
    """Make a player the host."""

    person: int


class TakeOver(Control, frozen=True):
    pass


class Approve(Control, frozen=True):
    claim: int


class Decline(Control, frozen=True):
    claim: int


class Withdraw(Control, frozen=True):
    """Take back one's own claim."""


class Vote(Control, frozen=True):
    number: int
    option: int


class TakeBack(Control, frozen=True):
    """Take one's pick out of the team's vote."""


class CloseVote(Control, frozen=True):
    """Make the team's answer of the picks so far."""


class KeepCard(Control, frozen=True):
    pass


class TypedCard(Struct, frozen=True, omit_defaults=True):
    """A card as a guest sends it."""

    text: str = ""
    options: tuple[str, ...] = ()
    answer: int | None = None
    picture: str | None = None
    alt: str = ""


class WriteCard(Form, frozen=True):
    """Add a card in secret, or with a `number` change one of one's own."""

    card: TypedCard | None = None
    number: int | None = None


class WithdrawCard(Form, frozen=True):
    number: int | None = None


class DropCards(Form, frozen=True):
    """Set aside the cards that someone wrote, or one of them."""

    person: int | None = None
    number: int | None = None


class RestoreCards(Form, frozen=True):
    person: int | None = None
    number: int | None = None


class ReadCards(Control, frozen=True):
    """Tell the room that the host reads the guests' cards before they are asked."""


AnyControl = (
    Configure
    | Share
    | Reorder
    | AddBot
    | RemoveMany
    | LetIn
    | Start
    | Pause
    | Resume
    | Skip
    | Void
    | End
    | LastRound
    | Rematch
    | Reopen
    | Lock
    | Unlock
    | MuteReactions
    | AllowReactions
    | HoldArrivals
    | AdmitArrivals
    | Forgive
    | Rename
    | SetLevel
    | SetTeam
    | ShuffleTeams
    | PickPawn
    | Remove
    | Restore
    | Admit
    | DeclineSeat
    | Bench
    | HandToBot
    | HandBack
    | HandOver
    | TakeOver
    | Approve
    | Decline
    | Withdraw
    | Vote
    | TakeBack
    | CloseVote
    | KeepCard
    | WriteCard
    | WithdrawCard
    | DropCards
    | RestoreCards
    | ReadCards
)
