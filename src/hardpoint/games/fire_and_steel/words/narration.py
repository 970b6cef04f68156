"""Events as log lines. Stored records hold events of every release, so each kind must stay readable."""

from hardpoint.base.english import count
from hardpoint.base.json_types import Json
from hardpoint.engine.log import Narration
from hardpoint.engine.modifiers import arithmetic
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play.model.counters import MOVE_TYPES, WEAPON_NAMES, WEAPONS
from hardpoint.games.fire_and_steel.play.model.scenario import Scenario

WEAPON = dict(zip(WEAPONS, WEAPON_NAMES, strict=True))
STEP = {
    "opportunity": "Opportunity Fire is resolved",
    **{key: f"{name} fire" for key, name in WEAPON.items()},
}
PLAIN = {
    "order": "{side} moves first.",
    "transform": "{unit} transforms to {mode}.",
    "board": "{unit} boards {truck}.",
    "leave": "{unit} leaves {truck}.",
    "objective": "{side} takes the objective in {hex}.",
    "delivered": "{unit} gets through, for {points} points.",
}
ENDINGS = {
    "destroyed": "No enemy unit is left",
    "points": "The winning score is reached",
    "captured": "Every objective is taken",
    "convoy through": "The convoy is through",
    "convoy stopped": "Too little of the convoy is left",
    "held out": "The last turn ends",
    "turn limit": "The last turn ends, and points decide",
}


def narrate(scenario: Scenario, event: Json) -> Narration:
    names = {piece.tag: piece.name for piece in scenario.pieces}
    named: Json = {key: names[event[key]] for key in ("unit", "target", "truck", "by") if key in event}
    side = scenario.names[event["seat"]] if "seat" in event else ""
    kind, unit = event["kind"], named.get("unit", "")
    if kind in PLAIN:
        return Narration(PLAIN[kind].format_map({**event, **named, "side": side}))
    match kind:
        case "turn":
            return Narration(
                f"Turn {event['turn']}: {side} has Initiative", _initiative(scenario, event), True
            )
        case "move-type":
            return Narration(f"{unit} will move as {MOVE_TYPES[event['use']]}.")
        case "move":
            paid = ", ".join(
                f"{hex} for {cost}" for hex, cost in zip(event["route"], event["costs"], strict=True)
            )
            working = [
                f"Speed {event['speed']}, {MOVE_TYPES[event['move_type']]}, from {event['from']}: {paid}."
            ]
            return Narration(f"{unit} moves to {event['route'][-1]}.", working)
        case "step":
            return Narration(f"{STEP[event['step']]}.")
        case "shot":
            return _shot(event, unit, named["target"])
        case "silhouette":
            return _silhouette(event, unit)
        case "armor":
            return _armor(event, unit, named["by"])
        case "damage":
            return Narration(
                f"{unit} takes {event['damage']} Damage, and has {count(event['left'], 'step')} left."
            )
        case "webbed":
            helpless = ", and cannot act" if event["helpless"] else ""
            return Narration(f"{unit} loses {count(event['steps'], 'step')} to Death Webs{helpless}.")
        case "freed":
            return Narration(f"{unit} shakes off {count(event['steps'], 'step')} of Death Web.")
        case "destroyed":
            fate = "is lost with its Truck" if event["aboard"] else "is destroyed"
            return Narration(f"{unit} {fate}!", [f"The other side scores its cost of {event['points']}."])
        case "score":
            held = count(event["held"], "objective")
            return Narration(f"{side} scores {event['points']} for {held}, and has {event['total']}.")
        case "end":
            winners = [scenario.names[seat] for seat in event["winners"]]
            scores = ", ".join(
                f"{name} {score}" for name, score in zip(scenario.names, event["scores"], strict=True)
            )
            verdict = f"{winners[0]} wins" if winners else "it is a draw"
            return Narration(f"{ENDINGS[event['reason']]}: {verdict}.", [f"Points: {scores}."])
    return Narration(str(kind))


def _initiative(scenario: Scenario, event: Json) -> list[str]:
    lines = []
    for dice in event["rolls"]:
        rolled = [
            f"{name} rolls {die}{' + 1 as Attacker' if seat == event['attacker'] else ''}"
            for seat, (name, die) in enumerate(zip(scenario.names, dice, strict=True))
        ]
        lines.append(f"{', '.join(rolled)}.")
    return lines or ["Nobody rolls on turn 1: Initiative goes to the Attacker."]


def _shot(event: Json, unit: str, target: str) -> Narration:
    weapon = WEAPON[event["weapon"]]
    attack = {
        cite.KATA.name: f"Kata at {target}",
        cite.POWERJUMP.name: f"{weapon} from a Powerjump at {target}",
        cite.OPPORTUNITY.name: f"{weapon} Opportunity Fire at {target}",
    }.get(event["rule"], f"{weapon} at {target}")
    working = [f"Range {event['range']}, cover +{event['cover']}."]
    for attempt in event["rolls"]:
        dice = attempt["dice"]
        roll = str(dice[0]) if len(dice) == 1 else f"{max(dice)} (the higher of {dice[0]} and {dice[1]})"
        roll += f" + {event['penalty']} for range" if event["penalty"] else ""
        working.append(
            f"Needs under {attempt['to_hit']}. Rolls {roll}: {'Hit' if attempt['hit'] else 'Miss'}."
        )
    return Narration(
        f"{unit}: {attack}, {count(event['hits'], 'Hit') if event['hits'] else 'a miss'}.", working
    )


def _against(terms: list[list[object]], roll: int | None) -> str:
    return f"{arithmetic(terms)}. {'No roll is needed' if roll is None else f'Rolls {roll}'}"


def _silhouette(event: Json, unit: str) -> Narration:
    rolls = event["rolls"]
    struck = sum(roll["struck"] for roll in rolls)
    working = [
        f"{_against(roll['silhouette'], roll['roll'])}: {'strikes' if roll['struck'] else 'evaded'}."
        for roll in rolls
    ]
    if not struck:
        return Narration(f"{unit} evades {count(len(rolls), 'Hit')}.", working)
    return Narration(f"{unit} is struck by {struck} of {count(len(rolls), 'Hit')}.", working)


def _armor(event: Json, unit: str, firer: str) -> Narration:
    hit = f"{firer}'s {WEAPON[event['weapon']]}"
    working = [f"{_against(event['armor'], event['roll'])}: {event['damage'] or 'no'} Damage."]
    if event["red"] == "damage":
        working.append("The red number is used for two Damage.")
    if not event["damage"]:
        return Narration(f"{unit}'s Armor stops {hit}.", working)
    return Narration(f"{hit} {'catches' if event['weapon'] == 'web' else 'gets through to'} {unit}.", working)
