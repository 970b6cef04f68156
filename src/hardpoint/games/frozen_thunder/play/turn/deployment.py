"""Writing down where units enter (1.5), at the start and for reinforcements."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import reading
from hardpoint.games.frozen_thunder.play.actions import Enter, OfUnit, PlaceMines, Ride, Seal
from hardpoint.games.frozen_thunder.play.combat import mines
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import RESERVE, Unit
from hardpoint.games.frozen_thunder.play.model.variants import field_at
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.course import top_speed
from hardpoint.games.frozen_thunder.play.turn import transport
from hardpoint.games.frozen_thunder.play.turn.zones import Zone
from hardpoint.geometry.hexes import distance, label, ring

GRAV_ENTRY_SPEED: Final = 6
SPOTS_LISTED: Final = 7


def is_due(state: State, unit: Unit, emplacing: bool) -> bool:
    waiting = unit.status is RESERVE and unit.arrives <= state.round and unit.carrier is None
    return waiting and emplacing == _is_emplaced(state, unit)


def _is_emplaced(state: State, unit: Unit) -> bool:
    """Visible structures are placed before anything else is written down."""
    return unit.design.move_type.fixed and not state.entries[unit.id].hidden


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


def own_zone(state: State, unit: Unit) -> Zone | None:
    """Where it enters, if that is not its side's zone."""
    entry = state.entries[unit.id]
    for objective, zone in entry.landings:
        if state.progress[objective]:
            return zone
    return entry.zone


def zone_of(state: State, unit: Unit) -> Zone:
    """The one that it began in."""
    return own_zone(state, unit) or state.scenario.zones[max(unit.seat, 0)][unit.zone]


def zone_nearest(state: State, seat: int, hex: int) -> int:
    """The number of the seat's zone that holds a hex, or else of the nearest."""
    zones = state.scenario.zones[seat]
    return min([(hex not in zone.holds, distance(hex, zone.anchor), at) for at, zone in enumerate(zones)])[2]


def zones_with_room(state: State, unit: Unit) -> list[Zone]:
    """A side with split zones shares out evenly the units that it deploys together (7.2)."""
    zones, side = state.scenario.zones[unit.seat], state.sides[unit.seat]
    if len(zones) == 1:
        return zones
    together = to_write(state, side, _is_emplaced(state, unit))
    sharing = [other for other in together if other is unit or state.entries[other.id].zone is None]
    taken = [0] * len(zones)
    for other in sharing:
        if other is not unit and other.id in side.entering:
            taken[zone_nearest(state, unit.seat, side.entering[other.id].hex)] += 1
    share, odd = divmod(len(sharing), len(zones))
    most = share + 1 if len([count for count in taken if count > share]) < odd else share
    usable = [at for at, zone in enumerate(zones) if _room_in(state, unit, zone)]
    return [zones[at] for at in [at for at in usable if taken[at] < most] or usable or [0]]


def speed_range(state: State, unit: Unit) -> tuple[int, int]:
    entry = state.entries[unit.id]
    most = min(top_speed(state, unit), GRAV_ENTRY_SPEED if unit.design.move_type is move_types.GRAV else 99)
    if entry.speed is not None:
        return entry.speed, entry.speed
    return (0, 0) if entry.hidden else (unit.design.least_speed, most)


def _room_in(state: State, unit: Unit, zone: Zone) -> list[int]:
    move_type = unit.design.move_type
    key = f"{move_type.name} {zone.name} {zone.anchor}"
    if key not in state.ground.spots:
        state.ground.spots[key] = [hex for hex in zone.hexes if state.ground.can_stand(move_type, hex)]
    return state.ground.spots[key]


def _spots_in(state: State, unit: Unit, zones: list[Zone]) -> list[int]:
    """The list may be shared: do not change it."""
    found = _room_in(state, unit, zones[0])
    for zone in zones[1:]:
        found = found + _room_in(state, unit, zone)
    return found or nearest_room(state, unit, zones[0].anchor, zones[0].anchor)[:1]


def spots(state: State, unit: Unit) -> list[int]:
    """Where it may be written down."""
    own = own_zone(state, unit)
    return _spots_in(state, unit, zones_with_room(state, unit) if own is None else [own])


