"""A game judges all its seats' forces at once. To judge only some, the other seats are given stand-ins."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.content.sources import Source
from hardpoint.engine.rules import Rules
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.request import Request

Forces = Mapping[int, Source]  # by seat


class Fitting:
    """Finds forces that make a legal battle of `request`, round those that have been chosen."""

    def __init__(self, game: AnyGame, request: Request, seats: int) -> None:
        self._game = game
        self._request = request
        self._seats = range(seats)

    def prepare(self, forces: Forces) -> Rules[Any, Any]:
        return self._game.prepare(replace(self._request, forces=tuple(forces[seat] for seat in self._seats)))

    def _is_legal(self, forces: Forces) -> bool:
        try:
            self.prepare(forces)
        except InputError:
            return False
        return True

    def _stock(self, dearest_first: bool) -> list[Source]:
        """A force without a cost is bought to suit the battle, so it always comes first."""
        stock = [force for force in self._game.forces() if force.source != "user"]
        stock.sort(key=lambda force: (force.cost > 0, -force.cost if dearest_first else force.cost))
        return [force.id for force in stock]

    @cached_property
    def _stand_ins(self) -> Sequence[Source]:
        return [*self._game.catalogue.current().least_forces(), *self._stock(dearest_first=False)]

    def with_stand_ins(self, chosen: Forces) -> Forces:
        """`chosen`, and the slightest legal force in every other seat. Raises what is wrong with `chosen`."""
        errors: list[InputError] = []
        blameless: dict[str, InputError] = {}  # the errors met beside stand-ins that are legal themselves
        for stand_in in [*self._stand_ins, *chosen.values()]:
            everywhere = dict.fromkeys(self._seats, stand_in)
            forces = {**everywhere, **chosen}
            try:
                self.prepare(forces)
            except InputError as error:
                if str(error) in blameless or len(chosen) == len(forces):
                    raise
                errors.append(error)
                if self._is_legal(everywhere):
                    blameless[str(error)] = error
            else:
                return forces
        raise [*blameless.values(), *errors][0]

    def allows(self, chosen: Forces) -> bool:
        try:
            self.with_stand_ins(chosen)
        except InputError:
            return False
        return True

    def completed(self, chosen: Forces, suggested: Forces) -> Forces:
        """A suggestion that does not fit gives way to the dearest stock force that does."""
        with suppress(InputError):
            return self.with_stand_ins({**suggested, **chosen})
        forces, lacking = self.with_stand_ins(chosen), []
        for seat, force in suggested.items():
            if self._is_legal(tried := {**forces, seat: force}):
                forces = tried
            else:
                lacking.append(seat)
        for force in self._stock(dearest_first=True):
            if self._is_legal(tried := {**forces, **dict.fromkeys(lacking, force)}):
                return tried
        return forces
