"""A game played in memory, with no server: the Python API."""

import secrets
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from sobremesa.decks import builtin
from sobremesa.decks.model import Deck
from sobremesa.decks.validation import validate
from sobremesa.engine import steps
from sobremesa.engine.chance import Chance
from sobremesa.engine.context import Dealer
from sobremesa.engine.game import Bot
from sobremesa.engine.messages import Event, Move
from sobremesa.engine.seats import MAX_PLAYERS, MIN_PLAYERS, Level
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import lobby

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
        self._game = lobby.game_named(game)
        self._rules = lobby.with_rules(lobby.usual_setup(game), rules or {}).rules
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Refusal("cannot_start", f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players.")
        objections = self._game.rule_objections(self._rules, players)
        if deck is None:
            deck = builtin.load(self._game.deck_kind)
        elif not isinstance(deck, Deck):
            raise TypeError(
                "`deck` must be a Deck. Build one, or read a file with load_deck(path)."
            )
        else:
            validate(deck)
            if deck.kind != self._game.deck_kind:
                raise Refusal("wrong_deck")
            objections += self._game.card_objections(deck.cards)
        for objection in objections:
            if objection.blocks:
                raise Refusal("cannot_start", objection.message)

        self._cards = deck.cards
        self._levels: list[Level] = ["anyone"] * players
        self.restart(seed)

    def restart(self, seed: int | str | None = None) -> None:
        """Begin a new game with the same seats, house rules and deck."""
        self._chance = Chance(secrets.token_hex(16) if seed is None else seed)
        cards = self._chance.about("deal").shuffled(self._cards)
        self._box = self._game.box(self._rules, cards, len(cards))
        self._steps = 0
        self._state = self._game.start(len(self._levels), self._dealer())
        self._steps += 1

    @property
    def awaited(self) -> list[int]:
        """The seats that have a move to make. It is empty once the game is over."""
        return list(self._game.awaited(self._state))

    @property
    def winners(self) -> list[int]:
        return list(self._game.winners(self._state))

    def view(self, language: str = "en") -> Json:
        """What everyone at the table may know."""
        view: Json = _plain(self._game.view(self._state, self._box, (language,)))
        return view

    def moves(self, seat: int) -> list[Json]:
        if seat not in self.awaited:
            return []
        return list(_plain(self._game.moves(self._state, seat, self._box)))

    def bot_move(self, seat: int, bot: Bot | None = None) -> Json:
        """The move that a bot would make in this seat."""
        self._check_turn(seat)
        move: Json = _plain(self._bot_move(seat, bot or Bot(character=seat)))
        return move

    def play(self, seat: int, move: Mapping[str, Any]) -> list[Json]:
        """Make a move, and return what happened."""
        self._check_turn(seat)
        return list(_plain(self._make(seat, steps.read(self._game, move))))

    def play_out(self, bots: Sequence[Bot]) -> list[Json]:
        """Let a bot in each seat finish the game, and return what happened."""
        if len(bots) != len(self._levels):
            raise Refusal("bad_request", f"{len(self._levels)} seats need as many bots.")
        events: list[Event] = []
        while awaited := self.awaited:
            seat = awaited[0]
            events += self._make(seat, self._bot_move(seat, bots[seat]))
        return list(_plain(events))

    def _bot_move(self, seat: int, bot: Bot) -> Move:
        chance = self._chance.about("bot", seat)
        return self._game.bot_move(self._state, seat, bot, self._box, chance)

    def _make(self, seat: int, move: Move) -> list[Event]:
        dealer = self._dealer()
        self._state = steps.make(self._game, self._state, seat, move, dealer)
        self._steps += 1
        return dealer.events

    def _check_turn(self, seat: int) -> None:
        if seat not in self.awaited:
            raise Refusal("not_your_turn")

    def _dealer(self) -> Dealer[Any]:
        return Dealer(self._box, self._chance.about(self._steps), self._levels)


def load_deck(path: str | Path) -> Deck:
    """The deck in a file of any supported format. It warns of each record that it leaves out."""
    from sobremesa.decks.reading import read  # The formats are slow to import.

    reading = read(Path(path).read_bytes(), str(path))
    for record in reading.skipped:
        warnings.warn(f"Left out {record.place} of {path}: {record.message}", stacklevel=2)
    for notice in reading.warnings:
        warnings.warn(f"{path}: {notice.message}", stacklevel=2)
    return reading.deck


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
