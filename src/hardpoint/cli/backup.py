"""`hardpoint backup`"""

from pathlib import Path
from typing import Annotated

import typer


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="Where battles are kept.")] = None,
) -> None:
    """Copy the database of battles, even while a server is using it."""
    from hardpoint.plugin.content import data_folder
    from hardpoint.server.database import back_up

    print(f"Copied the battles to {back_up(data or data_folder(), file)}")
