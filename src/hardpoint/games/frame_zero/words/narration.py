"""Events in words."""

from collections.abc import Callable

from hardpoint.base.english import count, listed
from hardpoint.base.json_types import Json
from hardpoint.engine.log import Narration
from hardpoint.engine.modifiers import arithmetic

ROWS = {
    "hand-to-hand": "Hand-to-hand: 4, 5 and 6 damage the target.",
    "open": "In the open: 5 and 6 damage the target.",
    "terrain": "Behind {}: 4 and 5 damage the cover, and 6 the target. Once it is gone, 5s blow through.",
    "frame": "Behind {}: 5 damages that frame, and 6 the target. Once it is gone, 5s blow through.",
    "cover": "At cover: 4, 5 and 6 each knock off 6 bricks.",
}
FORGONE = {
    "aborted": "aborts its attack",
    "range": "is not at the declared range, and forgoes its attack",
    "gone": "has no target left",
    "no die": "has no die left to attack with",
}


def _die(die: Json) -> str:
    return f"{die['colour']} {die['value']}"


def _place(at: list[float]) -> str:
    return f"({at[0]:.1f}, {at[1]:.1f})"


def _scores(names: list[str], event: Json) -> list[str]:
    return [
        "Score: " + ", ".join(f"{name} {score}" for name, score in zip(names, event["scores"], strict=True))
    ]


def _bid(names: list[str], event: Json) -> Narration:
    rows = list(zip(names, event["per_asset"], event["assets"], event["scores"], strict=True))
    working = [f"{name}: {arithmetic(terms)} for each of {assets} assets" for name, terms, assets, _ in rows]
    return Narration(f"The bid: {', '.join(f'{name} {score}' for name, _, _, score in rows)}.", working)


def _roll(names: list[str], event: Json) -> Narration:
    if "range" in event:
        rockets = f", firing {count(event['rockets'], 'rocket')}" if event["rockets"] else ""
        text = f"{event['name']} targets {event['target_name']} at {event['range']} range{rockets}."
    else:
        text = f"{event['name']} names no target."
    dice = [_die(die) + (" (d8)" if die["sides"] == 8 else "") for die in event["dice"]]
    hazard = ["Hazardous ground costs it a white die."] if event["hazard"] else []
    return Narration(text, [f"It rolls {listed(dice) or 'no dice'}.", *hazard])


def _damage(names: list[str], event: Json) -> Narration:
    terms = [("attack", event["attack"]), ("spot", event["spot"]), ("defense", -event["defense"])]
    working = [f"Damage dice: {arithmetic([term for term in terms if term[1]])}"]
    if not event["faces"]:
        return Narration(f"The attack does not beat {event['target_name']}'s defense.", working)
    spot = f", with a spot of {event['spot']}" if event["spot"] else ""
    dice = count(len(event["faces"]), "damage die", "damage dice")
    text = f"{dice} at {event['target_name']}{spot}: {', '.join(map(str, event['faces']))}."
    return Narration(text, [*working, ROWS[event["row"]].replace("{}", event["cover"] or "")])


def _move(names: list[str], event: Json) -> Narration:
    climb = [f"Climbing takes {count(event['climb'], 'unit')} of the move."] if event["climb"] else []
    working = [f"From {_place(event['path'][0])}, with the {_die(event['die'])}.", *climb]
    return Narration(f"{event['name']} moves to {_place(event['path'][-1])}.", working)


def _station(names: list[str], event: Json) -> Narration:
    station, loser = f"station {event['station'] + 1}", event["from"]
    if event["to"] is None:
        return Narration(f"{station.capitalize()} is contested, and nobody holds it.", _scores(names, event))
    taken = "" if loser is None else f" from {names[loser]}"
    return Narration(f"{names[event['to']]} seizes {station}{taken}.", _scores(names, event))


def _cover_hit(names: list[str], event: Json) -> Narration:
    working = [f"{count(event['bricks'], 'brick')} left, {event['height']} high."]
    return Narration(f"{event['name'].capitalize()} is {'razed' if event['razed'] else 'hit'}.", working)


