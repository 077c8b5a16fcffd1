"""A game played in memory, with no server: the Python API."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from sobremesa.decks import builtin
from sobremesa.decks.headings import headings_of
from sobremesa.decks.model import Card, Deck
from sobremesa.decks.pictures.addresses import with_data_uris
from sobremesa.decks.pictures.collecting import files_beside
from sobremesa.decks.validation import validate
from sobremesa.engine import house_rules, steps
from sobremesa.engine.capabilities import EstimatesLength, HasLastRound, NeedsSpares, UsesCards
from sobremesa.engine.card_sources import CardSources
from sobremesa.engine.chance import Chance, new_seed
from sobremesa.engine.game import AnyGame
from sobremesa.engine.messages import Event, Move, Revealed
from sobremesa.engine.seats import MAX_PLAYERS, MIN_PLAYERS, Bot, Level
from sobremesa.games import game_named
from sobremesa.refusals import Refusal

Json = dict[str, Any]


class Match:
    """One game. Moves, views and events are dicts, just as they are on the socket.

    The same seed and the same moves give the same game. What the rules do not allow raises
    `Refusal`, and changes nothing.
    """

    def __init__(
        self,
        game: str,
        players: int,
        *,
        rules: Mapping[str, Any] | None = None,
        deck: Deck | None = None,
        seed: int | str | None = None,
    ) -> None:
        self._game = game_named(game)
        self._rules = house_rules.changed(self._game.rules_type(), rules or {})
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Refusal("cannot_start", f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players.")
        self._deck, self._cards = deck, _cards_for(self._game, deck)
        self._levels: list[Level] = ["anyone"] * players
        self._in_play = [at for at, card in enumerate(self._cards) if self._is_in_play(card)]
        objections = self._game.rule_objections(self._rules, players)
        if isinstance(self._game, UsesCards):
            objections += self._game.card_objections(self._rules, *self._in_order(self._in_play))
        for objection in objections:
            if objection.blocks:
                raise Refusal("cannot_start", objection.message)
        self.restart(seed)

    def restart(self, seed: int | str | None = None) -> None:
        """Begin a new game with the same seats, house rules and deck."""
        seed = new_seed() if seed is None else str(seed)
        cards, sources = self._in_order(Chance(seed, "deal").shuffled(self._in_play))
        spares = []
        if self._deck and isinstance(self._game, NeedsSpares):
            built_in = Chance(seed, "spares").shuffled(builtin.load(self._deck.kind).cards)
            spares = self._game.spares(cards, filter(self._is_in_play, built_in))
        self._box = steps.pack_box(
            self._game, self._rules, cards + spares, len(cards), len(spares), sources
        )
        self._position = steps.first_step(self._game, seed, self._box, self._levels).position

    @property
    def awaited(self) -> list[int]:
        """The seats that have a move to make. It is empty once the game is over."""
        return list(self._game.awaited(self._position.state))

    @property
    def winners(self) -> list[int]:
        return list(self._game.winners(self._position.state))

    @property
    def is_last_round(self) -> bool:
        game = self._game
        return isinstance(game, HasLastRound) and game.is_last_round(self._position.state)

    def view(self, language: str = "en") -> Json:
        """What everyone at the table may know."""
        view: Json = _plain(self._game.view(self._position.state, self._box, (language,)))
        return view

    def moves(self, seat: int) -> list[Json]:
        if seat not in self.awaited:
            return []
        return list(_plain(self._game.moves(self._position.state, seat, self._box)))

    def bot_move(self, seat: int, bot: Bot | None = None) -> Json:
        """The move that a bot would make in this seat."""
        steps.check_turn(self._game, self._position.state, seat)
        move: Json = _plain(self._bot_move(seat, bot or Bot(character=seat)))
        return move

    def play(self, seat: int, move: Mapping[str, Any]) -> list[Json]:
        """Make a move, and return what happened."""
        steps.check_turn(self._game, self._position.state, seat)
        return list(_plain(self._make(seat, steps.read_move(self._game, move))))

    def call_last_round(self) -> list[Json]:
        """Have the game end with this lap of the table, and return what happened."""
        return list(_plain(self._call_last_round()))

    def play_out(self, bots: Sequence[Bot], *, last_round_after: int | None = None) -> list[Json]:
        """Let a bot in each seat finish the game, and return what happened.

        With `last_round_after`, the last round is called once so many more cards are revealed.
        """
        if len(bots) != len(self._levels):
            raise Refusal("bad_request", f"{len(self._levels)} seats need as many bots.")
        if last_round_after is not None and last_round_after < 0:
            raise Refusal("bad_request", "last_round_after must be 0 or more.")
        events: list[Event] = []
        revealed = 0
        while awaited := self.awaited:
            if revealed == last_round_after and not self.is_last_round:
                events += self._call_last_round()
            seat = awaited[0]
            latest = self._make(seat, self._bot_move(seat, bots[seat]))
            revealed += any(isinstance(event, Revealed) for event in latest)
            events += latest
        return list(_plain(events))

    def _is_in_play(self, card: Card) -> bool:
        return not (isinstance(self._game, UsesCards) and self._game.leaves_out(self._rules, card))

    def _in_order(self, order: Sequence[int]) -> tuple[list[Card], CardSources]:
        cards, game = [self._cards[place] for place in order], self._game
        if not (self._deck and isinstance(game, EstimatesLength)):
            return cards, CardSources()
        expected = round(game.expected_cards(self._rules, len(self._levels), len(cards)))
        return cards, CardSources(headings_of([self._deck], order), expected=expected)

    def _call_last_round(self) -> list[Event]:
        if not isinstance(self._game, HasLastRound):
            raise Refusal("bad_request", "This game has no last round.")
        if not self.awaited:
            raise Refusal("bad_request", "The game is over, so there is no last round to call.")
        return self._step(steps.CallLastRound())

    def _bot_move(self, seat: int, bot: Bot) -> Move:
        return steps.bot_move(self._game, self._position, self._box, seat, bot)

    def _make(self, seat: int, move: Move) -> list[Event]:
        return self._step(steps.check_move(self._game, self._position.state, self._box, seat, move))

    def _step(self, cause: steps.GameInput) -> list[Event]:
        step = steps.next_step(self._game, self._position, self._box, self._levels, cause)
        self._position = step.position
        return step.events


def load_deck(path: str | Path) -> Deck:
    """Read a deck from a file of any supported format. It warns of what it leaves out."""
    from sobremesa.decks.reading import read  # The formats are slow to import.

    reading = read(Path(path).read_bytes(), str(path), find_file=files_beside(Path(path)))
    for record in reading.skipped:
        warnings.warn(f"Left out {record.place} of {path}: {record.message}", stacklevel=2)
    for notice in reading.warnings:
        warnings.warn(f"{path}: {notice.message}", stacklevel=2)
    return with_data_uris(reading.deck, reading.pictures)


def _cards_for(game: AnyGame, deck: Deck | None) -> Sequence[Card]:
    """Give the cards to play with, by default the built-in ones."""
    if deck is None:
        return builtin.load(game.deck_kind).cards if isinstance(game, UsesCards) else ()
    if not isinstance(deck, Deck):
        raise TypeError("`deck` must be a Deck. Build one, or read a file with load_deck(path).")
    validate(deck)
    if not isinstance(game, UsesCards) or deck.kind != game.deck_kind:
        raise Refusal("wrong_deck")
    return deck.cards


def _plain(value: object) -> Any:
    """Turn structs into the dicts and lists that the socket would deliver."""
    return msgspec.json.decode(msgspec.json.encode(value))
