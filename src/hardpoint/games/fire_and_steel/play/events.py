"""The events of a battle. Callers build them only while `flow.recording` is true."""

from hardpoint.base.json_types import Json
from hardpoint.engine.log import LogEntry, Rule
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.steps import Flow
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import gunnery
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPONS
from hardpoint.games.fire_and_steel.play.model.state import Hit, State, Unit
from hardpoint.geometry.hexes import distance, label

Attempt = tuple[list[int], int, bool]  # the dice, the To Hit number that was left, and whether it hit


def tell(flow: Flow, kind: str, rule: Rule, data: Json) -> None:
    flow.emit_entry(LogEntry(kind, rule.name, data))


def about(flow: Flow, kind: str, rule: Rule, unit: Unit, data: Json) -> None:
    tell(flow, kind, rule, {"seat": unit.seat, "unit": unit.piece.tag, **data})


def moved(flow: Flow, state: State, unit: Unit, start: int, route: list[int]) -> None:
    walk = [start, *route]
    going = state.scenario.field.going
    data: Json = {
        "from": label(start),
        "route": [label(hex) for hex in route],
        "costs": [going.cost(unit.move_type, walk[i], walk[i + 1]) for i in range(len(route))],
        "move_type": unit.move_type,
        "speed": unit.ratings.speed,
    }
    passenger = state.passenger(unit)
    if passenger is not None:
        data["passenger"] = passenger.piece.tag
    about(flow, "move", cite.AIRFOIL if unit.airfoil else cite.MOVEMENT, unit, data)


def shot(
    flow: Flow,
    rule: Rule,
    firer: Unit,
    weapon: int,
    target: Unit,
    penalty: int,
    cover: int,
    rolls: list[Attempt],
) -> None:
    data: Json = {
        "target": target.piece.tag,
        "weapon": WEAPONS[weapon],
        "red": firer.ratings.red[weapon],
        "range": distance(firer.hex, target.hex),
        "penalty": penalty,
        "cover": cover,
        "rolls": [{"dice": dice, "to_hit": to_hit, "hit": hit} for dice, to_hit, hit in rolls],
        "hits": len([hit for _, _, hit in rolls if hit]),
    }
    about(flow, "shot", rule, firer, data)


def silhouette_sum(target: Unit, hit: Hit, earlier: int) -> Sum:
    printed = target.ratings.silhouette
    total = Sum("Silhouette", printed)
    total.add("cover", hit.cover)
    total.add("earlier Hits", -earlier)
    total.at_least(gunnery.silhouette_floor(printed, target.battleframe), "at its floor")
    if hit.weapon == MELEE:
        met = gunnery.silhouette(printed, target.battleframe, hit.cover, earlier, MELEE)
        total.add("halved by Melee", met - total.total)
    return total


def silhouette_roll(target: Unit, hit: Hit, earlier: int, roll: int, struck: bool) -> Json:
    """`roll` is 0 where the outcome was certain, and no die was thrown."""
    return {
        "silhouette": silhouette_sum(target, hit, earlier).to_json(),
        "roll": roll or None,
        "struck": struck,
    }


def armor_roll(flow: Flow, state: State, hit: Hit, pierce: bool, roll: int, damage: int) -> None:
    target = state.units[hit.target]
    total = Sum("Armor", target.ratings.armor)
    met = gunnery.armor(target.ratings.armor, hit.weapon, pierce)
    total.add("red number" if pierce else "ignored by a Death Web", met - total.total)
    data: Json = {
        "by": state.units[hit.firer].piece.tag,
        "weapon": WEAPONS[hit.weapon],
        "red": ("armor" if pierce else "damage") if hit.red else None,
        "armor": total.to_json(),
        "roll": roll or None,
        "damage": damage,
    }
    about(flow, "armor", cite.RED if hit.red else cite.ARMOR, target, data)
