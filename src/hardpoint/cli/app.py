"""The list of commands."""

from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.terminal import tell
from hardpoint.cli import check, games, odds, replay, serve, sharing, sheet
from hardpoint.cli.flags import as_command
from hardpoint.cli.lab import optimize, price, rank, sim, train, what_if
from hardpoint.cli.lab.earlier_stock import or_with_earlier_stock
from hardpoint.cli.status import exit_status

COMMANDS: list[Callable[..., None]] = [
    serve.serve,
    serve.backup,
    serve.restore,
    games.games,
    games.units,
    games.scenarios,
    games.campaigns,
    check.check,
    sharing.bundle,
    sharing.import_,
    games.schema,
    or_with_earlier_stock(sim.sim),
    or_with_earlier_stock(rank.rank),
    price.price,
    or_with_earlier_stock(what_if.what_if),
    optimize.optimize,
    train.train,
    replay.replay,
    sheet.sheet,
    games.new_game,
]


class Commands(TyperGroup):
    """Ours, then the games' own. Looking for those loads every game, so it is done only on a miss."""

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in self.commands or cmd_name.startswith("-"):
            return self.commands.get(cmd_name)
        from hardpoint.plugin.registry import from_each_game

        found, faults = from_each_game(lambda game: game.tools.commands)
        theirs = {name: run for commands in found.values() for name, run in commands.items()}
        if cmd_name not in theirs:
            error = unknown("command", cmd_name, [*self.commands, *theirs])
            raise InputError("\n".join([str(error), *faults.values()]))
        return as_command(cmd_name, theirs[cmd_name])

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        from hardpoint.plugin.registry import command_summaries

        super().format_commands(ctx, formatter)
        theirs, faults = command_summaries()
        for fault in faults.values():
            tell(fault)
        if theirs:
            with formatter.section("The games' own commands"):
                formatter.write_dl(list(theirs.items()))

    def invoke(self, ctx: Any) -> Any:
        with exit_status():
            return super().invoke(ctx)


app = typer.Typer(
    cls=Commands,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for command in COMMANDS:
    app.command()(command)
app.add_typer(odds.app, name="odds")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from hardpoint.engine.build import build_name

        print(f"hardpoint {version('hardpoint')} ({build_name()})")
        raise typer.Exit


@app.callback()
def _hardpoint(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and build."),
    ] = False,
) -> None:
    """A rules engine and digital table for tabletop combat games. `hardpoint serve` opens the table."""
