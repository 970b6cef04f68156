"""The table as numbers, for reinforcement learning."""

from hardpoint.ai.observation import Numbers, Observation, columns, counted, each, prefixed, turn_order
from hardpoint.engine.actions import Action
from hardpoint.games.car_combat.play import actions
from hardpoint.games.car_combat.play.control import risk
from hardpoint.games.car_combat.play.crew import Act
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import Card, Part
from hardpoint.games.car_combat.play.decks.using import ready
from hardpoint.games.car_combat.play.model.mission import Mission
from hardpoint.games.car_combat.play.model.state import Car, State, Unit, View
from hardpoint.games.car_combat.play.shooting import damage_to
from hardpoint.games.car_combat.play.sight import facing_towards
from hardpoint.games.car_combat.play.steering import course_of
from hardpoint.games.car_combat.play.travel import clear_run, hazards_met
from hardpoint.games.car_combat.play.victory import condition
from hardpoint.games.car_combat.play.walking import Stroll
from hardpoint.games.car_combat.veteran.worth import card_value, softness
from hardpoint.geometry.angles import direction
from hardpoint.geometry.courses import CLEAR
from hardpoint.geometry.plane import Point, distance

CM = 100  # to a unit of distance
NEAREST = 4  # hazards and obstacles that are told of
OFFSET = columns("ahead, right")
PARTS = [*cards.CREW, *cards.GUNS, *cards.DISPENSERS, *cards.EQUIPMENT]


class CarCombatObservation(Observation[View]):
    decisions = columns("ChooseSpeed, Stroll, Steer, Act, PickCards")
    action_types = columns(
        "pass, speed, drive, special, walk, fire, drop, torch, repair, refuel, wheel, dismount, put-back"
    )
    unit_columns = (
        *columns("in the fight, enemy, acting, on foot, x, y, ahead, right, nose x, nose y, speed, moved"),
        *columns("condition, fires, top speed"),
        *[name for kind in ("cards", "armor", "guns") for name in each(kind, cards.LOCATIONS)],
        *each("has", PARTS),
        *each("ammunition", cards.GUNS),
        *faults.OF_VEHICLE,
    )

    def __init__(self, mission: Mission) -> None:
        crews = sum(len(design.layout.crew) for design in mission.designs)
        self.unit_rows = len(mission.designs) + len(mission.gunmen) + crews
        self.situation_columns = ["turn", "finish", *each("acting", cards.CREW)]
        for kind in ("hazard", "smoke", "fuel", "obstacle"):
            for number in range(NEAREST):
                self.situation_columns += each(f"{kind} {number}", [*OFFSET, "size"])
        self.option_columns = [
            *columns("speed, nitro, turn, risk, crashes, hazards, x, y, nose x, nose y"),
            *columns("enemy ahead, enemy right, damage, range, softness, computer, harm, part number"),
            *each("maneuver", [actions.SWERVE, actions.SLIDE, actions.BOOTLEG]),
            *each("card", [*PARTS, *cards.PLAIN_KINDS]),
            *each("side", cards.LOCATIONS),
            *each("on unit", range(self.unit_rows)),
        ]

    def situation(self, view: View, seat: int) -> Numbers:
        state, own, decision = view.state, view.state.cars[seat], view.decision
        found = {"turn": state.turn / state.mission.turn_limit, "finish": state.mission.finish / CM}
        if isinstance(decision, Act) and decision.person is not None:
            found[f"acting {decision.person.kind}"] = 1
        markers = {"hazard": state.hazards, "smoke": state.smoke, "fuel": state.fuel}
        things = {kind: [(each.at, each.radius) for each in listed] for kind, listed in markers.items()}
        things["obstacle"] = [(each.shape.nearest(own.at), each.length) for each in state.mission.obstacles]
        for kind, listed in things.items():
            listed.sort(key=lambda it: distance(own.at, it[0]))
            for number, (at, size) in enumerate(listed[:NEAREST]):
                found |= prefixed(f"{kind} {number}", {**_offset(own.at, own.heading, at), "size": size / 10})
        return found

    def units(self, view: View, seat: int) -> list[Numbers]:
        state, own = view.state, view.state.cars[seat]
        acting = view.decision.unit if isinstance(view.decision, Act | Stroll) else None
        units: list[Unit] = [*state.cars[seat:], *state.cars[:seat], *state.pedestrians]
        return [_unit(own, unit) | {"acting": unit.id == acting} for unit in units]

    def option(self, view: View, seat: int, action: Action) -> Numbers:
        state, own, decision = view.state, view.state.cars[seat], view.decision
        match action:
            case actions.SetSpeed():
                return {"speed": action.speed / 10, "nitro": action.nitro}
            case actions.Drive():
                return _drive(state, own, action)
            case actions.Walk():
                return _place(state, own, action.to, 0.0)
            case actions.Shoot() if isinstance(decision, Act):
                row = turn_order(seat, action.target, len(state.cars))
                on = {f"on unit {row if action.target < len(state.cars) else action.target}": 1}
                return _shot(state.unit(decision.unit), state.unit(action.target), action) | on
            case actions.UsePart():
                return _card(action.part)
            case actions.PutBack():
                target = state.cars[getattr(decision, "target", seat)]
                return _card(action.card) | {"harm": card_value(target.vehicle, action.card) / 4}
        return {}


