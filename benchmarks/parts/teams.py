"""How soon a hall full of teams sees a reveal."""

import time
from functools import partial

from benchmarks import load, report
from benchmarks.contenders import sobremesa
from benchmarks.crowds import evenly
from benchmarks.plan import Plan
from benchmarks.processes import Server
from benchmarks.report import Target, spread

_TEAMS = 6


class _RoomInTeams(sobremesa.SobremesaRoom):
    """Preguntados, in which every team answers each question. The last socket is the host's."""

    def __init__(self, server: Server, people: int) -> None:
        super().__init__(server, game="preguntados", rules={"all_play": True}, teams=_TEAMS)
        self._people = people

    async def gather_people(self) -> None:
        for number in range(self._people):
            await self.admit(f"Pupil {number}", "seats")
        await self.greet(self.host_token)

    async def reach_a_question(self) -> None:
        while (state := self.states[0])["view"]["phase"] != "all_answer":
            await self.make_a_move(next(n for n, each in self.states.items() if each["moves"]), 0)
            await self.until_all(partial(_is_after, state["seq"]))

    async def make_a_move(self, member: int, choice: int) -> None:
        state = self.states[member]
        move = state["moves"][choice % len(state["moves"])]
        await self.request(member, type="move", prompt=state["prompt"], move=move)


def _is_after(seq: int, state: sobremesa.State) -> bool:
    return bool(state["seq"] > seq)


async def run(plan: Plan) -> list[Target]:
    report.progress("teams")
    people, waits, spells = plan.team_members, [], []
    async with sobremesa.serving() as server:
        room = _RoomInTeams(server, people)
        try:
            await room.open()
            for _ in range(plan.repeats):
                await room.reach_a_question()
                picks = [
                    partial(room.make_a_move, member, member // _TEAMS) for member in range(people)
                ]
                with load.measured([room]) as spell:
                    await evenly(plan.seconds, picks)
                    picked = time.perf_counter()
                    await room.until_all(lambda state: state["view"]["phase"] != "all_answer")
                    waits.append(1000 * (time.perf_counter() - picked))
                spells.append(spell)
        finally:
            await room.leave()

    report.section(
        f"{people} people in six teams",
        f"They all pick an answer to one question, at an even pace over {plan.seconds} s.",
    )
    wait = "from the last pick to everyone's reveal, ms"
    cpu = spread(1e6 * spell.server_cpu / people for spell in spells)
    report.table(
        (wait, "µs for each pick", "bytes for each pick"),
        [(spread(waits), cpu, spread(spell.bytes / people for spell in spells))],
    )
    return [Target.under(1000, f"{people} in teams: {wait}", waits)]
