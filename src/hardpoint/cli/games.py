"""`hardpoint games`"""

from hardpoint.base.terminal import say, tell
from hardpoint.cli.flags import AsJson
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