def _offset(start: Point, heading: float, at: Point) -> Numbers:
    (x, y), dx, dy = direction(heading), (at[0] - start[0]) / CM, (at[1] - start[1]) / CM
    return {"ahead": dx * x + dy * y, "right": dy * x - dx * y}


def _pose(at: Point, heading: float) -> Numbers:
    x, y = direction(heading)
    return {"x": at[0] / CM, "y": at[1] / CM, "nose x": x, "nose y": y}


def _unit(own: Car, unit: Unit) -> Numbers:
    offset = _offset(own.at, own.heading, unit.at)
    found = {"in the fight": not unit.out, "enemy": unit.team != own.team, **offset}
    if not isinstance(unit, Car):
        return found | _pose(unit.at, 0.0) | {"on foot": 1}
    vehicle, layout = unit.vehicle, unit.design.layout
    found |= _pose(unit.at, unit.heading) | dict.fromkeys(faults.named(vehicle.faults, faults.OF_VEHICLE), 1)
    found |= {"speed": unit.speed / 10, "top speed": unit.design.top_speed / 10, "moved": unit.moved}
    found |= {"condition": condition(unit) / 100, "fires": vehicle.fires}
    for side, deck in zip(cards.LOCATIONS, vehicle.decks, strict=True):
        found |= {f"cards {side}": len(deck) / 10, f"armor {side}": sum(card.is_armor for card in deck) / 10}
    found |= counted("has", [it.kind for it in layout.parts if vehicle.intact(it) and it.kind in PARTS])
    found |= counted("guns", [cards.LOCATIONS[gun.location] for gun in layout.guns if ready(vehicle, gun)])
    for kind in cards.GUNS:
        rounds = sum(vehicle.ammo[gun.number] for gun in layout.guns if gun.kind == kind)
        found[f"ammunition {kind}"] = rounds / 10
    return found


def _place(state: State, own: Car, at: Point, heading: float) -> Numbers:
    enemies = [car.at for car in state.enemies_of(own.team)]
    nearest = min(enemies, key=lambda enemy: distance(at, enemy), default=at)
    return _pose(at, heading) | prefixed("enemy", _offset(at, heading, nearest))


def _drive(state: State, own: Car, move: actions.Drive) -> Numbers:
    course = course_of(own, own.speed, move)
    end, met = clear_run(state, own, course)
    return {
        **_place(state, own, course.point(end), course.facing(end)),
        **counted("maneuver", [move.special] if move.special else []),
        "turn": move.turn / 90,
        "risk": risk(own, own.speed, move),
        "crashes": met != CLEAR,
        "hazards": len(hazards_met(state, own, course, end)),
    }


def _card(card: Card) -> Numbers:
    """A sidearm is no card of any deck."""
    if card.kind not in PARTS and card.kind not in cards.PLAIN_KINDS:
        return {}
    return {
        f"card {card.kind}": 1,
        f"side {cards.LOCATIONS[card.location]}": 1,
        "part number": (card.number if isinstance(card, Part) else -1) / 10,
    }


def _shot(firer: Unit, target: Unit, shot: actions.Shoot) -> Numbers:
    found = _card(shot.gun) | {"range": distance(firer.at, target.at) / CM, "computer": shot.aimed}
    if isinstance(target, Car):
        soft = softness(target.vehicle, facing_towards(target, firer.at))
        found |= {"damage": damage_to(shot.gun, target) / 5, "softness": soft}
    return found
