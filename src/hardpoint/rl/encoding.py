"""Laying a game's named numbers out as arrays."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from hardpoint.ai.observation import Observation, Writer, each
from hardpoint.ai.rows import BOUND, laid_out
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision

Arrays = dict[str, NDArray[Any]]

NEXT_PAGE = "next page"


class Encoder:
    """It is handed a seat's view and options, and nothing more. The last action index turns the page."""

    def __init__(self, observer: Observation[Any], seats: int, slots: int) -> None:
        self.slots = slots
        general = [*each("seat", range(seats)), "deciding", *each("decision", observer.decisions)]
        table, unit = laid_out([*general, *observer.situation_columns]), laid_out(observer.unit_columns)
        types = each("type", [*observer.action_types, "other"])
        option = laid_out([NEXT_PAGE, "quits", *types, *observer.option_columns])
        rows = [f"unit {row} {name}" for row in range(observer.unit_rows) for name in unit.places]
        self.observation_names = [*table.places, *rows]
        self.option_names = list(option.places)
        self._writer = Writer(observer, table, unit, observer.unit_rows, option)
        self._next_page = slots * option.width + option.place(NEXT_PAGE)

    def space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(-BOUND, BOUND, (len(self.observation_names),), np.float32),
            options=spaces.Box(-BOUND, BOUND, (self.slots + 1, len(self.option_names)), np.float32),
            action_mask=spaces.Box(0, 1, (self.slots + 1,), np.int8),
        )

    def observe(
        self, view: object, seat: int, decision: Decision[Any] | None, options: list[Action], more: bool
    ) -> Arrays:
        """`options` are those of one page, and there are `more` if another follows it."""
        rows, count = self.slots + 1, len(options)
        seen = np.zeros(len(self.observation_names), np.float32)
        described = np.zeros(rows * len(self.option_names), np.float32)
        mask = np.zeros(rows, np.int8)
        self._writer.write_table(view, seat, decision, count > 0, seen.data)
        if options:
            self._writer.write_options(view, seat, options, described.data)
            mask[:count] = 1
        if more:
            mask[self.slots] = described[self._next_page] = 1
        return {"observation": seen, "options": described.reshape(rows, -1), "action_mask": mask}
