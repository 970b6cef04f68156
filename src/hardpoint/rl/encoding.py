"""Laying a game's named numbers out as arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from hardpoint.ai.observation import Numbers, Observation, each
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision

Arrays = dict[str, NDArray[Any]]

BOUND = 100.0
NEXT_PAGE = "next page"


class Encoder:
    """It is handed a seat's view and options, and nothing more. The last action index turns the page."""

    def __init__(self, observer: Observation[Any], seats: int, slots: int) -> None:
        self._observer = observer
        self.slots = slots
        table = [*each("seat", range(seats)), "deciding", *each("decision", observer.decisions)]
        self._table = _places([*table, *observer.situation_columns])
        self._unit = _places(observer.unit_columns)
        types = each("type", [*observer.action_types, "other"])
        self._option = _places([NEXT_PAGE, "quits", *types, *observer.option_columns])
        rows = [f"unit {row} {name}" for row in range(observer.unit_rows) for name in self._unit]
        self.observation_names = [*self._table, *rows]
        self.option_names = list(self._option)

    def space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(-BOUND, BOUND, (len(self.observation_names),), np.float32),
            options=spaces.Box(-BOUND, BOUND, (self.slots + 1, len(self._option)), np.float32),
            action_mask=spaces.Box(0, 1, (self.slots + 1,), np.int8),
        )

    def observe(
        self, view: object, seat: int, decision: Decision[Any] | None, options: list[Action], more: bool
    ) -> Arrays:
        """`options` are those of one page, and there are `more` if another follows it."""
        described = np.zeros((self.slots + 1, len(self._option)), np.float32)
        for row, option in enumerate(options):
            kind = f"type {option.to_json()['type']}"
            general = {kind if kind in self._option else "type other": 1.0, "quits": float(option.quits)}
            _fill(described[row], self._option, general | self._observer.option(view, seat, option))
        mask = np.zeros(self.slots + 1, np.int8)
        mask[: len(options)] = 1
        mask[self.slots] = described[self.slots, self._option[NEXT_PAGE]] = more
        seen = self._table_as_seen(view, seat, decision, bool(options))
        for array in (seen, described[: len(options)]):
            array.clip(-BOUND, BOUND, out=array)
        return {"observation": seen, "options": described, "action_mask": mask}

    def _table_as_seen(
        self, view: object, seat: int, decision: Decision[Any] | None, deciding: bool
    ) -> NDArray[np.float32]:
        seen = np.zeros(len(self.observation_names), np.float32)
        general = {f"seat {seat}": 1.0, "deciding": float(deciding)}
        if (kind := f"decision {type(decision).__name__}") in self._table:
            general[kind] = 1.0
        _fill(seen, self._table, general | self._observer.situation(view, seat))
        for row, unit in enumerate(self._observer.units(view, seat)[: self._observer.unit_rows]):
            _fill(seen[len(self._table) + row * len(self._unit) :], self._unit, unit)
        return seen


def _places(names: Sequence[str]) -> dict[str, int]:
    return {name: place for place, name in enumerate(dict.fromkeys(names))}


def _fill(row: NDArray[np.float32], places: dict[str, int], numbers: Numbers) -> None:
    for name, value in numbers.items():
        row[places[name]] = value
