"""A lab job as its own process runs it. It sends news down a pipe, and stops when anything comes back."""

import _thread
import io
import os
import signal
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.lab.report.battle_report import battle_report
from hardpoint.lab.report.markup import Markup
from hardpoint.lab.rows import Rows
from hardpoint.lab.running.pool import cores
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.simulation import Simulation
from hardpoint.lab.statistics import percentile, wilson

NEWS_SECONDS = 0.25
NICENESS = 10  # a table's bots come first


@dataclass(frozen=True)
class SimOrder:
    simulation: Simulation
    settings: Json
    for_member: bool = False  # who is told only the totals


@dataclass(frozen=True)
class RankOrder:
    """Setting up hundreds of pairs takes seconds, so that too is left to the job."""

    game: str
    scenario: str | Json | None
    forces: list[str | Json]
    bot: str
    settings: Json
    seed: int
    battles: int


def work(order: SimOrder | RankOrder, pipe: Connection) -> None:
    """Each message is a dictionary of the job's fields that have changed."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt, OSError), Runner(max(1, cores() - 1)) as runner:
        threading.Thread(target=_listen, args=[pipe], daemon=True).start()
        try:
            if isinstance(order, SimOrder):
                last = _simulate(order, runner, pipe)
            else:
                last = _rank(order, runner, pipe)
        except InputError as error:
            last = {"state": "failed", "error": str(error)}
        except Exception as error:
            last = {"state": "failed", "error": f"{type(error).__name__}: {error}"}
        pipe.send(last)


def _listen(pipe: Connection) -> None:
    try:
        while True:
            pipe.recv()
            _thread.interrupt_main()
    except (EOFError, OSError):  # the server has gone
        os._exit(1)


def _simulate(order: SimOrder, runner: Runner, pipe: Connection) -> Json:
    simulation, table = order.simulation, io.BytesIO()
    detailed = simulation.matchup.detailed

    def send_totals(done: int) -> None:
        pipe.send({"done": done, "result": _totals(simulation)})

    runner.show = _paced(send_totals)
    simulation.run(runner, Rows(table, len(simulation.matchup.bots)).add if detailed else None)
    send_totals(runner.done)
    wanted = detailed and not order.for_member and simulation.tally.battles
    return _ending(runner, battle_report(simulation, runner, order.settings) if wanted else None, table)


def _totals(simulation: Simulation) -> Json:
    wins, lengths = simulation.side_wins(), sum(simulation.lengths.values(), Counter[int]())
    return {
        **simulation.to_json(),
        "side_wins": wins,
        "side_intervals": [wilson(won, simulation.tally.battles) for won in wins],
        "length_unit": simulation.length_unit,
        "lengths": [percentile(lengths, share) for share in (0.1, 0.5, 0.9) if lengths],
        "endings": simulation.endings.most_common(),
    }


def _rank(order: RankOrder, runner: Runner, pipe: Connection) -> Json:
    from hardpoint.lab.ranking import Ranking
    from hardpoint.lab.report.ranking_report import ranking_report

    ranking = Ranking(
        order.game, order.scenario, order.forces, order.bot, order.settings, order.seed, order.battles,
        detailed=True, allow_paths=False, lenient=True,
    )  # fmt: skip
    pipe.send({"title": f"{len(ranking.names)} forces, ranked", "entrants": ranking.names})
    table = io.BytesIO()
    runner.show = _paced(lambda done: pipe.send({"done": done, "total": ranking.most}))
    ranking.run(runner, Rows(table, 2).add)
    pipe.send({"done": runner.done})
    return _ending(runner, ranking_report(ranking, runner) if ranking.played else None, table)


def _ending(runner: Runner, report: Markup | None, table: io.BytesIO) -> Json:
    crashes = [{"seed": crash.seed, "fault": crash.fault} for _, crash in runner.first_crashes]
    state = "failed" if runner.failure else "stopped" if runner.stopped else "done"
    files = {"report": report, "has_report": report is not None, "rows": table.getvalue()}
    return {"state": state, "error": runner.failure, "crashes": crashes, **files}


def _paced(send: Callable[[int], None]) -> Callable[[int], None]:
    sent_at = 0.0

    def show(done: int) -> None:
        nonlocal sent_at
        if time.monotonic() - sent_at >= NEWS_SECONDS:
            sent_at = time.monotonic()
            send(done)

    return show
