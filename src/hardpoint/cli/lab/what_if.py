"""`hardpoint what-if`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from hardpoint.base.english import count, percent
from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say
from hardpoint.cli.flags import AsJson, GameId, Settings, read_settings
from hardpoint.cli.lab import flags as lab
from hardpoint.cli.output import say_json, say_table

if TYPE_CHECKING:
    from hardpoint.lab.matchup import Matchup
    from hardpoint.lab.what_if import Comparison, Shift


def what_if(
    game: GameId,
    change: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE", help="A setting, or a value that --list shows, and what it becomes."
        ),
    ] = None,
    list_values: Annotated[
        bool, typer.Option("--list", help="Only list the values that these battles use.")
    ] = False,
    scenario: lab.Scenario = None,
    forces: lab.Forces = None,
    bots: lab.Bots = None,
    battles: Annotated[int, lab.battles("For each of the two runs.")] = 200,
    seed: lab.Seed = None,
    settings: Settings = None,
    workers: lab.Workers = None,
    cluster: lab.ClusterAddress = None,
    resume: lab.Resume = None,
    as_json: AsJson = False,
) -> None:
    """Play the same seeds with one value or variant changed."""
    from hardpoint.cli.lab.run import Run
    from hardpoint.lab.matchup import arrange
    from hardpoint.lab.what_if import Comparison, apply_change

    given, changes = read_settings(settings), read_settings(change, "--change")
    if list_values:
        return _say_values(arrange(game, scenario, forces or [], bots or [], given, 0), as_json)
    if len(changes) != 1:
        raise InputError("give one --change KEY=VALUE. --list shows what can be changed")
    with Run(seed, workers, cluster, resume) as run:
        before, after, words = apply_change(
            lambda chosen: arrange(game, scenario, forces or [], bots or [], chosen, run.seed),
            given,
            *changes.popitem(),
        )
        comparison = Comparison(before, after, battles)
        with run.playing(2 * battles) as runner:
            comparison.run(runner)
        if as_json:
            say_json({"change": words, **comparison.to_json(), "crashed": runner.crashed})
        elif comparison.pairs:
            _say_comparison(comparison, words)
        return run.finish()


def points(share: float) -> str:
    """A difference between two rates, in percentage points."""
    return f"{round(share * 100, 1) + 0.0:+.1f}"


def _say_values(matchup: Matchup, as_json: bool) -> None:
    from hardpoint.lab.values import listing
    from hardpoint.lab.what_if import shown

    found = listing(matchup)
    if as_json:
        say_json([{"key": label, "value": value} for label, values in found.items() for value in values])
    else:
        rows = [(label, " or ".join(map(shown, values))) for label, values in found.items()]
        say_table(["Key", "Value"], rows)


def _say_comparison(comparison: Comparison, words: str) -> None:
    matchup, pairs = comparison.before, comparison.pairs

    def row(name: str, shift: Shift) -> list[str]:
        rates = [percent(times / pairs) for times in (shift.before, shift.after)]
        return [name, *rates, points(shift.difference), " to ".join(map(points, shift.interval))]

    entrants = [] if matchup.by_seat else list(zip(matchup.entrant_names(), comparison.wins, strict=True))
    seats = zip(matchup.seat_names(), comparison.seat_wins, strict=True)
    rows = [*entrants, *seats]
    rows += [("Draws", comparison.draws), ("Turn limit", comparison.turn_limit)]
    say(f"{matchup.rules(0).title} ({matchup.game}): {count(pairs, 'pair')} of battles, seed {matchup.seed}")
    say(f"What if {words}?\n")
    headings = ["", "Before", "After", "Difference", "95% interval"]
    say_table(headings, (row(*named) for named in rows), right=headings[1:])
    say(f"\nBattles with another result, score or length: {comparison.differing}")
