"""A seat's view as JSON. Decks are listed in alphabetical order, since their order is nobody's to know."""

from hardpoint.base.json_types import Json
from hardpoint.games.car_combat.play.crew import Act
from hardpoint.games.car_combat.play.model.state import Car, View
from hardpoint.games.car_combat.play.objectives import survey
from hardpoint.games.car_combat.play.shooting import PickCards
from hardpoint.games.car_combat.play.speed import ChooseSpeed
from hardpoint.games.car_combat.play.steering import Steer
from hardpoint.games.car_combat.play.victory import condition
from hardpoint.games.car_combat.play.walking import Stroll
from hardpoint.games.car_combat.stored import checkpoint

ASKED = {ChooseSpeed: "speed", Steer: "steer", Stroll: "walk", Act: "act", PickCards: "put-back"}


def view_json(view: View) -> Json:
    state, mission = view.state, view.state.mission
    plain = checkpoint.dump(state)
    del plain["version"]
    if plain.pop("progress", None):
        standing = survey(state, [])
        plain |= {**mission.stakes.view_json(state.progress, standing), "points": standing.scores}
    return {
        **plain,
        "seat": view.seat,
        "turn_limit": mission.turn_limit,
        "table": list(mission.table),
        "finish": mission.finish or None,
        "obstacles": [
            {"kind": it.kind, "at": [*it.at], "length": it.length, "width": it.width, "heading": it.heading}
            for it in mission.obstacles
        ],
        "cars": [_car(car, stored) for car, stored in zip(state.cars, plain["cars"], strict=True)],
        "pedestrians": [
            {"id": one.id, "team": one.team, **stored}
            for one, stored in zip(state.pedestrians, plain["pedestrians"], strict=True)
        ],
        "decision": _decision(view),
    }


def _car(car: Car, stored: Json) -> Json:
    design, vehicle = car.design, stored.pop("vehicle")
    return {
        "id": car.id,
        "name": car.name,
        "team": car.team,
        "chassis": design.chassis,
        "size": [design.length, design.width],
        "top_speed": design.top_speed,
        "acceleration": car.vehicle.acceleration(design.acceleration),
        "maneuverability": car.vehicle.maneuverability(design.maneuverability),
        "grip": design.grip,
        "condition": condition(car),
        **stored,
        **vehicle,
        "decks": {place: sorted(names) for place, names in vehicle["decks"].items()},
    }


def _decision(view: View) -> Json | None:
    decision = view.decision
    if decision is None:
        return None
    asked: Json = {"seat": decision.seat, "kind": ASKED[type(decision)], "unit": decision.seat}
    if isinstance(decision, Act | Stroll):
        asked["unit"] = decision.unit
    if isinstance(decision, Act) and decision.person is not None:
        asked["person"] = decision.person.name
    if isinstance(decision, PickCards):
        asked |= {"target": decision.target, "hand": [card.name for card in decision.hand]}
    return asked
