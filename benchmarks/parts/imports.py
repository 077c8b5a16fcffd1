"""What importing a large deck takes, through `sobremesa deck import`."""

import asyncio
import sys
import time
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks import quizzes, report
from benchmarks.plan import Plan
from benchmarks.processes import Failure, environment, scratch_folder
from benchmarks.report import Target
from sobremesa.library.catalog import Catalog
from sobremesa.storage.store import open_store

_MOST_SECONDS = 5
_MOST_MEGABYTES = 300
_MOST_GROWTH = 12
# A child's peak memory starts at its parent's, so a small process stands between the two.
_REPORT_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6)
"""


class _Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes:.0f} MB"


class _Deck(msgspec.Struct):
    cards: list[msgspec.Raw]


async def run(plan: Plan) -> list[Target]:
    report.progress("imports")
    few, many = plan.questions // 10, plan.questions
    small, large = await _costs(few), await _costs(many)
    growth = {name: large[name].seconds / small[name].seconds for name in large}
    report.section(
        "Importing a deck",
        "Time and peak memory of `sobremesa deck import`, from the command to the stored deck, in"
        " one run. Starting the command is part of it.",
    )
    report.table(
        ("format", f"{few:,} questions", f"{many:,} questions", "growth in time"),
        ((name, str(small[name]), str(large[name]), f"{growth[name]:.1f}×") for name in large),
    )
    seconds, megabytes = map(max, zip(*large.values(), strict=True))
    what = f"importing {many:,} questions in the costliest format"
    return [
        Target.under(_MOST_SECONDS, f"{what}, s", [seconds], 1),
        Target.under(_MOST_MEGABYTES, f"{what}, MB", [megabytes]),
        Target.under(
            _MOST_GROWTH, "import time, with ten times the rows", [max(growth.values())], 1
        ),
    ]


async def _costs(count: int) -> dict[str, _Cost]:
    costs = {}
    for name, content in quizzes.files(quizzes.questions(count)).items():
        with scratch_folder() as data:
            (data / "quiz").write_bytes(content)
            costs[name] = await _import(data / "quiz", data)
            if (stored := await _stored_cards(data)) != count:
                raise Failure(f"Of {count:,} questions in {name}, {stored:,} were stored.")
    return costs


async def _import(file: Path, data: Path) -> _Cost:
    command = (sys.executable, "-m", "sobremesa", "deck", "import", file, "--name", "quiz")
    began = time.perf_counter()
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-Sc", _REPORT_PEAK, *command, "--data", data),
        env=environment(),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    peak, complaints = await child.communicate()
    if child.returncode:
        raise Failure(complaints.decode(errors="replace"))
    return _Cost(time.perf_counter() - began, float(peak))


async def _stored_cards(data: Path) -> int:
    async with open_store(data) as store:
        _, body = await Catalog(store).encoded("quiz")
    return len(msgspec.json.decode(body, type=_Deck).cards)
