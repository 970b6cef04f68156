"""The state between rounds, as it is stored. Designs and the map come from the record's own set-up."""

from collections import Counter
from enum import Enum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.play.combat import nukes, wildfire
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield, Mission, Scenario, Trigger
from hardpoint.games.frozen_thunder.play.model.state import Side, State, meeting
from hardpoint.games.frozen_thunder.play.model.unit import Status, Unit
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.games.frozen_thunder.play.movement.terrain import Terrain
from hardpoint.games.frozen_thunder.play.turn import missions, muster
from hardpoint.geometry.hexes import from_label, label

VERSION = 2  # which added each unit's `zone`, a minefield's `layer` and the `doses`


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Unit(_Strict):
    """Whatever is left out is as it was at muster."""

    status: Status
    hex: str | None
    facing: int = Field(0, ge=0, le=5)
    turret: int = Field(0, ge=0, le=5)
    speed: int = Field(0, ge=0, le=24)
    height: int = Field(0, ge=-1, le=1)
    straight: NonNegativeInt = 0
    zone: NonNegativeInt = 0
    hidden: bool = False
    dug_in: bool = False
    arrives: NonNegativeInt = 0
    wakes: NonNegativeInt = 0
    carrier: int = Field(NOBODY, ge=NOBODY)
    berth: int = Field(0, ge=-1)
    wounds: NonNegativeInt = 0
    hits: list[NonNegativeInt] = []
    charge: list[NonNegativeInt] = []
    ammo: list[NonNegativeInt] = []
    ready: list[NonNegativeInt] = []
    deflectors: list[NonNegativeInt] = []
    burning: list[NonNegativeInt] = []
    limit: NonNegativeInt = 0
    faults: NonNegativeInt = 0
    work: NonNegativeInt = 0
    work_target: int = NOBODY
    turned: int = -1
    scorched: bool = False
    killer: int = NOBODY


class _Side(_Strict):
    strikes_left: NonNegativeInt
    razed: NonNegativeInt
    mission: int = Field(ge=0, le=10)
    spy: int = Field(ge=NOBODY)
    couriers: list[NonNegativeInt]


class _Field(_Strict):
    seat: NonNegativeInt
    hex: str | None
    trigger: Trigger
    sea: bool
    hidden: bool
    live_from: NonNegativeInt
    layer: int = Field(NOBODY, ge=NOBODY)
    armed: bool
    cleared: bool
    placed: bool
    nuclear: int = Field(ge=0, le=4)


class Stored(_Strict):
    version: int
    rolled: dict[str, Any] | None = None
    mustered: bool
    over: bool
    round: NonNegativeInt
    phase: int = Field(ge=0, le=12)
    last_damage: NonNegativeInt
    progress: list[NonNegativeInt] = []
    sides: list[_Side]
    units: list[_Unit]
    mines: list[_Field]
    fires: list[str]
    clouds: list[tuple[str, int]]
    radiation: dict[str, Literal[1, 2, 3, 4]]
    doses: list[tuple[str, Literal[1, 2, 3, 4], NonNegativeInt]] = []
    scars: dict[str, Literal["water", "crater"]]
    cuts: list[str]
    bearings: list[tuple[NonNegativeInt, NonNegativeInt, Literal[0, 1, 2, 3, 4, 5]]]


UNIT_KEYS = [key for key in _Unit.model_fields if key not in ("status", "hex")]
FIELD_KEYS = [key for key in _Field.model_fields if key != "hex"]


def _label(hex: int) -> str | None:
    return None if hex == NOWHERE else label(hex)


def _plain(value: Any) -> Any:
    if value is None:
        return NOBODY
    return value.copy() if isinstance(value, list) else value.value if isinstance(value, Enum) else value


def dump(state: State) -> Json:
    fresh = _mustered(state.scenario, [side.mission for side in state.sides])
    return {
        "version": VERSION,
        "rolled": state.scenario.rolled,
        "mustered": state.mustered,
        "over": state.over,
        "round": state.round,
        "phase": state.phase,
        "last_damage": state.last_damage,
        **({"progress": state.progress.copy()} if state.progress else {}),
        "sides": [_dump_side(side) for side in state.sides],
        "units": [_dump_unit(unit, was) for unit, was in zip(state.units, fresh.units, strict=True)],
        "mines": [
            {"hex": _label(field.hex), **{key: _plain(getattr(field, key)) for key in FIELD_KEYS}}
            for field in state.mines
        ],
        "fires": [label(hex) for hex in state.fires],
        "clouds": [[label(hex), left] for hex, left in state.clouds],
        "radiation": {label(hex): level for hex, level in sorted(state.radiation.items())},
        **({"doses": [[label(hex), *rest] for hex, *rest in state.doses]} if state.doses else {}),
        "scars": {label(hex): kind.value for hex, kind in sorted(state.ground.scars.items())},
        "cuts": [label(hex) for hex in state.ground.cuts],
        "bearings": [
            [key >> 16, key & 0xFFFF, direction] for key, direction in sorted(state.bearings.items())
        ],
    }


def _dump_side(side: Side) -> Json:
    return {key: _plain(getattr(side, key)) for key in _Side.model_fields} | {
        "mission": int(side.mission or 0)
    }


