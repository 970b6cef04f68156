"""How each event is animated."""

from typing import Literal

from hardpoint.base.english import count
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.games.fire_and_steel.play import events
from hardpoint.games.fire_and_steel.play.model.counters import WEAPON_NAMES
from hardpoint.games.fire_and_steel.play.model.state import View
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


def effects(view: View, event: events.AnyEvent) -> list[Effect]:
    scenario = view.state.scenario
    tag = event.unit if isinstance(event, events.OfUnit) else ""
    name = next((piece.name for piece in scenario.pieces if piece.tag == tag), "")
    match event:
        case events.TurnBegan(rolls=[*_, last]):
            dice = [Die(value, 6, colour=COLOURS[seat]) for seat, value in enumerate(last)]
            totals = [
                f"{die}{' + 1 as Attacker' * (seat == event.attacker)}" for seat, die in enumerate(last)
            ]
            why = f"{totals[event.seat]} beats {totals[1 - event.seat]}"
            return [
                Banner(f"Turn {event.turn}"),
                Throw(f"Initiative: {scenario.names[event.seat]}. {why}", dice),
            ]
        case events.TurnBegan():
            return [Banner(f"Turn {event.turn}")]
        case events.Moved():
            poses = [(*spot(from_label(hex)), 0.0) for hex in event.route]
            riders = [tag, event.passenger] if event.passenger else [tag]
            return [Travel(dict.fromkeys(riders, poses), min(0.8, 0.15 + 0.08 * len(poses)))]
        case events.Fired():
            dice = [Die(value, 6, "good" if one.hit else "bad") for one in event.rolls for value in one.dice]
            caption = f"{name}, {WEAPON_NAMES[event.weapon]}: {count(event.hits, 'Hit')}"
            shots = [True] * event.hits or [False]
            return [Throw(caption, dice), Fire(tag, event.target, STYLES[event.weapon], shots)]
        case events.SilhouetteRolled():
            dice = [Die(one.roll, 6, "good" if one.struck else "bad") for one in event.rolls if one.roll]
            evaded = [] if any(one.struck for one in event.rolls) else [Callout(tag, "Evaded")]
            return [*([Throw(f"{name}: Silhouette", dice)] if dice else []), *evaded]
        case events.ArmorRolled(roll=int(roll)):
            return [Throw(f"{name}: Armor", [Die(roll, 6, "good" if event.damage else "bad")])]
        case events.Damaged():
            return [Blast(tag), Callout(tag, f"{event.damage} Damage", "bad")]
        case events.Destroyed():
            return [Blast(tag, big=True), Callout(tag, "Destroyed", "bad")]
        case events.Webbed():
            return [Callout(tag, "Webbed", "bad")]
        case events.Freed():
            return [Callout(tag, "Web falls away", "good")]
        case events.Transformed():
            return [Callout(tag, event.mode)]
        case events.Delivered():
            return [Callout(tag, "Through", "good")]
        case events.Arrived():
            return [Callout(spot(from_label(event.hex)), "Reinforcements", "good")]
        case ObjectiveMet() if event.name:
            return [Banner(f"{scenario.names[event.team]}: {event.name}")]
        case events.ObjectiveTaken():
            return [Callout(spot(from_label(event.hex)), f"Taken by {scenario.names[event.seat]}", "good")]
    return []
