"""Events as log lines. Stored records hold events of every release, so each kind must stay readable."""

from collections.abc import Callable

from hardpoint.base.english import count, listed
from hardpoint.base.json_types import Json
from hardpoint.engine.log import Narration
from hardpoint.engine.modifiers import arithmetic, signed
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.turn.missions import NAMES
from hardpoint.games.frozen_thunder.words.missions import BRIEFS
from hardpoint.geometry.hexes import DIRECTIONS

PLAIN = {
    "execute": "The orders are opened.",
    "revealed": "{name} is revealed in {hex}.",
    "mines_found": "A minefield is found in {hex}.",
    "mines_cleared": "A path is cleared through the mines in {hex}.",
    "boarded": "{target_name} takes {name} aboard.",
    "set_down": "{name} leaves {target_name} in {hex}.",
    "task_failed": "{name} and {target_name} are not placed for the transfer.",
    "grappling": "{name} works at taking hold of {target_name}: round {done} of {of}.",
    "resupplied": "{name} reloads {target_name}, with {count}.",
    "slowed": "{name} is down to half power, and slows to {speed}.",
    "breached": "{name}'s hull is breached: its crew are out of action next round.",
    "nuke": "A level {level} nuclear burst lights up {hex}.",
    "irradiated": "{name} is caught in level {level} radiation.",
    "wildfire": "The woods in {hex} catch fire.",
    "overflew": "{name} flies off the map, to come round again.",
    "data": "{name} has the spy's data.",
}
FATES = {
    "crippled": "is crippled",
    "destroyed": "is destroyed",
    "surrendered": "surrenders",
    "escaped": "escapes",
    "exited": "leaves the map on its mission",
}
MISHAPS = {
    "struck": "hits something",
    "slowed": "is slowed",
    "stopped": "is stopped",
    "accident": "has an accident",
    "crashed": "crashes",
}
ENDINGS = {
    "knocked out": "No enemy is left in action.",
    "withdrew": "No enemy is left on the map.",
    "turn limit": "Time is called.",
}
FACTIONS = {"unef": "UNEF VII", "sand": "SAND", "unity": "the Unity", "raiders": "Raiders"}
HEIGHTS = {-1: ", submerged", 0: "", 1: ", popped up"}

Names = list[str]


def narrate(names: Names, event: Json) -> Narration:
    kind = event["kind"]
    if kind in PLAIN:
        return Narration(PLAIN[kind].format_map(event))
    return TELLERS[kind](names, event) if kind in TELLERS else Narration(kind)


def _dice(event: Json) -> list[str]:
    return [
        f"{purpose[0].upper()}{purpose[1:]}: {value} on a d{sides}" for purpose, sides, value in event["dice"]
    ]


def _effect(event: Json) -> str:
    """What a blow did, in a few words."""
    words = ["a flicker shield stops it"] if event["flickered"] else []
    if event["shields"]:
        words.append(f"shields take {event['shields']}")
    if event["points"]:
        words.append(f"{count(event['points'], 'point')} of damage")
    elif event["cells"]:
        words.append("resistant armour stops it")
    elif event["lanes"]:
        words.append(f"lane {event['lanes'][0]} is empty")
    if event["critical"]:
        words.append(f"critical hit: {event['critical']}")
    return ", ".join(words) or "no effect"


def _cells(event: Json) -> list[str]:
    lines = [f"Lanes: {', '.join(map(str, event['lanes']))}"] if event["lanes"] else []
    if event["burnt_out"]:
        lines.append(f"{count(len(event['burnt_out']), 'generator')} burnt out")
    for (_, points), (part, condition) in zip(event["cells"], event["parts"], strict=True):
        lines.append(f"{part} takes {points}{'' if condition == 'working' else f', and is {condition}'}")
    return lines


def _shot(names: Names, event: Json) -> Narration:
    lead = f"{event['name']} fires {event['weapon']} at {event['target_name']}"
    working = [
        f"Accuracy: {arithmetic(event['accuracy'])}",
        f"{event['strength']}-point {event['profile']} on the {FACES[event['face'] - 1]}",
        *_dice(event),
        *_cells(event),
    ]
    if event["outcome"] == "miss":
        return Narration(f"{lead}, and misses.", working)
    if event["profile"] == "air-burst":
        return Narration(f"{lead}, on target.", working)
    return Narration(
        f"{lead}: {'a direct hit, ' if event['outcome'] == 'direct hit' else ''}{_effect(event)}.", working
    )


def _damage(names: Names, event: Json) -> Narration:
    working = [f"{event['strength']} points on the {FACES[event['face'] - 1]}", *_dice(event), *_cells(event)]
    return Narration(f"{event['name']}, from {event['cause']}: {_effect(event)}.", working)


def _moves(names: Names, event: Json) -> Narration:
    moves = event["moves"]
    working = [
        f"{move['name']}: {' > '.join([move['from'], *move['path']])}, "
        f"facing {move['facing']}{HEIGHTS[move['height']]}"
        for move in moves
    ]
    who = f"{moves[0]['name']} moves" if len(moves) == 1 else f"{len(moves)} units move"
    return Narration(f"Phase {event['phase']}: {who}.", working)


def _turrets(names: Names, event: Json) -> Narration:
    turrets = event["turrets"]
    working = [f"{each['name']}: to its {FACES[each['turret']]}" for each in turrets]
    return Narration(
        f"{turrets[0]['name']} turns its turret." if len(turrets) == 1 else "Turrets turn.", working
    )


