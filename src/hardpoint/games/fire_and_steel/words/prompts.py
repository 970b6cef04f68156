"""What is being asked, and why an action is refused. The options are the authority; this only explains."""

from typing import Any

from hardpoint.base.english import count, listed
from hardpoint.base.errors import IllegalAction, MalformedAction, unknown
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import misshapen
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Decision
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import fire, gunnery, movement, routes
from hardpoint.games.fire_and_steel.play.actions import Fire, Kata
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPON_NAMES, WEAPONS, WHEELED, Weapon
from hardpoint.games.fire_and_steel.play.model.state import IN_PLAY, MOVEMENT, WAITING, State, Unit, View
from hardpoint.games.fire_and_steel.play.model.terrain import DENSE_FOREST, TERRAIN
from hardpoint.games.fire_and_steel.play.move_costs import ANY_SPEED, BARRED
from hardpoint.games.fire_and_steel.play.movement import Movement, in_mid_flight, may_move
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity, is_watching
from hardpoint.games.fire_and_steel.play.routes import flight_owed
from hardpoint.games.fire_and_steel.play.turn import ChooseMoveType, ChooseTransform
from hardpoint.games.fire_and_steel.words.places import place
from hardpoint.geometry.bearings import way
from hardpoint.geometry.hex_lines import between
from hardpoint.geometry.hexes import distance

DOING = {
    cite.INITIATIVE: "choose who moves first",
    cite.MOVE_TYPE: "declare a Move Type",
    cite.MOVEMENT: "move",
    cite.AIRFOIL: "fly Airfoils again",
    cite.OPPORTUNITY: "decide on Opportunity Fire",
    cite.FIRE: "declare fire",
    cite.RED: "use a red number",
    cite.TRANSFORM: "transform",
}
KEYS = {
    "pass": [], "let-pass": [], "order": ["first"], "red": ["choice"], "move-type": ["unit", "use"],
    "move": ["unit", "to"], "board": ["unit", "truck"], "leave": ["unit"], "transform": ["unit"],
    "fire": ["unit", "weapon", "target"], "powerjump": ["unit", "weapon", "target"],
    "kata": ["unit", "target"], "opportunity": ["unit", "powerjump"],
}  # fmt: skip


def prompt(view: View) -> str:
    decision = view.decision
    if decision is None:
        return "The battle is over."
    asked, rule = question(view.state, decision)
    if decision.seat == view.seat:
        return asked
    return f"Waiting for {view.state.scenario.names[decision.seat]} to {DOING[rule]}."


def question(state: State, decision: Decision[Any]) -> tuple[str, Rule]:
    if isinstance(decision, Movement):
        return _movement(state, decision), cite.MOVEMENT if state.phase is MOVEMENT else cite.AIRFOIL
    if isinstance(decision, ChooseTarget):
        name = state.units[decision.unit].piece.name
        return f"{WEAPON_NAMES[decision.weapon]} step: choose a target for {name}.", cite.FIRE
    if isinstance(decision, Opportunity):
        return _opportunity(state, decision), cite.OPPORTUNITY
    if isinstance(decision, RedNumber):
        firer, target = state.units[decision.hit.firer], state.units[decision.hit.target]
        struck = f"{firer.piece.name}'s red {WEAPON_NAMES[decision.hit.weapon]} strikes {target.piece.name}"
        return f"{struck}, Armor {target.ratings.armor}. Choose its effect.", cite.RED
    if isinstance(decision, ChooseMoveType):
        when = "this turn" if state.phase is MOVEMENT else "now that it has transformed"
        return f"Choose how {state.units[decision.unit].piece.name} moves {when}.", cite.MOVE_TYPE
    if isinstance(decision, ChooseTransform):
        return "Bookkeeping: choose any units to flip to their other side.", cite.TRANSFORM
    return "You have Initiative. Will you move first or second?", cite.INITIATIVE


def _opportunity(state: State, decision: Opportunity) -> str:
    mover = state.units[decision.mover]
    name = mover.piece.name
    if (begun := decision.begun(state)) is not None:
        return f"{begun.unit.name} has more to fire. Choose {name} to go on, or hold."
    onward = f"has {count(len(decision.ahead), 'hex', 'hexes')} to go" if decision.ahead else "stops"
    singly = any(isinstance(option, Fire) for option in decision.offered)
    where = place(state.scenario.field.land, mover.hex)
    asked = f"{name} enters {where}, and {onward}. Choose a unit to fire, or hold."
    return asked + " Choose the enemy to fire one weapon at a time." * singly


def _movement(state: State, decision: Movement) -> str:
    seat = decision.seat
    if (flying := in_mid_flight(state)) is not None:
        owed = count(flight_owed(state, flying), "more hex", "more hexes")
        return f"{flying.piece.name} must fly at least {owed}."
    owing = [
        unit.piece.name for unit in state.sides[seat] if may_move(state, unit) and flight_owed(state, unit)
    ]
    if state.phase is not MOVEMENT:
        return f"Bookkeeping: fly {listed(owing)} again." if owing else "Fly on, or end your movement."
    has_kata = any(isinstance(option, Kata) for option in decision.offered)
    asked = "Attack by Kata, or move your units." if has_kata else "Move your units: choose one, then a hex."
    return asked + (f" {listed(owing)} must fly." if owing else "")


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
        raise cite.DAMAGE.refuse(
            f"{name} is {'not yet' if unit.status is WAITING else 'no longer'} on the map."
        )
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
            raise cite.MOVEMENT.refuse(f"{name} is already there.")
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
        raise routes.barred(unit)
    raise cite.MOVEMENT.refuse(f"Dense Forest cuts {unit.piece.name} off from that hex.")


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
            return f"{'High ground' if high else TERRAIN[land.terrain[hex]].name} {way(unit.hex, hex)}"
    return "A Crestline"
