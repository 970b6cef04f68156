"""Orders by clicks: a unit, then the hex where it should end, and then the adjustments."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.art.looks import sprite
from hardpoint.games.frozen_thunder.play.actions import ArmMines, CancelStrikes, OfUnit, Seal
from hardpoint.games.frozen_thunder.play.combat import strikes
from hardpoint.games.frozen_thunder.play.combat.shields_or_weapon import weapons_in_want
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.orders import AMBUSH, AT_WILL, HOLD, STILL, Order, Task
from hardpoint.games.frozen_thunder.play.model.parts import Munition
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import move_types, routes
from hardpoint.games.frozen_thunder.play.movement.course import fastest, slowest
from hardpoint.games.frozen_thunder.play.movement.terrain import WATER
from hardpoint.games.frozen_thunder.play.turn import command, plotting, standard_orders
from hardpoint.games.frozen_thunder.scene import paths, together, tokens
from hardpoint.games.frozen_thunder.scene.board import field_id
from hardpoint.games.frozen_thunder.scene.deploying import STEP
from hardpoint.games.frozen_thunder.scene.offers import Offer, allowed, tile
from hardpoint.games.frozen_thunder.words import primer
from hardpoint.geometry.hex_arcs import direction_toward
from hardpoint.geometry.hex_lines import shortest_walk
from hardpoint.geometry.hexes import STEPS, label, turns_between
from hardpoint.scene.draw import LIGHT, box, placed, tinted
from hardpoint.scene.model import Choice, Pointer, Row

FIRE_BUTTONS = {AT_WILL: "Fire at will", AMBUSH: "Ask me to fire", HOLD: "Hold fire"}
HEIGHT_BUTTONS = {POPPED_UP: "Pop up", LOW: "Fly low", SUBMERGED: "Dive"}
TASK_BUTTONS = {
    Task.UNLOAD: "Unload",
    Task.DROP: "Drop the load",
    Task.SWEEP: "Sweep for mines",
    Task.ENGINES: "Work the engines",
    Task.BLOCK: "Block the rails",
    Task.BOARD: "Board",
    Task.GRAB: "Take hold of",
}
MORE = "more-orders"  # the card that opens a menu of the orders that are seldom given
SELDOM = {*FIRE_BUTTONS.values(), *HEIGHT_BUTTONS.values(), "Surface", "Surrender"}
KEPT = ("fire", "turret", "track", "deflectors", "power")  # what a new course leaves as it was


def offer(view: View, side: Side) -> Offer:
    state = view.state
    found = Offer(primer.ORDERS)
    for unit in (state.units[number] for number in side.units):
        if command.takes_orders(state, unit):
            found.pointers += _pointers(state, unit)
            found.choices += _tucked_away(state, _buttons(view, unit))
    found.choices += together.order_choices(state, side)
    cards = []
    if any(MORE in choice.clicks for choice in found.choices):
        dots = "".join(box(x - 4, -4, 8, 8, LIGHT, 4) for x in (-13, 0, 13))
        told = ["Its height, when it fires, and the like."]
        cards.append(tile(MORE, dots, "More orders", "for the selected unit", told))
    for munition in strikes.on_call(state, side):
        id, aim = f"strike-{munition}", "a vehicle" if munition in strikes.PRECISION else "a hex"
        icon = placed(tinted(sprite("markers/strike"), LIGHT), scale=0.7)
        cards.append(tile(id, icon, munition.replace("-", " ").capitalize(), f"strike at {aim}", []))
        found.pointers.append(Pointer(f"strike {munition}", f"Click {aim}", id, step=STEP))
        if munition is Munition.CLUSTER and state.mines:
            cards.append(tile("strike-clear", icon, "Clear mines", "with cluster bombs", []))
            found.pointers.append(Pointer("strike clear", "Click a hex", "strike-clear", step=STEP))
    found.rows = [Row("strikes", "", cards, "small")]
    if side.strikes:
        found.choices.append(Choice.of(CancelStrikes()))
    for index in command.command_mines(state, side.seat):
        field = state.mines[index]
        found.choices.append(
            Choice.of(ArmMines(index, field.hex, not field.armed), field_id(index), manner="quiet")
        )
    if command.next_to_order(state, side) is None:
        found.choices.append(Choice.of(Seal("Seal the orders"), manner="main"))
    else:
        found.chore = "Finish for me"
        found.choices.append(Choice(Seal("").to_json(), "Seal as they are", manner="quiet"))
    return found


def _tucked_away(state: State, buttons: list[Choice]) -> list[Choice]:
    """The bar keeps the usual orders. A lesson keeps only Clear there, and has no others before round 3."""
    seldom = [each for each in buttons if each.label in SELDOM]
    if state.scenario.coached:
        seldom = [each for each in buttons if each.action["type"] != "erase"]
    kept = [each for each in buttons if each not in seldom]
    if state.scenario.coached and state.round < 3:
        return kept
    if len(seldom) < 2:  # a click on the card would play it unseen
        return buttons
    return kept + [replace(each, clicks=[*each.clicks, MORE]) for each in seldom]


def _pointers(state: State, unit: Unit) -> list[Pointer]:
    design, piece = unit.design, tokens.hull_id(unit.id)
    uses = {
        "move": (f"Move {tokens.call_sign(unit.name)}", not design.move_type.fixed),
        "face": ("Face", design.move_type.vehicle and design.move_type is not move_types.TRAIN),
        "turret": ("Turret", plotting.turret_turns(unit)),
        "deflect": ("Deflectors", design.deflectors > 0),
    }
    if state.scenario.coached and state.round < 2:  # a lesson starts with moving alone
        del uses["face"]
    wanted = {use: words for use, (words, has) in uses.items() if has} or {"move": "Stand fast"}
    return [
        Pointer(f"{use} {unit.id}", words, piece, waypoints=use in ("move", "deflect"), step=STEP)
        for use, words in wanted.items()
    ]


def present_order(state: State, unit: Unit) -> Order:
    """What it will do if nothing more is said."""
    return unit.order or standard_orders.listed(state, unit)[0]


def _keeping(order: Order, before: Order) -> Json:
    return order.to_json() | {key: value for key, value in before.to_json().items() if key in KEPT}


def _buttons(view: View, unit: Unit) -> list[Choice]:
    state = view.state
    order = present_order(state, unit)
    written = order.to_json()
    known = _reshapings(view.decision)
    key = (unit.id, unit.hex, unit.facing, unit.speed, unit.height, repr(written))
    if key not in known:
        known[key] = _reshaped(state, unit, order)
    buttons = [(words, _with_task(state, unit, course)) for words, course in known[key]]
    if unit.design.weapons:
        buttons += [
            (words, written | {"fire": fire.value})
            for fire, words in FIRE_BUTTONS.items()
            if fire != order.fire
        ]
    if unit.at_half_power() and shields.could_be_raised(unit) and weapons_in_want(state, unit):
        use, words = ("shields", "Shields on") if order.saves_power else ("weapons", "Shields off, to fire")
        buttons.append((words, written | {"power": use}))
    buttons += _tasks(view, unit, order)
    if unit.order is not None:
        buttons.append(("Clear", OfUnit("erase", unit.id, unit.name).to_json()))
    clicks = [tokens.hull_id(unit.id)]
    choices = [Choice(action, words, clicks) for words, action in buttons]
    if unit.design.cells and tokens.soundness(unit) < 0.75 and order.task is not Task.SURRENDER:
        surrender = {key: value for key, value in written.items() if key != "target"} | {"task": "surrender"}
        choices.append(Choice(surrender, "Surrender", clicks, "quiet"))
    return choices


@lru_cache(maxsize=32)
def _reshapings(decision: object) -> dict[object, list[tuple[str, Json]]]:
    """Each is a search. Nothing moves while a round's orders are written, so they hold for that decision."""
    return {}