def _dump_unit(unit: Unit, was: Unit) -> Json:
    changes = {
        key: _plain(getattr(unit, key)) for key in UNIT_KEYS if getattr(unit, key) != getattr(was, key)
    }
    return {"status": unit.status.value, "hex": _label(unit.hex), **changes}


def _mustered(scenario: Scenario, dealt: list[Mission | None]) -> State:
    state = muster.initial_state(scenario)
    if any(dealt):
        muster.enlist(state, missions.prop_entries(scenario, missions.props_of(dealt)))
    return state


def _damaged(cause: str) -> InputError:
    return InputError(f"damaged record: a checkpoint {cause}")


def restore(scenario: Scenario, stored: Stored) -> State:
    dealt = [Mission(side.mission) if side.mission else None for side in stored.sides]
    if len(dealt) != len(scenario.teams) or (any(dealt) and not scenario.props):
        raise _damaged("does not have the set-up's sides")
    state = _mustered(scenario, dealt)
    if len(stored.units) != len(state.units):
        raise _damaged("does not have the set-up's units")
    if not scenario.stakes.fits(stored.progress):
        raise _damaged("does not have the set-up's objectives")
    chart = scenario.ground.map

    def hex_of(text: str | None) -> int:
        if text is not None and not chart.contains(from_label(text)):
            raise _damaged(f"has the hex {text[:20]!r}, which is not on the map")
        return NOWHERE if text is None else from_label(text)

    state.mustered, state.over, state.progress = stored.mustered, stored.over, stored.progress
    state.round, state.phase, state.last_damage = stored.round, stored.phase, stored.last_damage
    for side, kept in zip(state.sides, stored.sides, strict=True):
        if max([kept.spy, *kept.couriers]) >= len(state.units):
            raise _damaged("names a unit that is not in the set-up")
        side.strikes_left, side.razed, side.couriers = kept.strikes_left, kept.razed, kept.couriers
        side.mission, side.spy = dealt[side.seat], None if kept.spy == NOBODY else kept.spy
    for unit, saved in zip(state.units, stored.units, strict=True):
        _restore_unit(unit, saved, hex_of(saved.hex), len(state.units))
        if unit.zone >= len(scenario.zones[max(unit.seat, 0)]):
            raise _damaged(f"starts {unit.name} in a zone that its side does not have")
    if stored.version == 1:
        _deal_zones(state)
    state.mines = [
        _restore_field(scenario, number, kept, hex_of(kept.hex)) for number, kept in enumerate(stored.mines)
    ]
    state.fires = [hex_of(text) for text in stored.fires]
    state.clouds = [(hex_of(text), left) for text, left in stored.clouds]
    state.radiation = {hex_of(text): level for text, level in stored.radiation.items()}
    state.doses = [(hex_of(text), level, until) for text, level, until in stored.doses]
    if stored.version == 1:  # under which all radiation lasted
        state.doses = [(hex, level, nukes.LASTING) for hex, level in state.radiation.items()]
    state.bearings = {meeting(first, second): direction for first, second, direction in stored.bearings}
    if stored.scars or stored.cuts:
        scars = {hex_of(text): Terrain(kind) for text, kind in stored.scars.items()}
        state.ground = Ground(chart, scenario.ground.frozen, scars, [hex_of(text) for text in stored.cuts])
    wildfire.refresh_smoke(state)
    return state


def _deal_zones(state: State) -> None:
    """Under version 1 a side's vehicles took its zones in turn, and its freighters likewise."""
    for side in state.sides:
        zones = len(state.scenario.zones[side.seat])
        dealt: Counter[object] = Counter()
        for unit in (state.units[number] for number in side.units):
            prop = state.entries[unit.id].prop
            unit.zone = 0 if unit.status is Status.RESERVE else dealt[prop] % zones
            dealt[prop] += not unit.design.move_type.foot


def _restore_unit(unit: Unit, saved: _Unit, hex: int, units: int) -> None:
    design = unit.design
    unit.status, unit.hex = saved.status, hex
    for key in UNIT_KEYS:
        if key in saved.model_fields_set:
            value = getattr(saved, key)
            setattr(unit, key, None if key in ("carrier", "killer") and value == NOBODY else value)
    lengths = [len(unit.hits), len(unit.charge), len(unit.ammo), len(unit.ready)]
    fits = lengths == [len(design.cells), len(design.generators), len(design.stores), len(design.weapons)]
    fits = fits and len(unit.deflectors) in (0, design.deflectors) and saved.carrier < units
    if not fits or any(cell >= len(design.cells) for cell in unit.burning) or 12 < unit.speed < 24:
        raise _damaged(f"does not fit the design of {unit.name}")
    unit.set_hits(unit.hits)


def _restore_field(scenario: Scenario, number: int, kept: _Field, hex: int) -> Minefield:
    if kept.seat >= len(scenario.teams):
        raise _damaged("has a minefield of no side")
    field = Minefield(kept.seat, scenario.teams[kept.seat], kept.trigger, kept.sea, hex)
    for key in FIELD_KEYS:
        setattr(field, key, getattr(kept, key))
    field.zone = scenario.mines[number].zone if number < len(scenario.mines) else None
    return field
