"""Reading a declaration that is not among those listed, and saying why one is refused."""

from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import reading
from hardpoint.games.frozen_thunder.play.actions import Drop, Fire, Launch, Lay, Ram
from hardpoint.games.frozen_thunder.play.combat import gunnery, mines, sight, spare, targets, wildfire
from hardpoint.games.frozen_thunder.play.combat.accuracy import NO_SHOT
from hardpoint.games.frozen_thunder.play.combat.gunnery import Aim
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.design import Feed
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import FIRST_WEAPON, NO_POWER, Unit
from hardpoint.games.frozen_thunder.play.movement import ramming
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES
from hardpoint.geometry.hexes import distance, label


def _target(state: State, unit: Unit, data: Json) -> Unit:
    target = reading.any_unit(state, data.get("target"), "target")
    if not gunnery.is_target(unit, target):
        raise cite.WEAPONS.refuse(f"{target.name} is not an enemy that can be seen on the map.")
    return target


def _ready_weapon(state: State, unit: Unit, value: object) -> int:
    if not unit.design.weapons:
        raise cite.WEAPONS.refuse(f"{unit.name} has no weapons.")
    index = reading.whole(value, "weapon", 0, len(unit.design.weapons) - 1)
    weapon = unit.design.weapons[index]
    whose = f"{unit.name}'s {weapon.name}"
    if gunnery.is_ready(state, unit, index):
        return index
    if not unit.working(weapon.cells):
        raise cite.KNOCKED_OUT.refuse(f"{whose} is out of action.")
    if unit.ready[index] > state.tick():
        round, phase = divmod(unit.ready[index] - 1, PHASES)
        raise cite.WEAPONS.refuse(f"{whose} is not ready until phase {phase + 1} of round {round}.")
    if weapon.energy and unit.faults & NO_POWER:
        raise cite.DISABLED.refuse(f"{whose} has no power this round.")
    lacking = "power" if unit.can_control(FIRST_WEAPON + index) else "control"
    raise cite.CONTROL.refuse(f"{unit.name} has no {lacking} to spare for its {weapon.name} this round.")


def _feed(state: State, unit: Unit, index: int, key: str, hex: int) -> Feed:
    """One that falls short of the hex is returned only if there is no other."""
    weapon = unit.design.weapons[index]
    feed = gunnery.feed_for(state, unit, weapon, key, distance(unit.hex, hex))
    feed = feed or gunnery.feed_for(state, unit, weapon, key)
    if feed is None:
        raise cite.WEAPONS.refuse(
            f"{unit.name}'s {weapon.name} has no {key or 'ammunition'} that it can fire."
        )
    return feed


def _ammo(unit: Unit, data: Json) -> str:
    keys = [feed.ammo.key for weapon in unit.design.weapons for feed in weapon.feeds]
    return reading.one_of(data["ammo"], "ammo", list(dict.fromkeys(keys))) if "ammo" in data else ""


def read_fire(state: State, unit: Unit, data: Json) -> Fire:
    reading.only_keys(
        data, ["unit", "target", "weapons", "ammo", "profile", "indirect", "face", "sweep", "salvo"]
    )
    target = _target(state, unit, data)
    fire = Fire(unit.id, unit.name, target.id, target.name, [])
    fire.ammo = _ammo(unit, data)
    if "indirect" in data:
        fire.indirect = reading.truth(data["indirect"], "indirect")
    if "face" in data:
        fire.face = reading.whole(data["face"], "face", 1, 6) - 1
    if "sweep" in data:
        fire.sweep = 1 if reading.one_of(data["sweep"], "sweep", ["high", "low"]) == "high" else -1
    if "salvo" in data:
        fire.salvo = reading.whole(data["salvo"], "salvo", 1, 10)
    trial = copy_unit(unit)
    named: list[int] = []
    for value in reading.items(data.get("weapons"), "weapons", 1, 400):
        index = _ready_weapon(state, trial, value)
        feed = _feed(state, trial, index, fire.ammo, target.hex)
        if "profile" in data:
            fire.profile = reading.one_of(data["profile"], "profile", feed.profiles)
        _check_aim(Aim(state, trial, target), index, feed, fire)
        fire.weapons = [index]
        gunnery.declare(state, trial, fire, explained=False)
        named.append(index)
    fire.weapons = named
    if len(named) == 1:
        fire.what = unit.design.weapons[named[0]].name
    return fire


