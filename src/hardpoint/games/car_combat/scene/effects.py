"""How each event is animated."""

from typing import Literal

from hardpoint.base.json_types import Json
from hardpoint.games.car_combat.art.cards import CARD, resolved_art
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.drawing import HARMLESS
from hardpoint.games.car_combat.play.model.view import View
from hardpoint.games.car_combat.scene.board import on_board, piece_id, tag_id
from hardpoint.games.car_combat.words import card_text
from hardpoint.scene.effects import Banner, Blast, Callout, Die, Effect, Fire, Reveal, Throw, Travel

STYLES: dict[str, Literal["missile", "beam"]] = {cards.MISSILE: "missile", cards.FLAME_THROWER: "beam"}
BURSTS = {cards.MACHINEGUN: 5, cards.AUTOCANNON: 3}
SLIDES = {"skid": "Skid!", "spin": "Spin!", "roll": "Roll!"}
MOST_BLASTS = 8
GLANCE = 0.7  # seconds, for a card with nothing to read


def effects(view: View, event: Json) -> list[Effect]:
    unit = event.get("unit", 0)
    it = piece_id(unit)
    match event["kind"]:
        case "turn":
            return [Banner(f"Turn {event['turn']}")]
        case "speed":
            return [Callout(it, "Nitro!")] if event["nitro"] else []
        case "move":
            return [_travel(unit, event["route"], 0.35 + event["cm"] / 40)]
        case "walk":
            return [Travel({it: [(*on_board(event["to"]), 0)]}, 0.4)]
        case "collision":
            return [Blast(it), _travel(unit, [event["pose"]], 0.15)]
        case "shot":
            shots = [all(event["flips"])] * BURSTS.get(event["family"], 1)
            return [Fire(it, on_board(event["at"]), STYLES.get(event["family"], "shell"), shots)]
        case "card":
            return _card(event)
        case "chore":
            if event["roll"]:
                return [Throw(card_text.outcome(event), [Die(event["roll"], event["sides"])])]
        case "control":
            return [Throw("Keeping control", [Die(event["roll"], 6, "good" if event["holds"] else "bad")])]
        case "lost control":
            return [
                Throw("Losing control", [Die(event["roll"], 6, "bad")]),
                Callout(it, SLIDES[event["slide"]], "bad"),
            ]
        case "hazard":
            return _hazard(it, event)
        case "blaze":
            spots = event["spots"]
            return [Blast(on_board(spot)) for spot in spots[:: len(spots) // MOST_BLASTS + 1]]
        case "inferno":
            return [Blast(on_board(event["at"]), big=True)]
        case "out":
            return [Blast(it, big=True)]
        case "wound":
            return [Callout(it, "Killed" if event["killed"] else "Injured", "bad")]
        case "repair":
            return [Callout(it, f"{event['part']} repaired", "good")]
    return []


def _travel(unit: int, route: list[list[float]], seconds: float) -> Travel:
    poses = [(*on_board(pose), pose[2]) for pose in route]
    return Travel({piece_id(unit): poses, tag_id(unit): [(x, y, 0) for x, y, _ in poses]}, seconds)


def _card(event: Json) -> list[Effect]:
    idle = event["note"] in ("unchosen", "cancelled", "ignored") or event["card"] in HARMLESS
    return [Reveal(resolved_art(event), *CARD, event["who"], GLANCE if idle else 2.0)]


def _hazard(it: str, event: Json) -> list[Effect]:
    if event["what"] == "oil":
        return [Throw("Crossing oil", [Die(event["roll"], 6, "bad" if event["bites"] else "good")])]
    if event["what"] == "spikes":
        return [Callout(it, "Tires burst", "bad") if event["bites"] else Callout(it, "Tires hold", "good")]
    return [Blast(on_board(event["at"]))]
