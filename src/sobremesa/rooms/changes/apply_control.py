"""What each control does, once it is known to be allowed."""

from typing import assert_never

from msgspec import UNSET

from sobremesa.engine.steps import CallLastRound, EndGame, VoidQuestion
from sobremesa.rooms.changes import (
    answer_timer,
    arrivals,
    claims,
    game_setup,
    game_steps,
    guest_writing,
    last_call,
    lobby,
    picks,
    removals,
    seat_settings,
    seating,
    side_votes,
    team_setup,
    team_votes,
    teams,
    to_inbox,
)
from sobremesa.rooms.changes.card_filter import FilterChanges
from sobremesa.rooms.changes.change import Change
from sobremesa.rooms.model import controls as c
from sobremesa.rooms.model.people import Person
from sobremesa.rooms.model.viewers import Viewer
from sobremesa.structs import replace


async def apply_control(change: Change, viewer: Viewer, control: c.AnyControl) -> None:
    room = change.room
    match control:
        case c.Configure(game, rules, decks, family):
            game_setup.switch_game(change, game or room.setup.game)
            filter_changes = FilterChanges(family, control.adults_only, control.country)
            await game_setup.configure(change, rules, decks, filter_changes)
            if control.teams is not UNSET:
                team_setup.configure(change, control.teams)
            if control.guests_write is not None:
                change.room = replace(change.room, guests_write=control.guests_write)
            if control.brisk is not None:
                change.room = replace(change.room, brisk=control.brisk)
        case c.Start():
            await lobby.start(change)
        case c.Rematch(game, rules):
            await lobby.rematch(change, game, rules)
        case c.Reopen():
            lobby.reopen(change)

        case c.Pause():
            answer_timer.pause(change)
        case c.Resume():
            answer_timer.resume(change)
            team_votes.wait_again(change)
            last_call.restart(change)
        case c.Skip() if not room.awaited:
            last_call.end(change)
        case c.Skip(seat=seat):
            picks.go_on_without(change, room.awaited if seat is None else [seat])
        case c.Void():
            to_inbox.flag_voidable_card(change)
            game_steps.step(change, VoidQuestion())
        case c.End():
            game_steps.step(change, EndGame())
        case c.LastRound():
            game_steps.step(change, CallLastRound())
        case c.KeepCard():
            await to_inbox.keep_written_card(change, _person(viewer))
        case c.WriteCard(card, number):
            await guest_writing.write(change, viewer, card, number)
        case c.WithdrawCard(number):
            guest_writing.withdraw(change, viewer, number)
        case c.DropCards() | c.RestoreCards():
            is_dropped = isinstance(control, c.DropCards)
            guest_writing.set_dropped(change, control.person, control.number, is_dropped=is_dropped)
        case c.ReadCards():
            guest_writing.let_host_read(change)
        case c.Vote(option=option):
            side_votes.vote(change, _person(viewer).id, option)
            last_call.end_if_all_are_in(change)
        case c.TakeBack():
            team_votes.take_back(change, _person(viewer).id)
            change.quiet = room.is_crowded
        case c.CloseVote():
            assert viewer.seat is not None
            picks.close_vote(change, viewer.seat)

        case c.AddBot(strength):
            seating.add_bot(change, strength)
        case c.Admit(person):
            seating.admit(change, person)
        case c.DeclineSeat(person):
            seating.decline_seat(change, person)
        case c.LetIn(people):
            arrivals.let_in(change, set(people))
        case c.Bench(person):
            seating.bench(change, person)
        case c.Remove(person):
            if not (viewer.person and viewer.person.id == person):
                guest_writing.drop_with_writers(change, [person])
            removals.remove(change, person)
        case c.RemoveMany(people, keep_out):
            guest_writing.drop_with_writers(change, people)
            removals.remove_many(change, set(people), keep_out=keep_out)
        case c.Restore(person):
            guest_writing.restore_with_writer(change, person)
            removals.restore(change, person)
        case c.Rename(person, name):
            seating.rename(change, person, name)
        case c.Reorder(people):
            seating.reorder(change, people)
        case c.SetTeam(person, seat):
            teams.move(change, person, seat)
        case c.ShuffleTeams():
            teams.shuffle(change)
        case c.Approve(claim):
            claims.approve(change, claim)
        case c.Decline(claim):
            claims.drop(change, claim)
        case c.Withdraw():
            assert viewer.claim
            claims.drop(change, viewer.claim)

        case c.SetLevel(person, level):
            seat_settings.set_level(change, person, level)
        case c.PickPawn(pawn):
            seat_settings.set_pawn(change, _person(viewer).id, pawn)
        case c.HandToBot(person):
            seat_settings.set_bot(change, person, seat_settings.new_bot())
        case c.HandBack(person):
            seat_settings.set_bot(change, person, None)

        case c.HandOver(person):
            change.room = replace(room, host=person)
        case c.TakeOver():
            change.room = replace(room, host=viewer.person.id if viewer.person else None)
        case c.Lock() | c.Unlock():
            change.room = replace(room, locked=isinstance(control, c.Lock))
        case c.MuteReactions() | c.AllowReactions():
            change.room = replace(room, reactions=isinstance(control, c.AllowReactions))
        case c.HoldArrivals() | c.AdmitArrivals():
            change.room = replace(room, holds_arrivals=isinstance(control, c.HoldArrivals))
        case c.Forgive():
            change.room = replace(room, kept_out=())
        case c.Share(address):
            change.room = replace(room, address=address)
        case _:
            assert_never(control)


def _person(viewer: Viewer) -> Person:
    assert viewer.person
    return viewer.person
