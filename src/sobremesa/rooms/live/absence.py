"""How long someone has been away."""

import time


class Absence:
    """Tells when someone has been away for so many seconds. They begin away."""

    def __init__(self, long_seconds: float) -> None:
        self._long_seconds = long_seconds
        self._since: float | None = time.monotonic()

    @property
    def is_long(self) -> bool:
        return self._since is not None and time.monotonic() - self._since >= self._long_seconds

    def note(self, *, is_here: bool) -> None:
        if is_here:
            self._since = None
        elif self._since is None:
            self.count_afresh()

    def count_afresh(self) -> None:
        self._since = time.monotonic()
