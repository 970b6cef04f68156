"""The survivors of a battle, once they are repaired, as a force for the next one."""

from pathlib import Path
from typing import Annotated

import typer

from hardpoint.base.errors import InputError
from hardpoint.base.files import write_atomically
from hardpoint.base.json_types import Json
from hardpoint.base.outputs import Kind, check_outputs, table_in
from hardpoint.base.terminal import say_toml, tell
from hardpoint.engine.replay import reopen
from hardpoint.games.frozen_thunder.content.carried import cell_key, unfit
from hardpoint.games.frozen_thunder.content.catalogue import GAME_ID, FrozenThunderCatalogue, catalogue
from hardpoint.games.frozen_thunder.content.checking import not_for_sale
from hardpoint.games.frozen_thunder.content.mustering import can_fight, squads_and_room
from hardpoint.games.frozen_thunder.content.setup import ForceHeading, Setup
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.scenario import Entry
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import (
    ACTIVE,
    CRIPPLED,
    DEPARTED,
    ESCAPED,
    EXITED,
    RESERVE,
    Unit,
)
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.games.frozen_thunder.tools.aftermath import is_towed, mend, sinks
from hardpoint.plugin.opening import read_record_file

SAFE = (ACTIVE, RESERVE, ESCAPED, EXITED, DEPARTED)


def recovered(state: State, seat: int) -> list[Unit]:
    """Cripples are recovered by a side that holds the field, or that towed them away. A dead ship sinks."""
    team = state.sides[seat].team
    holds = not missions.is_gone(state, team) and all(
        missions.is_gone(state, side.team) for side in state.sides if side.team != team
    )
    found = []
    for number in state.sides[seat].units:
        unit = state.units[number]
        reached = is_towed(state, unit) or (holds and unit.on_map())
        if unit.status in SAFE or (unit.status is CRIPPLED and reached and not sinks(unit)):
            found.append(unit)
    return found


def survivors(setup: Setup, state: State, seat: int, depot: bool = False) -> Json:
    """A force file. Ammunition and drones are bought anew, and what still cannot fight is left behind."""
    units = [copy_unit(unit) for unit in recovered(state, seat)]
    mend(units, [unit.design for unit in units], depot)
    has_force = any(_is_bought(state.entries[number]) for number in state.sides[seat].units)
    home = []
    for unit in units:
        entry = state.entries[unit.id]
        if not entry.key or entry.prop or not_for_sale(setup.units[entry.key]):
            continue
        if entry.fixture and (has_force or unit.design.move_type.fixed):  # the scenario will bring it again
            continue
        if not unfit(unit.design, unit.hits, unit.wounds):
            home.append((unit.design, _pick(setup, entry, unit)))
    _strand(home)
    side = state.scenario.force_names[seat]
    heading = setup.headings.get(side, ForceHeading())
    return {
        "game": GAME_ID,
        "format": 1,
        "name": f"Survivors of {side}"[:60],
        **heading.model_dump(exclude_defaults=True),
        "units": [pick for _, pick in home] if any(can_fight(design) for design, _ in home) else [],
    }


def _is_bought(entry: Entry) -> bool:
    """Drones and a mission's props have no key."""
    return bool(entry.key) and not entry.fixture and not entry.prop


def _pick(setup: Setup, entry: Entry, unit: Unit) -> Json:
    spec, design = setup.units[entry.key], unit.design
    if not design.cells and design.points != setup.workshop().design(entry.key).points:
        spec = spec.model_copy(update={"points": design.points})
    stock = catalogue().units.get(catalogue().units.id_for(entry.key) or "") == spec
    pick = {
        "unit": entry.key if stock else spec.model_dump(mode="json", exclude_defaults=True),
        **entry.listed,
    }
    if hits := {cell_key(cell): taken for cell, taken in zip(design.cells, unit.hits, strict=True) if taken}:
        pick["hits"] = hits
    if unit.wounds:
        pick["wounds"] = unit.wounds
    return pick


def _strand(force: list[tuple[Design, Json]]) -> None:
    """A house rule: squads for which there is no longer room fight on, on foot."""
    squads, room = squads_and_room([(design, "stranded" in pick) for design, pick in force])
    riders = [pick for design, pick in force if design.move_type.foot and "stranded" not in pick]
    riders.sort(key=lambda pick: pick.get("aboard", True))  # those that chose to walk go first
    for pick in riders[: max(0, squads - room)]:
        pick["stranded"] = True


def as_toml(force: Json) -> str:
    import tomlkit

    return tomlkit.dumps(force)


def _holds_a_force(path: Path) -> bool:
    """Other games' forces list units too, so it must say whose it is."""
    table = table_in(path)
    return table.get("game") == GAME_ID and FrozenThunderCatalogue.kind_of(table) == "force"


FORCE_FILE = Kind(f'a force with game = "{GAME_ID}"', (".toml",), _holds_a_force)


def survivors_command(
    record: Annotated[Path, typer.Argument(help="A finished battle's record.")],
    seat: Annotated[int, typer.Option(min=0, help="Whose survivors, counting from 0.")] = 0,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The force file to write.")] = None,
    depot: Annotated[
        bool, typer.Option("--depot", help="A repair depot replaces what was destroyed.")
    ] = False,
) -> None:
    """Repair a seat's survivors of a Frozen Thunder battle, and save them as a force."""
    check_outputs([(output, FORCE_FILE)], [record])
    rules, moves = read_record_file(record)
    if not isinstance(rules, FrozenThunderRules):
        raise InputError(f"{record}: is a record of {rules.game}, not {GAME_ID}")
    if seat >= len(rules.names):
        raise InputError(f"there is no seat {seat}: this battle's are 0 to {len(rules.names) - 1}")
    referee = reopen(rules, moves).referee
    if referee.flow.result is None:
        raise InputError(f"{record}: the battle is not over")
    assert isinstance(referee.state, State)
    force = survivors(rules.setup, referee.state, seat, depot)
    if not force["units"]:
        raise InputError(f"{record}: {rules.names[seat]} has no survivor that can fight again")
    if output is None:
        say_toml(as_toml(force))
    else:
        write_atomically(output, as_toml(force).encode())
        tell(f"Wrote {output}.")


def survivors_file(rules: FrozenThunderRules, view: View) -> str | None:
    force = survivors(rules.setup, view.state, view.seat)
    return as_toml(force) if force["units"] else None


COMMANDS = {"survivors": survivors_command}
