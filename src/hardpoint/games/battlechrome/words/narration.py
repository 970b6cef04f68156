"""Events as log lines. Stored records hold events of every release, so each kind must stay readable."""

from hardpoint.base.english import count, listed
from hardpoint.base.json_types import Json
from hardpoint.engine.log import Narration
from hardpoint.engine.modifiers import arithmetic, number
from hardpoint.games.battlechrome.play.legality import money
from hardpoint.games.battlechrome.play.model.mission import Mission
from hardpoint.games.battlechrome.words.card_text import card_effect, card_small_print

PLAIN = {
    "hold": "{who} holds {system} Offline.",
    "passive": "{who} brings {system} into play.",
    "unweb": "{who} frees {system} from the Web.",
    "repair": "{who} repairs {system}.",
    "reload": "{who} puts {system} back Online.",
    "defend": "{who} Engages {system}.",
    "deploy": "{who} sets up in {terrain}.",
    "destroyed": "{who} is destroyed!",
    "escaped": "{who} Escapes.",
    "countered": "{who}'s {card} is cancelled.",
    "discarded": "{who} loses {card} from hand.",
}
ENDINGS = {
    "destroyed": "The last enemy Frame is destroyed.",
    "escaped": "The last enemy Frame has Escaped.",
    "burned": "All the Terrain is Burned.",
    "turn limit": "Time is called, and Victory points decide.",
}


def side_name(mission: Mission, side: int) -> str:
    return listed([mission.names[seat] for seat in mission.seats_of(side)])


def narrate(mission: Mission, event: Json) -> Narration:
    kind, names = event["kind"], mission.names
    who = names[event["seat"]] if "seat" in event else ""
    if kind in PLAIN:
        return Narration(PLAIN[kind].format_map({**event, "who": who}))
    match kind:
        case "turn":
            order = ", ".join(names[seat] for seat in event["sequence"])
            numbers = " ".join(map(str, event["numbers"]))
            return Narration(
                f"Turn {event['turn']}: {order}", [f"{event['card']} shows {numbers}."], heading=True
            )
        case "move":
            verb = "stays in" if not event["distance"] else "boosts to" if event["boosted"] else "moves to"
            working = [
                arithmetic(event["speed"]),
                f"Moved {event['distance']}, leaving {event['control']} Control.",
            ]
            return Narration(f"{who} {verb} {event['terrain']}.", working)
        case "online":
            return Narration(
                f"{who} puts {listed(event.get('systems', [])) or count(event['count'], 'System')} Online."
            )
        case "draw":
            return Narration(
                f"{who} draws {listed(event.get('cards', [])) or count(event['count'], 'card')}."
            )
        case "card":
            card = {card.name: card for card in mission.cards}[event["card"]]
            on = "" if event["on"] is None else f" on {names[event['on']]}"
            x = "" if event["x"] is None else f" X = {event['x']}."
            return Narration(
                f"{who} plays {card.name}{on}: {card_effect(card)}{x}", [card_small_print(card, True)]
            )
        case "save":
            outcome = "saves" if event["roll"] <= event["versus"] else "fails to save"
            return Narration(
                f"{event['cause']}: {who} {outcome}, rolling {event['roll']} versus {event['versus']}."
            )
        case "end":
            return _ending(mission, event)
        case "attack" | "failed" | "roll" | "strike" | "lost" | "burn":
            return _combat(mission, event, who)
    return _briefing(mission, event, who)


def _combat(mission: Mission, event: Json, who: str) -> Narration:
    match event["kind"]:
        case "attack":
            target = event["terrain"] if event["target"] is None else mission.names[event["target"]]
            return Narration(f"{who} Attacks {target} with {event['weapon']} at Range {event['range']}.")
        case "failed":
            cause = "is cancelled" if event["cancelled"] else f"cannot reach Range {event['range']}"
            return Narration(f"{event['weapon']} {cause}, and the Attack fails.")
        case "roll":
            return _roll(event)
        case "strike":
            points = f"{event['points']} {'Web' if event['web'] else 'Damage'}"
            wasted = max(0, event["points"] - event["size"])
            working = [
                f"The pile holds {event['size']}" + (f", so {wasted} goes to waste." if wasted else ".")
            ]
            return Narration(f"{points} strikes {who}'s {event['pile'].title()} pile.", working)
        case "lost":
            return Narration(f"{who}'s {event['system']} is {'Webbed' if event['web'] else 'Destroyed'}.")
    state = (
        "is Burned" if event["burn"] >= event["burned"] else f"has taken {event['burn']} of {event['burned']}"
    )
    return Narration(f"{event['terrain']} takes {event['points']} Damage, and {state}.")


def _roll(event: Json) -> Narration:
    hits, through = len(event["hits"]), sum(event["through"])
    effect = "Web" if event["weapon_kind"] == "web" else "Damage"
    outcome = count(hits, "hit") if hits else "a miss" if len(event["rolls"]) == 1 else "no hits"
    if hits:
        outcome += f", {through} {effect}" if through else ", all stopped" if hits > 1 else ", stopped"
    rolls = " ".join(map(str, event["rolls"]))
    working = [f"To Hit: {arithmetic(event['to_hit'])}"]
    working += [f"Hit {nth}: {arithmetic(terms)}" for nth, terms in enumerate(event["hits"], 1)]
    return Narration(
        f"{event['weapon']} needs {number(event['needs'])} or less, rolls {rolls}: {outcome}.", working
    )


def _ending(mission: Mission, event: Json) -> Narration:
    winners = [mission.names[seat] for seat in event["winners"]]
    verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}." if winners else "It is a draw."
    ending = ENDINGS[event["reason"]]
    if mission.battery and event["reason"] != "burned":
        ending = "The raid is over, and the Terrain decides."
    working = [
        f"{side_name(mission, side)}: {arithmetic(terms)}" for side, terms in enumerate(event["points"])
    ]
    return Narration(f"{ending} {verdict}", working, heading=True)


def _briefing(mission: Mission, event: Json, who: str) -> Narration:
    names = mission.names
    match event["kind"]:
        case "sides":
            working = [
                ", ".join(f"{side_name(mission, s)}: {roll}" for s, roll in rolls) for rolls in event["rolls"]
            ]
            return Narration(f"Defending: {side_name(mission, event['defender'])}.", working)
        case "roll-off":
            working = [
                ", ".join(f"{names[seat]}: {roll}" for seat, roll in rolls) for rolls in event["rolls"]
            ]
            return Narration(f"{who} rolls highest, and picks an Initiative number first.", working)
        case "numbers":
            numbers = ", ".join(
                f"{name} {number}" for name, number in zip(names, event["numbers"], strict=True)
            )
            return Narration(f"Initiative numbers: {numbers}.")
        case "board":
            return Narration("The Terrain is laid.", [", ".join(event["terrain"])])
        case "junk":
            return Narration(
                f"{who} is dealt {count(len(event['parts']), 'piece')} of junk.", [", ".join(event["parts"])]
            )
        case "trade":
            answer = "accepts" if event["accepted"] else "refuses"
            return Narration(
                f"{who} offers {event['give']} for {event['take']}, and {names[event['partner']]} {answer}."
            )
        case "built":
            carried = ", ".join(event["systems"]) or "No Systems"
            return Narration(f"{who} builds a {event['frame']} for ${money(event['cost'])}M.", [carried])
    raise LookupError(event["kind"])
