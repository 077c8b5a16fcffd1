"""Noticing stalls: times in which a server could not have taken a move (N32)."""

import time

STALL_SECONDS = 3.0


class Heartbeat:
    """A server's signs of life. Any gap between two that is long enough was a stall.

    It reads the wall clock, since the monotonic one stands still while a laptop sleeps.
    """

    def __init__(self) -> None:
        self._last_beat = time.time()
        self._stall_ended = 0.0

    @property
    def stalled_at(self) -> float:
        """The latest moment of a stall, which is now if one is going on, or 0."""
        now = time.time()
        return now if now - self._last_beat > STALL_SECONDS else self._stall_ended

    def beat(self) -> None:
        self._stall_ended, self._last_beat = self.stalled_at, time.time()

    def note_stall(self) -> None:
        self._stall_ended = time.time()
