"""How each event is animated."""

from typing import Literal

from hardpoint.base.json_types import Json
from hardpoint.engine.modifiers import number
from hardpoint.games.battlechrome.play.gunnery import DIE, saves_on
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.scene import faces, ids
from hardpoint.games.battlechrome.scene.board import stance, stands
from hardpoint.games.battlechrome.scene.layout import Layout
from hardpoint.scene.effects import Banner, Blast, Callout, Die, Effect, Fire, Reveal, Throw, Travel

STYLES: dict[str, Literal["missile", "beam", "net", "strike"]] = {
    "missile": "missile",
    "mattress": "missile",
    "laser": "beam",
    "web": "net",
    "melee": "strike",
}


def effects(view: View, event: Json) -> list[Effect]:
    table = view.table
    at = ids.frame(event["seat"]) if "seat" in event else ""
    own = view.own is not None and view.own.seat == event.get("seat")
    match event["kind"]:
        case "turn":
            return [Banner(f"Turn {event['turn']}")]
        case "move" if event["distance"] and stands(table.frames[event["seat"]]):
            x, y, _ = stance(table, Layout(table.mission), table.frames[event["seat"]])
            return [Travel({at: [(x, y, 0)]}, 0.3 + 0.15 * event["distance"])]
        case "online" if not own and event["count"]:
            return [Callout(at, f"{event['count']} Online")]
        case "attack" if not own:
            return [Callout(at, event["weapon"])]
        case "defend" | "repair" | "unweb" | "reload":
            return [Callout(at, event["system"], "good")]
        case "card" if not own:
            card = next(card for card in table.mission.cards if card.name == event["card"])
            return [
                Reveal(faces.action_face(card), *faces.ACTION, f"{table.mission.names[event['seat']]} plays")
            ]
        case "failed":
            return [Callout(at, "Cancelled" if event["cancelled"] else "Out of Range", "bad")]
        case "roll":
            return _volley(event, at)
        case "save":
            tone: Literal["good", "bad"] = "good" if saves_on(event["roll"], event["versus"]) else "bad"
            return [
                Throw(f"{event['cause']}: save versus {event['versus']}", [Die(event["roll"], DIE, tone)])
            ]
        case "lost":
            return [Callout(at, f"{event['system']} {'Webbed' if event['web'] else 'Destroyed'}", "bad")]
        case "destroyed":
            return [Blast(at, big=True)]
        case "burn":
            return [Blast(ids.place(event["place"]), big=event["burn"] >= event["burned"])]
        case "escaped":
            return [Callout(at, "Escapes")]
    return []


def _volley(event: Json, attacker: str) -> list[Effect]:
    target = ids.place(event["place"]) if event["target"] is None else ids.frame(event["target"])
    hits = [roll <= event["needs"] for roll in event["rolls"]]
    dice = [Die(roll, DIE, "good" if hit else "bad") for roll, hit in zip(event["rolls"], hits, strict=True)]
    shown: list[Effect] = [
        Throw(f"{event['weapon']}: {number(event['needs'])} or less", dice),
        Fire(attacker, target, STYLES.get(event["weapon_kind"], "shell"), hits),
    ]
    points = sum(event["through"])
    if not points:
        return [*shown, Callout(target, "Stopped" if any(hits) else "Miss")]
    if event["weapon_kind"] == "web":
        return [*shown, Callout(target, f"{points} Web", "bad")]
    return [*shown, Blast(target), Callout(target, f"{points} Damage", "bad")]
