"""Submitting a room's next alarm when it is due."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from sobremesa.refusals import Refusal
from sobremesa.rooms.changes.alarms import next_alarm
from sobremesa.rooms.changes.requests import Alarm, TimeUp
from sobremesa.rooms.live.services import Services
from sobremesa.rooms.model.room import Room
from sobremesa.storage.database import StorageError

RETRY_SECONDS = 1.0
RETRY_SECONDS_AFTER_A_FAULT = 10.0

log = logging.getLogger(__name__)


class AlarmScheduler:
    def __init__(
        self, room: Room, services: Services, submit: Callable[[Alarm], Awaitable[int]]
    ) -> None:
        self._services = services
        self._submit = submit
        self._set: tuple[Alarm, asyncio.TimerHandle] | None = None
        self._stopped = False
        self.set_for(room)

    def set_for(self, room: Room, at_least: float = 0) -> None:
        """Set the timer for the room's next alarm. One that is set already keeps its time."""
        self._room = room
        due = next_alarm(room, time.time(), self._services.pace.bots)
        if due and self._set and due[0] == self._set[0]:
            return
        self._cancel()
        if due and not self._stopped:
            alarm, seconds = due
            timer = asyncio.get_running_loop().call_later(max(seconds, at_least), self._wake, alarm)
            self._set = alarm, timer

    def stop(self) -> None:
        """Stop for good, so that a change still on its way to the store sets no new alarm."""
        self._stopped = True
        self._cancel()

    def _cancel(self) -> None:
        if self._set:
            self._set[1].cancel()
            self._set = None

    def _wake(self, alarm: Alarm) -> None:
        self._set = None
        self._services.spawn(self._submit_alarm(alarm))

    async def _submit_alarm(self, alarm: Alarm) -> None:
        try:
            if isinstance(alarm, TimeUp):  # A stall that has only just begun must show too.
                await self._services.beat()
            await self._submit(alarm)
        except (Refusal, StorageError):
            self.set_for(self._room, at_least=RETRY_SECONDS)
        except Exception:
            log.exception("A bot or the timer of room %s failed", self._room.code)
            self.set_for(self._room, at_least=RETRY_SECONDS_AFTER_A_FAULT)
