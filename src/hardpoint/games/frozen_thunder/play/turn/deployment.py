"""Deployment and scatter (1.5), at the start and for reinforcements."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events, reading
from hardpoint.games.frozen_thunder.play.actions import Enter, OfUnit, PlaceMines, Seal
from hardpoint.games.frozen_thunder.play.combat import mines
from hardpoint.games.frozen_thunder.play.model.copies import copy_minefield
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, RESERVE, Unit
from hardpoint.games.frozen_thunder.play.model.variants import field_at
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.course import top_speed
from hardpoint.games.frozen_thunder.play.reporting import dice_since, rolls_so_far, who
from hardpoint.games.frozen_thunder.play.turn import hiding
from hardpoint.games.frozen_thunder.play.turn.zones import Zone
from hardpoint.geometry.hex_arcs import direction_toward
from hardpoint.geometry.hexes import STEPS, distance, label, ring, turns_between

GRAV_ENTRY_SPEED: Final = 6
SPOTS_LISTED: Final = 7


def is_due(state: State, unit: Unit, emplacing: bool) -> bool:
    """Visible structures are emplaced before anything else is written down."""
    waiting = unit.status is RESERVE and unit.arrives <= state.round and unit.carrier is None
    return waiting and emplacing == (unit.design.move_type.fixed and not state.entries[unit.id].hidden)


def to_write(state: State, side: Side, emplacing: bool) -> list[Unit]:
    units = [state.units[number] for number in side.units]
    return [unit for unit in units if is_due(state, unit, emplacing) and not _is_preset(state, unit)]


def _is_preset(state: State, unit: Unit) -> bool:
    entry = state.entries[unit.id]
    return entry.at != NOWHERE and unit.arrives == entry.arrives


def fields_to_place(state: State, seat: int, emplacing: bool) -> list[int]:
    if emplacing:
        return []
    return [index for index, field in enumerate(state.mines) if field.seat == seat and not field.placed]


def zone_of(state: State, unit: Unit) -> Zone:
    return state.entries[unit.id].zone or state.scenario.zones[max(unit.seat, 0)][0]


def speed_range(state: State, unit: Unit) -> tuple[int, int]:
    entry = state.entries[unit.id]
    most = min(top_speed(state, unit), GRAV_ENTRY_SPEED if unit.design.move_type is move_types.GRAV else 99)
    if entry.speed is not None:
        return entry.speed, entry.speed
    return (0, 0) if entry.hidden else (unit.design.least_speed, most)


def spots(state: State, unit: Unit) -> list[int]:
    """Where it may be written down."""
    zone, move_type = zone_of(state, unit), unit.design.move_type
    key = f"{move_type.name} {zone.name} {zone.anchor}"
    if key not in state.ground.spots:
        found = [hex for hex in zone.hexes if state.ground.can_stand(move_type, hex)]
        state.ground.spots[key] = found or [nearest_room(state, unit, zone.anchor, zone.anchor)]
    return state.ground.spots[key]


def mine_spots(state: State, field: Minefield) -> list[int]:
    return [
        hex
        for hex in ([] if field.zone is None else field.zone.hexes)
        if mines.can_lie(state.ground, hex, field.sea)
    ]


def _spread(hexes: list[int], shift: int) -> list[int]:
    """A few hexes from all over a list, the middle first."""
    count = min(len(hexes), SPOTS_LISTED)
    return [
        hexes[(len(hexes) // 2 + shift + len(hexes) * place // count) % len(hexes)] for place in range(count)
    ]


def listed(state: State, unit: Unit) -> list[Enter]:
    least, most = speed_range(state, unit)
    speeds = (
        sorted({least, max(least, most // 2), most}) if unit.design.move_type is move_types.GRAV else [least]
    )
    return [
        Enter(unit.id, unit.name, hex, speed)
        for hex in _spread(spots(state, unit), unit.id)
        for speed in speeds
    ]


class Deploy(Decision[State]):
    def __init__(self, emplacing: bool) -> None:
        super().__init__(NOBODY)
        self.emplacing = emplacing

    def waiting(self, state: State) -> list[int]:
        return state.unsealed()

    def takes_unlisted(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        side = state.sides[seat]
        units = to_write(state, side, self.emplacing)
        options: list[Action] = []
        for unit in units:
            if unit.id not in side.entering:
                options.extend(listed(state, unit))
                return options
        fields = fields_to_place(state, seat, self.emplacing)
        for index in fields:
            if state.mines[index].hex == NOWHERE:
                return [
                    PlaceMines(index, hex)
                    for hex in _spread(mine_spots(state, state.mines[index]), 3 * index)
                ]
        options.append(Seal("Finish deploying"))
        if units:
            options.append(OfUnit("erase", units[-1].id, units[-1].name))
        return options

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        kind = data["type"]
        if kind == "seal":
            reading.only_keys(data, [])
            return Seal("Finish deploying")
        if kind == "minefield":
            reading.only_keys(data, ["field", "hex"])
            index, hex = (
                reading.whole(data.get("field"), "field", 0, 9999),
                reading.map_hex(state, data.get("hex")),
            )
            if index not in fields_to_place(state, seat, self.emplacing):
                raise cite.MINES.refuse("That is not a minefield of yours to place now.")
            if hex not in mine_spots(state, state.mines[index]):
                raise cite.MINES.refuse(
                    f"{label(hex)} is outside that field's zone, or no place for its mines."
                )
            return PlaceMines(index, hex)
        if kind != "deploy" and kind != "erase":
            return None
        reading.only_keys(data, ["unit", "hex", "speed"] if kind == "deploy" else ["unit"])
        unit = reading.own_unit(state, seat, data.get("unit"))
        if unit not in to_write(state, state.sides[seat], self.emplacing):
            raise cite.DEPLOYMENT.refuse(f"{unit.name} is not waiting to be deployed.")
        return _read_entry(state, unit, data) if kind == "deploy" else OfUnit("erase", unit.id, unit.name)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        side = state.sides[seat]
        if not isinstance(action, Seal):
            _write(state, side, action)
        else:
            while not isinstance(default := self.options(state, seat)[0], Seal):
                _write(state, side, default)
            side.sealed = True
        if state.unsealed():
            flow.push(self)


def _write(state: State, side: Side, action: Action) -> None:
    if isinstance(action, Enter):
        side.entering = {**side.entering, action.unit: action}
    elif isinstance(action, OfUnit):
        side.entering = {number: each for number, each in side.entering.items() if number != action.unit}
    elif isinstance(action, PlaceMines):
        state.replace_mines(action.field, field_at(state.mines[action.field], action.hex))


def _read_entry(state: State, unit: Unit, data: Json) -> Enter:
    hex = reading.map_hex(state, data.get("hex"))
    least, most = speed_range(state, unit)
    speed = reading.whole(data.get("speed", least), "speed", 0, 99)
    if hex not in spots(state, unit):
        inside = hex in zone_of(state, unit).holds
        cause = "is no place for it" if inside else "is outside its zone"
        raise cite.DEPLOYMENT.refuse(f"{unit.name} cannot deploy in {label(hex)}, which {cause}.")
    if not least <= speed <= most:
        raise cite.DEPLOYMENT.refuse(f"{unit.name} enters at a speed from {least} to {most}, not {speed}.")
    return Enter(unit.id, unit.name, hex, speed)


class Call(Step[State]):
    """Ask for entry hexes, if any are wanted."""

    def __init__(self, emplacing: bool) -> None:
        self.emplacing = emplacing

    def run(self, state: State, flow: Flow) -> None:
        for side in state.sides:
            side.sealed = not (
                to_write(state, side, self.emplacing) or fields_to_place(state, side.seat, self.emplacing)
            )
        flow.push(Arrive(self.emplacing))
        if state.unsealed():
            flow.push(Deploy(self.emplacing))


class Arrive(Step[State]):
    def __init__(self, emplacing: bool) -> None:
        self.emplacing = emplacing

    def run(self, state: State, flow: Flow) -> None:
        arrivals = [unit for unit in state.units if is_due(state, unit, self.emplacing)]
        for unit in arrivals:
            _arrive(state, flow, unit)
        for side in state.sides:
            side.entering = {}
            for index in fields_to_place(state, side.seat, self.emplacing):
                field = copy_minefield(state.mines[index])
                field.placed = True
                state.replace_mines(index, field)
        for unit in arrivals:
            if not unit.hidden:
                hiding.stumble_on(state, flow, unit)
        state.spotted = {}


def _arrive(state: State, flow: Flow, unit: Unit) -> None:
    entry, move_type = state.entries[unit.id], unit.design.move_type
    written = None if unit.seat == NOBODY else state.sides[unit.seat].entering.get(unit.id)
    first = rolls_so_far(flow)
    if written is None:
        aimed = unit.hex = entry.at
        unit.speed = speed_range(state, unit)[0]
    else:
        aimed = unit.hex = written.hex
        unit.speed = written.speed
        if not entry.hidden and not move_type.fixed:
            unit.hex = nearest_room(state, unit, _scatter(state, flow, unit, aimed), aimed)
    unit.facing = facing_on_arrival(state, unit)
    unit.straight = 4
    unit.hidden = entry.hidden and state.round == entry.arrives
    unit.dug_in = entry.dug_in
    unit.wakes = state.round + 1
    for each in [unit, *state.aboard(unit)]:
        each.status = ACTIVE
    dice = dice_since(flow, first)
    if unit.hidden:
        hiding_place = events.DeployedInHiding(
            unit.seat, *who(unit), label(aimed), unit.facing + 1, unit.speed, dice
        )
        flow.emit(cite.DEPLOYMENT, hiding_place, knowers=[unit.seat], hidden=True)
    else:
        event = events.Deployed(*who(unit), label(aimed), unit.facing + 1, unit.speed, dice)
        flow.emit(cite.DEPLOYMENT, event, reveals=True)


def _scatter(state: State, flow: Flow, unit: Unit, hex: int) -> int:
    dice = flow.dice
    if unit.design.move_type.flies:
        total = dice.roll(10, "scatter, first die") + dice.roll(10, "scatter, second die")
        return zone_of(state, unit).scattered(hex, total - 11)
    return hex if dice.roll(10, "scatter") <= 5 else hex + STEPS[dice.roll(6, "direction of scatter") - 1]


def nearest_room(state: State, unit: Unit, hex: int, aimed: int) -> int:
    """Among equally near hexes, the one nearest to where its owner wanted it."""
    ground = state.ground
    for reach in range(ground.map.columns + ground.map.rows + 10):
        open = [
            near
            for near in ring(hex, reach)
            if ground.map.contains(near) and ground.can_stand(unit.design.move_type, near)
        ]
        if open:
            return min(
                [(distance(near, aimed), distance(near, ground.map.nearest(hex)), near) for near in open]
            )[2]
    return aimed


def facing_on_arrival(state: State, unit: Unit) -> int:
    given = state.entries[unit.id].facing
    return _facing(state, unit) if given is None else given


def _facing(state: State, unit: Unit) -> int:
    """Toward the middle of the map; from the middle, toward the enemy; on rails, along them."""
    scenario = state.scenario
    goal = scenario.centre
    if unit.seat != NOBODY and zone_of(state, unit).central:
        goal = scenario.enemy_zones(unit.seat)[0].anchor
    wanted = 0 if goal == unit.hex else direction_toward(unit.hex, goal)
    if unit.design.move_type is not move_types.TRAIN:
        return wanted
    rails = [side for side in range(6) if state.ground.rails[unit.hex] >> side & 1] or [wanted]
    return min([(abs(turns_between(wanted, side)), side) for side in rails])[1]
