"""`hardpoint odds GAME`. The flags are the game's own, and `--json` is added to them."""

from __future__ import annotations

import inspect
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperGroup

from hardpoint.base.english import capitalised, count, percent
from hardpoint.base.errors import InputError
from hardpoint.base.progress import watched_by
from hardpoint.base.terminal import say, tell
from hardpoint.cli.flags import AsJson, as_command
from hardpoint.cli.output import say_json, say_table

if TYPE_CHECKING:
    from fractions import Fraction

    from hardpoint.plugin.odds import Distribution, Odds

BAR_WIDTH = 30
LONGEST_FRACTION = 15
LONGEST_LIST = 12
QUIET_SECONDS = 1.0  # quicker odds show no progress


class EachGame(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        from hardpoint.plugin.registry import from_each_game

        found, faults = from_each_game(lambda game: game.tools.odds_command)
        for fault in faults.values():
            tell(fault)
        return [game for game, command in found.items() if command is not None]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        from hardpoint.plugin.registry import find_game

        game = find_game(cmd_name)
        if game.tools.odds_command is None:
            raise InputError(f"{game.name} gives no odds")
        return as_command(game.id, _printing(game.tools.odds_command))


app = typer.Typer(
    cls=EachGame,
    help="Give the exact odds of an attack. `hardpoint odds GAME --help` has each game's flags.",
    subcommand_metavar="GAME [FLAGS]...",
    no_args_is_help=True,
)


def _printing(work_out: Callable[..., Odds]) -> Callable[..., None]:
    def command(as_json: bool, **flags: Any) -> None:
        with _showing_progress():
            odds = work_out(**flags)
        if as_json:
            say_json(odds.to_json())
        else:
            _say_odds(odds)

    theirs = inspect.signature(work_out, eval_str=True).parameters.values()
    ours = inspect.Parameter("as_json", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=AsJson)
    vars(command)["__signature__"] = inspect.Signature([*theirs, ours])
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in [*theirs, ours]}
    command.__doc__ = work_out.__doc__
    return command


@contextmanager
def _showing_progress() -> Iterator[None]:
    due = time.monotonic() + QUIET_SECONDS
    show: Callable[[str, float], None] | None = None

    def watch(stage: str, share: float) -> None:
        nonlocal due, show
        if time.monotonic() >= due:
            due, show = time.monotonic() + 0.1, show or bars.enter_context(_bar())
            show(stage, share)

    with ExitStack() as bars, watched_by(watch):
        yield


@contextmanager
def _bar() -> Iterator[Callable[[str, float], None]]:
    """Only a terminal is shown it."""
    from rich import console, progress

    stderr = console.Console(stderr=True)
    columns = "{task.description}", progress.BarColumn(), progress.TaskProgressColumn(), "Ctrl-C cancels"
    with progress.Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal) as bar:
        task = bar.add_task("", total=1)
        yield lambda stage, share: bar.update(task, description=stage, completed=share)


def _say_odds(odds: Odds) -> None:
    say(odds.title if odds.exact else f"{odds.title} (sampled, not exact)")
    for line in odds.working:
        say(f"  {line}")
    if odds.chances:
        say()
        _say_chances(odds.chances)
    for name, outcomes in {"damage": odds.damage, **odds.others}.items():
        say()
        _say_distribution(name.replace("_", " ").capitalize(), outcomes, odds.exact)


def _say_chances(chances: Mapping[str, Fraction]) -> None:
    """A long list keeps its first outcome, which is the chief one, and those that can happen."""
    short = len(chances) <= LONGEST_LIST
    rows = [
        [capitalised(name), percent(float(chance))]
        for place, (name, chance) in enumerate(chances.items())
        if short or chance or place == 0
    ]
    say_table(["Outcome", "Chance"], rows, right=["Chance"])
    if hidden := len(chances) - len(rows):
        say(f"Not listed: {count(hidden, 'outcome')} at 0%.")


def _say_distribution(name: str, outcomes: Distribution, exact: bool) -> None:
    from hardpoint.plugin.odds import mean

    fractions = exact and all(len(str(chance)) <= LONGEST_FRACTION for chance in outcomes.values())
    headings = [name, "Chance", *(["Exactly"] if fractions else []), "At least"]
    rows = []
    for value, chance in sorted(outcomes.items()):
        at_least = sum(other for higher, other in outcomes.items() if higher >= value)
        figures = [percent(float(chance)), *([chance] if fractions else []), percent(float(at_least))]
        rows.append([value, *figures, "#" * round(chance * BAR_WIDTH)])
    say_table([*headings, ""], rows, right=headings)
    say(f"Mean: {float(mean(outcomes)):.3f}")
