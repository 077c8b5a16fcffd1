"""Choosing a game, its house rules and its decks."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from sobremesa.decks.errors import DeckError
from sobremesa.decks.headings import headings_of
from sobremesa.decks.model import Kind
from sobremesa.engine import house_rules
from sobremesa.engine.capabilities import UsesCards
from sobremesa.engine.card_sources import CardSources
from sobremesa.engine.game import BaseRules
from sobremesa.games import GAMES, game_named
from sobremesa.library import long_work
from sobremesa.library.catalog import Catalog, DeckVersion
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import card_filter, private_decks
from sobremesa.rooms.changes.card_filter import NO_CHANGES, FilterChanges, places_in_play
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model.dealt_cards import count_cards, end_to_end
from sobremesa.rooms.model.room import Setup
from sobremesa.structs import replace


def default_setup(game: str) -> Setup:
    """The game as printed, with its built-in deck."""
    rules, kind = game_named(game).rules_type(), _deck_kind(game)
    return Setup(game=game, rules=rules, decks=(kind,) if kind else ())


async def amended(
    setup: Setup,
    catalog: Catalog,
    rules: Mapping[str, object] | None,
    decks: Sequence[str] | None,
    filter_changes: FilterChanges,
    *,
    by_owner: bool = False,
) -> Setup:
    """Change what is given in a setup, or refuse a bad rule or deck."""
    setup = replace(setup, rules=house_rules.changed(setup.rules, rules or {}))
    if decks is not None:
        setup = replace(setup, decks=tuple(dict.fromkeys(decks)) or default_setup(setup.game).decks)
    setup = card_filter.amended(setup, filter_changes)
    setup = await private_decks.granted(setup, catalog, by_owner=by_owner)
    return await with_cards_checked(setup, await read_decks(setup, catalog))


async def configure(
    change: Change,
    rules: Mapping[str, object] | None = None,
    decks: Sequence[str] | None = None,
    filter_changes: FilterChanges = NO_CHANGES,
) -> None:
    """Amend the room's setup. A deck since deleted or made private is dropped, to clear the way."""
    setup, kind = change.room.setup, _deck_kind(change.room.setup.game)
    existing = {
        deck.name
        for deck in await change.catalog.summaries()
        if deck.kind == kind and private_decks.may_choose(deck, setup, by_owner=change.by_owner)
    }
    deleted = set(setup.decks) - existing
    names = [name for name in (setup.decks if decks is None else decks) if name not in deleted]
    setup = await amended(
        setup, change.catalog, rules, names, filter_changes, by_owner=change.by_owner
    )
    lost = tuple(sorted(deleted)) if decks is None else ()
    change.room = replace(change.room, setup=replace(setup, lost_decks=lost))


async def follow_library(change: Change, renamed: Mapping[str, str]) -> None:
    """Follow renamed decks, and have a lobby check its own again. Refused if nothing is new."""

    def with_new_names(setup: Setup) -> Setup:
        decks, private = (
            tuple(renamed.get(name, name) for name in names)
            for names in (setup.decks, setup.private_decks)
        )
        return replace(setup, decks=decks, private_decks=private)

    before = change.room
    setup, *others = map(with_new_names, (before.setup, *before.other_setups))
    change.room = replace(before, setup=setup, other_setups=tuple(others))
    if before.play is None:
        kind = _deck_kind(setup.game)
        existing = {deck.name for deck in await change.catalog.summaries() if deck.kind == kind}
        lost = (*setup.lost_decks, *(name for name in setup.decks if name not in existing))
        names = [name for name in setup.decks if name in existing]
        setup = replace(setup, decks=tuple(names) or default_setup(setup.game).decks)
        if lost or setup.cards is not None:  # A lobby from format 1 is shown as it was left.
            with suppress(DeckError):  # A deck that is now private waits for its owner's key.
                setup = await amended(setup, change.catalog, None, None, NO_CHANGES)
        change.room = replace(change.room, setup=replace(setup, lost_decks=lost))
    if change.room == before:
        raise Refusal("stale_prompt")


def switch_game(change: Change, game: str) -> None:
    """Choose a game, with whatever the room had last chosen for it. Timers and country stay."""
    room = change.room
    setups = {each.game: each for each in (*room.other_setups, room.setup)}
    chosen = setups.pop(game, None) or replace(
        default_setup(game), family=room.setup.family, adults_only=room.setup.adults_only
    )
    timers = {name: getattr(room.setup.rules, name) for name in BaseRules.__struct_fields__}
    chosen = replace(
        chosen, rules=house_rules.changed(chosen.rules, timers), country=room.setup.country
    )
    change.room = replace(room, setup=chosen, other_setups=tuple(setups.values()))


async def read_decks(setup: Setup, catalog: Catalog) -> list[DeckVersion]:
    """Read the chosen decks as they are now, or refuse one that is for another game."""
    decks = [
        await catalog.latest(name, even_private=name in setup.private_decks) for name in setup.decks
    ]
    for _, deck in decks:
        if deck.kind != _deck_kind(setup.game):
            raise Refusal("wrong_deck", f"The deck “{deck.name}” is for another game.")
    return decks


async def with_cards_checked(setup: Setup, decks: Sequence[DeckVersion]) -> Setup:
    """Note in the setup how many cards it has and what is wrong with them, for the lobby."""
    return await long_work.over_cards(count_cards(decks), _check_cards, setup, decks)


def _check_cards(setup: Setup, decks: Sequence[DeckVersion]) -> Setup:
    game = GAMES[setup.game]
    if not isinstance(game, UsesCards):
        return setup
    every = end_to_end(decks)
    places = places_in_play(every, setup)
    cards, headings = [every[each] for each in places], headings_of([d for _, d in decks], places)
    objections = tuple(game.card_objections(setup.rules, cards, CardSources(headings)))
    return replace(setup, card_objections=objections, cards=len(cards), categories=headings.slots)


def _deck_kind(name: str) -> Kind | None:
    game = GAMES[name]
    return game.deck_kind if isinstance(game, UsesCards) else None
