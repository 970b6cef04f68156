"""`hardpoint check`"""

from typing import Annotated

import typer

from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say
from hardpoint.cli.flags import AsJson, GameId, Settings, read_settings
from hardpoint.cli.output import say_json
from hardpoint.cli.status import ILLEGAL_DESIGN


def check(
    game: GameId,
    units: Annotated[list[str], typer.Argument(metavar="FILE...", help="Ids, or files of any kind.")],
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Price each design, and list every rule that it breaks. Scenarios, maps, packs and bundles too."""
    from hardpoint.bundles.contents import check_bundle
    from hardpoint.plugin.registry import find_game
    from hardpoint.workshop.checking import check_any

    chosen, given = find_game(game), read_settings(settings)
    verdicts, errors = [], []
    for unit in units:
        try:
            verdicts.append(check_bundle(chosen, unit) or check_any(chosen, unit, given))
        except InputError as error:
            errors.append(str(error))
    if errors:
        raise InputError("\n".join(dict.fromkeys(errors)))  # a bad setting is the same error for each unit
    if as_json:
        say_json([verdict.to_json() for verdict in verdicts])
    else:
        for verdict in verdicts:
            priced = verdict.kind in ("unit", *chosen.catalogue.brought, *chosen.catalogue.words)
            what = f"cost {verdict.cost}" if priced else f"a {verdict.kind}"
            say(f"{verdict.name}: {'not legal' if verdict.problems else 'legal'}, {what}")
            for problem in verdict.problems:
                say(f"  - {problem}")
            for note in verdict.notes:
                say(f"  {note}")
    if any(verdict.problems for verdict in verdicts):
        raise typer.Exit(ILLEGAL_DESIGN)