def _deployed(names: Names, event: Json) -> Narration:
    strayed = "" if event["hex"] == event["aimed"] else f", scattered from {event['aimed']}"
    working = [f"Facing {event['facing']}, at speed {event['speed']}", *_dice(event)]
    return Narration(f"{event['name']} deploys in {event['hex']}{strayed}.", working)


def _lost(names: Names, event: Json) -> Narration:
    value = event["value"] if event["status"] != "exited" else 0
    worth = f"half of {value}" if event["status"] == "escaped" else str(value)
    return Narration(
        f"{event['name']} {FATES[event['status']]}.", [f"Worth {worth} victory points"] if value else []
    )


def _danger(names: Names, event: Json) -> Narration:
    working = [f"Danger: {event['roll']} on a d10, a mishap on {event['mishap_on']} or less"]
    if "second" in event:
        working.append(f"Effect: {event['second']} {signed(event['modifier'])}")
    outcome = MISHAPS.get(event["effect"], "comes safely through")
    return Narration(f"{event['name']} {outcome} in {event['hex']}.", working)


def _intercept(names: Names, event: Json) -> Narration:
    verb = "shoots down" if event["stopped"] else "misses"
    working = [f"{event['roll']} on a d10, needing {event['needed']} or less"]
    return Narration(f"{event['name']}'s point defence {verb} {event['threat']}.", working)


def _ram(names: Names, event: Json) -> Narration:
    working = (
        [f"{event['roll']} on a d10, needing {event['needed']} or less"] if event["roll"] else ["No roll"]
    )
    return Narration(
        f"{event['name']} {'rams' if event['hit'] else 'fails to ram'} {event['target_name']}.", working
    )


def _mine(names: Names, event: Json) -> Narration:
    working = [f"{event['roll']} on a d100, needing {event['accuracy']} or less"]
    return Narration(
        f"The mines in {event['hex']} {'hit' if event['hit'] else 'miss'} {event['name']}.", working
    )


def _mines_laid(names: Names, event: Json) -> Narration:
    what = f"{names[event['seat']]} lays {'sea' if event['sea'] else 'land'} mines in {event['hex']}"
    return Narration(f"{what}, where they fail to arm." if event["dud"] else f"{what}.")


def _strike(names: Names, event: Json) -> Narration:
    what = f"{names[event['seat']]}'s {event['munition'].replace('-', ' ')} strike"
    working = [f"Accuracy: {arithmetic(event['accuracy'])}", f"{event['roll']} on a d100"]
    if "target" in event:
        return Narration(f"{what} {'hits' if event['hit'] else 'misses'} {event['target_name']}.", working)
    where = f"lands in {event['hex']}" if event["hit"] else f"drifts to {event['hex'] or 'beyond the map'}"
    return Narration(f"{what} {where}.", working)


def _doused(names: Names, event: Json) -> Narration:
    verb = "puts out" if event["out"] else "fails to put out"
    return Narration(
        f"{event['name']} {verb} the fire in its {event['part']}.",
        [f"{event['roll']} on a d10, needing 5 or less"],
    )


def _burned(names: Names, event: Json) -> Narration:
    spread = ", and the fire spreads" if event["spread"] else ""
    return Narration(f"{event['name']} burns for {count(event['points'], 'point')}{spread}.", _cells(event))


def _scenario(names: Names, event: Json) -> Narration:
    sides = [
        f"{name}: {FACTIONS.get(faction, faction.title()) if faction else 'its own force'}"
        for name, faction in zip(names, event["factions"], strict=False)
    ]
    wind = [f"The wind blows to the {DIRECTIONS[event['wind'] - 1]}"] if event["wind"] else []
    deployment, environment = (event[key].replace("-", " ") for key in ("deployment", "environment"))
    return Narration(
        f"{event['budget']} CP a side. Deployment: {deployment}. Environment: {environment}.", sides + wind
    )


def _mission(names: Names, event: Json) -> Narration:
    spy = f" The spy is aboard {event['spy']}." if event["spy"] else ""
    return Narration(f"Your secret mission is {NAMES[event['mission']]}.{spy}", [BRIEFS[event["mission"]]])


def _end(names: Names, event: Json) -> Narration:
    winners = [names[seat] for seat in event["winners"]]
    verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}." if winners else "It is a draw."
    working = [
        f"{name}: {count(score, 'victory point')}{f', with {bonus} for {NAMES[mission]}' if mission else ''}"
        for name, score, (mission, bonus) in zip(names, event["scores"], event["missions"], strict=False)
    ]
    return Narration(f"{ENDINGS[event['reason']]} {verdict}", working)


TELLERS: dict[str, Callable[[Names, Json], Narration]] = {
    "round": lambda _, event: Narration(f"Round {event['round']}", heading=True),
    "fire": lambda _, event: Narration(f"Phase {event['phase']}: {count(event['shots'], 'shot')} declared."),
    "halted": lambda _, event: Narration(
        f"{event['name']} {'crashes into' if event['crashed'] else 'is halted by'} {event['obstacle']}."
    ),
    "met": lambda _, event: Narration(
        f"{event['target_name']} meets {event['name']} in {event['hex']}, "
        f"and lies {DIRECTIONS[event['direction'] - 1]} of it."
    ),
    "shot": _shot,
    "damage": _damage,
    "moves": _moves,
    "turrets": _turrets,
    "deployed": _deployed,
    "lost": _lost,
    "danger": _danger,
    "intercept": _intercept,
    "ram": _ram,
    "mine": _mine,
    "mines_laid": _mines_laid,
    "strike": _strike,
    "doused": _doused,
    "burned": _burned,
    "scenario": _scenario,
    "mission": _mission,
    "end": _end,
}