def open_spots(state: State, unit: Unit) -> list[int]:
    """Where a squad that may hide can deploy in plain sight instead."""
    entry = state.entries[unit.id]
    zone = entry.zone
    if not entry.need_not_hide or zone is None:
        return []
    return [hex for hex in _spots_in(state, unit, state.scenario.zones[unit.seat]) if hex not in zone.holds]


def hides_in(state: State, unit: Unit, hex: int) -> bool:
    entry = state.entries[unit.id]
    return entry.hidden and state.round == entry.arrives and hex not in open_spots(state, unit)


def rides(state: State, unit: Unit) -> list[Ride]:
    """The carriers that arrive with a squad that may hide, and have room for it."""
    if not state.entries[unit.id].need_not_hide:
        return []
    side, found = state.sides[unit.seat], []
    written = [each for each in side.entering.values() if isinstance(each, Ride) and each.unit != unit.id]
    for carrier in [state.units[number] for number in side.units]:
        design = carrier.design
        if design.bays and not design.move_type.fixed and is_due(state, carrier, emplacing=False):
            riders = [(rider.berth, rider.design) for rider in state.aboard(carrier)]
            riders += [
                (each.berth, state.units[each.unit].design) for each in written if each.carrier == carrier.id
            ]
            bays = [bay for bay in design.bays if carrier.works(bay)]
            bay = transport.free_bay(design, bays, carrier.working(design.cargo), unit.design, riders)
            if bay is not None:
                found.append(Ride(unit.id, unit.name, carrier.id, carrier.name, bay))
    return found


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
    hexes = _spread(spots(state, unit), unit.id) + _spread(open_spots(state, unit), unit.id)[:1]
    found = [
        Enter(unit.id, unit.name, hex, speed, hides_in(state, unit, hex)) for hex in hexes for speed in speeds
    ]
    found.extend(rides(state, unit))
    return found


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

    def vouches_for(self, state: State, seat: int, action: Action) -> bool:
        if not isinstance(action, Enter) or not 0 <= action.unit < len(state.units):
            return False
        unit = state.units[action.unit]
        if unit.name != action.name or unit not in to_write(state, state.sides[seat], self.emplacing):
            return False
        least, most = speed_range(state, unit)
        allowed = least <= action.speed <= most and action.hex in spots(state, unit)
        return allowed and action.hides == hides_in(state, unit, action.hex)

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
        place = ["aboard"] if "aboard" in data else ["hex", "speed"]
        reading.only_keys(data, ["unit", *place] if kind == "deploy" else ["unit"])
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
    if "aboard" in data:
        carrier = reading.any_unit(state, data["aboard"], "aboard")
        for ride in rides(state, unit):
            if ride.carrier == carrier.id:
                return ride
        raise cite.DEPLOYMENT.refuse(f"{unit.name} cannot start aboard {carrier.name}.")
    hex = reading.map_hex(state, data.get("hex"))
    least, most = speed_range(state, unit)
    speed = reading.whole(data.get("speed", least), "speed", 0, 99)
    if hex not in spots(state, unit) and hex not in open_spots(state, unit):
        own = own_zone(state, unit)
        zones = state.scenario.zones[unit.seat] if own is None else [own]
        cause = "is outside its zone"
        if any(hex in zone.holds for zone in zones):
            full = state.ground.can_stand(unit.design.move_type, hex)
            cause = "is in a zone that has its share of the force" if full else "is no place for it"
        raise cite.DEPLOYMENT.refuse(f"{unit.name} cannot deploy in {label(hex)}, which {cause}.")
    if not least <= speed <= most:
        raise cite.DEPLOYMENT.refuse(f"{unit.name} enters at a speed from {least} to {most}, not {speed}.")
    return Enter(unit.id, unit.name, hex, speed, hides_in(state, unit, hex))


def nearest_room(state: State, unit: Unit, hex: int, aimed: int) -> list[int]:
    """The nearest hexes where it can be. The first is the nearest of them to where its owner wanted it."""
    ground = state.ground
    for reach in range(ground.map.columns + ground.map.rows + 10):
        ranked = [
            (distance(near, aimed), distance(near, ground.map.nearest(hex)), near)
            for near in ring(hex, reach)
            if ground.map.contains(near) and ground.can_stand(unit.design.move_type, near)
        ]
        if ranked:
            return [near for _, _, near in sorted(ranked)]
    return [aimed]
