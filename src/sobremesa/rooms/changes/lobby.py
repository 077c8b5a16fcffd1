"""Before a game: choosing it, starting it, and coming back for another."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from sobremesa.engine import house_rules
from sobremesa.engine.chance import Chance
from sobremesa.engine.game import AnyGame, Objection
from sobremesa.engine.seats import MIN_PLAYERS
from sobremesa.games import GAMES
from sobremesa.library.catalog import Edition, Shelf
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import game_steps, seating
from sobremesa.rooms.changes.change import Draft
from sobremesa.rooms.model.dealt_cards import Deal, suits
from sobremesa.rooms.model.room import Play, Room, Setup
from sobremesa.storage.rooms import dealing, dropping_deals

GAMES_REMEMBERED = 5
"""Besides the present one, for the spreadsheet of answers."""


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal("unknown_game", f"There is no such game. Choose {' or '.join(GAMES)}.")
    return GAMES[name]


def usual_setup(name: str) -> Setup:
    game = game_named(name)
    return Setup(game=name, rules=game.rules_type(), decks=(game.deck_kind,))


def with_rules(setup: Setup, changes: Mapping[str, Any]) -> Setup:
    try:
        return replace(setup, rules=house_rules.changed(setup.rules, changes))
    except ValueError as error:
        raise Refusal("bad_rules", str(error)) from None


async def amended(
    setup: Setup,
    shelf: Shelf,
    rules: Mapping[str, Any] | None,
    decks: Sequence[str] | None,
    family: bool | None,
) -> Setup:
    setup = with_rules(setup, rules or {})
    if decks is not None:
        setup = replace(setup, decks=tuple(dict.fromkeys(decks)) or usual_setup(setup.game).decks)
    if family is not None:
        setup = replace(setup, family=family)
    return _inspected(setup, await _editions(setup, shelf))


async def configure(
    draft: Draft,
    rules: Mapping[str, Any] | None = None,
    decks: Sequence[str] | None = None,
    family: bool | None = None,
) -> None:
    """A deck that was chosen and has since been deleted is dropped, or it would bar the way."""
    setup = draft.room.setup
    kind = GAMES[setup.game].deck_kind
    fitting = {entry.name for entry in await draft.shelf.entries() if entry.kind == kind}
    gone = set(setup.decks) - fitting
    names = [name for name in (setup.decks if decks is None else decks) if name not in gone]
    draft.change(setup=await amended(setup, draft.shelf, rules, names, family))


def switch_game(draft: Draft, name: str) -> None:
    setups = {each.game: each for each in (*draft.room.other_setups, draft.room.setup)}
    chosen = setups.pop(name, None) or replace(usual_setup(name), family=draft.room.setup.family)
    draft.change(setup=chosen, other_setups=tuple(setups.values()))


def objections(room: Room) -> list[Objection]:
    players = len(room.seats)
    found = [*room.game.rule_objections(room.setup.rules, players), *room.setup.card_objections]
    if players < MIN_PLAYERS:
        found.insert(0, Objection("too_few_players", "A game needs two players or more."))
    return found


def obstacle(room: Room) -> Objection | None:
    return next((objection for objection in objections(room) if objection.blocks), None)


async def start(draft: Draft) -> None:
    # The decks may have been edited since they were chosen.
    editions = await _editions(draft.room.setup, draft.shelf)
    draft.change(setup=_inspected(draft.room.setup, editions))
    room = draft.room
    if objection := obstacle(room):
        raise Refusal("cannot_start", objection.message)

    seed = secrets.token_hex(16)
    for edition in editions:
        await draft.shelf.preserve(edition)
    deal = draft.deal = await Deal.shuffle(room.setup, editions, draft.store, Chance(seed, "deal"))
    draft.along += dealing(room.code, room.seq, deal.encode(), deal.versions)

    dealer = game_steps.dealer_for(draft, seed, 0)
    state = room.game.start(len(room.seats), dealer)
    draft.change(play=Play(began=room.seq, seed=seed, state=state, prompt=room.seq))
    draft.events += dealer.events
    game_steps.restart_clock(draft)


def reopen(draft: Draft) -> None:
    """Back to the lobby, with the finished game added to the night's tally."""
    _keep_on_record(draft)
    room = draft.room
    winners = [room.seats[seat].id for seat in room.game.winners(draft.play.state)]
    draft.change_people(lambda each: replace(each, score=0, wins=each.wins + (each.id in winners)))
    gone = [person for person in seating.not_benched(draft.room) if person.gone]
    draft.change(seats=tuple(draft.room.players), play=None)
    seating.remember(draft, *(replace(person, gone=False) for person in gone))
    draft.deal = None


async def rematch(draft: Draft, game: str, rules: Mapping[str, Any] | None) -> None:
    """Start at once, or wait in the lobby if something is in the way or a deck has gone."""
    reopen(draft)
    switch_game(draft, game)
    decks = draft.room.setup.decks
    await configure(draft, rules)
    if draft.room.setup.decks == decks and not obstacle(draft.room):
        await start(draft)


def _keep_on_record(draft: Draft) -> None:
    room = draft.room
    draft.cleared = room.sitting(last_step=room.seq - 1)
    steps = (*room.cleared_at, room.seq)
    if len(steps) > GAMES_REMEMBERED:
        draft.along.append(dropping_deals(room.code, before=steps[-GAMES_REMEMBERED - 1]))
    draft.change(cleared_at=steps[-GAMES_REMEMBERED:])


async def _editions(setup: Setup, shelf: Shelf) -> list[Edition]:
    editions = [await shelf.edition(name) for name in setup.decks]
    for _, deck in editions:
        if deck.kind != GAMES[setup.game].deck_kind:
            raise Refusal("wrong_deck", f"The deck “{deck.name}” is for another game.")
    return editions


def _inspected(setup: Setup, editions: Sequence[Edition]) -> Setup:
    cards = [card for _, deck in editions for card in deck.cards if suits(card, setup)]
    return replace(setup, card_objections=tuple(GAMES[setup.game].card_objections(cards)))
