"""The process that runs the library's jobs. It reads them until its input is closed."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from typing import Literal

from sobremesa.decks.errors import DeckError
from sobremesa.decks.memory_limit import capped


def work(max_bytes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to act on.
    if sys.platform != "win32":
        os.nice(5)
    jobs = sys.stdin.buffer
    # Passing the cap ends the process, which is how the server learns that a job was too heavy.
    with suppress(DeckError, BrokenPipeError, EOFError), capped(max_bytes):
        while True:
            job, arguments = pickle.load(jobs)
            try:
                _tell("done", job(*arguments))
            except DeckError as error:
                _tell("raised", error)
            except MemoryError:
                raise
            except Exception:
                _tell("raised", RuntimeError(traceback.format_exc()))


def report_progress(cards: int) -> None:
    _tell("progress", cards)


def _tell(kind: Literal["progress", "done", "raised"], value: object) -> None:
    sys.stdout.buffer.write(pickle.dumps((kind, value)))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    work(int(sys.argv[1]))
