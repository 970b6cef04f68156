"""`hardpoint schema`"""

from typing import Annotated

import typer

from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say
from hardpoint.cli.flags import GameId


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
