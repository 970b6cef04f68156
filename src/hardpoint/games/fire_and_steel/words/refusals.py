"""Why an action is not among a player's options. The options are the authority; this only explains."""

from hardpoint.base.errors import IllegalAction, MalformedAction, unknown
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import misshapen
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import fire, gunnery, movement, routes
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPON_NAMES, WEAPONS, WHEELED, Weapon
from hardpoint.games.fire_and_steel.play.model.state import IN_PLAY, MOVEMENT, State, Unit, View
from hardpoint.games.fire_and_steel.play.model.terrain import DENSE_FOREST, TERRAIN
from hardpoint.games.fire_and_steel.play.move_costs import ANY_SPEED, BARRED
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity, is_watching
from hardpoint.games.fire_and_steel.words.prompts import question
from hardpoint.geometry.hex_lines import between
from hardpoint.geometry.hexes import distance, label

KEYS = {
    "pass": [], "let-pass": [], "order": ["first"], "red": ["choice"], "move-type": ["unit", "use"],
    "move": ["unit", "to"], "board": ["unit", "truck"], "leave": ["unit"], "transform": ["unit"],
    "fire": ["unit", "weapon", "target"], "powerjump": ["unit", "weapon", "target"],
    "kata": ["unit", "target"], "opportunity": ["unit", "powerjump"],
}  # fmt: skip


def refusal(view: View, data: Json) -> IllegalAction:
    assert view.decision is not None
    if fault := misshapen(data, KEYS, optional={"move": "via"}):
        return fault
    try:
        _explain(view, data)
    except IllegalAction as error:
        return error
    asked, rule = question(view.state, view.decision)
    return rule.refuse(f"That is not open to you now. {asked}")


def unit_tagged(state: State, tag: object) -> Unit:
    for unit in state.units:
        if unit.piece.tag == tag:
            return unit
    raise MalformedAction(str(unknown("unit", tag, [unit.piece.tag for unit in state.units])))


def _explain(view: View, data: Json) -> None:
    state, decision, kind = view.state, view.decision, data["type"]
    if isinstance(decision, movement.Movement) and kind == "pass":
        for unit in state.sides[decision.seat]:
            if movement.may_move(state, unit) and routes.flight_owed(state, unit):
                raise routes.too_near(state, unit)
    if "unit" not in data:
        return
    unit = unit_tagged(state, data["unit"])
    if unit.seat != view.seat:
        raise IllegalAction(f"{unit.piece.name} is not yours.")
    begun = decision.begun(state) if isinstance(decision, Opportunity) else None
    if kind != "leave" and (begun is None or begun.unit is not unit.piece):
        _check_able(unit)
    if isinstance(decision, movement.Movement):
        _explain_movement(state, unit, data)
    elif isinstance(decision, ChooseTarget | Opportunity) and kind in ("fire", "powerjump"):
        _explain_shot(state, unit, data)
    elif isinstance(decision, Opportunity) and kind == "opportunity":
        if not is_watching(unit):
            raise cite.OPPORTUNITY.refuse(f"{unit.piece.name} cannot fire at a moving unit now.")
        _check_sight(state, unit, state.units[decision.mover], data["powerjump"] is True)


def _check_able(unit: Unit) -> None:
    name = unit.piece.name
    if unit.status is not IN_PLAY:
        raise cite.DAMAGE.refuse(f"{name} is no longer on the map.")
    if unit.truck is not None:
        raise cite.TRUCKS.refuse(f"{name} is riding a Truck.")
    if not unit.able:
        raise cite.DEATH_WEB.refuse(f"{name} is webbed out of its last step.")
    if unit.reacted:
        raise cite.OPPORTUNITY.refuse(f"{name} has conducted Opportunity Fire this turn.")


def check_may_move(state: State, unit: Unit) -> None:
    flying = movement.in_mid_flight(state)
    if flying is not None and flying is not unit:
        raise routes.too_near(state, flying)
    if unit.done:
        raise cite.MOVEMENT.refuse(f"{unit.piece.name} has finished its move.")
    if state.phase is not MOVEMENT and not unit.airfoil:
        raise cite.AIRFOIL.refuse("Only Airfoils move again in Bookkeeping.")


