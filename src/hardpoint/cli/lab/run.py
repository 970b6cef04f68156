"""What the lab's commands share: their files, their workers, their progress and their last words."""

import json
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from hashlib import sha256
from typing import TypeVar

import typer
from rich import progress
from rich.console import Console

from hardpoint.base.english import listed
from hardpoint.base.errors import InputError
from hardpoint.base.files import replacing, write_atomically
from hardpoint.base.outputs import Kind, check_outputs
from hardpoint.base.terminal import tell
from hardpoint.cli.file_kinds import RUN
from hardpoint.cli.lab.flags import LAST
from hardpoint.cli.status import FAULT, INTERRUPTED
from hardpoint.lab.matchup import Matchup, run_seed
from hardpoint.lab.rows import Rows
from hardpoint.lab.running import kept_runs
from hardpoint.lab.running.journal import Entry, Journal
from hardpoint.lab.running.pool import cores
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.simulation import Listener

S = TypeVar("S")

REDRAW_SECONDS = 0.1
# The parameters that may differ when a run goes on.
FREE = {
    "resume",
    "seed",
    "workers",
    "cluster",
    "as_json",
    "report",
    "plot",
    "csv",
    "output",
    "events",
    "records",
}
LENGTHS = {"sim": {"battles", "until"}, "what-if": {"battles"}, "price": {"battles"}}


@contextmanager
def progress_bar(total: int, things: str = "battles") -> Iterator[Callable[[int], None]]:
    """On stderr. Yields a function that takes the number done. It starts no thread, so workers can fork."""
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn(things, markup=False),
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task(things, total=total)
    latest, drawn_at = 0, 0.0

    def show(done: int) -> None:
        nonlocal latest, drawn_at
        latest = done
        if time.monotonic() - drawn_at >= REDRAW_SECONDS:
            drawn_at = time.monotonic()
            bar.update(task, completed=done, refresh=True)

    with bar:
        try:
            yield show
        finally:
            bar.update(task, completed=latest)


def check_workers(workers: int | None, cluster: str | None) -> None:
    if workers is not None and cluster is not None:
        raise InputError("--workers is for this machine. With --cluster, all the cluster's workers play")


def runner_for(workers: int | None, cluster: str | None, journal: Journal | None = None) -> Runner:
    backend = None
    if cluster is not None:
        from hardpoint.lab.running.cluster import Cluster

        backend = Cluster(cluster, tell)
    return Runner(workers or cores(), backend, journal)


class Run(ExitStack):
    """Everything that can be refused is refused before a battle is played."""

    def __init__(
        self,
        seed: int | None,
        workers: int | None,
        cluster: str | None,
        resume: str | None,
        writes: Sequence[tuple[str | None, Kind]] = (),
    ) -> None:
        super().__init__()
        check_workers(workers, cluster)
        check_outputs([(resume, RUN), *writes])
        self._workers, self._cluster = workers, cluster
        self._journal = _kept(seed) if resume is None else Journal(resume, seed)
        if self._journal is not None:
            self.enter_context(closing(self._journal))
        self.seed = run_seed(seed) if self._journal is None else self._journal.seed
        self.runner, self._what = Runner(), "battle"

    def first_entries(self) -> list[Entry]:
        return [] if self._journal is None else self._journal.first_entries()

    def as_begun(self, study: Callable[[bool], S], as_given: bool, first: Callable[[S], list[Matchup]]) -> S:
        """The study. A file whose `first` battles had the forces as given goes on so, flag or no flag."""
        begun = set() if as_given else {entry.matchup for entry in self.first_entries()}

        def fits(made: S) -> bool:
            return begun <= {matchup.digest for matchup in first(made)}

        if not fits(usual := study(as_given)) and fits(kept := study(True)):
            tell("This run began with the forces as given, and goes on so.")
            return kept
        return usual

    def rows(self, path: str | None, entrants: int) -> Listener | None:
        """The file takes its place when the command ends, unless that is by an error."""
        return None if path is None else Rows(self.enter_context(replacing(path)), entrants).add

    @contextmanager
    def playing(self, most: int, what: str = "battle") -> Iterator[Runner]:
        self._what = what
        self.runner = runner = runner_for(self._workers, self._cluster, self._journal)
        began = time.monotonic()
        with runner, progress_bar(most, f"{what}s") as runner.show:
            yield runner
            runner.show(runner.done)
        if isinstance(self._journal, kept_runs.KeptRun):
            self._journal.finished = not runner.stopped
        recalled = 0 if self._journal is None else self._journal.recalled
        earlier = f", {recalled:,} of them read back," if recalled else ""
        verb = "Stopped after" if runner.stopped else "Played"
        tell(f"{verb} {runner.done:,}{earlier} in {time.monotonic() - began:.1f} s.")
        for notice in runner.notices:
            tell(notice)

    def write(self, path: str, content: str) -> None:
        write_atomically(path, content.encode(errors="replace"))
        tell(f"Wrote {path}.")

    def finish(self) -> None:
        """Names each crash, and sets the exit status."""
        self.close()
        runner = self.runner
        for (matchup, number), crash in runner.first_crashes:
            seats = zip(matchup.forces(number), crash.seating, strict=True)
            seated = listed([f"{force} ({matchup.bots[entrant]})" for force, entrant in seats])
            which = f"{self._what.capitalize()} {number}"
            tell(f"{which} crashed (seed {crash.seed}, seating {seated}): {crash.fault}")
        if unlisted := runner.crashed - len(runner.first_crashes):
            tell(f"... and {unlisted} more crashed. --csv and --resume FILE keep the seed of every battle.")
        if runner.failure:
            tell(f"Error: {runner.failure}")
        if runner.stopped and self._journal is None:
            tell("With --resume FILE, a run can go on later.")
        elif runner.stopped and isinstance(self._journal, kept_runs.KeptRun):
            tell(f"The same command with --resume {LAST} goes on from here.")
        elif runner.stopped:
            tell("The same command goes on from here.")
        if runner.stopped or runner.crashed:
            raise typer.Exit(INTERRUPTED if runner.interrupted else FAULT)


def _kept(seed: int | None) -> Journal | None:
    """None if the data folder cannot be written, which is no reason to refuse a run."""
    context = typer.main.get_current_context()  # type: ignore[attr-defined]
    command, going_on = _command(context.command.name or "run", context.params), context.meta.get(LAST)
    if going_on and (file := kept_runs.latest(command, seed)):
        return kept_runs.KeptRun(command, 0, file)
    if going_on:
        tell("No run with these flags is kept, so this one starts from the beginning.")
    try:
        return kept_runs.KeptRun(command, run_seed(seed))
    except (InputError, OSError):
        return None


def _command(name: str, given: Mapping[str, object]) -> str:
    """The command's name, and a digest of whichever of its flags settle the battles."""
    flags = {key: value for key, value in given.items() if key not in FREE | LENGTHS.get(name, set())}
    return f"{name}-{sha256(json.dumps(flags, sort_keys=True, default=str).encode()).hexdigest()[:12]}"
