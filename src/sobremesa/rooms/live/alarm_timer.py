"""Waking a room when its next alarm is due."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes import alarms
from sobremesa.rooms.changes.change import Action
from sobremesa.rooms.live.services import Premises
from sobremesa.rooms.model.room import Room
from sobremesa.storage.database import StorageError

RETRY_SECONDS = 1.0
RETRY_SECONDS_AFTER_A_FAULT = 10.0

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(
        self, room: Room, premises: Premises, submit: Callable[[Action], Awaitable[int]]
    ) -> None:
        self._premises = premises
        self._submit = submit
        self._set: tuple[alarms.Alarm, asyncio.TimerHandle] | None = None
        self._stopped = False
        self.follow(room)

    def follow(self, room: Room, at_least: float = 0) -> None:
        """An alarm that is still the next one keeps its time, whatever else has changed."""
        self._room = room
        due = alarms.next_alarm(room, time.time(), self._premises.pace.bots)
        if due and self._set and due[0] == self._set[0]:
            return
        self._cancel()
        if due and not self._stopped:
            alarm, seconds = due
            timer = asyncio.get_running_loop().call_later(max(seconds, at_least), self._wake, alarm)
            self._set = alarm, timer

    def stop(self) -> None:
        """For good: a change that is still on its way to the store sets no new alarm."""
        self._stopped = True
        self._cancel()

    def _cancel(self) -> None:
        if self._set:
            self._set[1].cancel()
            self._set = None

    def _wake(self, alarm: alarms.Alarm) -> None:
        self._set = None
        self._premises.spawn(self._ring(alarm))

    async def _ring(self, alarm: alarms.Alarm) -> None:
        could_move = alarm.clock is None or alarm.clock.started > self._premises.failed
        try:
            await self._submit(alarms.ring(alarm, table_could_move=could_move))
        except (Refusal, StorageError):
            self.follow(self._room, at_least=RETRY_SECONDS)
        except Exception:
            log.exception("A bot or the timer of room %s failed", self._room.code)
            self.follow(self._room, at_least=RETRY_SECONDS_AFTER_A_FAULT)