def _reshaped(state: State, unit: Unit, order: Order) -> list[tuple[str, Json]]:
    """The same path a hex shorter or longer, or at another height."""
    if order.leaves or unit.design.move_type.fixed:
        return []
    poses = plotting.trace(state, unit, order)
    path, end = [hex for hex, _ in paths.steps_of(unit, poses)], poses[-1]
    onward = end.hex + STEPS[end.facing]
    tries = [
        (f"Slower: {order.speed - 1}", order.speed - 1, path[:-1], end.height),
        (f"Faster: {order.speed + 1}", order.speed + 1, [*path, onward], end.height),
    ]
    grav = unit.design.move_type is move_types.GRAV
    can_dive = unit.can_dive() and order.speed <= 1 and state.ground.terrain[end.hex] is WATER
    for height, possible in ((POPPED_UP, grav), (LOW, True), (SUBMERGED, can_dive)):
        if possible and height != end.height:
            tries.append(
                (HEIGHT_BUTTONS[height] if grav or height != LOW else "Surface", order.speed, path, height)
            )
    buttons = []
    for words, speed, hexes, height in tries:
        if slowest(state, unit) <= speed <= fastest(state, unit) and all(
            map(state.ground.map.contains, hexes)
        ):
            wanted = routes.HUGGING if words == HEIGHT_BUTTONS[LOW] and unit.height != SUBMERGED else height
            changed = _along(state, unit, speed, hexes, end.facing, wanted)
            if changed is None and speed != order.speed:  # that path does not suit the new turn mode
                changed = routes.plan(state, unit, [unit.hex, *hexes][-1], speed, end.facing, height)
            if changed is not None and changed.plot.marks != order.plot.marks:
                buttons.append((words, _keeping(changed, order)))
    return buttons