def _end(names: list[str], event: Json) -> Narration:
    if not event["winners"]:
        return Narration("Doomsday. The battle is a draw.", _scores(names, event))
    return Narration(
        f"Doomsday. {names[event['winners'][0]]} wins, with the {event['reason']}.", _scores(names, event)
    )


def _clock(names: list[str], event: Json) -> Narration:
    who = (
        "The round ends, and the clock drops"
        if event["seat"] is None
        else f"{names[event['seat']]} runs the clock"
    )
    return Narration(f"{who} to {event['clock']}.")


def _round(names: list[str], event: Json) -> Narration:
    return Narration(
        f"Round {event['round']}: doomsday {event['clock']}", _scores(names, event), heading=True
    )


def _initiative(names: list[str], event: Json) -> Narration:
    return Narration("Initiative is rolled.", [f"{slot['roll']}: {slot['name']}" for slot in event["order"]])


def _terrain(names: list[str], event: Json) -> Narration:
    layout = f", layout {event['layout']}" if event["layout"] else ""
    return Narration(
        f"{event['name']}{layout}", [f"{count(event['pieces'], 'piece')} of terrain."], heading=True
    )


def _lost(event: Json) -> str:
    return "a white die" if event["system"] == "white" else f"its {event['system']} system"


TOLD: dict[str, Callable[[list[str], Json], Narration]] = {
    "bid": _bid,
    "roll": _roll,
    "damage": _damage,
    "move": _move,
    "station": _station,
    "cover-hit": _cover_hit,
    "end": _end,
    "clock": _clock,
    "round": _round,
    "initiative": _initiative,
    "terrain": _terrain,
    "destroyed": lambda names, e: Narration(f"{e['name']} is destroyed.", _scores(names, e)),
}
ONE_LINE: dict[str, Callable[[list[str], Json], str]] = {
    "roll-off": lambda names, e: (
        "Roll-off: "
        + ", ".join(f"{names[seat]} {roll}" for seat, roll in zip(e["seats"], e["rolls"], strict=True))
    ),
    "roles": lambda names, e: (
        f"{names[e['order'][0]]} defends, and {names[e['order'][-1]]} is point attacker"
    ),
    "defer": lambda names, e: f"{names[e['seat']]} makes {names[e['to']]} choose",
    "add-frame": lambda names, e: f"{names[e['seat']]} adds {e['name']}",
    "remove-frame": lambda names, e: f"{names[e['seat']]} removes {e['name']}",
    "place-station": lambda names, e: (
        f"{names[e['seat']]} places station {e['station'] + 1} at {_place(e['at'])}"
    ),
    "place-frame": lambda names, e: f"{e['name']} deploys at {_place(e['at'])}",
    "pass": lambda names, e: f"{names[e['seat']]} passes",
    "wait": lambda names, e: f"{e['name']} waits for its higher number",
    "jettison": lambda names, e: f"{e['name']} jettisons {_lost(e)}",
    "defense": lambda names, e: (
        f"{e['name']} "
        + ("has no defense this round" if e["die"] is None else f"defends with the {_die(e['die'])}")
    ),
    "attack": lambda names, e: (
        f"{e['name']} attacks {e['target_name']} with the {_die(e['die'])}"
        + (", and draws it into combat" if e["draws_in"] else "")
    ),
    "forgo": lambda names, e: f"{e['name']} {FORGONE[e['why']]}",
    "shielded": lambda names, e: f"{e['name']} takes a stray shot on its two defense systems, unharmed",
    "loss": lambda names, e: f"{e['name']} loses {_lost(e)}",
    "give-ground": lambda names, e: f"{e['name']} gives ground to {_place(e['to'])}, and ignores 1 damage",
    "fall": lambda names, e: (
        f"{e['name']} falls {e['bricks']} bricks: {', '.join(map(str, e['faces'])) or 'no dice'}"
    ),
    "spot": lambda names, e: f"{e['name']} spots {e['target_name']} with the {_die(e['die'])}",
    "leave-clock": lambda names, e: f"{names[e['seat']]} leaves the clock at {e['clock']}",
}


def narrate(names: list[str], event: Json) -> Narration:
    if event["kind"] in TOLD:
        return TOLD[event["kind"]](names, event)
    return Narration(f"{ONE_LINE[event['kind']](names, event)}.")
