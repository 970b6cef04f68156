"""`hardpoint units`"""

from hardpoint.base.terminal import say
from hardpoint.cli.flags import AsJson, GameId
from hardpoint.cli.output import say_json, say_table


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
