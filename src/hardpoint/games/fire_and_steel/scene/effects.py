"""How each event is animated."""

from typing import Literal

from hardpoint.base.english import count
from hardpoint.base.json_types import Json
from hardpoint.games.fire_and_steel.play.model.view import View
from hardpoint.games.fire_and_steel.words.narration import WEAPON
from hardpoint.geometry.hexes import from_label
from hardpoint.scene.effects import Banner, Blast, Callout, Die, Effect, Fire, Throw, Travel
from hardpoint.scene.hex_shapes import spot
from hardpoint.scene.teams import COLOURS

STYLES: dict[str, Literal["strike", "net", "beam", "missile"]] = {
    "melee": "strike",
    "web": "net",
    "laser": "beam",
    "missile": "missile",
}


def effects(view: View, event: Json) -> list[Effect]:
    scenario = view.state.scenario
    tag = event.get("unit", "")
    name = next((piece.name for piece in scenario.pieces if piece.tag == tag), "")
    match event["kind"]:
        case "turn":
            dice = [
                Die(value, 6, colour=COLOURS[seat])
                for pair in event["rolls"][-1:]
                for seat, value in enumerate(pair)
            ]
            won = [Throw(f"Initiative: {scenario.names[event['seat']]}", dice)] if dice else []
            return [Banner(f"Turn {event['turn']}"), *won]
        case "move":
            poses = [(*spot(from_label(hex)), 0.0) for hex in event["route"]]
            riders = [tag, *([event["passenger"]] if "passenger" in event else [])]
            return [Travel(dict.fromkeys(riders, poses), min(0.8, 0.15 + 0.08 * len(poses)))]
        case "shot":
            rolls = event["rolls"]
            dice = [
                Die(value, 6, "good" if roll["hit"] else "bad") for roll in rolls for value in roll["dice"]
            ]
            caption = f"{name}, {WEAPON[event['weapon']]}: {count(event['hits'], 'Hit')}"
            shots = [True] * event["hits"] or [False]
            return [Throw(caption, dice), Fire(tag, event["target"], STYLES[event["weapon"]], shots)]
        case "silhouette":
            rolls = [roll for roll in event["rolls"] if roll["roll"] is not None]
            dice = [Die(roll["roll"], 6, "good" if roll["struck"] else "bad") for roll in rolls]
            evaded = [] if any(roll["struck"] for roll in event["rolls"]) else [Callout(tag, "Evaded")]
            return [*([Throw(f"{name}: Silhouette", dice)] if dice else []), *evaded]
        case "armor" if event["roll"] is not None:
            return [Throw(f"{name}: Armor", [Die(event["roll"], 6, "good" if event["damage"] else "bad")])]
        case "damage":
            return [Blast(tag), Callout(tag, f"{event['damage']} Damage", "bad")]
        case "destroyed":
            return [Blast(tag, big=True), Callout(tag, "Destroyed", "bad")]
        case "webbed":
            return [Callout(tag, "Webbed", "bad")]
        case "freed":
            return [Callout(tag, "Web falls away", "good")]
        case "transform":
            return [Callout(tag, event["mode"])]
        case "delivered":
            return [Callout(tag, "Through", "good")]
        case "objective":
            return [
                Callout(spot(from_label(event["hex"])), f"Taken by {scenario.names[event['seat']]}", "good")
            ]
    return []
