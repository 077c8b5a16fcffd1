"""A thread for long work on large decks that needs the server's own memory, such as a deal.

It shares the interpreter's lock with every room, and gives that up only between two steps of
Python. So the work must make no long call into C, such as one sort or one decoding of a whole deck.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

FEW_CARDS = 5000
"""A pass over so many takes a few milliseconds. A built-in deck has fewer."""
_SWITCH_SECONDS = 0.00005
"""A move takes the interpreter's lock dozens of times, and by default waits 5 ms for it each."""

_thread = ThreadPoolExecutor(1, thread_name_prefix="long-work")


async def run(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Do some work on the thread, after any that is waiting for it."""

    def with_quick_switches() -> T:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            return work(*arguments)
        finally:
            sys.setswitchinterval(usual)

    return await asyncio.get_running_loop().run_in_executor(_thread, with_quick_switches)


async def over_cards(cards: int, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Do work that goes over so many cards: on the thread, or at once if they are few."""
    return work(*arguments) if cards <= FEW_CARDS else await run(work, *arguments)
