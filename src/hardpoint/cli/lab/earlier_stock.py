"""Going on with a run that began before some stock units changed. Its file holds only a digest of them."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.terminal import tell


def or_with_earlier_stock(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**given: Any) -> None:
        try:
            command(**given)
        except InputError as error:
            from hardpoint.content.catalogue import EARLIER, WITH_EARLIER_STOCK
            from hardpoint.lab.running.journal import OtherRun
            from hardpoint.plugin.registry import find_game

            if not isinstance(error, OtherRun):
                raise
            if not (find_game(given["game"]).catalogue.stock_folder / EARLIER).is_dir():
                raise
            tell("The file does not fit today's stock units, so the earlier ones are tried.")
            token = WITH_EARLIER_STOCK.set(True)
            try:
                command(**given)
            finally:
                WITH_EARLIER_STOCK.reset(token)

    return run
