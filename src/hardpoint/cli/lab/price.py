"""`hardpoint price`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from hardpoint.base.english import count
from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say, tell
from hardpoint.cli.flags import AsJson, GameId, Settings, read_settings
from hardpoint.cli.lab import flags as lab
from hardpoint.cli.output import say_json, say_table

if TYPE_CHECKING:
    from hardpoint.lab.pricing.fair_price import Pricing


def price(
    game: GameId,
    units: Annotated[
        list[str] | None,
        typer.Argument(metavar="[UNIT]...", help="Ids, files or parts' names. The default is every unit."),
    ] = None,
    parts: Annotated[bool, typer.Option("--parts", help="Price every part, in place of every unit.")] = False,
    scenario: lab.Scenario = None,
    bot: lab.OneBot = "veteran",
    battles: Annotated[int, lab.battles("The most for each.")] = 1000,
    until: Annotated[
        str, typer.Option(metavar="P%", help="Stop once a price is known to within ±P% of itself.")
    ] = "5%",
    seed: lab.Seed = None,
    settings: Settings = None,
    report: lab.Report = None,
    workers: lab.Workers = None,
    cluster: lab.ClusterAddress = None,
    resume: lab.Resume = None,
    as_json: AsJson = False,
) -> None:
    """Find what a unit or a part should cost."""
    from hardpoint.cli.file_kinds import REPORT
    from hardpoint.cli.lab.run import Run
    from hardpoint.lab.pricing.fair_price import Pricing
    from hardpoint.lab.report.markup import page
    from hardpoint.lab.report.pricing_report import pricing_report

    if parts and units:
        raise InputError("--parts prices every part. To price only some, name them without it")
    given, precision = read_settings(settings), lab.read_precision(until)
    with Run(seed, workers, cluster, resume, [(report, REPORT)]) as run:
        terms = game, scenario, units or [], bot, given, run.seed, battles
        pricing = Pricing(*terms, until=precision, parts=parts)
        for name, reason in pricing.left_out:
            tell(f"{name} is left out: {reason}")
        with run.playing(pricing.most) as runner:
            pricing.run(runner)
        try:
            if as_json:
                say_json(pricing.to_json())
            elif pricing.played:
                _say_prices(pricing)
        finally:  # a closed pipe must not cost the run its files
            if report is not None and pricing.played:
                run.write(report, page(f"{pricing.title}: fair prices", pricing_report(pricing, runner)))
        run.finish()


def _say_prices(pricing: Pricing) -> None:
    from hardpoint.lab.pricing.fair_price import EXAMPLES

    say(f"{pricing.title} ({pricing.game}): {count(pricing.played, 'battle')}, seed {pricing.seed}\n")
    headings, *rows = pricing.table()
    say_table(headings, rows, right=headings[2:-1])
    if any(one.worth.price is None for one in pricing.appraisals):
        say("\nA dash means that the battles do not bound the price on both sides. A larger -n may.")
    say(f"\n{EXAMPLES}\n")
    sides = [side for one in pricing.appraisals for side in one.example()]
    say_table(
        ["Side", "Points", "Fielded"], ((it.name, f"{it.cost:g}", it.units) for it in sides), ["Points"]
    )