def _explain_movement(state: State, unit: Unit, data: Json) -> None:
    kind, name = data["type"], unit.piece.name
    check_may_move(state, unit)
    if kind == "move":
        hex = movement.read_hex(state, data["to"])
        if hex == unit.hex:
            raise cite.MOVEMENT.refuse(f"{name} is already in {label(hex)}.")
        routes.check_route(state, unit, cheapest_route(state, unit, unit.hex, hex))
        if unit.airfoil:
            raise routes.too_near(state, unit)
    elif kind in ("board", "leave"):
        raise cite.TRUCKS.refuse(f"{name} cannot {kind} that Truck now.")
    elif kind in ("fire", "powerjump", "kata"):
        rule = {"fire": cite.OPPORTUNITY, "powerjump": cite.POWERJUMP, "kata": cite.KATA}[kind]
        if not unit.battleframe or state.phase is not MOVEMENT:
            raise rule.refuse("Only a BattleFrame attacks as it moves, and only in the Movement Phase.")
        weapon = _explain_shot(state, unit, data)
        if kind == "fire" and weapon is MELEE:
            raise cite.KATA.refuse(
                f"{name} attacks in Melee as it moves only by Kata, and has no Speed to spare."
            )
        if kind != "kata" and weapon in unit.fired:
            raise cite.OPPORTUNITY.refuse(f"{name} has fired its {WEAPON_NAMES[weapon]} in this move.")
        if kind != "fire" and not movement.has_spare_speed(state, unit):
            raise rule.refuse(f"{name} has no Speed to spare.")
        if kind == "powerjump":
            raise rule.refuse("No adjacent hex blocks that shot or covers its target.")


def cheapest_route(state: State, unit: Unit, start: int, end: int) -> list[int]:
    """However much Speed it would take."""
    field = state.scenario.field
    anywhere = field.move_costs.reach(unit.move_type, start, ANY_SPEED, special=unit.move_type is WHEELED)
    if anywhere.cost(end) != BARRED:
        return anywhere.route(end)
    if field.land.terrain[end] == DENSE_FOREST:
        raise routes.barred(unit, end)
    raise cite.MOVEMENT.refuse(f"Dense Forest cuts {unit.piece.name} off from {label(end)}.")


def _explain_shot(state: State, unit: Unit, data: Json) -> Weapon:
    """Returns the weapon, if nothing is wrong with the shot itself."""
    written = data.get("weapon", MELEE)
    if not isinstance(written, str) or written not in WEAPONS:
        raise MalformedAction(str(unknown("weapon", written, WEAPONS)))
    weapon, target = Weapon(written), unit_tagged(state, data["target"])
    arm, jump = unit.ratings.arm(weapon), data["type"] == "powerjump"
    hexes, name = distance(unit.hex, target.hex), WEAPON_NAMES[weapon]
    if target.seat == unit.seat or target.status is not IN_PLAY:
        raise cite.FIRE.refuse(f"{target.piece.name} is not an enemy on the map.")
    if not target.exposed:
        raise cite.TRUCKS.refuse(f"{target.piece.name} is riding a Truck.")
    if arm is None or not gunnery.can_hit(arm.to_hit, 0):
        raise cite.FIRE.refuse(f"{unit.piece.name} has no {name} that could Hit.")
    if jump and not fire.fires_in_powerjump(weapon):
        raise cite.POWERJUMP.refuse(f"A {name} attack cannot be made from a Powerjump.")
    if weapon is MELEE and hexes == 0 and not fire.bears(unit, arm, target, hexes):
        raise cite.RANGE.refuse(f"{target.piece.name} is in Flight, and {unit.piece.name} is not.")
    if not fire.bears(unit, arm, target, hexes):
        raise cite.RANGE.refuse(
            f"At range {hexes}, {unit.piece.name}'s {name} cannot Hit {target.piece.name}."
        )
    _check_sight(state, unit, target, jump)
    return weapon


def _check_sight(state: State, unit: Unit, target: Unit, jump: bool) -> None:
    if fire.cover(state, unit, target, jump=jump) is None:
        cause = obstacle(state, unit, target, jump)
        raise cite.SIGHT.refuse(f"{cause} hides {target.piece.name} from {unit.piece.name}.")


def obstacle(state: State, unit: Unit, target: Unit, jump: bool) -> str:
    """What blocks a line that is blocked."""
    land, sight = state.scenario.field.land, state.scenario.field.sight
    height, air = max(land.level[unit.hex], land.level[target.hex]), unit.airfoil or target.airfoil
    for pair in between(unit.hex, target.hex)[int(jump) :]:
        if all(sight.screen(hex, height, air) is None for hex in pair):
            hex = pair[0] if land.on[pair[0]] else pair[1]
            high = land.level[hex] > height and not air
            return f"{'High ground' if high else TERRAIN[land.terrain[hex]].name} in {label(hex)}"
    return "A Crestline"
