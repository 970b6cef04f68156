"""`hardpoint new-game`"""

from pathlib import Path
from typing import Annotated

import typer

from hardpoint.base.terminal import say, tell


def new_game(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it. No file is replaced.")],
    game_id: Annotated[str, typer.Option("--id", metavar="ID", help="The game's id, such as my-game.")],
) -> None:
    """Write a small game and its tests, to start your own from."""
    from hardpoint.starter.writing import write_package

    for path in write_package(folder, game_id):
        say(str(path))
    tell(f"{folder / 'README.md'} says how to install, test and play it.")
