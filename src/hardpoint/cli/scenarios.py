"""`hardpoint scenarios`"""

from hardpoint.base.terminal import say
from hardpoint.cli.flags import AsJson, GameId
from hardpoint.cli.output import say_json, say_table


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
