"""Where Sobremesa spends its time while it plays flat out, as sampled by py-spy."""

import asyncio
import shutil
import sys
from collections import Counter
from pathlib import Path

from benchmarks import load, report
from benchmarks.contenders import sobremesa
from benchmarks.plan import Plan
from benchmarks.processes import Failure, scratch_folder

_ROWS = 25


async def run(plan: Plan) -> list[report.Target]:
    stacks = await _sample(plan)
    own: Counter[str] = Counter()
    in_all: Counter[str] = Counter()
    for line in stacks.splitlines():
        stack, _, samples = line.rpartition(" ")
        functions = stack.split(";")
        own[functions[-1]] += int(samples)
        in_all.update(dict.fromkeys(filter(_is_in_play, functions), int(samples)))

    total = own.total()
    report.section(
        "Profile",
        f"{total:,} samples of the threads that were running or waiting for a core. Time in"
        " compiled code counts for the function that called it.",
    )
    for heading, counts in (("in itself", own), ("with what it calls", in_all)):
        rows = ((f"`{name}`", f"{count / total:.1%}") for name, count in counts.most_common(_ROWS))
        report.table(("function", heading), rows)
    return []


def _is_in_play(function: str) -> bool:
    """Whether a function is one of ours, other than those that are under every sample."""
    return "(sobremesa/" in function and not any(each in function for each in ("/cli/", "__main__"))


async def _sample(plan: Plan) -> str:
    py_spy = shutil.which("py-spy", path=Path(sys.executable).parent) or shutil.which("py-spy")
    if not py_spy:
        raise Failure("A profile needs py-spy: pip install py-spy")
    seconds = round(4 * plan.seconds)
    flags = f"record --format raw --nolineno --nonblocking --rate 200 --duration {seconds}".split()
    with scratch_folder() as folder:
        async with (
            sobremesa.serving() as server,
            load.opened(lambda: sobremesa.SobremesaRoom(server), plan.rooms) as rooms,
        ):
            where = ("--pid", str(server.process.pid), "--output", folder / "stacks")
            spy = await asyncio.create_subprocess_exec(py_spy, *flags, *where, stdout=sys.stderr)
            await load.flat_out(rooms, seconds=seconds)
            if await spy.wait():
                raise Failure("py-spy could not sample the server.")
        return (folder / "stacks").read_text(encoding="utf-8")