def _along(state: State, unit: Unit, speed: int, path: list[int], facing: int, height: int) -> Order | None:
    for wanted in (facing, None):
        try:
            return plotting.order_along(state, unit, speed, path, wanted, height)
        except IllegalAction:
            continue
    return None


def _tasks(view: View, unit: Unit, order: Order) -> list[tuple[str, Json]]:
    """Each is added to its present course if it can be, and else to standing still."""
    state, design = view.state, unit.design
    wanted: list[tuple[str, Json]] = []
    for task, fits in (
        (Task.UNLOAD, design.bays),
        (Task.DROP, design.grapples or design.cargo or design.bays),
        (Task.SWEEP, design.sweepers),
        (Task.ENGINES, design.move_type is move_types.TANKER),
        (
            Task.BLOCK,
            design.move_type.vehicle
            and design.move_type is not move_types.TRAIN
            and state.ground.rails[unit.hex],
        ),
    ):
        if fits and task != order.task:
            wanted.append((TASK_BUTTONS[task], {"task": task.value}))
    task = Task.BOARD if design.move_type.foot or design.move_type is move_types.DRONE else Task.GRAB
    for other in state.units:
        near = other.hex in (unit.hex, order.end) or (
            other.order is not None and other.order.end == order.end
        )
        if near and other is not unit and other.on_map() and (order.task, order.target) != (task, other.id):
            wanted.append((f"{TASK_BUTTONS[task]} {other.name}", {"task": task.value, "target": other.id}))
    courses = [order.to_json(), _keeping(Order(unit.id, unit.name, 0, STILL, order.fire), order)]
    courses[0].pop("target", None)
    buttons = []
    for words, extra in wanted:
        legal = next((course | extra for course in courses if allowed(view, course | extra)), None)
        if legal is not None:
            buttons.append((words, legal))
    return buttons


