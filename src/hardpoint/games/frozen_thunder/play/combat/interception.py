"""Point defence (4.1)."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events, reading
from hardpoint.games.frozen_thunder.play.actions import Allocate
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import Battery, State
from hardpoint.games.frozen_thunder.play.model.unit import FIRST_WEAPON, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.model.variants import without_piloting
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.geometry.hexes import label

AGAINST_DRONES: Final = 4


class Threat:
    """A missile, by its place in the salvo, or else a drone. `unit` is its target, or the drone."""

    def __init__(self, shot: int, unit: Unit, name: str, stopped_on: int, weight: int) -> None:
        self.shot = shot
        self.unit = unit.id
        self.hex = unit.hex
        self.name = name
        self.stopped_on = stopped_on
        self.weight = weight


def batteries(state: State, unit: Unit) -> list[int]:
    """The systems of the batteries that a unit can fire now."""
    design = unit.design
    if not design.batteries or unit.hidden or unit.height == SUBMERGED or not gunnery.is_awake(state, unit):
        return []
    systems: list[int] = []
    spare = unit.usable_systems() - unit.used.bit_count()
    for place, cell in enumerate(design.batteries):
        system = FIRST_WEAPON + len(design.weapons) + place
        in_use = unit.used >> system & 1
        if unit.works(cell) and (in_use or spare > 0):
            systems.append(system)
            spare -= 1 - in_use
    return systems


def defenders(state: State, seat: int) -> list[Unit]:
    return [
        state.units[number] for number in state.sides[seat].units if batteries(state, state.units[number])
    ]


def is_anything_flying(state: State) -> bool:
    """That point defence could stop, on any side."""
    for shot in state.salvo:
        if gunnery.intercepted_on(shot):
            return True
    return any(unit.design.move_type is move_types.DRONE and unit.in_action() for unit in state.units)


def might_defend(state: State, seat: int) -> bool:
    """Whether the seat has anything to shoot at, as far as the others know."""
    units = [state.units[number] for number in state.sides[seat].units]
    hexes = {unit.hex for unit in units if batteries(state, without_piloting(unit))}
    return len(_threats_in(state, seat, hexes)) > 0


def threats(state: State, seat: int) -> list[Threat]:
    """Those in a hex where the seat has a battery."""
    return _threats_in(state, seat, {unit.hex for unit in defenders(state, seat)})


def _threats_in(state: State, seat: int, hexes: set[int]) -> list[Threat]:
    team = state.sides[seat].team
    found: list[Threat] = []
    if not hexes:
        return found
    for place, shot in enumerate(state.salvo):
        stopped_on = gunnery.intercepted_on(shot)
        if stopped_on and shot.hex in hexes and place not in state.stopped and shot.feed is not None:
            target = state.units[shot.target]
            if target.team == team:
                found.append(Threat(place, target, shot.feed.ammo.name, stopped_on, shot.points))
    for unit in state.units:
        flying = (
            unit.design.move_type is move_types.DRONE and unit.in_action() and unit.id not in state.downed
        )
        if flying and unit.team != team and unit.hex in hexes:
            found.append(Threat(NOBODY, unit, unit.name, AGAINST_DRONES, 2))
    return found


def allied_batteries(state: State, threat: Threat) -> int:
    """Those that allies have put on it already."""
    if threat.shot == NOBODY:
        return len([each for each in state.allocated if each.shot is None and each.source == threat.unit])
    return len([each for each in state.allocated if each.shot == threat.shot])


def _left_by_allies(state: State, threat: Threat) -> int:
    left = 1000 * threat.weight
    for _ in range(allied_batteries(state, threat)):
        left = left * (10 - threat.stopped_on) // 10
    return left


def share_out(state: State, seat: int, spread: bool) -> list[tuple[int, int]]:
    """Each battery takes the threat in its hex that it would do most against, or else the heaviest."""
    found = threats(state, seat)
    left = [_left_by_allies(state, threat) if spread else 1000 * threat.weight for threat in found]
    pairs: list[tuple[int, int]] = []
    for unit in defenders(state, seat):
        near = [place for place in range(len(found)) if found[place].hex == unit.hex]
        for _ in batteries(state, unit) if near else []:
            best = near[0]
            for place in near:
                if left[place] * found[place].stopped_on > left[best] * found[best].stopped_on:
                    best = place
            pairs.append((unit.id, best))
            if spread:
                left[best] = left[best] * (10 - found[best].stopped_on) // 10
    return pairs


class Intercept(Decision[State]):
    def is_interrupt(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        spread, massed = share_out(state, seat, spread=True), share_out(state, seat, spread=False)
        options: list[Action] = []
        if spread:
            options.append(
                Allocate(spread, "Fire point defence" if spread == massed else "Spread point defence")
            )
        if massed != spread:
            options.append(Allocate(massed, "Mass point defence on the heaviest threat"))
        options.append(Pass("Hold point defence"))
        return options

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        found = threats(state, seat)
        if data["type"] != "intercept" or not found:
            return None
        reading.only_keys(data, ["batteries"])
        pairs: list[tuple[int, int]] = []
        for value in reading.items(data.get("batteries"), "batteries", 1, 2000):
            pair = reading.items(value, "each of batteries", 2, 2)
            unit = reading.own_unit(state, seat, pair[0])
            place = reading.whole(pair[1], "threat", 0, len(found) - 1)
            if len([1 for number, _ in pairs if number == unit.id]) >= len(batteries(state, unit)):
                raise cite.POINT_DEFENCE.refuse(f"{unit.name} has no more batteries that it can fire.")
            if found[place].hex != unit.hex:
                raise cite.POINT_DEFENCE.refuse(f"{unit.name} is not in {label(found[place].hex)}.")
            pairs.append((unit.id, place))
        return Allocate(pairs, f"Fire {len(pairs)} point defence")

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if not isinstance(action, Allocate):
            return
        found = threats(state, seat)
        ready = {number: batteries(state, state.units[number]) for number, _ in action.pairs}
        for number, place in action.pairs:
            threat = found[place]
            state.units[number].take_control(ready[number].pop(0))
            shot = None if threat.shot == NOBODY else threat.shot
            source = threat.unit if shot is None else state.salvo[shot].unit
            state.allocated = [
                *state.allocated,
                Battery(number, shot, source, threat.name, threat.stopped_on),
            ]


class FireBatteries(Step[State]):
    """Allies all allocate before any of them rolls."""

    def run(self, state: State, flow: Flow) -> None:
        allocated, state.allocated = state.allocated, []
        announce.point_defence(flow.dice, state, allocated)
        for battery in allocated:
            roll = flow.dice.roll(10, "point defence")
            stopped = roll <= battery.stopped_on
            event = events.PointDefenceFired(
                *who(state.units[battery.unit]),
                battery.threat,
                battery.stopped_on,
                roll,
                stopped,
                battery.source,
            )
            flow.emit(cite.POINT_DEFENCE, event)
            if stopped:
                _stop(state, battery)


def _stop(state: State, battery: Battery) -> None:
    """A drone falls only once all point defence has fired, so a defence drone's own shot is not lost."""
    shot = battery.shot
    if shot is not None:
        state.stopped = [*state.stopped, shot]
    elif battery.source not in state.downed:
        state.downed = [*state.downed, battery.source]
        own = [place for place, each in enumerate(state.salvo) if each.unit == battery.source]
        state.stopped = state.stopped + own
