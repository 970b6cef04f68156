"""The state between turns, as it is stored. Units are in the order of the record's own set-up."""

from typing import Literal

from pydantic import Field, NonNegativeInt

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored
from hardpoint.engine.record_reader import read_checkpoint
from hardpoint.games.fire_and_steel.play.model.counters import MoveType
from hardpoint.games.fire_and_steel.play.model.state import Phase, State, Status
from hardpoint.geometry.hexes import from_label, label

VERSION = 2


class _Unit(Stored):
    hex: str
    status: Status
    mode: NonNegativeInt
    move_type: MoveType
    damage: NonNegativeInt
    web: tuple[NonNegativeInt, NonNegativeInt]
    early_web: NonNegativeInt = 0  # version 1 has none, so its webs last until the Death Web step
    truck: NonNegativeInt | None


class _State(Stored):
    version: int
    turn: NonNegativeInt
    phase: Phase
    points: tuple[int, int]
    progress: list[NonNegativeInt] = []
    holders: list[Literal[0, 1] | None]
    units: list[_Unit] = Field(min_length=2)


def dump(state: State) -> Json:
    return {
        "version": VERSION,
        "turn": state.turn,
        "phase": state.phase.value,
        "points": state.points.copy(),
        "holders": state.holders.copy(),
        **({"progress": state.progress.copy()} if state.progress else {}),
        "units": [
            {
                "hex": label(unit.hex),
                "status": unit.status.value,
                "mode": unit.side,
                "move_type": unit.move_type.value,
                "damage": unit.damage,
                "web": [unit.web, unit.old_web],
                "early_web": unit.early_web,
                "truck": unit.truck,
            }
            for unit in state.units
        ],
    }


def restore(state: State, data: Json) -> State:
    """Fills in a fresh state."""
    stored = read_checkpoint(_State, data, VERSION)
    fits = len(stored.holders) == len(state.holders) and state.scenario.stakes.fits(stored.progress)
    if not fits or len(stored.units) != len(state.units):
        raise InputError("damaged record: a checkpoint does not have the units and objectives of the set-up")
    state.turn, state.phase, state.points = stored.turn, stored.phase, list(stored.points)
    state.holders, state.progress = list(stored.holders), stored.progress
    for unit, kept in zip(state.units, stored.units, strict=True):
        if kept.mode >= len(unit.piece.counter.modes) or (kept.truck or 0) >= len(state.units):
            raise InputError(f"damaged record: {unit.piece.name} has a mode or a Truck that does not exist")
        unit.hex, unit.status, unit.side = from_label(kept.hex), kept.status, kept.mode
        unit.damage, unit.early_web, unit.truck = kept.damage, kept.early_web, kept.truck
        unit.web, unit.old_web = kept.web
        unit.use(kept.move_type)
        unit.refit()
        unit.ready()
    return state
