"""`hardpoint train`."""

import shlex
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hardpoint.base.english import percent
from hardpoint.base.errors import InputError
from hardpoint.base.files import read_head
from hardpoint.base.outputs import Kind, check_outputs
from hardpoint.base.terminal import tell
from hardpoint.cli.lab import flags
from hardpoint.cli.status import FAULT, INTERRUPTED
from hardpoint.plugin.registry import find_game

if TYPE_CHECKING:
    from hardpoint.lab.running.runner import Runner
    from hardpoint.training.trainer import Trainer

REPORT_EVERY = 1500  # battles


def train(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    output: Annotated[str, typer.Option("-o", "--output", metavar="FILE", help="The bot, for --bot FILE.")],
    battles: Annotated[int, flags.battles("How many to learn from, with those of earlier runs.")] = 20_000,
    scenario: Annotated[
        str | None, typer.Option(metavar="S", help="Only this one. By default all, with varied forces.")
    ] = None,
    teacher: Annotated[str, typer.Option(metavar="B", help="The bot that it imitates at first.")] = "veteran",
    against: Annotated[
        str | None, typer.Option(metavar="B", help="Meet only this bot, to see how far it can be exploited.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same bot.")] = 1,
    restart: Annotated[bool, typer.Option("--restart", help="Do not go on from FILE.training.")] = False,
    workers: flags.Workers = None,
    cluster: flags.ClusterAddress = None,
) -> None:
    """Train a bot by self-play. The same command goes on from where it stopped."""
    game_id = find_game(game).id
    for name in ("torch", "gymnasium", "pettingzoo"):
        if find_spec(name) is None:
            raise InputError(
                f"training needs {name}, which comes with the train extra. "
                "In Hardpoint's folder, run: pip install '.[train]'"
            )
    from hardpoint.bots.players import BOT_NAMES
    from hardpoint.cli.lab.run import check_workers, runner_for
    from hardpoint.training.progress import AFRESH, Terms, progress_file, sole_training

    check_workers(workers, cluster)
    check_outputs([(output, _kind("a trained bot")), (progress_file(output), _kind("a training's file"))])
    if (
        not restart
        and not progress_file(output).exists()
        and Path(output).exists()
        and Path(output).stat().st_size
    ):
        raise InputError(
            f"{output}: is a bot already, with no {progress_file(output)} to go on from. {AFRESH}"
        )
    from hardpoint.training.trainer import ROUND, Trainer

    terms = Terms(game=game_id, scenario=scenario, teacher=teacher, against=against, seed=seed)
    with sole_training(output):
        trainer, runner = Trainer(terms, output, restart), runner_for(workers, cluster)
        _run(trainer, runner, max(battles, ROUND))
    for _, crash in runner.first_crashes:
        tell(f"A battle crashed: {crash.fault}")
    if runner.failure:
        tell(f"Error: {runner.failure}")
    if trainer.progress.battles:
        print(f"{output} has learnt from {trainer.progress.battles:,} battles.")
    if runner.stopped or runner.crashed:
        tell("The same command goes on from here." if runner.stopped else "The training has stopped.")
        raise typer.Exit(INTERRUPTED if runner.interrupted else FAULT)
    name = f"./{output}" if output.casefold() in BOT_NAMES else output
    print(f"Try it: hardpoint sim {game_id} --bot {shlex.quote(name)} --bot veteran")


def _kind(name: str) -> Kind:
    """A safetensors file starts with its tensors' names."""
    return Kind(name, (".safetensors",), lambda path: b'"policy.' in read_head(path))


def _run(trainer: "Trainer", runner: "Runner", battles: int) -> None:
    from hardpoint.cli.lab.run import progress_bar

    if trainer.progress.battles:
        tell(f"Going on from {trainer.progress.battles:,} battles.")
    opponent = trainer.progress.terms.against or "the veteran"
    with runner, progress_bar(max(battles, trainer.progress.battles)) as bar:

        def show(done: int) -> None:
            bar(min(done, battles))
            if trainer.agreement is not None:
                tell(f"It now makes its teacher's choice {percent(trainer.agreement)} of the time.")
                trainer.agreement = None
            if done % REPORT_EVERY == 0 and trainer.recent:
                share = percent(trainer.recent.count(1.0) / len(trainer.recent))
                tell(f"{done:,}: exploring, it won {share} of {len(trainer.recent)} against {opponent}.")

        bar(trainer.progress.battles)
        trainer.run(runner, battles, show)
