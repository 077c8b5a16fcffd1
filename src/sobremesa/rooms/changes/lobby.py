"""Leaving the lobby to start a game, and coming back to it for another."""

import secrets
from collections.abc import Mapping

from sobremesa.engine.chance import Chance
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import dealing, game_setup, game_steps, private_decks, removals
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.saved import retention
from sobremesa.structs import replace

GAMES_REMEMBERED = 5
"""How many earlier games the spreadsheet of answers holds, besides the present one."""


async def start(change: Change) -> None:
    # The decks may have been edited since they were chosen.
    setup = await private_decks.granted(change.room.setup, change.catalog, by_owner=change.by_owner)
    decks = await game_setup.read_decks(setup, change.catalog)
    setup = game_setup.with_card_objections(setup, decks)
    change.room = replace(change.room, setup=setup)
    if objection := game_setup.blocking_objection(change.room):
        raise Refusal("cannot_start", objection.message)

    seed = secrets.token_hex(16)
    await dealing.deal(change, decks, Chance(seed, "deal"))
    game_steps.start(change, seed)


def reopen(change: Change) -> None:
    """Go back to the lobby, with the finished game's winners credited."""
    _record_game(change)
    _credit_winners(change)
    change.room, change.dealt = replace(change.room, play=None), None
    removals.drop_gone_seats(change)


async def rematch(change: Change, game: str, rules: Mapping[str, object] | None) -> None:
    """Start another game at once, or wait in the lobby if something blocks it or a deck is gone."""
    reopen(change)
    game_setup.switch_game(change, game)
    decks = change.room.setup.decks
    await game_setup.configure(change, rules)
    if change.room.setup.decks == decks and not game_setup.blocking_objection(change.room):
        await start(change)


def _record_game(change: Change) -> None:
    """Log where the finished game is, and forget any that is too old to be exported."""
    room = change.room
    change.cleared = room.game_record(last_seq=room.seq - 1)
    cleared_at = (*room.cleared_at, room.seq)
    if len(cleared_at) > GAMES_REMEMBERED:
        change.statements += retention.forget_games(room, before=cleared_at[-GAMES_REMEMBERED - 1])
    change.room = replace(room, cleared_at=cleared_at[-GAMES_REMEMBERED:])


def _credit_winners(change: Change) -> None:
    """Give each member of a winning seat a win, and set everyone's side score back to zero."""
    room = change.room
    won = {id_ for seat in room.game.winners(change.play.state) for id_ in room.seats[seat].members}
    change.put_people(
        *(
            replace(each, score=0, wins=each.wins + (each.id in won))
            for each in room.people.values()
        )
    )
