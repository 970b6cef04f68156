"""`hardpoint schema`"""

from typing import Annotated

import typer

from hardpoint.base.terminal import say
from hardpoint.cli.flags import GameId


def schema(
    game: GameId,
    kind: Annotated[str | None, typer.Argument(help="A kind of file. Without one, they are listed.")] = None,
) -> None:
    """Print the JSON Schema of a game's files, for an editor."""
    from hardpoint.plugin.registry import find_game
    from hardpoint.workshop import schemas

    if kind is None:
        say("\n".join(schemas.kinds_of_file(find_game(game))))
    else:
        print(schemas.schema_text(find_game(game), kind), end="")
