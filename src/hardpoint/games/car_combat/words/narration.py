"""Events as log lines. Stored records hold events of every release, so each kind must stay readable."""

from hardpoint.base.english import count, listed
from hardpoint.base.json_types import Json
from hardpoint.engine.log import Narration
from hardpoint.games.car_combat.words import card_text

PLAIN = {
    "wander": "{who}'s damaged steering goes {way}.",
    "blinded": "{who}'s driver cannot see for smoke.",
    "dismount": "{who} climbs out.",
    "walk": "{who} walks {cm:g} cm.",
    "refuel": "{who}'s {person} refuels from the spare can.",
    "wheel": "{who}'s {person} takes the wheel.",
    "inferno": "An inferno bursts from {who}!",
    "blaze": "The spilt fuel goes up in flames!",
    "hit": "{who} takes {damage} damage in the {deck} from {cause}.",
}
LEFT = {
    "mine": "a mine",
    "mine pile": "a pile of mines",
    "spikes": "spikes",
    "oil": "an oil slick",
    "smoke": "a cloud of smoke",
    "fuel puddle": "a puddle of fuel",
}
OUT = {
    "gutted": "nothing is left of its center",
    "crew dead": "nobody aboard is alive",
    "disabled": "it can neither drive nor fire",
}
SLIDES = {"skid": "skids", "spin": "spins", "roll": "rolls over"}
ENDINGS = {
    "last side standing": "No enemy is left in the fight.",
    "all out": "Every vehicle is out.",
    "convoy got through": "The hauler is over the line.",
    "convoy stopped": "The hauler has been stopped.",
    "turn limit": "Time is called.",
}


def narrate(names: list[str], event: Json) -> Narration:
    kind, who = event["kind"], event.get("who", "")
    if kind in PLAIN:
        return Narration(PLAIN[kind].format_map(event))
    match kind:
        case "turn":
            return Narration(f"Turn {event['turn']}", heading=True)
        case "card":
            return Narration(
                f"{event['name']} ({event['deck']}): {card_text.outcome(event)}", card_text.working(event)
            )
        case "chore":
            return Narration(f"{who}: {card_text.outcome(event)}", card_text.working(event))
        case "speed":
            return _speed(who, event)
        case "move":
            return _move(who, event)
        case "shot":
            return _shot(who, event)
        case "hand":
            return Narration(f"{who}'s computer draws {listed(event['cards'])}, to keep {event['keep']}.")
        case "left":
            return Narration(f"{who} leaves {LEFT[event['what']]}.", [f"Radius {event['radius']:g} cm."])
        case "repair":
            return Narration(
                f"{who}'s {event['person']} repairs {event['part']}.", [f"It was {listed(event['fixed'])}."]
            )
        case "out":
            return Narration(f"{who} is out: {OUT[event['why']]}!")
        case "wound":
            fate = "killed" if event["killed"] else "injured"
            return Narration(
                f"{who} is {fate} by {event['cause']}.", [f"{event['damage']} damage.", *_flips(event)]
            )
        case "end":
            winners = [names[seat] for seat in event["winners"]]
            verdict = (
                f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}." if winners else "It is a draw."
            )
            scores = [f"{name}: {score}" for name, score in zip(names, event["scores"], strict=False)]
            return Narration(f"{ENDINGS[event['reason']]} {verdict}", scores)
    return _mishap(who, event)


def _flips(event: Json) -> list[str]:
    return [f"Flip: {'heads' if heads else 'tails'}." for heads in event["flips"]]


def _speed(who: str, event: Json) -> Narration:
    speed, was = event["speed"], event["was"]
    if speed <= 0:
        text = f"reverses at {-speed}" if speed else "stands still"
    else:
        text = f"{'speeds up to' if speed > was else 'slows to' if speed < was else 'holds'} {speed}"
    text += ", on nitro" if event["nitro"] else ""
    return Narration(
        f"{who} {text}.{' The damaged engine gives out!' if event['blown'] else ''}", [f"It was at {was}."]
    )


def _move(who: str, event: Json) -> Narration:
    manner, cm = event["manner"], f"{event['cm']:g} cm"
    if not manner:
        return Narration(f"{who} goes on {cm}.")
    if manner in SLIDES:
        return Narration(f"{who} slides {cm}.", [f"1 cm for each point of speed {abs(event['speed'])}."])
    verb, _, rest = manner.partition(" ")
    verbs = "goes" if verb == "Go" else f"{verb.lower()}s"
    return Narration(
        f"{who} {verbs} {rest}, {cm}{' in reverse' * (event['speed'] < 0)}.", [f"Speed {event['speed']}."]
    )


def _shot(who: str, event: Json) -> Narration:
    target = event["target_name"] or ("nothing" if event["wild"] else "the spilt fuel")
    firing = f"{who}'s stuck {event['weapon']} fires" if event["wild"] else f"{who} fires {event['weapon']}"
    working = [f"Range {event['range']:g} cm of {event['reach']}."]
    if event["target"] is not None:
        change = event["damage"] - event["base"]
        why = (
            f" {'+ 1 for a slow' if change > 0 else '− 1 for a fast'} target = {event['damage']}"
            if change
            else ""
        )
        working.append(f"Damage {event['base']}{why}.")
    for reason, heads in zip(event["reasons"], event["flips"], strict=False):
        working.append(f"Flip ({reason}): {'heads' if heads else 'tails'}.")
    return Narration(f"{firing} at {target}{'' if all(event['flips']) else ', and misses'}.", working)


def _mishap(who: str, event: Json) -> Narration:
    match event["kind"]:
        case "tires":
            return Narration(f"{who}'s ruined tires {'hold' if event['holds'] else 'let go'}.", ["A flip."])
        case "control":
            over = event["speed"] + event["strain"] - event["grip"]
            working = [
                f"Speed {event['speed']} + turn {event['strain']} − grip {event['grip']} = {over}.",
                f"D6: {event['roll']}, and {min(over, 5) + 1} or more holds.",
            ]
            return Narration(f"{who} {'holds the road' if event['holds'] else 'overdoes it'}.", working)
        case "lost control":
            working = [
                f"D6 {event['roll']} + speed {event['speed']} = {event['roll'] + event['speed']}.",
                f"It slews {event['slew']:g}°, and its speed falls to {event['left']}.",
            ]
            return Narration(f"{who} loses control and {SLIDES[event['slide']]}!", working)
        case "collision":
            working = [
                f"Closing speed {event['closing']}: {count(event['closing'] // 3, 'point')} of damage."
            ]
            return Narration(
                f"{who} hits {event['other'] or 'a wall'}, and is left at speed {event['speed']}.", working
            )
        case "hazard":
            return _hazard(who, event)
    return Narration(f"{who}: {event['kind']}.")


def _hazard(who: str, event: Json) -> Narration:
    met, bites = f"{who} runs onto {LEFT[event['what']]}", event["bites"]
    if event["what"] == "oil":
        working = [f"D6: {event['roll']}, against half the speed, {abs(event['speed']) // 2}."]
        return Narration(f"{met}, and {'loses its grip' if bites else 'stays straight'}.", working)
    if event["what"] == "spikes":
        return Narration(
            f"{met}, and {'its tires are destroyed' if bites else 'gets away with it'}.", ["A flip."]
        )
    return Narration(f"{met}!")
