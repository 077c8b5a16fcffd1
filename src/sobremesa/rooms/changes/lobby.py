"""Leaving the lobby to start a game, and coming back to it for another."""

import time
from collections.abc import Mapping

from sobremesa.engine.capabilities import HasSharedScore
from sobremesa.engine.chance import Chance, new_seed
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import (
    dealing,
    game_clock,
    game_setup,
    game_steps,
    objections,
    private_decks,
    removals,
    team_setup,
)
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.saved import retention
from sobremesa.structs import replace

GAMES_REMEMBERED = 5
"""How many earlier games the spreadsheet of answers holds, besides the present one."""
SCORES_REMEMBERED = 10


async def start(change: Change) -> None:
    # The decks may have been edited since they were chosen.
    setup = await private_decks.granted(change.room.setup, change.catalog, by_owner=change.by_owner)
    decks = await game_setup.read_decks(setup, change.catalog)
    setup = replace(await game_setup.with_cards_checked(setup, decks), lost_decks=())
    change.room = replace(change.room, setup=setup)
    if objection := objections.blocking(change.room):
        raise Refusal("cannot_start", objection.message)

    team_setup.leave_out_empty_teams(change)
    seed = new_seed()
    await dealing.deal(change, decks, Chance(seed, "deal"))
    change.now = time.time()  # A large deal takes seconds, which no timer may count.
    game_steps.start(change, seed)
    game_clock.start(change)


def reopen(change: Change) -> None:
    """Go back to the lobby, with the finished game's winners credited."""
    _record_game(change)
    _credit_winners(change)
    _keep_shared_score(change)
    change.room, change.dealt = replace(change.room, play=None), None
    removals.drop_gone_seats(change)
    change.room = team_setup.with_empty_teams(change.room)


async def rematch(change: Change, game: str, rules: Mapping[str, object] | None) -> None:
    """Start another game at once, or wait in the lobby if something blocks it or a deck is gone."""
    reopen(change)
    game_setup.switch_game(change, game)
    decks = change.room.setup.decks
    await game_setup.configure(change, rules)
    if change.room.setup.decks == decks and not objections.blocking(change.room):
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
    """Give a win to each winning team and person, and set everyone's own score back to zero."""
    room, won = change.room, set[int]()
    for number in room.game.winners(change.play.state):
        seat = room.seats[number]
        won.update(change.play.final_members.get(seat.id, seat.members))
        if team := seat.team:
            change.put_seat(number, replace(seat, team=replace(team, wins=team.wins + 1)))
    change.put_people(
        *(
            replace(each, score=0, wins=each.wins + (each.id in won))
            for each in room.people.values()
        )
    )


def _keep_shared_score(change: Change) -> None:
    game = change.room.game
    if isinstance(game, HasSharedScore):
        score = game.shared_score(change.play.state, change.dealt_cards.box)
        if score and score.guesses:
            scores = (*change.room.earlier_scores, score)[-SCORES_REMEMBERED:]
            change.room = replace(change.room, earlier_scores=scores)
