"""`hardpoint units`"""

from hardpoint.cli.flags import AsJson, GameId
from hardpoint.cli.output import say_json, say_table


def units(game: GameId, as_json: AsJson = False) -> None:
    """List a game's units, with their costs."""
    from hardpoint.plugin.registry import find_game

    found = find_game(game).units()
    if as_json:
        say_json([{key: getattr(unit, key) for key in ("id", "name", "cost", "source")} for unit in found])
        return
    rows = [(unit.id, unit.name, unit.cost, unit.source, unit.summary) for unit in found]
    say_table(["Id", "Name", "Cost", "Source", "Summary"], rows, right=["Cost"])
