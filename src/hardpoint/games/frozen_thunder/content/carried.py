"""What a unit carries over from an earlier battle: hits by cell, and the rounds and drones that are gone."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from hardpoint.base.errors import InputError, unknown
from hardpoint.games.frozen_thunder.play.model.design import BUILT_IN, Cell, Design
from hardpoint.games.frozen_thunder.play.model.unit import off_the_map

Drones = list[tuple[int, Design]]  # each with its berth


@dataclass(frozen=True)
class Load:
    """The rounds, or the drones, of one kind in one cell."""

    name: str
    cell: int
    count: int
    cost: int  # of one, in hundredths of a CP
    store: int | None = None
    drone: Design | None = None


def cell_key(cell: Cell) -> str:
    """How a force file names a cell."""
    return f"{'turret ' if cell.turret else ''}{cell.q},{cell.r}"


def _squeezed(key: str) -> str:
    return "".join(key.lower().split())


def read_hits(design: Design, written: Mapping[str, int]) -> list[int]:
    cells = {_squeezed(cell_key(cell)): index for index, cell in enumerate(design.cells)} if written else {}
    hits = design.no_hits.copy()
    for key, count in written.items():
        index = cells.get(_squeezed(key))
        if index is None:
            raise InputError(f"hits: {design.name} has no cell {key[:40]!r}")
        cell = design.cells[index]
        if count > (0 if cell.part.resistant else cell.toughness):
            raise InputError(f"hits: the {cell.part.name} at {key} cannot take {count}")
        hits[index] = count
    return hits


def loads_of(design: Design) -> dict[str, Load]:
    """By how a force file names each: its cell, if it has one, and then its id."""
    loads: dict[str, Load] = {}

    def add(id: str, load: Load) -> None:
        key = id if load.cell == BUILT_IN else f"{cell_key(design.cells[load.cell])} {id}"
        loads[f"{key} {len(loads) + 1}" if key in loads else key] = load

    for index, store in enumerate(design.stores):
        add(store.ammo.key, Load(store.ammo.name, store.cell, store.count, store.ammo.cost, store=index))
    for (berth, drone), count in Counter(design.drones).items():
        add(drone.key, Load(drone.name, berth, count, drone.price(), drone=drone))
    return loads


def read_spent(design: Design, written: Mapping[str, int]) -> tuple[list[int], Drones]:
    """The rounds that are left in each store, and the drones."""
    if not written:
        return design.full_stores, design.drones
    ammo, drones = design.full_stores.copy(), design.drones.copy()
    named = loads_of(design)
    loads = {_squeezed(key): load for key, load in named.items()}
    for key, count in {_squeezed(key): (key, count) for key, count in written.items()}.values():
        load = loads.get(_squeezed(key))
        if load is None:
            raise InputError(f"spent: {design.name}: {unknown('load', key, named)}")
        if count > load.count:
            raise InputError(f"spent: {design.name} carries {load.count} of {key}, not {count}")
        if load.store is not None:
            ammo[load.store] -= count
        elif load.drone is not None:
            for _ in range(count):
                drones.remove((load.cell, load.drone))
    return ammo, drones


def unfit(design: Design, hits: list[int], wounds: int) -> str:
    """Why it cannot start a battle with this damage, if it cannot."""
    unit = off_the_map(design, hits, wounds)
    if design.cells and wounds:
        return "is built on the template, so its damage is in `hits`, not `wounds`"
    return "is too damaged to take the field" if unit.is_wrecked() or unit.is_mission_killed() else ""
