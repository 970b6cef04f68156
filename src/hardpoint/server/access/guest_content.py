"""Where a guest's force meets the host's content. All else that a guest asks for sees stock content only."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.content.sources import (
    MAP_SUFFIXES,
    Source,
    confinement,
    content_folder,
    is_stock_only,
    stock_only,
    user_files,
)
from hardpoint.plugin.game import AnyGame
from hardpoint.server.refusals import Conflict


def _is_visitor() -> bool:
    return is_stock_only() or confinement() is not None


def brought(game: AnyGame, force: Source | None, to_stock: bool = False) -> Source | None:
    """A guest's or a member's force, written out in full if its ids would mean something else at the table.

    The table has the host's files, or with `to_stock` none. The force's parts keep their names, since a
    pack's version of a part holds for every seat.
    """
    if force is None or not _is_visitor():
        return force
    meant = game.catalogue.current().written_out(force)
    with stock_only(to_stock), suppress(InputError):
        content = game.catalogue.current()
        if not any(pack.optional for pack in content.packs.values()) and content.written_out(force) == meant:
            return force
    return meant


@contextmanager
def hosts_content(game: AnyGame) -> Iterator[None]:
    """For setting up the host's battle during a guest's request. Errors may list the host's files and ids."""
    for_guest = _is_visitor()
    with stock_only(False):
        try:
            yield
        except InputError as error:
            if not for_guest or _fit_for_a_guest(game, error):
                raise
            logging.getLogger("hardpoint").warning("A guest was refused: %r", str(error))
            cause = "The host's own content does not allow this. The host's terminal says why."
            raise Conflict(cause) from None


def _fit_for_a_guest(game: AnyGame, error: InputError) -> bool:
    if str(content_folder(game.id)) in str(error):
        return False
    return isinstance(error, IllegalForce) or not user_files(game.id, MAP_SUFFIXES)