def _check_aim(aim: Aim, index: int, feed: Feed, fire: Fire) -> None:
    unit, target = aim.unit, aim.target
    weapon = unit.design.weapons[index]
    whose, whom = f"{unit.name}'s {weapon.name}", target.name
    if not weapon.attacks:
        raise cite.COMBAT.refuse(f"{whose} deploys to a hex, and does not fire at a unit.")
    if aim.range > feed.range:
        raise cite.WEAPONS.refuse(f"{whom} is at range {aim.range}, and {whose} reaches {feed.range}.")
    if not aim.reaches(weapon):
        raise cite.COMBAT.refuse(f"{whom} is outside the arc of {whose}.")
    if fire.face is not None and fire.face not in sight.faces_open(target, aim.bearing):
        raise cite.HITS.refuse(f"{whose} cannot strike face {fire.face + 1} of {whom} from there.")
    indirect = aim.is_better_indirect(weapon) if fire.indirect is None else fire.indirect
    if aim.base(weapon, indirect) == NO_SHOT:
        raise cite.WEAPONS.refuse(f"{whose} has no {'indirect' if indirect else 'direct'} shot at {whom}.")
    if aim.accuracy(weapon, feed, indirect) <= 0:
        raise cite.HITS.refuse(
            f"{whose} has an accuracy of {aim.accuracy(weapon, feed, indirect)} against {whom}."
        )


def read_ram(state: State, side: Side, unit: Unit, data: Json) -> Ram:
    reading.only_keys(data, ["unit", "target"])
    target = _target(state, unit, data)
    if not targets.may_ram(state, side, unit, target):
        cause = ramming.hindrance(state, unit, target) or "it rams only once in a phase"
        raise cite.RAMMING.refuse(f"{unit.name} cannot ram {target.name}: {cause}.")
    return Ram(unit.id, unit.name, target.id, target.name)


def read_lay(state: State, unit: Unit, data: Json) -> Lay:
    reading.only_keys(data, ["unit", "weapon", "hex", "ammo", "clear"])
    index = _ready_weapon(state, unit, data.get("weapon"))
    weapon = unit.design.weapons[index]
    hex = reading.map_hex(state, data.get("hex"))
    feed = _feed(state, unit, index, _ammo(unit, data), hex)
    whose = f"{unit.name}'s {weapon.name}"
    clears = reading.truth(data.get("clear", False), "clear")
    if weapon.is_artillery():
        if feed.ammo.nuclear or not spare.can_reach(state, unit, weapon, feed, hex):
            raise cite.BARRAGE.refuse(f"{whose} cannot put a barrage on {label(hex)}.")
        return spare.shot_at_hex(unit, index, feed, hex, clears)
    if clears:
        raise cite.MINES.refuse(f"{whose} is not artillery, and cannot clear mines.")
    if weapon.ignites:
        if not (spare.can_reach(state, unit, weapon, feed, hex) and wildfire.can_burn(state, hex)):
            raise cite.WILDFIRE.refuse(f"{whose} has no shot at unburnt woods in {label(hex)}.")
        return spare.shot_at_hex(unit, index, feed, hex, clears=False)
    if weapon.family != "mine" or hex not in targets.mine_hexes(unit, weapon):
        raise cite.MINES.refuse(f"{whose} cannot put mines in {label(hex)}.")
    if not mines.can_lie(state.ground, hex, feed.ammo.sea):
        raise cite.MINES.refuse(f"{label(hex)} is no place for {feed.ammo.name}.")
    return Lay(unit.id, unit.name, index, hex, feed.ammo.key, f"lay {feed.ammo.name}")


def read_launch(state: State, unit: Unit, data: Json) -> Launch:
    reading.only_keys(data, ["unit", "weapon", "drone"])
    index = _ready_weapon(state, unit, data.get("weapon"))
    drone = reading.any_unit(state, data.get("drone"), "drone")
    weapon = unit.design.weapons[index]
    if drone not in targets.drones_for(state, unit, weapon):
        raise cite.DRONES.refuse(f"{unit.name}'s {weapon.name} cannot launch {drone.name} now.")
    return Launch(unit.id, unit.name, index, drone.id, drone.name)


def read_drop(state: State, side: Side, unit: Unit, data: Json) -> Drop:
    reading.only_keys(data, ["unit", "load"])
    load = reading.any_unit(state, data.get("load"), "load")
    for drop in spare.drops(state, side, unit):
        if drop.load == load.id:
            return drop
    raise cite.TOWING.refuse(f"{unit.name} does not have {load.name} in tow.")
