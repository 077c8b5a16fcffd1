"""Throughput, latency and starting time, beside the floor and the rivals."""

from collections import defaultdict
from functools import partial
from statistics import median

from benchmarks import load, report, trial
from benchmarks.contenders import boardgame, node, sobremesa
from benchmarks.contenders.lineup import bytes_per_move_of_a_new_table, lineup
from benchmarks.plan import Plan
from benchmarks.report import Target, spread


async def run(plan: Plan) -> list[Target]:
    contenders = await lineup(rivals=plan.rivals)
    trials: defaultdict[str, list[trial.Trial]] = defaultdict(list)
    starts: defaultdict[str, list[float]] = defaultdict(list)
    for repeat in range(plan.repeats):
        for name, serving, room in contenders[:: -1 if repeat % 2 else 1]:
            report.progress(f"{name}, {repeat + 1} of {plan.repeats}")
            async with serving() as server, load.opened(partial(room, server), plan.rooms) as rooms:
                starts[name].append(server.first_page_seconds)
                trials[name].append(await trial.run(rooms, plan))

    at_first = [await bytes_per_move_of_a_new_table() for _ in range(plan.repeats)]
    rivals = f" The rivals run on {node.versions()}." if plan.rivals else ""
    report.section(
        "The same work on each server",
        f"{trial.method(plan)} Bytes are those that the four seats receive, playing flat out."
        f" In a new table's first lap, the pages get {spread(at_first)} for each move.{rivals}",
    )
    report.table(
        ("server", *trial.HEADERS, "bytes per move", "inflated", "first page, s"),
        (
            (
                name,
                *trial.cells(runs),
                *_bytes_per_move([each.flat_out for each in runs]),
                spread(starts[name], 2),
            )
            for name, runs in trials.items()
        ),
    )

    ours, rival = sobremesa.AS_THE_PAGE.name, boardgame.IN_MEMORY.name
    targets = [
        Target.under(800, "bytes to a new table of four for each move", at_first),
        Target.under(1, "from the command to the first page, s", starts[ours], 2),
    ]
    if plan.rivals:
        ratios = [
            mine.flat_out.moves_per_cpu_second / theirs.flat_out.moves_per_cpu_second
            for mine, theirs in zip(trials[ours], trials[rival], strict=True)
        ]
        measure = f"moves per CPU-second, over those of {rival}"
        targets += (
            Target.at_least(2, measure, ratios),
            Target.at_least(3, "the same, as an aim", ratios),
        )
    return targets


def _bytes_per_move(spells: list[load.Spell]) -> list[str]:
    as_sent = median(each.bytes / each.moves for each in spells)
    inflated = median(each.inflated_bytes / each.moves for each in spells)
    return [f"{as_sent:,.0f}", f"{inflated:,.0f}"]