def draft_move(state: State, unit: Unit, hexes: list[int]) -> Json:
    """One hex is a goal, to be reached as nearly as the rules allow. Several are the very path."""
    before = present_order(state, unit)
    height = _height(state, unit, hexes[-1])
    if len(hexes) == 1:
        return _with_task(state, unit, _keeping(routes.plan(state, unit, hexes[0], height=height), before))
    legs = (shortest_walk(start, end)[1:] for start, end in pairwise([unit.hex, *hexes]))
    kept = {key: value for key, value in before.to_json().items() if key in KEPT}
    path = {"type": "order", "unit": unit.id, "path": [label(hex) for leg in legs for hex in leg], **kept}
    return _with_task(state, unit, path | {"pop_up": True} if height == POPPED_UP else path)


def _height(state: State, unit: Unit, goal: int) -> int:
    """It keeps an order to pop up. It stays under, or keeps an order to dive, while it is sent to water."""
    order = unit.order
    height = unit.height if order is None else plotting.trace(state, unit, order)[-1].height
    if height == POPPED_UP and order is not None and not order.leaves:
        # Over heavy woods it may be up only because it has to be.
        low = routes.plan(state, unit, order.end, order.speed, order.facing)
        return LOW if plotting.trace(state, unit, low)[-1].height == POPPED_UP else POPPED_UP
    wet = state.ground.map.contains(goal) and state.ground.terrain[goal] is WATER
    return SUBMERGED if height == SUBMERGED and wet else LOW


def _with_task(state: State, unit: Unit, course: Json) -> Json:
    """It keeps its task, if that can be done on the new course."""
    written = {} if unit.order is None else unit.order.to_json()
    if written.get("task") in (None, Task.SURRENDER):
        return course
    tasked = course | {key: written[key] for key in ("task", "target") if key in written}
    try:
        plotting.read_order(state, unit, tasked)
    except IllegalAction:
        return course
    return tasked


def _looking(unit: Unit, order: Order, hex: int) -> tuple[int, int]:
    """Its facing at the end of its order, and the direction from there to a hex."""
    facing = order.facing if order.facing is not None else unit.facing
    return facing, facing if hex == order.end else direction_toward(order.end, hex)


def draft_facing(state: State, unit: Unit, hex: int) -> Json:
    before = present_order(state, unit)
    height = plotting.trace(state, unit, before)[-1].height
    order = routes.plan(state, unit, before.end, facing=_looking(unit, before, hex)[1], height=height)
    return _with_task(state, unit, _keeping(order, before))


def draft_turret(state: State, unit: Unit, hex: int) -> Json:
    """It tracks an enemy in that hex, or else ends the round pointing there."""
    order = present_order(state, unit)
    written = {key: value for key, value in order.to_json().items() if key not in ("turret", "track")}
    for other in state.units:
        if other.hex == hex and other.team != unit.team and other.in_action():
            return written | {"track": other.id}
    facing, toward = _looking(unit, order, hex)
    turns = turns_between(facing + unit.turret, toward)
    return written | {"turret": ([1 if turns > 0 else -1] * abs(turns) + [0, 0, 0])[:3]}


def draft_deflectors(state: State, unit: Unit, hexes: list[int]) -> Json:
    """They are shared among the faces that will point at those hexes."""
    order = present_order(state, unit)
    faces = [(toward - facing) % 6 + 1 for facing, toward in (_looking(unit, order, hex) for hex in hexes)]
    return order.to_json() | {"deflectors": [faces[n % len(faces)] for n in range(unit.design.deflectors)]}


def draft_strike(state: State, side: Side, munition: str, hex: int) -> Json:
    if munition == "clear":
        return {"type": "strike", "munition": "cluster", "hex": label(hex), "clear": True}
    if munition not in strikes.PRECISION:
        return {"type": "strike", "munition": munition, "hex": label(hex)}
    there = [unit for unit in state.units if unit.hex == hex and strikes.can_pinpoint(side, unit)]
    if not there:
        raise IllegalAction(f"No enemy vehicle or structure can be seen in {label(hex)}.")
    target = max(there, key=lambda unit: (unit.in_action(), unit.design.cost))
    return {"type": "strike", "munition": munition, "target": target.id}
