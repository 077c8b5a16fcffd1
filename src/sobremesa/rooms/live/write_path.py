"""Requests that reach a room together: worked out one after another, and stored in one write."""

import asyncio
import time
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes.change import Action, Draft
from sobremesa.rooms.live.services import Premises
from sobremesa.rooms.model.dealt_cards import Deal
from sobremesa.rooms.model.room import Room
from sobremesa.rooms.model.viewers import host_key
from sobremesa.rooms.saved import room_log, snapshots
from sobremesa.storage.database import StorageError
from sobremesa.storage.rooms import Receipt, Step


class Request(Struct):
    action: Action
    receipt: Receipt | None
    seq: asyncio.Future[int]

    def grant(self, seq: int) -> None:
        if not self.seq.done():
            self.seq.set_result(seq)

    def fail(self, error: Exception) -> None:
        if not self.seq.done():
            self.seq.set_exception(error)


Batch = list[tuple[Request, Draft]]


async def work_out(
    requests: Sequence[Request], room: Room, deal: Deal | None, premises: Premises, away: bool
) -> Batch:
    """Those that are refused are left out. If all are, the last refusal is raised."""
    batch: Batch = []
    for request in requests:
        following = replace(room, seq=room.seq + 1)
        draft = Draft(following, deal, time.time(), premises.store, premises.shelf, away)
        try:
            await request.action(draft)
        except Refusal:
            if not batch and request is requests[-1]:
                raise
            continue
        # A new host has not been away for any time yet.
        away = away and host_key(draft.room) == host_key(room)
        room, deal = draft.room, draft.deal
        batch.append((request, draft))
    return batch


async def store(batch: Batch, premises: Premises) -> bool:
    """False if the store has a newer room, or has one of the requests already."""
    steps, along = [], []
    for request, draft in batch:
        receipt = request.receipt or Receipt("", str(draft.room.seq))
        steps.append(Step(receipt, room_log.entry_of(draft)))
        along += draft.along
    _, last = batch[-1]
    snapshot = snapshots.snapshot(last.room, last.now)
    try:
        return await premises.store.rooms.write(snapshot, steps, *along)
    except StorageError:
        premises.failed = time.time()
        raise
