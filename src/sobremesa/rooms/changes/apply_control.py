"""What each control does, once it is known to be on offer."""

from typing import assert_never

from sobremesa.rooms.changes import game_steps, lobby, seating, side_votes
from sobremesa.rooms.changes.change import Draft
from sobremesa.rooms.model import controls as c
from sobremesa.rooms.model import names
from sobremesa.rooms.model.room import Person
from sobremesa.rooms.model.viewers import Viewer


async def apply(draft: Draft, viewer: Viewer, control: c.AnyControl) -> None:
    room = draft.room
    match control:
        case c.Configure(game, rules, decks, family):
            lobby.switch_game(draft, game or room.setup.game)
            await lobby.configure(draft, rules, decks, family)
        case c.Start():
            await lobby.start(draft)
        case c.Rematch(game, rules):
            await lobby.rematch(draft, game, rules)
        case c.Reopen():
            lobby.reopen(draft)

        case c.Pause():
            game_steps.pause(draft)
        case c.Resume():
            game_steps.resume(draft)
        case c.Skip(seat=seat):
            game_steps.skip(draft, room.game.awaited(draft.play.state) if seat is None else [seat])
        case c.Void():
            game_steps.void(draft)
        case c.End():
            game_steps.step(draft, room.game.end)
        case c.KeepCard():
            await game_steps.keep_card(draft, _person(viewer))
        case c.Vote(option=option):
            side_votes.vote(draft, _person(viewer).id, option)

        case c.AddBot(strength):
            seating.add_bot(draft, strength)
        case c.Admit(person):
            seating.admit(draft, person)
        case c.Bench(person):
            seating.bench(draft, person)
        case c.Remove(person):
            seating.remove(draft, person)
        case c.Restore(person):
            seating.restore(draft, person)
        case c.Reorder(people):
            seating.reorder(draft, people)
        case c.Approve(claim) | c.Decline(claim):
            seating.settle_claim(draft, claim, approved=isinstance(control, c.Approve))

        case c.Rename(person, name):
            draft.change_person(person, name=names.checked(name, seating.names_taken(room, person)))
        case c.SetLevel(person, level):
            draft.change_person(person, level=level)
        case c.PickPawn(pawn):
            draft.change_person(_person(viewer).id, pawn=pawn)
        case c.HandToBot(person):
            draft.change_person(person, bot=seating.new_bot())
        case c.HandBack(person):
            draft.change_person(person, bot=None)

        case c.HandOver(person):
            draft.change(host=person)
        case c.TakeOver():
            draft.change(host=viewer.person.id if viewer.person else None)
        case c.Lock() | c.Unlock():
            draft.change(locked=isinstance(control, c.Lock))
        case c.Share(address):
            draft.change(address=address)
        case _:
            assert_never(control)


def _person(viewer: Viewer) -> Person:
    assert viewer.person
    return viewer.person
