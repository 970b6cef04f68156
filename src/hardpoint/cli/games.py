"""`hardpoint games`, `units`, `scenarios`, `campaigns`, `schema` and `new-game`."""

from pathlib import Path
from typing import Annotated

import typer

from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say, tell
from hardpoint.cli.flags import AsJson, GameId
from hardpoint.cli.output import say_json, say_table


def games(as_json: AsJson = False) -> None:
    """List the installed games, and their own commands."""
    from hardpoint.plugin.registry import from_each_game

    working, faults = from_each_game(lambda game: (game, game.tools.commands))
    for fault in faults.values():
        tell(fault)
    found = [game for game, _ in working.values()]
    if as_json:
        say_json([{"id": game.id, "name": game.name, "summary": game.summary} for game in found])
        return
    say_table(["Id", "Game", "Summary"], [(game.id, game.name, game.summary) for game in found])
    commands = [
        (f"hardpoint {name}", game.id, (function.__doc__ or "").strip().partition("\n")[0])
        for game in found
        for name, function in game.tools.commands.items()
    ]
    if commands:
        say()
        say_table(["Command", "Game", "Summary"], commands)


def units(game: GameId, as_json: AsJson = False) -> None:
    """List a game's units, with their costs."""
    from hardpoint.plugin.registry import find_game

    chosen = find_game(game)
    found = chosen.units()
    if as_json:
        say_json([{key: getattr(unit, key) for key in ("id", "name", "cost", "source")} for unit in found])
        return
    if not found:
        say(f"{chosen.name} has no units.")
        return
    rows = [(unit.id, unit.name, unit.cost, unit.source, unit.summary) for unit in found]
    say_table(["Id", "Name", "Cost", "Source", "Summary"], rows, right=["Cost"])


def scenarios(game: GameId, as_json: AsJson = False) -> None:
    """List a game's scenarios, the default first, and its settings."""
    from hardpoint.plugin.registry import find_game

    chosen = find_game(game)
    found = chosen.scenarios()
    if as_json:
        say_json([{"id": scenario.id, "name": scenario.name} for scenario in found])
        return
    rows = [(one.id, one.name, one.players, one.source, one.summary) for one in found]
    say_table(["Id", "Name", "Seats", "Source", "Summary"], rows, right=["Seats"])
    settings = [
        (key, field.description or field.title or "") for key, field in chosen.settings.model_fields.items()
    ]
    if settings:
        say()
        say_table(["Setting", "Meaning"], settings)


def campaigns(game: GameId, as_json: AsJson = False) -> None:
    """List a game's campaigns, the written one first."""
    from hardpoint.campaign.starting import campaigns_of
    from hardpoint.plugin.registry import find_game

    chosen = find_game(game)
    found = campaigns_of(chosen)
    if as_json:
        say_json([{"id": campaign.id, "name": campaign.name} for campaign in found])
    elif found:
        say_table(["Id", "Name", "Source", "Summary"], found)
    else:
        say(f"{chosen.name} has no campaigns.")


def schema(
    game: GameId,
    kind: Annotated[str | None, typer.Argument(help="A kind of file. Without one, they are listed.")] = None,
) -> None:
    """Print the JSON Schema of a game's files, for an editor."""
    from hardpoint.plugin.registry import find_game
    from hardpoint.workshop import schemas

    chosen = find_game(game)
    if not (kinds := schemas.kinds_of_file(chosen)):
        raise InputError(f"{chosen.name} has no files")
    if kind is None:
        say("\n".join(kinds))
    else:
        print(schemas.schema_text(chosen, kind), end="")


def new_game(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it. No file is replaced.")],
    game_id: Annotated[str, typer.Option("--id", metavar="ID", help="The game's id, such as my-game.")],
) -> None:
    """Write a small game and its tests, to start your own from."""
    from hardpoint.starter.writing import write_package

    for path in write_package(folder, game_id):
        say(str(path))
    tell(f"{folder / 'README.md'} says how to install, test and play it.")
