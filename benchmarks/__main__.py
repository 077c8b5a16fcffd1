"""Measure Sobremesa on loopback, and print the figures as Markdown. It needs Linux or macOS."""

import argparse
import resource
import sys
import traceback
from dataclasses import replace
from importlib import import_module

import uvloop

from benchmarks import report
from benchmarks.plan import QUICK, Plan
from benchmarks.report import Target

USUAL_PARTS = (
    "compare",
    "memory",
    "town",
    "scaling",
    "audience",
    "teams",
    "postgres",
    "imports",
    "upload",
)
PARTS = (*USUAL_PARTS, "profile")
_OPEN_FILES = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "--only",
        nargs="+",
        choices=PARTS,
        default=USUAL_PARTS,
        metavar="PART",
        help=f"any of {', '.join(PARTS)}; by default, all but the profile",
    )
    parser.add_argument("--quick", action="store_true", help="a short run, with rough figures")
    parser.add_argument("--no-rivals", action="store_true", help="only Sobremesa and the floor")
    parser.add_argument("--repeats", type=int, choices=range(1, 21), metavar="N", help="1 to 20")
    asked = parser.parse_args()
    plan = QUICK if asked.quick else Plan()
    plan = replace(plan, repeats=asked.repeats or plan.repeats, rivals=not asked.no_rivals)

    _allow_many_sockets()
    print(f"{report.machine()}\n")
    print("A figure with a range is the median of the runs, and then the least and the most.")
    targets: list[Target] = []
    failed = []
    for part in asked.only:
        try:
            # Imported here, so that a part needs nothing that only another uses.
            targets += uvloop.run(import_module(f"benchmarks.parts.{part}").run(plan))
        except Exception:
            traceback.print_exc()
            failed.append(part)
    if targets:
        report.section("Target by target", "The figures are from the tables above.")
        report.table(Target._fields, targets)
    if failed:
        sys.exit(f"These parts failed: {', '.join(failed)}.")


def _allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


if __name__ == "__main__":
    main()
