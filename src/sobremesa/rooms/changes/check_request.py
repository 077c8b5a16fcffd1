"""What the holder of a token asks for, checked against the room as it is when its turn comes."""

from typing import Any

from sobremesa.engine import steps
from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import apply_control, game_steps
from sobremesa.rooms.changes.allowed_controls import Offers
from sobremesa.rooms.changes.change import Action, Draft
from sobremesa.rooms.model.controls import AnyControl, Start
from sobremesa.rooms.model.viewers import Viewer, viewers


def move(key: str | None, prompt: int | None, sent: dict[str, Any]) -> Action:
    async def action(draft: Draft) -> None:
        viewer = _viewer(draft, key)
        chosen = steps.read(draft.room.game, sent)
        if viewer.person and viewer.person.bot:
            raise Refusal("not_your_turn", "A bot is playing this seat.")
        game_steps.move(draft, viewer.seat, prompt, chosen)

    return action


def control(key: str | None, chosen: AnyControl) -> Action:
    async def action(draft: Draft) -> None:
        room, viewer = draft.room, _viewer(draft, key)
        on_offer = Offers(room, host_is_away=draft.host_is_away).to(viewer)
        # A host may always try to start, and be told what is in the way.
        tries_to_start = chosen == Start() and viewer.is_host and not room.play
        if chosen.as_offered() not in on_offer and not tries_to_start:
            raise Refusal("not_allowed")
        await apply_control.apply(draft, viewer, chosen)

    return action


def _viewer(draft: Draft, key: str | None) -> Viewer:
    if viewer := viewers(draft.room).get(key):
        return viewer
    raise Refusal("bad_token")
